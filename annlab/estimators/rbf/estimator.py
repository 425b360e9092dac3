"""The RBF estimators: place the units, and then solve for the weights."""

from numbers import Real
from typing import Any

import numpy as np

from annlab.core import rbf
from annlab.core.checks import Array, as_count, as_rows, choose
from annlab.core.lbfgs import LBFGS
from annlab.core.moments import Moments
from annlab.core.rbf import readout
from annlab.estimators import selection
from annlab.estimators.base import Classifier, Estimator, RandomState, Regressor, soft_floor
from annlab.estimators.rbf.centres import METHODS, Start
from annlab.estimators.rbf.search import Search
from annlab.estimators.validation import no_effect
from annlab.progress import train
from annlab.words import SUMMARY

SUPERVISED_ROWS, SUPERVISED_EPOCHS = 20_000, 500


class BaseRBF(Estimator):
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
        init: Start = None,
        basis: str = "gaussian",
        width: float | str = "auto",
        overlap: float = 1.0,
        ridge: float | str = "auto",
        normalize: bool = False,
        scale: bool = True,
        random_state: RandomState = None,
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

    def _judges_noise(self) -> bool:
        return "auto" in (self.ridge, self.width)

    def _check_arguments(self) -> None:
        choose(METHODS, self.centers, "centers")
        choose(rbf.BASES, self.basis, "basis")
        _check_number(self.width, "width", ("auto", "dmax", "nearest"))
        _check_number(self.overlap, "overlap", ())
        _check_number(self.ridge, "ridge", ("auto",), zero=True)
        if self.overlap != 1 and self.width != "nearest":
            raise no_effect("overlap", f"width={self.width!r}")
        if self.init is not None and self.centers in ("all", "ols"):
            raise no_effect("init", f"centers={self.centers!r}")
        if self.n_centers not in ("auto", None) and self.centers == "all":
            raise no_effect("n_centers", "centers='all'")

    def _learn(self, X: Array, D: Array, rng: np.random.Generator) -> None:
        self._check_arguments()
        init, count = self.init, None
        if self.n_centers not in ("auto", None):
            count = as_count(self.n_centers, "n_centers, unless it is 'auto',")
        if init is not None and not isinstance(init, str):
            init = self._scaled(as_rows(init, "init", X.shape[1]))
            count = count or len(init)
        readout.check_size(len(X) if self.centers == "all" else count or 0)

        search = Search(
            self.centers, self.basis, self.width, self.overlap, self.ridge, self.normalize, rng
        )
        T, widths, ridge, exact, _ = search.best_units(X, D, count, init)
        if exact:
            net = rbf.RBF.interpolating(X, D, widths[0], ridge, self.basis, bias=True)
        else:
            learn = "all" if isinstance(self.width, str) else "centres"
            net = rbf.RBF(T, widths, D.shape[1], self.basis, normalised=self.normalize, learn=learn)
            if self.centers == "supervised":
                self._descend(net, X, D, rng)
            ridge = self._solve(net, X, D)

        self.ridge_, self.method_ = float(ridge), "all" if exact else self.centers
        self.scaled_centers_, self.widths_ = net.centres.copy(), net.widths
        self.weights_, self.bias_ = net.weights.copy(), net.bias.copy()
        self.centers_ = self.x_scaling_.undo(net.centres)
        found = {
            "n_centers": net.n_centres,
            "width": float(np.median(widths)),
            "ridge": self.ridge_,
        }
        self.choices_ = {name: found[name] for name in found if getattr(self, name) == "auto"}

    def _solve(self, net: rbf.RBF, X: Array, D: Array) -> float:
        """Set the output weights, and return the ridge that was used."""
        if self.ridge != "auto":
            net.solve(X, D, float(self.ridge))
            return float(self.ridge)
        moments = Moments.of(net.design_blocks(X, D))
        ridge = rbf.best_ridge(rbf.Spectrum.of_moments(moments))
        net.set_weights(*moments.weights(ridge))
        return ridge

    def _descend(self, net: rbf.RBF, X: Array, D: Array, rng: np.random.Generator) -> None:
        """Move the centres and widths downhill, for as long as held-out rows gain by it."""
        rows, held_out = selection.some_rows(X, D, SUPERVISED_ROWS, rng), None
        if len(X) >= 30:
            ((rows, held_out),) = selection.splits(*rows, n_folds=6, enough=1, rng=rng)
        decay = np.zeros(net.params.size)
        decay[: net.weights.size] = self._solve(net, *rows) / len(rows[0])
        with np.errstate(divide="ignore"):  # a line search may try a width of 0, and then backs off
            train(
                net,
                *rows,
                LBFGS(decay),
                max_epochs=SUPERVISED_EPOCHS,
                on_divergence="stop",
                validation=held_out,
                patience=50 if held_out else None,
            )

    def _describe(self) -> str:
        return SUMMARY.say("rbf", len(self.widths_), self.basis, self.method_)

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


class RBFRegressor(Regressor, BaseRBF):
    __doc__ = f"An RBF network that predicts one quantity or several.\n{BaseRBF.__doc__}"


class RBFClassifier(Classifier, BaseRBF):
    """An RBF network that tells classes apart, by least squares.

    Its arguments and attributes are ``RBFRegressor``'s.
    """

    def _answer(self, X: Array) -> Array:
        """Least squares on 0s and 1s estimates probabilities, but can stray below 0 or above 1."""
        scores = soft_floor(super()._answer(X), 100)
        return np.minimum(scores, 1 - 1e-9) if self.multilabel_ else scores
