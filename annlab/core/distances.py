"""Distances from samples to centres."""

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.blocks import row_blocks
from annlab.core.checks import Array, as_numbers, as_rows


def as_points(values: ArrayLike, name: str) -> Array:
    """Return a table with one point per row. A flat list holds points on a line."""
    array = as_numbers(values, name)
    return as_rows(array, name, array.shape[-1] if array.ndim > 1 else 1)


def squared_distances(X: Array, T: Array) -> Array:
    """r² = ‖x‖² − 2 x·t + ‖t‖²: a row per sample, a column per centre."""
    X, T = X - T[0], T - T[0]  # far from the origin, rounding would swamp r²
    left = np.column_stack([np.einsum("km,km->k", X, X), X, np.ones(len(X))])
    right = np.column_stack([np.ones(len(T)), -2 * T, np.einsum("im,im->i", T, T)])
    r2 = left @ right.T
    return np.abs(r2, out=r2)  # rounding can leave a zero just below 0


def nearest(X: Array, T: Array) -> np.ndarray:
    """Return the index of each sample's nearest centre."""
    blocks = row_blocks(len(X), 2 * len(T), least=256)
    winners = [squared_distances(X[k], T).argmin(axis=1) for k in blocks]
    return np.concatenate(winners)
