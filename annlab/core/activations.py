"""Activation functions and their slopes (lesson "hidden-layers").

Each slope f′(u) is written in terms of v = f(u), which the forward pass has already computed.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from annlab.core.checks import Array

A, B = 1.7159, 2 / 3  # the scaled tanh passes through (1, 1) and (−1, −1)


def logistic(u: Array) -> Array:
    """Return 1 / (1 + exp(−u)). The floor on u keeps exp from overflowing."""
    return 1 / (1 + np.exp(-np.maximum(u, -700.0)))


def logistic_slope(v: Array) -> Array:
    return v * (1 - v)


def tanh_slope(v: Array) -> Array:
    return 1.0 - v * v


def scaled_tanh(u: Array) -> Array:
    return A * np.tanh(B * u)


def scaled_tanh_slope(v: Array) -> Array:
    return B / A * (A * A - v * v)


def relu(u: Array) -> Array:
    return np.maximum(u, 0.0)


def relu_slope(v: Array) -> Array:
    return np.sign(v)  # v is never negative, so this is 1 or 0


def linear(u: Array) -> Array:
    return u


def softmax(u: Array) -> Array:
    """Return a row of probabilities for each row of net inputs."""
    z = np.exp(u - u.max(axis=-1, keepdims=True))  # the shift cancels, and avoids overflow
    return z / z.sum(axis=-1, keepdims=True)


def softmax_slope(v: Array) -> Array:
    raise ValueError('Softmax couples its units, and has no slope per unit (lesson "derivation").')


class Activation(NamedTuple):
    """``f(u)`` gives the activation v, and ``slope(v)`` gives f′(u)."""

    name: str
    f: Callable[[Array], Array]
    slope: Callable[[Array], Array]


#: The hidden layers' activation functions by name. Each has ``f(u)``, and ``slope(v)`` for f′(u).
ACTIVATIONS = {
    activation.name: activation
    for activation in (
        Activation("logistic", logistic, logistic_slope),
        Activation("tanh", np.tanh, tanh_slope),
        Activation("scaled_tanh", scaled_tanh, scaled_tanh_slope),
        Activation("relu", relu, relu_slope),
        Activation("linear", linear, np.ones_like),
    )
}
OUTPUTS = {**ACTIVATIONS, "softmax": Activation("softmax", softmax, softmax_slope)}
