"""The stages of an RBF estimator's fit: centres and widths first, then the read-out."""

from typing import TYPE_CHECKING, Any

import numpy as np

from annlab.core import rbf
from annlab.core.checks import Array
from annlab.core.lbfgs import LBFGS
from annlab.core.moments import Moments
from annlab.estimators import rbf_search
from annlab.estimators.rbf_centres import by_ols, some_rows, unsupervised
from annlab.estimators.rbf_search import Search, Trial, first_good
from annlab.progress import train

if TYPE_CHECKING:
    from annlab.estimators.rbf import BaseRBF

SEARCH_ROWS = 6000
EXACT_ROWS, WIDE_ROWS = 1200, 2500  # the most rows on which a search tries a centre on every one
MAX_SIZE = 1024
MAX_SIZES = {"ols": 128, "supervised": 32, "online": 256, "adaptive": 256}  # when it is chosen
SUPERVISED_ROWS, SUPERVISED_EPOCHS = 20_000, 500


def fit(
    settings: "BaseRBF", X: Array, D: Array, count: int | None, init: Any, rng: np.random.Generator
) -> tuple[rbf.RBF, float, str]:
    """Return the fitted network, its ridge, and the method that placed its centres."""
    method = settings.centers
    if method == "all":
        found = _everywhere(settings, X, D, rng)
    else:
        found = _place(settings, X, D, count, init, rng)
    if found.exact:
        net = rbf.RBF.interpolating(X, D, found.widths[0], found.ridge, settings.basis, bias=True)
        return net, float(found.ridge), "all"

    learn = "all" if isinstance(settings.width, str) else "centres"
    net = rbf.RBF(found.centres, found.widths, D.shape[1], settings.basis,
                  normalised=settings.normalize, learn=learn)  # fmt: skip
    ridge = found.ridge if len(X) <= SEARCH_ROWS else settings.ridge  # or choose it on every row
    if method == "supervised":
        ridge = settings.ridge
        _descend(net, X, D, ridge, rng)
    return net, _read_out(net, X, D, ridge), method


def _search(
    settings: "BaseRBF", X: Array, D: Array, limit: int, rng: np.random.Generator
) -> Search:
    rows = some_rows(len(X), limit, rng)
    return Search(*rbf_search.without_copies(X[rows], D[rows]), settings)


def _everywhere(settings: "BaseRBF", X: Array, D: Array, rng: np.random.Generator) -> Trial:
    """A centre on every row."""
    exact = not settings.normalize and settings.width != "nearest"  # G must be symmetric
    search, ridge = _search(settings, X, D, EXACT_ROWS, rng), settings.ridge
    if settings.width == "auto":
        found = search.best_width(search.X, exact=exact)
        widths = np.full(len(X), found.widths[0])
        return Trial(np.nan, X, widths, found.ridge if exact else ridge, exact)
    widths = search.rule(X)
    if exact and ridge == "auto":
        ridge = search.judge(search.X, widths[0], exact).ridge
    return Trial(np.nan, X, widths, ridge, exact)


def _place(
    settings: "BaseRBF", X: Array, D: Array, count: int | None, init: Any, rng: np.random.Generator
) -> Trial:
    """Fewer centres than rows, unless everything is open and the evidence says otherwise."""
    method, auto_width = settings.centers, settings.width == "auto"
    if count is None:
        search = _search(settings, X, D, SEARCH_ROWS, rng)
        found, counts = _best_size(search, len(X), init, rng)
    else:
        T = unsupervised(X, count, method, init, rng)
        if not auto_width:
            rule = Search(X, D, settings).rule
            if method == "ols":
                T = by_ols(X, D, count, float(np.median(rule(T))), settings.basis, rng)
            return Trial(np.nan, T, rule(T), settings.ridge, False)
        search = _search(settings, X, D, max(SEARCH_ROWS, 3 * count), rng)
        found, counts = search.best_width(T), [count]
    if method != "ols":
        return found

    trials, pilot = [], float(np.median(found.widths))
    for width in (pilot, pilot / 2**0.5, pilot / 2) if auto_width else (pilot,):
        T = by_ols(X, D, counts[-1], width, settings.basis, rng)
        trials += [search.judge(T[:n], width if auto_width else search.rule(T[:n])) for n in counts]
    return first_good(sorted(trials, key=lambda trial: len(trial.centres)))


def _best_size(
    search: Search, rows: int, init: Any, rng: np.random.Generator
) -> tuple[Trial, list[int]]:
    """Return the best network, and the sizes that were tried."""
    X, settings = search.X, search.settings
    wide = 4 * X.shape[1] > rows  # a few centres would not even span the inputs
    exact = settings.width == settings.ridge == "auto" and settings.centers == "kmeans"
    exact = exact and not settings.normalize and rows <= (WIDE_ROWS if wide else EXACT_ROWS)
    most = 32 if exact and wide else MAX_SIZES.get(settings.centers, MAX_SIZE)
    counts = rbf_search.sizes(min(most, max(len(X) // 2, 10), len(np.unique(X, axis=0))))
    trials: list[Trial] = []
    for size in counts:
        T = unsupervised(X, size, settings.centers, init, rng, rough=True)
        trials.append(search.best_width(T, trials[-1] if trials else None))
    if not exact:
        return first_good(trials), counts
    trials.append(search.best_width(X, trials[-1], exact=True))
    return first_good(
        [search.nearly_linear(), first_good(trials)], rbf_search.LINEAR_MARGIN
    ), counts


def _read_out(net: rbf.RBF, X: Array, D: Array, ridge: Any) -> float:
    """Solve for the weights on every row, and return the ridge that was used."""
    if ridge != "auto":
        net.solve(X, D, ridge)
        return float(ridge)
    moments = Moments.of(net.design_blocks(X, D))
    ridge = rbf.best_ridge(rbf.Spectrum.of_moments(moments))
    net.set_weights(*moments.weights(ridge))
    return ridge


def _descend(net: rbf.RBF, X: Array, D: Array, ridge: Any, rng: np.random.Generator) -> None:
    """Move the centres and widths downhill, for as long as held-out rows gain by it."""
    rows = rng.permutation(len(X))[:SUPERVISED_ROWS]
    out, kept = np.split(rows, [len(rows) // 6 if len(rows) >= 30 else 0])
    decay = np.zeros(net.params.size)
    decay[: net.weights.size] = _read_out(net, X[kept], D[kept], ridge) / len(kept)
    watch: Any = {"validation": (X[out], D[out]), "patience": 50} if len(out) else {}
    with np.errstate(divide="ignore"):  # a line search may try a width of 0, and then backs off
        train(net, X[kept], D[kept], LBFGS(decay), max_epochs=SUPERVISED_EPOCHS,
              on_divergence="stop", **watch)  # fmt: skip
