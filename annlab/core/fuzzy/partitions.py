"""Where rules come from: a grid over the inputs, or clusters in the data (lesson "anfis")."""

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array, Seed, as_count, choose
from annlab.core.clustering import kmeans
from annlab.core.distances import as_points
from annlab.core.fuzzy.memberships import SHAPES
from annlab.core.fuzzy.premises import ANY, Premises, check_size


def grid(X: ArrayLike, n_sets: int | Sequence[int], membership: str = "gaussian") -> Premises:
    """Space sets evenly over each column of X, and make a rule of every combination.

    Returns the ``Premises``.

    An input that has one set, or that never varies, appears in no condition.
    """
    X = as_points(X, "X")
    counts = set_counts(X, n_sets)
    check_size(prod(counts), sum(counts))
    return from_peaks([np.linspace(x.min(), x.max(), n) for x, n in zip(X.T, counts, strict=True)],
                      membership)  # fmt: skip


def set_counts(X: Array, n_sets: Any) -> list[int]:
    counts = [n_sets] * X.shape[1] if np.ndim(n_sets) == 0 else list(n_sets)
    if len(counts) != X.shape[1]:
        raise ValueError(f"n_sets lists {len(counts)} counts. Give one, or {X.shape[1]}: one each.")
    counts = [as_count(count, "n_sets") for count in counts]
    return [count if varies else 1 for count, varies in zip(counts, np.ptp(X, axis=0), strict=True)]


def from_peaks(
    peaks: Sequence[ArrayLike], membership: str = "gaussian", rules: ArrayLike | None = None
) -> Premises:
    """Put sets at these rising values of each input. Evenly spaced neighbours cross at ½.

    Returns the ``Premises``.

    ``rules[k][m]`` counts among input m's own sets. The default is every combination, with the
    last input's set changing fastest.
    """
    lists = [np.ravel(c) if np.size(c) > 1 else np.zeros(0) for c in peaks]
    if not all((np.diff(c) > 0).all() for c in lists):
        raise ValueError("Give each input's peaks in rising order, with no two the same.")
    counts = [len(c) for c in lists]
    if rules is None:
        check_size(prod(max(n, 1) for n in counts), sum(counts))
        rules = list(product(*(range(n) or [ANY] for n in counts)))
    first = np.cumsum([0, *counts[:-1]])
    spacing = np.concatenate([np.gradient(c) if len(c) else c for c in lists])
    widths = spacing / 2 / choose(SHAPES, membership, "membership").half
    numbers = np.where(np.equal(rules, ANY), ANY, first + rules)
    inputs = np.repeat(range(len(lists)), counts)
    return Premises(membership, inputs, np.concatenate(lists), widths, numbers)


def clusters(
    X: ArrayLike, n_rules: int, membership: str = "gaussian", reach: float = 1.5, seed: Seed = None
) -> Premises:
    """Make a rule at each k-means centre. Its sets fall to ½ at ``reach`` standard deviations.

    Returns the ``Premises``.
    """
    X = as_points(X, "X")
    check_size(as_count(n_rules, "n_rules"), n_rules * X.shape[1])
    centres = kmeans(X, n_rules, seed=seed).centres
    return around(centres, reach * X.std(axis=0) * (np.ptp(X, axis=0) > 0), membership)


def around(centres: Array, reach: Array, membership: str = "gaussian") -> Premises:
    """Make a rule "x is about this" for each row, with sets that fall to ½ at ``reach``.

    Returns the ``Premises``.

    An input whose reach is 0 appears in no condition, and a lone rule needs none.
    """
    k, m = np.nonzero(np.broadcast_to((reach > 0) & (len(centres) > 1), centres.shape))
    rules = np.full(centres.shape, ANY)
    rules[k, m] = range(len(k))
    widths = reach[m] / choose(SHAPES, membership, "membership").half
    return Premises(membership, m, centres[k, m], widths, rules)
