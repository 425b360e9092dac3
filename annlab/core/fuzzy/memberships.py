"""Fuzzy sets: how far a value belongs to each, from 0 to 1 (lesson "fuzzy-sets").

A network works with ln μ as a function of z = (x − c) / width, because a product of many small
memberships rounds to 0 while a sum of their logarithms does not (lesson "five-layer").
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array, as_numbers

TAIL = 30.0  # beyond its feet a network's triangle is exp(−TAIL z²), under 1e-13, instead of 0


def positive(value: ArrayLike, name: str) -> Array:
    array = as_numbers(value, name)
    if (array <= 0).any():
        raise ValueError(f"{name} must be above 0, not {value!r}.")
    return array


def gaussian(x: ArrayLike, c: ArrayLike, sigma: ArrayLike) -> Array:
    """Return memberships that are 1 at the centre c, and 0.60653 at c ± σ."""
    z = np.subtract(x, c) / positive(sigma, "sigma")
    return np.exp(-(z**2) / 2)


def bell(x: ArrayLike, c: ArrayLike, a: ArrayLike, b: ArrayLike = 2.0) -> Array:
    """Return memberships that are 1 at c and ½ at c ± a. A larger b gives steeper sides."""
    z = np.subtract(x, c) / positive(a, "a")
    return 1 / (1 + np.abs(z) ** (2 * positive(b, "b")))


def trapezoid(x: ArrayLike, a: float, b: float, c: float, d: float) -> Array:
    """Rises from 0 at a to 1 at b, stays there until c, and is 0 again at d."""
    if not a <= b <= c <= d:
        raise ValueError(f"Give the corners from left to right, not {a, b, c, d}.")
    x = np.asarray(x, dtype=float)
    rising = (x - a) / (b - a) if a < b else 1.0 * (x >= b)
    falling = (d - x) / (d - c) if c < d else 1.0 * (x <= c)
    return np.clip(np.minimum(rising, falling), 0, 1)


def triangle(x: ArrayLike, left: float, peak: float, right: float) -> Array:
    """Return memberships that rise from 0 at left to 1 at the peak, and are 0 again at right."""
    return trapezoid(x, left, peak, peak, right)


def log_gaussian(z: Array) -> Array:
    return -0.5 * z * z


def gaussian_slopes(z: Array, log_mu: Array) -> list[Array]:
    """∂ ln μ / ∂z."""
    return [-z]


def log_bell(z: Array, b: Array) -> Array:
    t = b * np.log(z * z + 1e-300)  # μ = 1 / (1 + eᵗ)
    return -np.maximum(t, 0) - np.log1p(np.exp(-np.minimum(np.abs(t), 700)))


def bell_slopes(z: Array, log_mu: Array, b: Array) -> list[Array]:
    """∂ ln μ / ∂z and ∂ ln μ / ∂ ln b."""
    square = z * z + 1e-300
    by_log_square = b * np.expm1(log_mu)  # −b (1 − μ)
    return [2 * by_log_square * z / square, by_log_square * np.log(square)]


def log_triangle(z: Array) -> Array:
    """The faint tail lets the nearest set decide in a gap between triangles."""
    inside = np.log(np.maximum(1 - np.abs(z), 1e-300))
    return np.where(inside > -TAIL, inside, -TAIL * z * z)


def triangle_slopes(z: Array, log_mu: Array) -> list[Array]:
    """∂ ln μ / ∂z."""
    inside = -np.sign(z) / np.maximum(1 - np.abs(z), np.exp(-TAIL))
    return [np.where(np.abs(z) < 1, inside, -2 * TAIL * z)]


class Shape(NamedTuple):
    """A family of sets, each with a centre, a width and perhaps further positive numbers."""

    log: Callable[..., Any]
    slopes: Callable[..., Any]
    half: float  # the z at which μ is ½
    more: tuple[float, ...] = ()  # where the further numbers start


SHAPES = {
    "gaussian": Shape(log_gaussian, gaussian_slopes, float(np.sqrt(2 * np.log(2)))),
    "bell": Shape(log_bell, bell_slopes, 1.0, (2.0,)),
    "triangle": Shape(log_triangle, triangle_slopes, 0.5),
}
