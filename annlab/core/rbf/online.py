"""k-means one sample at a time: plain, and weighted by variation (lesson "self-organised")."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import MAX_NUMBERS, Array, Seed, as_count
from annlab.core.clustering import Clustering, initial_centres
from annlab.core.distances import as_points


class OnlineRun(NamedTuple):
    """A ``Clustering``, and what happened at each update.

    Attributes
    ----------
    path : the centres at the start and after each epoch, or each update with ``record=True``.
    samples, winners, rates : for each update, the row of X, the centre that moved, and η.
    """

    centres: Array
    labels: np.ndarray
    distortion: float
    path: Array
    samples: np.ndarray
    winners: np.ndarray
    rates: Array


def winner(x: Array, T: Array) -> int:
    """The centre nearest to x."""
    return int(((x - T) ** 2).sum(axis=1).argmin())


def weighted_winner(x: Array, T: Array, s: Array, beta: float) -> int:
    """The centre with the least s ‖x − t‖². It updates the variations s."""
    r2 = ((x - T) ** 2).sum(axis=1)
    i = int((s * r2).argmin())
    s *= beta
    s[i] += (1 - beta) * r2[i]
    return i


def entropy_rate(s: Array) -> float:
    """η = 1 − H / ln I: 1 if one cluster has all the variation, 0 if all match."""
    share = s / s.sum()
    H = -share @ np.log(share)
    return max(1 - H / np.log(len(s)), 0.0)


def move(x: Array, T: Array, i: int, rate: float) -> None:
    """Only the winner learns: it moves a fraction η of the way to x."""
    T[i] += rate * (x - T[i])


def online_kmeans(
    X: ArrayLike,
    n_centres: int,
    *,
    weighted: bool = False,
    rate: float | None = None,
    beta: float | None = None,
    init: str | ArrayLike = "random",
    max_epochs: int = 20,
    tolerance: float = 0.0,
    record: bool = False,
    seed: Seed = None,
) -> OnlineRun:
    """Show the samples in a fresh order each epoch, and move the winner towards each.

    Returns an ``OnlineRun``.

    weighted : choose the winner by ``weighted_winner``, whose memory is ``beta``. By default
        a cluster remembers about its last 100 samples.
    rate : a fixed η. By default it is 1 / (1 + the winner's wins), or ``entropy_rate`` if weighted.
    tolerance : stop after an epoch in which no centre ends further than this from where it began.
    record : keep the centres after every update, for stepping through.
    """
    X, rng = as_points(X, "X"), np.random.default_rng(seed)
    T = initial_centres(X, n_centres, init, rng)
    beta = 1 - 0.01 / len(T) if beta is None else beta
    for name, value in (("rate", rate), ("beta", beta)):
        if value is not None and not 0 < value <= 1:
            raise ValueError(f"{name} must be above 0 and at most 1, not {value!r}.")
    if as_count(max_epochs, "max_epochs") * len(X) * (T.size if record else 3) > MAX_NUMBERS:
        raise ValueError("The record would be too large. Use fewer rows or epochs, or kmeans.")

    weighted = weighted and len(T) > 1
    s = np.full(len(T), 1e-6 * X.var(axis=0).sum())  # equal, and soon forgotten
    wins, path, updates = np.zeros(len(T)), [T.copy()], []
    for _ in range(max_epochs):
        before = T.copy()
        for k in rng.permutation(len(X)):
            i = weighted_winner(X[k], T, s, beta) if weighted else winner(X[k], T)
            wins[i] += 1
            eta = rate or (entropy_rate(s + 1e-300) if weighted else 1 / (1 + wins[i]))
            move(X[k], T, i, eta)
            updates.append((k, i, eta))
            if record:
                path.append(T.copy())
        if not record:
            path.append(T.copy())
        if np.linalg.norm(T - before, axis=1).max() <= tolerance:
            break
    samples, winners, rates = map(np.array, zip(*updates, strict=True))
    return OnlineRun(*Clustering.at_end_of(path, X), samples, winners, rates)
