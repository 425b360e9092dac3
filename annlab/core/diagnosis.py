"""Say why training failed, and what to do about it."""

import numpy as np

from annlab.core.checks import Array
from annlab.core.history import History
from annlab.core.mlp import MLP
from annlab.core.network import Network

SAMPLE_ROWS = 200
LARGE_INPUT = 20  # scaled inputs hardly ever reach this, and its tanh rounds to 1


class DivergenceError(ArithmeticError):
    """The error became infinite, or ended far above its start."""


def divergence(history: History) -> DivergenceError:
    r = np.flatnonzero(np.atleast_1d(history.reason) == "diverged")[0]
    errors = history.error.reshape(len(history.error), -1)[:, r]
    which = f" for network {r}" if history.error.ndim == 2 else ""
    end = f"{errors[-1]:.3g}" if np.isfinite(errors[-1]) else "beyond any finite number"
    return DivergenceError(
        f"Training diverged{which}: by epoch {np.atleast_1d(history.epochs)[r]} the error had "
        f"grown from {errors[0]:.3g} to {end}. Try a rate ten times smaller, or less momentum, "
        "and scale inputs and targets to about ±1. The weights are as they were before the call."
    )


def saturation(net: Network, X: Array, D: Array) -> str | None:
    """Return a warning if large inputs hold an MLP's first layer flat, and the fit is poor."""
    rows = slice(None, None, len(X) // SAMPLE_ROWS + 1)
    X, D = X[rows], D[rows]
    if not isinstance(net, MLP) or (largest := np.abs(X).max()) < LARGE_INPUT:
        return None
    activation, V = net.layers[0].activation, net.forward(X)[1]
    if activation.name not in ("logistic", "tanh", "scaled_tanh"):
        return None
    flat = np.mean(activation.slope(V[1]) < 1e-3)
    if flat < 0.75 or not np.mean((D - V[-1]) ** 2) > 0.5 * D.var(axis=0).mean() > 0:
        return None
    return (
        f"The network has learned little, because its first layer's units are saturated: inputs "
        f"as large as {largest:.3g} leave them almost no slope. Scale the inputs to about ±1, as "
        "in (X - X.mean(axis=0)) / X.std(axis=0), and train a new network."
    )
