"""Turn a fuzzy estimator's arguments into sets and rules. X and D are scaled."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from annlab.core.checks import Array, as_count
from annlab.core.clustering import distinct_rows
from annlab.core.fuzzy import ANY, Premises, clusters, from_peaks, grid
from annlab.core.fuzzy.partitions import set_counts
from annlab.core.fuzzy.premises import check_size
from annlab.estimators.fuzzy_starts import MARGIN, output_sets
from annlab.estimators.rule_reader import Vocabulary, grid_conclusions, read_rules, set_names
from annlab.estimators.scaling import Scaling

if TYPE_CHECKING:
    from annlab.estimators.fuzzy_base import FuzzyRegressor

GRID_INPUTS = 3  # with more inputs than this, rules come from clusters unless a grid is asked for
MAX_AUTO_RULES, MAX_AUTO_SETS = 130, 1500
CLUSTERED_ROWS = 10_000
REACH = 2.0


class RuleBase(NamedTuple):
    premises: Premises
    named: bool  # whether rules share sets that have names
    stated: Array | float = np.nan  # each rule's written conclusion for each output, or NaN
    beta: list[Array] | None = None  # the centres of each output's sets


def automatic(
    model: "FuzzyRegressor",
    X: Array,
    grids: Sequence[int],
    counts: Sequence[int],
    rng: np.random.Generator,
) -> Iterator[RuleBase]:
    """Yield rule bases worth trying, smallest first: grids for few inputs, or else clusters."""
    inputs = np.count_nonzero(np.ptp(X, axis=0))
    most = len(distinct_rows(X, rng.permutation(len(X))[:CLUSTERED_ROWS], MAX_AUTO_RULES))
    if inputs > GRID_INPUTS:
        most = min(most // 2, len(X) // 5, MAX_AUTO_SETS // (X.shape[1] + 1))
        yield from (from_clusters(model, X, n, rng) for n in counts if n <= most)
    elif inputs:
        sizes = [n for n in grids if n**inputs <= min(most, MAX_AUTO_SETS // (X.shape[1] + 1))]
        yield from (RuleBase(grid(X, n, model.membership), True) for n in sizes)


def from_clusters(
    model: "FuzzyRegressor", X: Array, count: int, rng: np.random.Generator
) -> RuleBase:
    sample = X[rng.permutation(len(X))[:CLUSTERED_ROWS]]
    premises = clusters(sample, as_count(count, "n_rules"), model.membership, REACH, rng)
    return RuleBase(premises, False)


def from_words(
    model: "FuzzyRegressor", X: Array, D: Array, words: Vocabulary, peaks: Any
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
    margin = MARGIN if model.start is None else 0  # a user's "very high" is the highest target
    beta = [output_sets(D, len(names), margin)[p] for p, names in enumerate(outputs.values())]
    beta = _placed(beta, outputs, peaks, model.y_scaling_)
    if model.start is None:
        return RuleBase(from_peaks(at, model.membership), True, beta=beta)

    conditions, named = read_rules(model.start, inputs, outputs)
    conditions[:, [len(c) == 1 for c in at]] = ANY  # such an input has no sets
    stated = np.column_stack([np.append(b, np.nan)[j] for b, j in zip(beta, named.T, strict=True)])
    if model.n_sets is None:
        at = [c if (conditions[:, m] != ANY).any() else c[:1] for m, c in enumerate(at)]
        return RuleBase(from_peaks(at, model.membership, conditions), True, stated, beta)
    every, written = from_peaks(at, model.membership), from_peaks(at, model.membership, conditions)
    return RuleBase(every, True, grid_conclusions(every.rules, written.rules, stated), beta)


def _placed(even: list[Array], columns: Vocabulary, peaks: Any, scaling: Scaling) -> list[Array]:
    """Put the user's peaks, scaled, in place of the evenly spaced ones."""
    return [
        (peaks[name] - centre) * factor if name in peaks and factor else values
        for values, name, centre, factor in zip(even, columns, *scaling, strict=True)
    ]
