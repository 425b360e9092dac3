"""The two passes of a multilayer perceptron (lessons "hidden-layers" and "derivation").

Samples are rows, and ``W[i, j]`` runs from unit i to unit j. ``.mT`` transposes the last two
axes, so that the same products serve a stack of networks along a leading axis.
"""

from typing import NamedTuple

import numpy as np

from annlab.core.activations import Activation
from annlab.core.checks import Array


class Layer(NamedTuple):
    W: Array  # (..., units below, units)
    b: Array  # (..., 1, units)
    activation: Activation


def forward(layers: list[Layer], X: Array) -> tuple[list[Array], list[Array]]:
    """Return every layer's net inputs U and activations V. V[0] is X itself."""
    U, V = [], [X]
    for W, b, activation in layers:
        U.append(V[-1] @ W + b)
        V.append(activation.f(U[-1]))
    return U, V


def backward(layers: list[Layer], V: list[Array], delta: Array) -> list[Array]:
    """Given the output layer's δ, return every layer's δ, first layer first."""
    deltas = [delta]
    for k in range(len(layers) - 1, 0, -1):
        slope = layers[k - 1].activation.slope(V[k])
        delta = slope * (delta @ layers[k].W.mT)
        deltas.append(delta)
    return deltas[::-1]


def layer_gradient(V: Array, delta: Array) -> tuple[Array, Array]:
    """Return a layer's ∂E/∂W = −Vᵀδ / N and ∂E/∂b = −Σδ / N."""
    N = delta.shape[-2]
    if N == 1:  # one sample has nothing to add up, and this is quicker
        return -V.mT * delta, -delta
    dE_dU = delta * (-1 / N)
    return V.mT @ dE_dU, dE_dU.sum(axis=-2, keepdims=True)


def jacobian(layers: list[Layer], V: list[Array]) -> Array:
    """Return ∂y/∂w for one network: row (k, p) is output p on sample k."""
    N, P = V[-1].shape
    # Back-propagating an error of 1 at output p alone makes each δ equal ∂y_p/∂u.
    ones = np.eye(P, dtype=V[-1].dtype)[:, None, :] * layers[-1].activation.slope(V[-1])
    J = np.empty((sum(W.size + b.size for W, b, _ in layers), N, P), V[-1].dtype)
    start = 0
    for v, delta in zip(V, backward(layers, V, ones), strict=False):
        dy_du = delta.T.copy()  # (units, N, P)
        stop = start + (v.shape[1] + 1) * len(dy_du)
        block = J[start:stop].reshape(-1, *dy_du.shape)
        np.multiply(v.T.copy()[:, None, :, None], dy_du, out=block[:-1])  # weights
        block[-1] = dy_du  # biases
        start = stop
    return J.reshape(-1, N * P).T
