"""Choose whichever of an RBF network's size, width and ridge are open, by the evidence."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from annlab.core import rbf
from annlab.core.checks import Array
from annlab.core.moments import Moments

if TYPE_CHECKING:
    from annlab.estimators.rbf import BaseRBF

CHEAP = 4e8  # multiplications in one trial, below which every width is tried
WIDEST = 32  # times the data's radius. Units so wide give a nearly linear fit.
MARGIN = 1.0  # the log evidence by which a larger or more wiggly network must win
LINEAR_MARGIN = 3.0  # and by which the best of all those tried must beat a nearly linear fit


class Trial(NamedTuple):
    evidence: float
    centres: Array
    widths: Array
    ridge: Any  # a number, or "auto" while it is still open
    exact: bool  # whether it is the regularisation network


def first_good(trials: Iterable[Trial], margin: float = MARGIN) -> Trial:
    """The first trial whose evidence is about as good as any."""
    trials = list(trials)
    bar = max(trial.evidence for trial in trials) - margin
    return next(trial for trial in trials if trial.evidence >= bar)


def sizes(most: int) -> list[int]:
    """Doubling up to ``most``."""
    return sorted({-(-most // 2**k) for k in range(10) if k == 0 or most >= 3 * 2**k})


def without_copies(X: Array, D: Array) -> tuple[Array, Array]:
    """Drop rows that were entered twice, which would pass for proof that there is no noise.

    Repeats stay if they are measurements: if their targets often differ, or they are all there is.
    """
    kept = np.sort(np.unique(np.hstack([X, D]), axis=0, return_index=True)[1])
    places = len(np.unique(X, axis=0))
    return (X[kept], D[kept]) if places >= 30 and len(kept) <= 1.1 * places else (X, D)


@dataclass
class Search:
    """Rows to judge on, and the estimator whose settings say what is open."""

    X: Array
    D: Array
    settings: "BaseRBF"

    def radius(self) -> float:
        return float(np.sqrt(self.X.var(axis=0).sum())) or 1.0

    def rule(self, T: Array) -> Array:
        """The widths that a rule or a number gives these centres."""
        width = self.settings.width
        if width == "nearest":
            return rbf.nearest_widths(T, self.settings.overlap)
        return np.full(len(T), rbf.dmax_width(T) if width == "dmax" else float(width))

    def judge(self, T: Array, widths: Any, exact: bool = False, least: float = 0.0) -> Trial:
        basis, ridge = self.settings.basis, self.settings.ridge
        net = rbf.RBF(T, widths, basis=basis, normalised=self.settings.normalize)
        if exact:
            G = rbf.BASES[basis].sign * net.hidden(self.X)
            spectrum = rbf.Spectrum.of_interpolation(G, self.D)
        else:
            spectrum = rbf.Spectrum.of_moments(Moments.of(net.design_blocks(self.X, self.D)))
        if ridge == "auto":
            ridge = rbf.best_ridge(spectrum, least or (1e-11 if exact else 1e-14))
        if (ridge := float(ridge)) > 0:
            return Trial(rbf.log_evidence(spectrum, ridge), T, net.widths, ridge, exact)
        # Without a ridge there is no prior and so no evidence. Leave-one-out error stands in.
        G = net.hidden(self.X)
        with np.errstate(divide="ignore", invalid="ignore"):
            e = rbf.leave_one_out(G, self.D, 1e-26 * np.sum(G * G) + 1e-300)
            error = np.nan_to_num(np.mean(e * e), nan=1e300, posinf=1e300)
        return Trial(-0.5 * self.D.size * np.log(error + 1e-300), T, net.widths, 0.0, exact)

    def nearly_linear(self) -> Trial:
        """Very wide units, with enough ridge to hide their curvature: ridge regression."""
        return self.judge(self.X, WIDEST * self.radius(), exact=True, least=1e-4)

    def best_width(self, T: Array, hint: Trial | None = None, exact: bool = False) -> Trial:
        """Try widths of radius × 2^k: all of them if that is cheap, or else climb from a hint."""
        if self.settings.width != "auto":
            return self.judge(T, self.rule(T), exact)
        radius = self.radius()
        gap = np.median(rbf.nearest_widths(T)) if (T[0] != T).any() else radius
        # Units that are nearly flat would give supervised learning no gradient to follow.
        high = 0 if self.settings.centers == "supervised" else round(np.log2(WIDEST))
        low = min(int(np.floor(np.log2(gap / radius))), high - 1)

        @cache
        def at(k: float) -> Trial:
            return self.judge(T, radius * 2.0**k, exact)

        def best(*powers: float) -> float:
            allowed = (k for k in powers if low - 0.5 <= k <= high)
            return max(allowed, key=lambda k: at(k).evidence)

        if len(T) ** 2 * (len(self.X) + 6 * len(T)) <= CHEAP:
            k = best(*range(high, low - 1, -1))
            k = best(k, k + 0.5, k - 0.5)
            return first_good(at(j) for j in [*range(high, int(np.floor(k)), -1), k])
        start = 0 if hint is None else round(np.log2(hint.widths[0] / radius))
        k = best(min(max(start, low), high), min(low + 1, high))
        for step in (-1, 1):
            while best(k, k + step) != k:
                k += step
        side = best(k - 1, k + 1) - k
        return at(best(k, k + side / 2))
