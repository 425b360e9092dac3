"""Place an RBF estimator's centres, looking at no more rows than the method needs."""

import numpy as np
from numpy.typing import ArrayLike

from annlab.core import rbf
from annlab.core.checks import Array
from annlab.core.clustering import distinct_rows
from annlab.estimators.selection import some_rows

Start = str | ArrayLike | None  # a way to start the centres, or the centres themselves
CLUSTERED_ROWS = 10_000  # or ten for each centre, if that is more
ONLINE_UPDATES = 20_000
OLS_ROWS, OLS_CANDIDATES = 2000, 1000
METHODS = dict.fromkeys(("kmeans", "random", "online", "adaptive", "ols", "supervised", "all"))


def unsupervised(
    X: Array, count: int, method: str, init: Start, rng: np.random.Generator, rough: bool = False
) -> Array:
    """Place centres from the inputs alone. "ols" and "supervised" start from k-means."""
    if init is None:
        init = "random" if method == "random" else "k-means++"
    sample, _ = some_rows(X, X, max(CLUSTERED_ROWS, 10 * count), rng)
    # The sample serves for the costly start, unless it has missed some rare distinct rows.
    costly = isinstance(init, str) and init == "k-means++"
    enough = costly and len(distinct_rows(sample, np.arange(len(sample)), count)) == count
    T = rbf.initial_centres(sample if enough else X, count, init, rng)
    if method == "random":
        return T
    if method in ("online", "adaptive"):
        epochs = min(max(ONLINE_UPDATES // len(sample), 1), 5 if rough else 50)
        return rbf.online_kmeans(
            sample, count, weighted=method == "adaptive", init=T, max_epochs=epochs, seed=rng
        ).centres
    steps = 5 if rough else 15 if len(sample) < len(X) else 300
    return rbf.kmeans(sample, count, init=T, max_steps=steps).centres


def by_ols(
    X: Array, D: Array, count: int, width: float, basis: str, rng: np.random.Generator
) -> Array:
    """Return ``count`` distinct rows of X, the most useful first."""
    candidates = distinct_rows(X, rng.permutation(len(X)), max(OLS_CANDIDATES, count))
    X, D = some_rows(X, D, max(OLS_ROWS, count), rng)
    G = rbf.design_matrix(X, candidates, width, basis)
    chosen = rbf.orthogonal_least_squares(G, D, count).chosen
    spare = np.setdiff1d(np.arange(len(candidates)), chosen)  # for when none adds anything more
    return candidates[np.concatenate([chosen, spare])[:count]]
