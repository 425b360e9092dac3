"""Error measures, and the output layer's local gradient under each (lesson "derivation").

An error function takes the output layer's net inputs U, its outputs Y and the targets D, and
returns the error of each output for each sample.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from annlab.core.activations import Activation
from annlab.core.checks import Array, choose


def squared_error(U: Array, Y: Array, D: Array) -> Array:
    e = D - Y
    return 0.5 * e * e


def squared_delta(Y: Array, D: Array, output: Activation) -> Array:
    """δ = e f′(u), for squared error."""
    return (D - Y) * output.slope(Y)


def softmax_cross_entropy(U: Array, Y: Array, D: Array) -> Array:
    """−d ln y, computed from u so that a y that rounds to 0 gives no infinity."""
    U = U - U.max(axis=-1, keepdims=True)
    return D * (np.log(np.exp(U).sum(axis=-1, keepdims=True)) - U)


def logistic_cross_entropy(U: Array, Y: Array, D: Array) -> Array:
    """−d ln y − (1 − d) ln(1 − y), computed from u for the same reason."""
    return np.logaddexp(0.0, U) - D * U


def plain_delta(Y: Array, D: Array, output: Activation) -> Array:
    """δ = e, for cross-entropy, and for squared error on linear outputs."""
    return D - Y


class Loss(NamedTuple):
    name: str
    error: Callable[[Array, Array, Array], Array]
    delta: Callable[[Array, Array, Activation], Array]


def loss_for(name: str | None, output: str) -> Loss:
    """Pair a loss with an output activation. Softmax implies cross-entropy."""
    if name is None:
        name = "cross_entropy" if output == "softmax" else "squared"
    if choose({"squared": True, "cross_entropy": False}, name, "loss"):
        if output == "softmax":
            raise ValueError("Softmax outputs go with loss='cross_entropy', not 'squared'.")
        return Loss(name, squared_error, plain_delta if output == "linear" else squared_delta)
    errors = {"softmax": softmax_cross_entropy, "logistic": logistic_cross_entropy}
    if output not in errors:
        raise ValueError(
            f"Cross-entropy needs probabilities: output='softmax' or 'logistic', not {output!r}."
        )
    return Loss(name, errors[output], plain_delta)


def check_probabilities(D: Array, output: str) -> None:
    """Refuse targets for which δ = e would not be the cross-entropy's local gradient."""
    if D.min() < 0 or D.max() > 1:
        raise ValueError(
            f"Cross-entropy needs targets from 0 to 1, but D runs from {D.min():g} to {D.max():g}. "
            "Code class labels with annlab.datasets.one_hot."
        )
    if output == "softmax" and np.abs(D.sum(axis=1) - 1).max() > 1e-5:
        raise ValueError(
            "With softmax outputs each row of D must sum to 1. Code class labels with "
            "annlab.datasets.one_hot, or use output='logistic' if classes can overlap."
        )
