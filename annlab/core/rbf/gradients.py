"""How the error changes with the weights, centres and widths (lesson "choosing-centres").

Centres and widths act on the error only through the responses φ, so one local gradient for each
unit, δ = −∂E/∂ln φ, serves both. Widths are learned as ln σ, which keeps them positive.
"""

import numpy as np

from annlab.core.checks import Array


def weight_gradients(G: Array, e: Array) -> tuple[Array, Array]:
    """∂E_av/∂W and ∂E_av/∂b. Descending them sample by sample is the LMS rule."""
    return -G.T @ e / len(e), -e.mean(axis=0)


def unit_deltas(G: Array, W: Array, e: Array, normalised: bool) -> Array:
    """δ = −∂E/∂ln φ, with a row for each sample and a column for each unit."""
    delta = G * (e @ W.T)
    if normalised:  # what one unit gains, all of them give up in proportion
        delta -= G * delta.sum(axis=1, keepdims=True)
    return delta


def centre_gradient(X: Array, T: Array, delta: Array, slope: Array) -> Array:
    """∂E_av/∂t, the mean of 2 δ slope (x − t). The slope ∂ln φ/∂r² is −1/2σ² for a
    Gaussian."""
    pull = 2 * delta * slope / len(X)
    return pull.T @ X - pull.sum(axis=0)[:, None] * T


def width_gradient(delta: Array, slope: Array) -> Array:
    """∂E_av/∂ln σ. The slope ∂ln φ/∂ln σ is r²/σ² for a Gaussian."""
    return -np.mean(delta * slope, axis=0)
