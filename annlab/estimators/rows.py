"""Prepare a table's rows, so that each is one independent piece of evidence.

Whatever chooses a setting, by held-out rows or by the evidence, assumes that they are.
"""

from math import prod

import numpy as np

from annlab.core.checks import Array

STRAY = 20  # times the range of the other values
TRUTH_TABLE_ROWS = 64  # a smaller truth table is repeated until it has this many rows


def strays(X: Array) -> np.ndarray:
    """Mark the rows with an input far beyond all the rest, such as a 9999 that stands for a gap."""
    if len(X) < 20:
        return np.zeros(len(X), dtype=bool)
    sample = np.sort(X[:: len(X) // 2000 + 1], axis=0)
    extremes = len(sample) // 100 + 1
    low, high = sample[extremes], sample[-1 - extremes]
    allowed = np.where(high > low, STRAY * (high - low), np.inf)
    return ((low - allowed > X) | (high + allowed < X)).any(axis=1)


def independent(X: Array, D: Array) -> tuple[Array, Array]:
    """Return the rows to learn from.

    Replicates, which have the same inputs, become one row with their mean target. Otherwise a
    held-out row would be answered from its twin, and noise that they share would pass for signal.
    """
    if any(len(np.unique(x)) == len(X) > 2 for x in X.T[:8]):  # the usual case, found quickly
        return X, D
    whole_rows = np.ascontiguousarray(X + 0.0).view(f"V{X.itemsize * X.shape[1]}").ravel()
    _, first, case, counts = np.unique(
        whole_rows, return_index=True, return_inverse=True, return_counts=True
    )
    levels = [len(np.unique(x)) for x in X[first].T]
    if _is_truth_table(levels, len(first), D) and np.array_equal(D, D[first][case]):
        # It is to be learned by heart. Repeats that agree are what shows that there is no noise.
        copies = max(TRUTH_TABLE_ROWS // len(first), 3)
        return X[first].repeat(copies, axis=0), D[first].repeat(copies, axis=0)
    if len(first) == len(X) or _new_rows_would_repeat(levels, len(first), len(X)):
        return X, D
    means = np.column_stack([np.bincount(case, d) / counts for d in D.T])
    order = np.argsort(first)
    return X[first[order]], means[order]


def _is_truth_table(levels: list[int], n_cases: int, D: Array) -> bool:
    """Whether all is yes or no, and the cases are a handful, or most of those that can occur."""
    binary = max(levels) == 2 and all(len(np.unique(d)) <= 2 for d in D.T)
    return binary and (n_cases <= 16 or 2 * n_cases >= prod(levels))


def _new_rows_would_repeat(levels: list[int], n_cases: int, n_rows: int) -> bool:
    """Whether the inputs are categories, or the few settings of a designed experiment."""
    return max(levels) ** 2 <= n_rows and (prod(levels) <= n_rows or n_rows > 5 * n_cases)
