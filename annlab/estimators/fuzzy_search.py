"""Choose how many rules a fuzzy estimator has, and how long it trains, on held-out rows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from annlab import core
from annlab.core.checks import Array
from annlab.core.fuzzy import ANFIS, FiveLayer
from annlab.estimators import committee
from annlab.progress import train

System = ANFIS | FiveLayer
ROWS = 2500  # the search sees at most this many rows, and larger tables train in batches
BATCH = 250
FOLDS, HELD_OUT = 5, 360  # folds are tried until this many rows have been held out
WORK = 1e8  # rows × cost × epochs in one run; under a second
LINEAR_MARGIN = 1.5  # a network must beat the linear fit by this share, over √(rows held out)


class Candidate(NamedTuple):
    build: Callable[[Array, Array], System]  # makes the untrained network for these rows
    rate: float  # Adam's, for the sets
    epochs: int  # at most; 0 for a linear fit
    named: bool = False  # whether its sets have names


def optimiser(net: System, rate: float) -> core.Adam:
    return core.Adam(net.rates(rate), memory=0.99)


def affordable(net: System, rows: int, epochs: int) -> int:
    """Cut a number of epochs down to what a fixed amount of arithmetic allows."""
    cost = net.premises.table.size / 2 + net.n_rules * net.n_outputs + net.premises.uses.size / 100
    if isinstance(net, ANFIS):
        columns = net.n_rules * (net.n_inputs + 1)
        cost = 2 * cost + columns + columns**2 / 100 * (1 + columns / rows)
    return min(epochs, max(int(WORK / (rows * cost)), 20))


def trial(candidate: Candidate, X: Array, D: Array, held_out: list[np.ndarray]) -> Array:
    """Return the mean held-out error after each epoch."""
    runs: list[Any] = []
    for out in held_out:
        net = candidate.build(X[~out], D[~out])
        epochs = affordable(net, len(X), candidate.epochs)
        history = core.train(
            net, X[~out], D[~out], optimiser(net, candidate.rate), max_epochs=epochs,
            validation=(X[out], D[out]), patience=max(candidate.epochs // 6, 1), goal=1e-6,
            on_divergence="stop",
        )  # fmt: skip
        runs.append(history.validation)
    length = max(map(len, runs))
    curves = [np.pad(run, (0, length - len(run)), mode="edge") for run in runs]
    return np.nan_to_num(np.mean(curves, axis=0), nan=np.inf)


def choose(
    candidates: Sequence[Candidate], X: Array, D: Array, rng: np.random.Generator
) -> tuple[Candidate, int]:
    """Return the best of these, which come simplest first, and its best number of epochs."""
    if len(X) < 2 * FOLDS:
        return candidates[0], candidates[0].epochs
    rows = rng.permutation(len(X))[:ROWS]
    fold = committee.folds(np.zeros(len(rows)), FOLDS, rng)
    held_out = [fold == k for k in range(FOLDS) if k * len(rows) / FOLDS < HELD_OUT]
    best, epochs, to_beat, misses = candidates[0], 0, np.inf, 0
    for candidate in candidates:
        curve = trial(candidate, X[rows], D[rows], held_out)
        if curve.min() < to_beat:
            margin = 0.03 if candidate.epochs else LINEAR_MARGIN / np.sqrt(np.sum(held_out))
            best, epochs, to_beat = candidate, int(curve.argmin()), curve.min() * (1 - margin)
        else:
            misses += 1
        if to_beat < 1e-6 or misses == 3:
            break
    if len(X) > ROWS and best.epochs:  # an epoch of batches is worth many, and more rows bear more
        epochs = max(2 * epochs * ROWS // len(X), 5)
    return best, epochs


def finish(
    net: System, rate: float, epochs: int, X: Array, D: Array, rng: np.random.Generator
) -> core.History:
    """Train on every row, and keep the epoch that fits them best, since Adam's error jitters."""
    watched = rng.permutation(len(X))[: 4 * ROWS]
    large = len(X) > ROWS
    history = train(
        net, X, D, optimiser(net, rate / 3 if large else rate), max_epochs=epochs, seed=rng,
        batch_size=BATCH if large else None, monitor=ROWS,
        validation=(X[watched], D[watched]), patience=epochs + 1,
    )  # fmt: skip
    return replace(history, validation=None)
