"""Check a gradient against finite differences (lessons "gradient-descent" and "by-hand")."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array, as_numbers
from annlab.core.network import Network

MAX_CHECKED = 20_000  # weights; the check costs two forward passes for each


def numerical_gradient(error: Callable[[Array], Any], w: ArrayLike, h: float = 1e-5) -> Array:
    """Return the gradient of error(w), estimated entry by entry from central differences."""
    w = as_numbers(w, "w").copy()
    gradient = np.empty_like(w)
    for index in np.ndindex(w.shape):
        centre = w[index]
        w[index] = centre + h
        above = float(error(w))
        w[index] = centre - h
        below = float(error(w))
        w[index] = centre
        gradient[index] = (above - below) / (2 * h)
    return gradient


def check_gradient(net: Network, X: ArrayLike, D: ArrayLike, h: float = 1e-5) -> float:
    """Return ‖g − ĝ‖ / (‖g‖ + ‖ĝ‖), for the backward pass's g and the finite-difference ĝ.

    A correct gradient gives about 1e-7 or less and a wrong one usually 1e-2 or more. The ratio
    means little at a minimum, where both vanish, or within h of a ReLU's corner.
    """
    if net.params.size > MAX_CHECKED:
        raise ValueError(
            f"Finite differences on {net.params.size:,} weights would take too long (the limit is "
            f"{MAX_CHECKED:,}). Check a smaller network of the same kind."
        )
    X, D = net.samples(X, D)
    probe = deepcopy(net)

    def error(w: Array) -> float:
        probe.params = w
        return float(probe.measure(X, D).sum())

    exact, estimate = net.gradient(X, D), numerical_gradient(error, net.params, h)
    size = np.linalg.norm(exact) + np.linalg.norm(estimate)
    return float(np.linalg.norm(exact - estimate) / size) if size else 0.0
