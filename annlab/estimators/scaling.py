"""A shift and a scale for each column."""

from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from annlab.core.blocks import row_blocks
from annlab.core.checks import Array


class Scaling(NamedTuple):
    """scaled = (original − centre) × factor. A column that never varied has the factor 0."""

    centre: Array
    factor: Array

    def apply(self, X: Array, dtype: DTypeLike = float) -> Array:
        scaled = np.empty(np.shape(X), dtype)
        for rows in row_blocks(len(X), len(self.centre)) if scaled.ndim == 2 else [slice(None)]:
            np.multiply(X[rows] - self.centre, self.factor, out=scaled[rows])
        return scaled

    def undo(self, scaled: Array) -> Array:
        zeros = np.zeros(np.shape(scaled))
        return self.centre + np.divide(scaled, self.factor, out=zeros, where=self.factor != 0)


def _scaling(centre: Array, spread: Array) -> Scaling:
    if not np.isfinite(spread).all():
        raise ValueError("A column's values are too large to square. Use larger units for it.")
    varies = spread > 1e-14 * np.abs(centre)  # anything less is rounding error
    return Scaling(centre, np.divide(1, spread, out=np.zeros_like(spread), where=varies))


def identity(X: Array) -> Scaling:
    return Scaling(np.zeros(X.shape[1]), np.ones(X.shape[1]))


def standard(X: Array) -> Scaling:
    """To mean 0 and standard deviation 1, in one pass and with no copy of X."""
    sums, squares = np.zeros((2, X.shape[1]))
    for rows in row_blocks(*X.shape):
        block = X[rows] - X[0]  # which keeps a large offset from swamping the sums
        sums += np.ones(len(block)) @ block
        squares += np.einsum("ij,ij->j", block, block)
    mean = sums / len(X)
    with np.errstate(over="ignore", invalid="ignore"):
        return _scaling(X[0] + mean, np.sqrt(np.maximum(squares / len(X) - mean**2, 0)))


def to_range(X: Array) -> Scaling:
    """To the range from −1 to 1."""
    low, high = X.min(axis=0), X.max(axis=0)
    return _scaling((low + high) / 2, (high - low) / 2)
