"""Hold rows out, and choose among settings (lesson "generalisation")."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

import numpy as np

from annlab.core.checks import Array
from annlab.core.monitor import Rows

Candidate = TypeVar("Candidate")


class Split(NamedTuple):
    training: Rows
    validation: Rows


def folds(classes: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
    """Deal the rows into folds, each class evenly. A class's only row is in no fold: it gets −1."""
    order = rng.permutation(len(classes))
    order = order[np.argsort(classes[order], kind="stable")]
    _, index, sizes = np.unique(classes[order], return_inverse=True, return_counts=True)
    dealt = order[sizes[index] > 1]
    fold = np.full(len(classes), -1)
    fold[dealt] = np.arange(len(dealt)) % count
    return fold


def splits(
    X: Array, D: Array, n_folds: int, enough: int, rng: np.random.Generator, by_class: bool = False
) -> list[Split]:
    """Hold out one fold after another, until ``enough`` rows have had a turn or all have."""
    fold = folds(D.argmax(axis=1) if by_class else np.zeros(len(X)), n_folds, rng)
    held_out = (fold == k for k in range(fold.max() + 1) if k * len(X) / n_folds < enough)
    return [Split((X[~out], D[~out]), (X[out], D[out])) for out in held_out]


def choose(
    candidates: Iterable[Candidate],
    loss: Callable[[Candidate], float],
    margin: float = 0.0,
    patience: int | None = 2,
) -> Candidate:
    """Return the best of the candidates, which come in order of preference: usually simplest first.

    A later one must lower the loss by ``margin``. The search ends when ``patience`` of them in a
    row have failed to, so a generator never has to make the rest.
    """
    candidates = iter(candidates)
    best = next(candidates)
    to_beat, failures = loss(best) - margin, 0
    for candidate in candidates:
        if (value := loss(candidate)) < to_beat:
            best, to_beat, failures = candidate, value - margin, 0
        elif (failures := failures + 1) == patience:
            break
    return best


def some_rows(X: Array, D: Array, count: int, rng: np.random.Generator) -> Rows:
    """Every row, or ``count`` random ones in their own order."""
    if len(X) <= count:
        return X, D
    rows = np.sort(rng.choice(len(X), count, replace=False))
    return X[rows], D[rows]


def padded(curves: list[Array]) -> list[Array]:
    """Make error curves equally long, by repeating the last value of those that stopped early."""
    length = max(map(len, curves))
    return [np.pad(curve, (0, length - len(curve)), mode="edge") for curve in curves]
