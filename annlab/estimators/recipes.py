"""The MLP estimators' defaults. They depend on the size of the problem, and never on a clock."""

from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np

from annlab import core
from annlab.core import marquardt
from annlab.core.checks import as_count, choose
from annlab.core.lbfgs import LBFGS

if TYPE_CHECKING:
    from annlab.estimators.mlp import BaseMLP

FOLDS = 10  # a network that stops early holds out one row in this many
# Rough counts of multiplications. A committee may spend about three seconds' worth on one core.
LM_EPOCH_LIMIT, LM_BUDGET = 4e9, 1.6e11
LBFGS_EPOCH_LIMIT, LBFGS_BUDGET = 6e7, 1.6e10

# trainer: (max_epochs, patience), where every epoch is one update
FULL_BATCH = {
    "adaptive": (3000, 300),
    "rprop": (1000, 100),
    "lbfgs": (1000, 100),
    "lm": (300, 15),
    "bayes": (150, None),
}
TRAINERS = dict.fromkeys(("auto", "sgd", "adam", *FULL_BATCH))


@dataclass
class Recipe:
    trainer: str
    n_networks: int
    max_epochs: int
    patience: int | None  # None lets every network run to the end
    batch_size: int | None
    decays: tuple[float | None, ...]  # to try on the first network; None is the trainer's default
    blend: bool  # whether to mix in a linear model, by the error on held-out rows

    @property
    def second_order(self) -> bool:
        return self.trainer in ("lm", "bayes")


def plan(settings: "BaseMLP", rows: int, sizes: list[int], classify: bool) -> Recipe:
    """Fill in whatever an estimator's settings leave open."""
    weights = sum((below + 1) * units for below, units in pairwise(sizes))
    trainer, batch_size = settings.trainer, settings.batch_size
    choose(TRAINERS, trainer, "trainer")
    auto, affordable = trainer == "auto", 1.0
    lm_cost = (rows * sizes[-1] + 4 * weights) * weights**2
    pass_cost = rows * (weights + 40 * sum(sizes[1:]))  # an activation costs about 40 of them
    if auto:
        if batch_size is not None or settings.learning_rate is not None:
            trainer = "adam"
        elif not classify and lm_cost <= LM_EPOCH_LIMIT:
            trainer = "bayes"
        else:
            trainer = "lbfgs" if pass_cost <= LBFGS_EPOCH_LIMIT else "adam"

    patience: int | None
    if trainer in FULL_BATCH:
        max_epochs, patience = FULL_BATCH[trainer]
    else:
        usual = min(max(rows // 200, 32), 256)
        batch_size = usual if batch_size is None else as_count(batch_size, "batch_size")
        updates = -(-rows // batch_size)
        max_epochs, patience = min(max(40_000 // updates, 20), 2000), max(5, 2000 // (updates + 9))

    if auto and trainer == "bayes":
        max_epochs, patience = 100, 30 if rows >= 200 else None
        affordable = LM_BUDGET / (max_epochs * lm_cost)
    elif auto and trainer == "lbfgs":
        max_epochs, patience = (200, None) if classify else (400, 100)
        affordable = LBFGS_BUDGET / (max_epochs * pass_cost)

    decays: tuple[float | None, ...] = (settings.weight_decay,)
    if settings.weight_decay is None and trainer == "lbfgs" and (auto or classify):
        choice = not classify and settings.early_stopping and rows >= 50 and affordable >= 3
        decays = tuple(prior / rows for prior in ((0.1, 2, 8, 30) if choice else (0.1,)))

    count = settings.n_networks
    recipe = Recipe(
        trainer,
        min(max(int(affordable), 1), FOLDS) if count is None else as_count(count, "n_networks"),
        max_epochs if settings.max_epochs is None else settings.max_epochs,
        patience if settings.early_stopping and rows >= 50 else None,
        batch_size,
        decays,
        blend=auto and settings.early_stopping and rows >= (30 if classify else 5),
    )
    if recipe.second_order:
        marquardt.check_size(weights)
    return recipe


def optimiser(
    recipe: Recipe, settings: "BaseMLP", net: core.MLP, decay: float | None
) -> core.Optimiser:
    options: dict[str, Any] = {} if decay is None else {"decay": decay}
    if decay is not None and not recipe.second_order:
        options["decay"] = np.full(net.params.shape[-1], decay, dtype=float)
        for biases in net.unpack(options["decay"])[1]:
            biases[...] = 0
    if recipe.trainer in ("sgd", "adam"):
        size = min(recipe.batch_size or 1, 32)  # a smaller batch is noisier, so it steps less far
        options["rate"] = 0.01 * size / 32 if recipe.trainer == "sgd" else 0.001 * size**0.5
    if recipe.trainer in ("sgd", "adam", "adaptive"):
        options["momentum"] = settings.momentum
    if (
        recipe.trainer in ("sgd", "adam", "adaptive", "rprop")
        and settings.learning_rate is not None
    ):
        options["rate"] = settings.learning_rate
    kinds: dict[str, Any] = {
        "sgd": core.GradientDescent,
        "adaptive": core.AdaptiveRate,
        "rprop": core.Rprop,
        "adam": core.Adam,
        "lbfgs": LBFGS,
        "lm": core.LevenbergMarquardt,
        "bayes": core.BayesianRegularisation,
    }
    return kinds[recipe.trainer](**options)
