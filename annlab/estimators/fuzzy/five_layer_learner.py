"""How the five-layer estimator starts its network, and trains it."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from annlab.core import History
from annlab.core.blocks import row_blocks
from annlab.core.checks import Array
from annlab.core.evidence import Spectrum, best_ridge
from annlab.core.fuzzy import FiveLayer, Premises, around
from annlab.core.fuzzy.anfis import with_ones
from annlab.core.moments import Moments
from annlab.estimators.fuzzy import rule_bases
from annlab.estimators.fuzzy.learner import Learner, Network
from annlab.estimators.fuzzy.readable import ReadableFiveLayer, close_gaps, with_shared_sets
from annlab.estimators.fuzzy.rule_bases import RuleBase

MAX_GRID, MAX_CLUSTERS, MAX_SETS = 130, 18, 1500  # in a rule base that is chosen for the user
ALIKE = 0.15  # sets whose memberships never differ by this much become one set
TREND_RULES = 4  # along each direction
TREND_REACH = 0.65  # of their spacing: where their sets fall to ½


@dataclass
class FiveLayerLearner(Learner):
    n_output_sets: int

    def trend(self, X: Array, D: Array) -> RuleBase:
        """A few rules in a row, along the direction in which the linear fit rises."""
        slopes, middle = rule_bases.linear_fit(X, D)[:-1], X.mean(axis=0)
        effect = np.sum(slopes**2, axis=1)
        weakest = np.argsort(effect)
        slopes[weakest[np.cumsum(effect[weakest]) < 0.002 * effect.sum()]] = 0  # not worth naming
        directions, sizes, _ = np.linalg.svd(slopes, full_matrices=False)
        directions = directions[:, sizes > 0.05 * sizes[0]][:, :3]  # several outputs need several
        Z = (X - middle) @ directions
        spacing = np.ptp(Z, axis=0).max(initial=0) / (TREND_RULES - 1)
        steps = spacing * (np.arange(TREND_RULES) - (TREND_RULES - 1) / 2)
        places = product(*((z.min() + z.max()) / 2 + steps for z in Z.T))
        reach = TREND_REACH * spacing * slopes.any(axis=1)
        premises = around(middle + np.array(list(places)) @ directions.T, reach)
        stated = _solved_conclusions(premises, X, (X - middle) @ slopes + D.mean(axis=0))
        return RuleBase(premises, "trend", is_automatic=True, stated=stated)

    def most_rules(self, X: Array, n_used: int) -> tuple[int, int]:
        return min(len(X) // 2, MAX_GRID), min(len(X) // 8, MAX_CLUSTERS, MAX_SETS // n_used)

    def schedule(self, base: RuleBase, n_rows: int) -> tuple[float, int]:
        if base.kind == "grid":
            return (0.03, 120) if base.is_automatic else (0.003, 500)
        if base.kind == "clusters":
            return 0.06, min(int(np.clip(90_000 / n_rows, 120, 350)), 2 * n_rows)
        return 0.0, 0

    def untrained(self, base: RuleBase, X: Array, D: Array) -> FiveLayer:
        if base.kind == "trend":  # that one was fitted to every row, held-out ones included
            base = self.trend(X, D)
        beta = base.beta or rule_bases.output_sets(D, self.n_output_sets)
        net = ReadableFiveLayer(base.premises, beta, X, ordered=base.kind == "grid")
        is_stated = ~np.isnan(base.stated)
        if base.kind == "trend":
            net.set_means(base.stated, smoothing=0)
        elif base.kind == "grid" and base.is_automatic:
            net.set_means(_solved_conclusions(base.premises, X, D))
        elif is_stated.any():
            net.set_means(np.where(is_stated, base.stated, _local_means(base.premises, X, D)))
            net.protect(X, is_stated)
            net.pull = 0  # only the data may change what an expert has said
        else:
            net.set_means(_local_means(base.premises, X, D), smoothing=0.3)
        return net

    def finish(
        self, base: RuleBase, X: Array, D: Array, epochs: int
    ) -> tuple[Network, Array, History]:
        X, D = self.rows_for(base, X, D)
        net, rate = self.untrained(base, X, D), self.schedule(base, len(X))[0]
        before, history = net.premises.table.copy(), self.train(net, X, D, rate, epochs)
        if base.kind == "clusters":  # each rule has sets of its own, many of them alike
            kept = rule_bases.reached(net.premises, X) | (not base.is_automatic)
            net = with_shared_sets(net, X, ALIKE, kept)
            self.train(net, X, D, rate / 2, max(epochs // 3, min(epochs, 50)))
            net = with_shared_sets(net, X, ALIKE / 2)
            before = net.premises.table.copy()  # the merged sets have no earlier form
        if np.isnan(base.stated).all():
            close_gaps(net, X)
        return net, before, history


def _local_means(premises: Premises, X: Array, D: Array) -> Array:
    """Each rule's mean target, weighted by its share in each row."""
    sums = 1e-6 * np.append(D.mean(axis=0), 1)  # for a rule that never fires
    for rows in row_blocks(len(X), premises.table.size + len(premises.rules)):
        sums = sums + premises.forward(X[rows]).r.T @ with_ones(D[rows])
    return sums[:, :-1] / sums[:, -1:]


def _solved_conclusions(premises: Premises, X: Array, D: Array) -> Array:
    """The local means, corrected by ridge regression for the blur of overlapping rules."""
    some = slice(None, None, len(X) // 5000 + 1)
    means, r = _local_means(premises, X, D), premises.forward(X[some]).r
    moments = Moments.of([(r, D[some] - r @ means)])
    change, shared = moments.weights(best_ridge(Spectrum.of_moments(moments), least=1e-3))
    return means + change + shared
