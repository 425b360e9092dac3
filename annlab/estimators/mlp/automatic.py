"""What ``trainer="auto"`` does: pick a trainer by the table's size, and weight decays by trial."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from annlab.core.checks import Array
from annlab.estimators.mlp.trainers import Plan, count_weights
from annlab.estimators.selection import choose

SMALL_ROWS = 2000
# Rough counts of multiplications in an epoch, and in a whole committee
LM_EPOCH, LM_COMMITTEE = 6e8, 4e10
LBFGS_EPOCH, LBFGS_COMMITTEE = 6e7, 1e10
TRIAL_EPOCHS, BAYES_EPOCHS = 60, 70
MEMBERS = 4
CLEAN = 0.03  # a held-out error below this share of the variance shows that there is little noise
STEEP_MARGIN = 0.3  # in the log of the held-out error
TRIAL_ROWS = 2000
LARGE_DECAYS = (0.3, 4, 20, 80, 320)  # times 1 / rows
LARGE_HIDDEN = (64, 64)

# Gives a plan's errors on held-out rows, scaled so that those of guessing have a squared sum of 1
TryOut = Callable[[Plan], Array]


def _costs(sizes: list[int], n_rows: int) -> tuple[float, float]:
    """Of an epoch of Levenberg–Marquardt, and of one pass forward and back."""
    weights = count_weights(sizes)
    activations = 40 * sum(sizes[1:])
    return (n_rows * sizes[-1] + 4 * weights) * weights**2, n_rows * (weights + activations)


def is_large(sizes: list[int], n_rows: int) -> bool:
    lm_cost, pass_cost = _costs(sizes, n_rows)
    return pass_cost > LBFGS_EPOCH or (n_rows > SMALL_ROWS and lm_cost > LM_EPOCH / 2)


def for_large_table(hidden: tuple[int, ...], n_rows: int, try_out: TryOut | None) -> Plan:
    """One network. Its weight decay is chosen on a sample, and then shrinks as 1 / rows."""
    trial = Plan(
        hidden, "adam", 25, learning_rate=0.01, batch_size=128, anneal=True, single_precision=True
    )

    def loss(strength: float) -> float:
        plan = replace(trial, weight_decay=strength / min(n_rows, TRIAL_ROWS))
        return _log_error(try_out(plan)) if try_out else 0.0

    return replace(
        trial,
        max_epochs=int(np.clip(220_000 / n_rows, 30, 50)),
        weight_decay=choose(LARGE_DECAYS, loss, margin=0.025) / n_rows,
        batch_size=int(np.clip(n_rows // 40, 64, 256)),
    )


def _log_error(errors: Array) -> float:
    return float(np.log(np.sum(errors**2) + 1e-99))


def for_small_table(
    sizes: list[int], n_rows: int, classify: bool, try_out: TryOut | None
) -> list[Plan]:
    """Return a plan for each member of a committee. With no ``try_out``, no row is held out."""
    lm_cost, pass_cost = _costs(sizes, n_rows)
    trial = Plan(tuple(sizes[1:-1]), "lbfgs", TRIAL_EPOCHS, min_change=1e-6, single_precision=True)
    trials = _with_decays(trial, sizes[0], n_rows, classify)
    # Fine detail needs steep units. As in Nguyen and Widrow's rule, they share out the range.
    steepness = max(0.4 * sizes[1] ** (1 / sizes[0]), 1)
    steep = replace(trial, weight_decay=0.003 / n_rows, steepness=steepness)
    affordable = int(LBFGS_COMMITTEE / (200 * pass_cost))

    weakest = min(trials, key=lambda plan: plan.weight_decay or 0)
    members = (weakest,) * min(max(affordable, 1), MEMBERS)
    error = 0.0
    if try_out:
        errors = cache(try_out)

        def loss(committee: tuple[Plan, ...]) -> float:
            return _log_error(np.mean([errors(plan) for plan in committee], axis=0))

        committees = combinations_with_replacement(trials, len(members))
        members = choose(
            committees, loss, margin=(0.4 if classify else 0.1) / n_rows**0.5, patience=None
        )
        error = np.exp(loss(members))
        # Where nothing beats a coin, as on the two spirals, a close fit has nothing to lose.
        no_better_than_a_coin = classify and steepness > 1 and n_rows >= 100 and error > 0.97
        if no_better_than_a_coin or loss((steep,)) < loss(members) - STEEP_MARGIN - 10 / n_rows:
            members = (steep,) * min(len(members), 2)

    if not classify and lm_cost <= LM_EPOCH and (error < CLEAN or steep in members):
        plan = replace(members[-1], trainer="bayes", max_epochs=BAYES_EPOCHS, min_change=None)
        return [plan] * int(
            np.clip(LM_COMMITTEE / (BAYES_EPOCHS * lm_cost), 1, min(len(members), 3))
        )
    if n_rows >= 500 and affordable >= 2 * MEMBERS and not classify:
        # Twice as many members average away more noise, and so need less decay.
        members = 2 * tuple(replace(p, weight_decay=(p.weight_decay or 0) / 4) for p in members)
    epochs = 600 if steep in members else int(np.clip(n_rows // 2, 80, 300))
    return [replace(plan, max_epochs=epochs) for plan in members]


def _with_decays(plan: Plan, n_inputs: int, n_rows: int, classify: bool) -> list[Plan]:
    """In order of preference. The strongest just withstands the pull of noise."""
    noise = (n_inputs / n_rows) ** 0.5
    if classify:  # softened targets already restrain the weights, so weak decay comes first
        decays = np.geomspace(0.1 / n_rows, 0.2 * noise, 3)
    else:  # small starting weights let a nearly linear target be fitted as one
        plan = replace(plan, steepness=0.5 if n_rows < 100 else 1.0)
        decays = np.geomspace(0.6 * noise, 0.1 / n_rows, 5)
    return [replace(plan, weight_decay=float(f"{decay:.2g}")) for decay in decays]
