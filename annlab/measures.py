"""How far off a model's answers are, and how large the model is."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from annlab.core import Network
from annlab.core.checks import Array
from annlab.core.rbf import RBF


def rms(errors: ArrayLike, axis: int | None = None) -> Array:
    """Return the root mean square of all the errors, or of those along one axis."""
    return np.sqrt(np.mean(np.square(errors, dtype=float), axis))


def rmse(model: Any, X: ArrayLike, D: ArrayLike) -> Array:
    """Return the root mean square error of a network or regressor: one number for each network."""
    Y, D = np.asarray(model.predict(X)), np.asarray(D, dtype=float)
    Y = Y[:, None] if Y.ndim == 1 else Y
    # A column less a flat array would silently give a table of every pair.
    if D.shape != Y.shape[-2:] and not (D.ndim < 2 and Y.shape[-2:] in ((D.size, 1), (1, D.size))):
        raise ValueError(f"D must have the answers' shape, {Y.shape[-2:]}, not {D.shape}.")
    return rms((D.reshape(Y.shape[-2:]) - Y).reshape(*Y.shape[:-2], -1), axis=-1)


def count_parameters(model: Any) -> int:
    """Return how many numbers were fitted in a network, an estimator's networks or a linear model.

    An RBF network's centres count, and a width that all its units share counts once. For a
    scikit-learn pipeline, the last step is counted.
    """
    model = model[-1] if hasattr(model, "steps") else model
    net = getattr(model, "network_", model)
    if isinstance(net, RBF):
        n_widths = 1 if np.ptp(net.widths) == 0 else net.n_centres
        return net.centres.size + n_widths + net.weights.size + net.bias.size
    if isinstance(net, Network):
        return net.params.size
    if hasattr(model, "coef_"):
        return np.size(model.coef_) + np.size(model.intercept_) * model.fit_intercept
    raise TypeError(
        f"Cannot count the parameters of this {type(model).__name__}. Give a network, or an "
        "annlab estimator or linear model that has been fitted."
    )
