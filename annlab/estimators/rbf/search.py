"""Choose whichever of an RBF network's size, width and ridge are open, by the evidence."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from annlab.core import rbf
from annlab.core.checks import Array
from annlab.core.clustering import distinct_rows
from annlab.core.moments import Moments
from annlab.core.monitor import Rows
from annlab.estimators.rbf.centres import Start, by_ols, unsupervised
from annlab.estimators.selection import choose, some_rows

SEARCH_ROWS = 6000
EXACT_ROWS, WIDE_ROWS = 1200, 2500  # the most rows on which a centre is tried on every one
WIDTH_ROWS = 400  # that network's width is chosen on this many of them
COMPACT_SIZES = (12, 24)  # and it has to beat networks of these sizes
MAX_SIZE = 1024
MAX_SIZES = {"ols": 128, "supervised": 32, "online": 256, "adaptive": 256}
WIDEST = 4  # as a power of 2, times the data's radius
MARGIN = 1.0  # the log evidence by which a larger network must win


class Units(NamedTuple):
    centres: Array
    widths: Array
    ridge: float = np.nan
    exact: bool = False  # whether this is the regularisation network, with a centre on every row
    loss: float = np.nan  # minus the log evidence


@dataclass
class Search:
    """The estimator's arguments, of which ``width`` and ``ridge`` may be "auto"."""

    method: str
    basis: str
    width: float | str
    overlap: float
    ridge: float | str
    normalised: bool
    rng: np.random.Generator

    def best_units(self, X: Array, D: Array, count: int | None, init: Start) -> Units:
        if self.method == "all":
            return self.on_every_row(X, D)
        rows = some_rows(X, D, max(SEARCH_ROWS, 3 * (count or 0)), self.rng)
        if count is None and self.suits_a_centre_on_every_row(X):
            compact = [size for size in COMPACT_SIZES if 4 * size <= len(X)]
            return _first_good([*self.of_each_size(rows, compact, init), self.on_every_row(X, D)])
        if count is None:
            counts = self.sizes(X)
            best = _first_good(self.of_each_size(rows, counts, init))
        else:
            counts, T = [count], unsupervised(X, count, self.method, init, self.rng)
            is_open = self.width == "auto"
            best = self.best_width(rows, T) if is_open else Units(T, self.given_widths(T))
        if self.method == "ols":
            return _first_good(
                self.picked_by_ols((X, D), rows, counts, float(np.median(best.widths)))
            )
        return best

    def suits_a_centre_on_every_row(self, X: Array) -> bool:
        all_open = self.width == self.ridge == "auto" and self.method == "kmeans"
        is_wide = 4 * X.shape[1] > len(X)  # a few centres would not even span the inputs
        if not all_open or self.normalised or len(X) > (WIDE_ROWS if is_wide else EXACT_ROWS):
            return False
        return 2 * len(distinct_rows(X, np.arange(len(X)), len(X))) > len(X)

    def sizes(self, X: Array) -> list[int]:
        """Numbers of centres that double, up to half the rows."""
        most = min(MAX_SIZES.get(self.method, MAX_SIZE), max(len(X) // 2, 10))
        most = len(distinct_rows(X, np.arange(len(X)), most))
        return sorted({-(-most // 2**k) for k in range(10) if k == 0 or most >= 3 * 2**k})

    def of_each_size(self, rows: Rows, counts: list[int], init: Start) -> Iterator[Units]:
        last = None
        for count in counts:
            T = unsupervised(rows[0], count, self.method, init, self.rng, rough=True)
            yield (last := self.best_width(rows, T, near=last))

    def picked_by_ols(
        self, table: Rows, rows: Rows, counts: list[int], width: float
    ) -> list[Units]:
        """Picked centres crowd where the target varies, so they may want narrower units."""
        found = []
        for factor in (1, 2**-0.5, 0.5) if self.width == "auto" else (1,):
            T = by_ols(*table, counts[-1], factor * width, self.basis, self.rng)
            for n in counts:
                widths = factor * width if self.width == "auto" else self.given_widths(T[:n])
                found.append(self.judge(rows, T[:n], widths))
        return sorted(found, key=lambda units: len(units.centres))

    def on_every_row(self, X: Array, D: Array) -> Units:
        exact = not self.normalised and self.width != "nearest"  # G must be symmetric
        if self.width == "auto":
            few = some_rows(X, D, WIDTH_ROWS, self.rng)
            found = self.best_width(few, few[0], exact)
            if len(X) <= WIDTH_ROWS:
                return found
            widths = np.full(len(X), found.widths[0])
        else:
            widths = self.given_widths(X)
        if not exact or self.ridge != "auto":
            return Units(X, widths, float(self.ridge) if exact else np.nan, exact)
        rows = some_rows(X, D, WIDE_ROWS, self.rng)
        return self.judge(rows, rows[0], widths[0], exact)._replace(centres=X, widths=widths)

    def given_widths(self, T: Array) -> Array:
        if self.width == "nearest":
            return rbf.nearest_widths(T, self.overlap)
        return np.full(len(T), rbf.dmax_width(T) if self.width == "dmax" else float(self.width))

    def best_width(
        self, rows: Rows, T: Array, exact: bool = False, near: Units | None = None
    ) -> Units:
        """Try widths of radius × 2^k: first far apart, and then closer about the best so far."""
        if self.width != "auto":
            return self.judge(rows, T, self.given_widths(T), exact)
        radius = np.sqrt(rows[0].var(axis=0).sum()) or 1.0
        gap = np.median(rbf.nearest_widths(T)) if (T[0] != T).any() else radius
        # Units that are nearly flat would give supervised learning no gradient to follow.
        high = 0 if self.method == "supervised" else WIDEST
        low = min(np.floor(np.log2(gap / radius)), high - 1)

        @cache
        def at(k: float) -> Units:
            return self.judge(rows, T, radius * 2.0**k, exact)

        def best(*powers: float) -> float:
            return min((k for k in powers if low - 0.5 <= k <= high), key=lambda k: at(k).loss)

        if near is None or len(T) <= 64:
            k = best(*np.arange(high, low - 1, -2))
        else:  # trials are costly, and a smaller network has shown where to look
            k = best(np.clip(np.round(np.log2(near.widths[0] / radius)), low, high), low + 1)
        for step in (1, 0.5):
            k = best(k, k + step, k - step)
        return at(k)

    def judge(self, rows: Rows, T: Array, widths: float | Array, exact: bool = False) -> Units:
        X, D = rows
        net = rbf.RBF(T, widths, basis=self.basis, normalised=self.normalised)
        if self.ridge == 0:  # no prior, and so no evidence: leave-one-out error stands in
            G = net.hidden(X)
            with np.errstate(divide="ignore", invalid="ignore"):
                e = rbf.leave_one_out(G, D, 1e-26 * np.sum(G * G) + 1e-300)
                error = np.nan_to_num(np.mean(e * e), nan=1e300, posinf=1e300)
            return Units(T, net.widths, 0.0, exact, 0.5 * D.size * np.log(error + 1e-300))
        if exact:
            spectrum = rbf.Spectrum.of_interpolation(rbf.BASES[self.basis].sign * net.hidden(X), D)
        else:
            spectrum = rbf.Spectrum.of_moments(Moments.of(net.design_blocks(X, D)))
        least = 1e-11 if exact else 1e-14
        ridge = rbf.best_ridge(spectrum, least) if self.ridge == "auto" else float(self.ridge)
        # On a few rows some wiggly network always has good evidence by luck. So the prior
        # favours few effective parameters, by a factor that only a small table notices.
        effective = np.sum(spectrum.c / (spectrum.c + ridge))
        loss = np.log1p(effective) - rbf.log_evidence(spectrum, ridge)
        return Units(T, net.widths, ridge, exact, float(loss))


def _first_good(candidates: Iterable[Units]) -> Units:
    # Fine detail shows only once there are enough units, so every size gets its turn.
    return choose(candidates, lambda units: units.loss, MARGIN, patience=None)
