"""Radial basis functions of the squared distance r² and the width σ (lesson "interpolation")."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.activations import softmax
from annlab.core.checks import Array, as_rows, choose
from annlab.core.distances import as_points, squared_distances
from annlab.core.rbf.widths import as_widths


def gaussian(r2: Array, sigma: Array) -> Array:
    return np.exp(r2 * (-0.5 / sigma**2))


def multiquadric(r2: Array, sigma: Array) -> Array:
    return np.sqrt(r2 + sigma**2)


def inverse_multiquadric(r2: Array, sigma: Array) -> Array:
    return 1 / np.sqrt(r2 + sigma**2)


class Basis(NamedTuple):
    value: Callable[[Array, Array], Array]  # φ
    log_slopes: Callable[[Array, Array], tuple[Array, Array]]  # ∂ln φ/∂r² and ∂ln φ/∂ln σ
    sign: int  # −1 if φ grows with r, so that a ridge must be subtracted from its diagonal


#: "gaussian", "multiquadric" and "inverse_multiquadric". Each has ``value(r2, sigma)``, which is φ.
BASES = {
    "gaussian": Basis(gaussian, lambda r2, s: (-0.5 / s**2, r2 / s**2), 1),
    "multiquadric": Basis(multiquadric, lambda r2, s: (0.5 / (r2 + s**2), s**2 / (r2 + s**2)), -1),
    "inverse_multiquadric": Basis(
        inverse_multiquadric, lambda r2, s: (-0.5 / (r2 + s**2), -(s**2) / (r2 + s**2)), 1
    ),
}


def normalised_gaussian(r2: Array, sigma: Array) -> Array:
    """Each unit's share of the total response. Never 0/0, however far x is."""
    return softmax(-r2 / (2 * sigma**2))


def respond(r2: Array, sigma: Array, basis: str, normalised: bool) -> Array:
    """The hidden layer's activations, from arguments that are already checked."""
    if normalised and basis == "gaussian":
        return normalised_gaussian(r2, sigma)
    G = BASES[basis].value(r2, sigma)
    return G / G.sum(axis=1, keepdims=True) if normalised else G


def design_matrix(
    X: ArrayLike,
    centres: ArrayLike,
    widths: ArrayLike,
    basis: str = "gaussian",
    normalised: bool = False,
) -> Array:
    """Return G, in which ``G[k, i]`` is unit i's response to sample k."""
    choose(BASES, basis, "basis")
    T = as_points(centres, "centres")
    r2 = squared_distances(as_rows(X, "X", T.shape[1]), T)
    return respond(r2, as_widths(widths, len(T)), basis, normalised)
