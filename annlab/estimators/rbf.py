"""Radial basis function networks as scikit-learn estimators (lesson "choosing-centres")."""

from numbers import Real
from typing import Any

import numpy as np

from annlab.core import rbf
from annlab.core.checks import Array, as_count, as_rows, choose
from annlab.core.rbf import readout
from annlab.estimators import rbf_centres, rbf_fitting
from annlab.estimators.base import Classifier, Estimator, Regressor, soft_floor


class _RBF(Estimator):
    """
    Parameters
    ----------
    n_centers : the number of units. "auto" chooses it from the data.
    centers : "kmeans", "random", "online", "adaptive" (variation-weighted k-means), "ols",
        "supervised" (k-means, then gradient descent on everything) or "all" (one on every row).
    init : where centres start: "k-means++", "random", "first" (the first distinct rows), or the
        centres themselves in original units. None is "k-means++", except for random centres.
    basis : "gaussian", "multiquadric" or "inverse_multiquadric".
    width : σ in scaled inputs, or "auto", "dmax" (d_max / √(2I)) or "nearest".
    overlap : "nearest" gives each unit overlap × the distance to the nearest centre / √2.
    ridge : λ in Σe² + λΣw², or in (G + λI) W = D with ``centers="all"``. "auto" chooses it.
    normalize : divide each unit's response by the sum of them all.
    scale : whether to scale the inputs and targets. Answers are in original units either way.
    random_state : the same value gives the same model.

    Attributes
    ----------
    centers_ : one per row, in original units.
    widths_, ridge_ : each unit's σ in scaled inputs, and λ.
    method_ : how the centres were placed. With everything left to choose, it may be "all".
    scaled_centers_, weights_, bias_ : the rest of the network, in scaled units.
    network_ : all of that as an ``annlab.core.rbf.RBF``.
    """

    def __init__(
        self,
        n_centers: int | str | None = "auto",
        centers: str = "kmeans",
        *,
        init: Any = None,
        basis: str = "gaussian",
        width: float | str = "auto",
        overlap: float = 1.0,
        ridge: float | str = "auto",
        normalize: bool = False,
        scale: bool = True,
        random_state: Any = None,
    ) -> None:
        self.n_centers = n_centers
        self.centers = centers
        self.init = init
        self.basis = basis
        self.width = width
        self.overlap = overlap
        self.ridge = ridge
        self.normalize = normalize
        self.scale = scale
        self.random_state = random_state

    def _learn(self, X: Array, D: Array, rng: np.random.Generator) -> None:
        choose(rbf_centres.METHODS, self.centers, "centers")
        choose(rbf.BASES, self.basis, "basis")
        _check_number(self.width, "width", ("auto", "dmax", "nearest"))
        _check_number(self.overlap, "overlap", ())
        _check_number(self.ridge, "ridge", ("auto",), zero=True)
        init, count = self.init, None
        if self.n_centers not in ("auto", None):
            count = as_count(self.n_centers, "n_centers, unless it is 'auto',")
        if init is not None and not isinstance(init, str):
            init = self._scaled(as_rows(init, "init", X.shape[1]))
            count = count or len(init)
        readout.check_size(len(X) if self.centers == "all" else count or 0)

        net, self.ridge_, self.method_ = rbf_fitting.fit(self, X, D, count, init, rng)
        self.scaled_centers_, self.widths_ = net.centres.copy(), net.widths
        self.weights_, self.bias_ = net.weights.copy(), net.bias.copy()
        self.centers_ = self.x_scaling_.undo(net.centres)

    @property
    def network_(self) -> rbf.RBF:
        net = rbf.RBF(self.scaled_centers_, self.widths_, len(self.bias_), self.basis,
                      normalised=self.normalize)  # fmt: skip
        return net.set_weights(self.weights_, self.bias_)

    def _answer(self, X: Array) -> Array:
        return self.network_.predict(X)


def _check_number(value: Any, name: str, words: tuple[str, ...], zero: bool = False) -> None:
    if isinstance(value, str) and value in words:
        return
    number = isinstance(value, Real) and not isinstance(value, bool)
    if not (number and (0 < float(value) < np.inf or (zero and value == 0))):
        kinds = ["0 or a positive number" if zero else "a positive number", *map(repr, words)]
        raise ValueError(f"{name} must be {' or '.join(kinds)}, not {value!r}.")


class RBFRegressor(Regressor, _RBF):
    __doc__ = f"An RBF network that predicts one quantity or several.\n{_RBF.__doc__}"


class RBFClassifier(Classifier, _RBF):
    """An RBF network that tells classes apart, by least squares.

    Its arguments and attributes are ``RBFRegressor``'s.
    """

    def _answer(self, X: Array) -> Array:
        """Least squares on 0s and 1s estimates probabilities, but can stray below 0 or above 1."""
        scores = soft_floor(super()._answer(X), 100)
        return np.minimum(scores, 1 - 1e-9) if self.multilabel_ else scores
