"""Rules of thumb for the width σ (lesson "self-organised")."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.blocks import row_blocks
from annlab.core.checks import Array, as_numbers
from annlab.core.distances import as_points, squared_distances

#: For each way of writing a Gaussian with a width s, the factor in σ = factor × s. "sigma" is
#: exp(−r²/2s²), "radbas" is exp(−r²/s²), and "half_height" is ½ at r = s, like the spread of
#: MATLAB's ``newrb`` (lesson "interpolation").
CONVENTIONS = {
    "sigma": 1.0,
    "radbas": 0.5**0.5,
    "half_height": float(2 * np.log(2)) ** -0.5,
}


def as_widths(widths: ArrayLike, count: int) -> Array:
    """Return one positive width for each centre."""
    sigma = as_numbers(widths, "width")
    if sigma.shape not in ((), (count,)):
        raise ValueError(f"Give one width, or one for each of {count} centres, not {sigma.shape}.")
    if sigma.min() < 1e-100 or sigma.max() > 1e100:
        raise ValueError(f"A width must be positive, from 1e-100 to 1e100, not {widths!r}.")
    return np.full(count, sigma)


def dmax_width(centres: ArrayLike) -> float:
    """Return σ = d_max / √(2I), where d_max is the largest distance between centres."""
    T = as_points(centres, "centres")
    d_max = max(np.nanmax(distances) for distances in _between(T))
    return float(d_max / np.sqrt(2 * len(T)))


def nearest_widths(centres: ArrayLike, overlap: float = 1.0) -> Array:
    """Return σ = overlap × each centre's distance to the nearest other one / √2."""
    T, place = np.unique(as_points(centres, "centres"), axis=0, return_inverse=True)
    gaps = np.concatenate([np.nanmin(d, axis=1) for d in _between(T)])
    return overlap * gaps[place.ravel()] / np.sqrt(2)


def _between(T: Array) -> Iterator[Array]:
    """Yield the table of distances between centres in blocks, with NaN on its diagonal."""
    if (T[0] == T).all():
        raise ValueError(
            "This rule needs at least two distinct centres to measure a distance. Use more "
            "centres, or give the width as a number."
        )
    least = 1e-8 * np.ptp(T, axis=0).max()  # rounding hides any smaller distance
    for rows in row_blocks(len(T), 2 * len(T), least=256):
        distances = np.maximum(np.sqrt(squared_distances(T[rows], T)), least)
        np.fill_diagonal(distances[:, rows], np.nan)
        yield distances
