"""Hold still the rules that the data hardly reach (lesson "five-layer").

Adam takes full steps on the faintest gradient, and so would rewrite such rules. Protection gives
each rule's conclusions a factor from 0 to 1, by which their learning rates are multiplied.
"""

from collections.abc import Iterable

import numpy as np

from annlab.core.checks import Array

RELIES = 0.1  # a rule relies on an output set in which it has more confidence than this


def squared_reach(log_strengths: Iterable[Array]) -> Array:
    """A rule's reach is its strength over the strongest rule's, in the row where that is greatest.

    The logarithms of the strengths come in blocks of rows, with a column for each rule.
    """
    best = [(L - L.max(axis=1, keepdims=True)).max(axis=0) for L in log_strengths]
    return np.exp(2 * np.max(best, axis=0))


def input_set_factors(factors: Array, uses: Array) -> Array:
    """Each input set learns as slowly as the slowest rule that names it."""
    return np.where(uses, factors.min(axis=0), 1).min(axis=1)


def output_set_factors(factors: Array, confidences: Array) -> Array:
    """Each output set learns as slowly as the slowest rule that relies on it."""
    return np.where(confidences > RELIES, factors[..., None], 1).min(axis=1)
