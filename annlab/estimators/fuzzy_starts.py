"""The networks from which the fuzzy estimators start training."""

import numpy as np
from sklearn.linear_model import RidgeCV

from annlab.core.checks import Array
from annlab.core.fuzzy import ANFIS, FiveLayer, Premises, around
from annlab.core.fuzzy.anfis import with_ones
from annlab.core.fuzzy.hybrid import Ridge
from annlab.core.fuzzy.memberships import SHAPES

MARGIN = 0.25  # a blend never reaches its extreme conclusions, so these lie beyond the targets


def linear_fit(X: Array, D: Array) -> Array:
    """Ridge regression: a column for each output, holding its slopes and then its constant."""
    if len(X) == 1:
        return np.vstack([np.zeros((X.shape[1], D.shape[1])), D])
    ridge = RidgeCV(np.logspace(-6, 5, 45), alpha_per_target=True).fit(X, D)
    slopes = ridge.coef_.reshape(D.shape[1], -1) * (np.ptp(X, axis=0) > 0)
    return np.vstack([slopes.T, ridge.intercept_])


def output_sets(D: Array, count: int, margin: float = MARGIN) -> Array:
    """Centres evenly spread over each target's range, widened by this share on either side."""
    span = np.where(np.ptp(D, axis=0) > 0, np.ptp(D, axis=0), 1e-6 * (1 + np.abs(D[0])))
    return (D.min(axis=0) + span * np.linspace(-margin, 1 + margin, count)[:, None]).T


def five_layer(
    premises: Premises, beta: Array, stated: Array | float, ordered: bool, X: Array, D: Array
) -> FiveLayer:
    """Where ``stated`` is NaN, a rule starts at the mean target of the rows for which it fires."""
    net = FiveLayer(premises, beta, ordered=ordered)
    sums = 1e-6 * np.append(D.mean(axis=0), 1)  # for a rule that never fires
    for rows in net.blocks(len(X)):
        sums = sums + premises.forward(X[rows]).r.T @ with_ones(D[rows])
    means = np.where(np.isnan(stated), sums[:, :-1] / sums[:, -1:], stated)
    net.set_means(means, smoothing=0.3 if np.isnan(stated).all() else 0.02)
    if not np.isnan(stated).all():
        net.protect(X, ~np.isnan(stated))
    return net


def five_layer_line(n_output_sets: int, X: Array, D: Array) -> FiveLayer:
    """Imitate the linear fit with two rules for each output.

    Two Gaussian rules of equal widths blend their conclusions by the tanh of a linear function.
    Putting the conclusions far apart keeps the data on the straight middle part of that curve.
    """
    line, middle, sigma = linear_fit(X, D), X.mean(axis=0), X.std(axis=0) * (np.ptp(X, axis=0) > 0)
    Y = with_ones(X) @ line
    peak = np.abs(Y - Y.mean(axis=0)).max(axis=0) + 1e-9 * (1 + np.abs(Y[0]))
    noise = np.std(D - Y, axis=0) + 1e-9
    far = peak * np.clip(2 * np.sqrt(peak / noise), 4, 20)  # the bend stays well below the noise
    lean = (line[:-1] / far).T * sigma**2
    premises = around(middle + np.vstack([-lean, lean]), SHAPES["gaussian"].half * sigma)
    far = far / (2 * premises.forward(middle[None]).r[0, : len(far)])  # other outputs' rules dilute
    beta = Y.mean(axis=0) + far * np.linspace(-1, 1, n_output_sets)[:, None]
    net = FiveLayer(premises, beta.T, ordered=False)
    net.set_means(Y.mean(axis=0) + np.vstack([-np.diag(far), np.diag(far)]), smoothing=0)
    return net


def anfis(premises: Premises, stated: Array | float, X: Array, D: Array) -> ANFIS:
    """Each rule is drawn towards its stated conclusion, or else towards the linear fit."""
    stated = np.broadcast_to(stated, (len(premises.rules), D.shape[1]))
    prior = np.repeat(linear_fit(X, D)[None], len(stated), axis=0)
    k, p = np.nonzero(~np.isnan(stated))
    prior[k, :, p], prior[k, -1, p] = 0, stated[k, p]
    ridge: Ridge = "auto" if len(X) >= 8 else 1e-3  # the evidence takes a handful of rows for noise
    net = ANFIS(premises, D.shape[1], prior, hybrid=len(stated) > 1, ridge=ridge)
    if len(k):
        net.protect(X, ~np.isnan(stated))
    if net.constrained:
        net.refit(X, D)
    return net
