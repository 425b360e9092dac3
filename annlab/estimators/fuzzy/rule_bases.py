"""Where a fuzzy estimator's sets and rules come from: words, grids or clusters.

X and D are scaled.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from sklearn.ensemble import ExtraTreesRegressor
from sklearn.linear_model import RidgeCV

from annlab.core.checks import Array, as_count
from annlab.core.fuzzy import ANY, Premises, clusters, from_peaks
from annlab.core.fuzzy.partitions import set_counts
from annlab.core.fuzzy.premises import check_size
from annlab.estimators.fuzzy.rule_reader import Vocabulary, grid_conclusions, read_rules, set_names
from annlab.estimators.scaling import Scaling
from annlab.estimators.selection import some_rows

if TYPE_CHECKING:
    from annlab.estimators.fuzzy.base import FuzzyRegressor

GRID_SIZES = (2, 3, 5, 7, 11, 17, 25, 41)
CLUSTERED_ROWS = 10_000
REACH = 2.0  # in standard deviations: where a cluster's sets fall to ½
LEAST_SHARE = 0.15


class RuleBase(NamedTuple):
    premises: Premises
    kind: str  # "grid", whose sets have names, "clusters" or "trend"
    is_automatic: bool = False  # whether it was chosen for the user
    used: np.ndarray | bool = True  # which inputs the rules may heed
    stated: Array | float = np.nan  # each rule's starting conclusion for each output, or NaN
    beta: list[Array] | None = None  # the centres of each output's sets, if not evenly spaced


def linear_fit(X: Array, D: Array) -> Array:
    """Ridge regression: a column for each output, holding its slopes and then its constant."""
    if len(X) == 1:
        return np.vstack([np.zeros((X.shape[1], D.shape[1])), D])
    ridge = RidgeCV(np.logspace(-6, 5, 23), alpha_per_target=True).fit(X, D)
    slopes = ridge.coef_.reshape(D.shape[1], -1) * (np.ptp(X, axis=0) > 0)
    return np.vstack([slopes.T, ridge.intercept_])


def relevant_inputs(X: Array, D: Array, rng: np.random.Generator) -> np.ndarray:
    """Mark the inputs that matter most, as a few random trees see it."""
    varies = np.ptp(X, axis=0) > 0
    if varies.sum() < 2 or len(X) < 30:
        return varies
    X, D = some_rows(X, D, 1000, rng)
    trees = ExtraTreesRegressor(
        10, min_samples_leaf=3, max_features=min(X.shape[1], 50), random_state=rng.integers(2**31)
    )
    importance = trees.fit(X, D if D.shape[1] > 1 else D[:, 0]).feature_importances_
    # Either near the top, or well above what the idle inputs get by luck
    return varies & (
        importance >= min(0.15 * importance.max(), 3 * np.median(importance[varies]) or 1)
    )


def grids(X: Array, used: np.ndarray, most_rules: int, membership: str) -> Iterator[RuleBase]:
    """Yield ever finer grids over the used inputs, without their empty cells."""
    for size in GRID_SIZES:
        peaks = [_peaks(x, size if is_used else 1) for x, is_used in zip(X.T, used, strict=True)]
        if size > GRID_SIZES[0] and np.prod([len(own) for own in peaks]) > most_rules:
            return
        every = from_peaks(peaks, membership)
        sets, rules = (every.inputs, every.centres, every.widths), every.rules[reached(every, X)]
        yield RuleBase(Premises(membership, *sets, rules), "grid", is_automatic=True, used=used)


def reached(premises: Premises, X: Array) -> np.ndarray:
    """Mark the rules that have a fair share in some row. The data say nothing about the others."""
    shares = premises.forward(X[:: len(X) // 2500 + 1]).r.max(axis=0)
    return shares >= min(LEAST_SHARE, shares.max())


def _peaks(x: Array, count: int) -> Array:
    """Halfway between even spacing and the quantiles, so that a skewed input is served all over."""
    values = np.unique(x)
    if count == 1 or len(values) <= count:
        return values[:count]
    place = np.linspace(0, 1, len(values)) + (values - values[0]) / np.ptp(values)
    return np.interp(np.linspace(0, 2, count), place, values)


def from_clusters(X: Array, count: int, membership: str, rng: np.random.Generator) -> RuleBase:
    sample, _ = some_rows(X, X, CLUSTERED_ROWS, rng)
    return RuleBase(
        clusters(sample, as_count(count, "n_rules"), membership, REACH, rng), "clusters"
    )


def from_words(
    model: "FuzzyRegressor", X: Array, D: Array, words: Vocabulary, peaks: dict[str, Array]
) -> RuleBase:
    """A grid; or the rules in ``start`` alone; or, with ``n_sets``, a grid that they fill in."""
    counts = set_counts(X, 3 if model.n_sets is None else model.n_sets)
    check_size(max(counts), sum(counts))
    inputs = {
        name: words.get(name, set_names(n if n > 1 else 3))
        for name, n in zip(model.input_names_, counts, strict=True)
    }
    outputs = dict(zip(model.target_names_, model.output_set_names_, strict=True))
    at = [
        np.unique(np.linspace(x.min(), x.max(), len(words.get(name, range(n)))))
        for x, name, n in zip(X.T, inputs, counts, strict=True)
    ]
    at = _placed(at, inputs, peaks, model.x_scaling_)
    beta = [output_sets(D, len(names))[p] for p, names in enumerate(outputs.values())]
    beta = _placed(beta, outputs, peaks, model.y_scaling_)
    if model.start is None:
        return RuleBase(from_peaks(at, model.membership), "grid", beta=beta)

    conditions, named = read_rules(model.start, inputs, outputs)
    conditions[:, [len(c) == 1 for c in at]] = ANY  # such an input has no sets
    stated = np.column_stack([np.append(b, np.nan)[j] for b, j in zip(beta, named.T, strict=True)])
    if model.n_sets is None:
        at = [c if (conditions[:, m] != ANY).any() else c[:1] for m, c in enumerate(at)]
        return RuleBase(
            from_peaks(at, model.membership, conditions), "grid", stated=stated, beta=beta
        )
    every, written = from_peaks(at, model.membership), from_peaks(at, model.membership, conditions)
    stated = grid_conclusions(every.rules, written.rules, stated)
    return RuleBase(every, "grid", stated=stated, beta=beta)


def output_sets(D: Array, count: int) -> Array:
    """Centres evenly spread over each target's range, with a row for each target."""
    span = np.where(np.ptp(D, axis=0) > 0, np.ptp(D, axis=0), 1e-6 * (1 + np.abs(D[0])))
    return (D.min(axis=0) + span * np.linspace(0, 1, count)[:, None]).T


def _placed(
    even: list[Array], columns: Vocabulary, peaks: dict[str, Array], scaling: Scaling
) -> list[Array]:
    """Put the user's peaks, scaled, in place of the evenly spaced ones."""
    return [
        (peaks[name] - centre) * factor if name in peaks and factor else values
        for values, name, centre, factor in zip(even, columns, *scaling, strict=True)
    ]
