"""Starting centres, and batch k-means (lesson "self-organised")."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array, Seed, as_count, as_rows, choose
from annlab.core.distances import as_points, nearest


class Clustering(NamedTuple):
    """Where k-means put the centres.

    Attributes
    ----------
    centres : one per row.
    labels : the index of each sample's nearest centre.
    distortion : the mean squared distance from a sample to that centre.
    path : the centres at the start and after each step, of shape (steps + 1, centres, inputs).
    """

    centres: Array
    labels: np.ndarray
    distortion: float
    path: Array

    @classmethod
    def at_end_of(cls, path: list[Array], X: Array) -> "Clustering":
        T = path[-1]
        labels = nearest(X, T)
        return cls(T, labels, float(np.sum((X - T[labels]) ** 2) / len(X)), np.array(path))


def distinct_rows(X: Array, order: np.ndarray, count: int) -> Array:
    """Take rows in this order, skipping repeats, until there are ``count`` or no more."""
    found: dict[bytes, int] = {}
    for k in order:
        found.setdefault((X[k] + 0.0).tobytes(), k)  # adding 0 turns −0 into 0
        if len(found) == count:
            break
    return X[list(found.values())]


def spread_out(X: Array, count: int, rng: np.random.Generator) -> Array:
    """k-means++: draw rows in proportion to r², from the nearest one so far."""
    chosen, r2 = [rng.integers(len(X))], np.full(len(X), np.inf)
    while len(chosen) < count:
        offset = X - X[chosen[-1]]
        r2 = np.minimum(r2, np.einsum("km,km->k", offset, offset))
        if not r2.any():  # every distinct row is a centre already
            break
        running = np.cumsum(r2)
        chosen.append(np.searchsorted(running, rng.random() * running[-1], "right"))
    return X[chosen]


def initial_centres(
    X: ArrayLike, n_centres: int, init: str | ArrayLike = "random", seed: Seed = None
) -> Array:
    """Return distinct rows of X: the "first", "random" ones, or ones spread by "k-means++".

    ``init`` may also be the centres themselves.
    """
    X, count = as_points(X, "X"), as_count(n_centres, "The number of centres")
    if not isinstance(init, str):
        T = as_rows(init, "init", X.shape[1]).copy()
        if len(T) != count:
            raise ValueError(f"init holds {len(T)} centres, not {count}. Make the two agree.")
        return T
    rng = np.random.default_rng(seed)
    ways = {
        "first": lambda: distinct_rows(X, np.arange(len(X)), count),
        "random": lambda: distinct_rows(X, rng.permutation(len(X)), count),
        "k-means++": lambda: spread_out(X, count, rng),
    }
    T = choose(ways, init, "init")()
    if len(T) < count:
        raise ValueError(
            f"{count} centres need as many distinct rows, but X has only {len(T)} among its "
            f"{len(X)} sample(s). Ask for at most {len(T)}."
        )
    return T


def kmeans_step(X: Array, T: Array) -> Array:
    """Give each sample to its nearest centre, and move each to its mean."""
    winner = nearest(X, T)
    counts = np.bincount(winner, minlength=len(T))[:, None]
    sums = np.column_stack([np.bincount(winner, x, len(T)) for x in X.T])
    # A centre that won no sample has no mean, so it stays where it is.
    return np.where(counts > 0, sums / np.maximum(counts, 1), T)


def kmeans(
    X: ArrayLike,
    n_centres: int,
    *,
    init: str | ArrayLike = "k-means++",
    max_steps: int = 100,
    seed: Seed = None,
) -> Clustering:
    """Run batch k-means until no centre moves, and return the ``Clustering``.

    ``init`` is as for ``initial_centres``.
    """
    X = as_points(X, "X")
    path = [initial_centres(X, n_centres, init, seed)]
    for _ in range(as_count(max_steps, "max_steps", least=0)):
        T = kmeans_step(X, path[-1])
        if np.array_equal(T, path[-1]):
            break
        path.append(T)
    return Clustering.at_end_of(path, X)
