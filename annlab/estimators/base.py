"""What every estimator does around its network: check, scale, code classes, and scale back."""

import textwrap
import warnings
from copy import copy
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin, MultiOutputMixin, RegressorMixin
from sklearn.utils import Tags
from sklearn.utils.multiclass import type_of_target
from sklearn.utils.validation import check_is_fitted, column_or_1d

from annlab.core import MLP
from annlab.core.checks import Array, Seed
from annlab.estimators import rows, scaling, validation
from annlab.words import SUMMARY, listed

RandomState = Seed | np.random.RandomState


class CopiedNetwork:
    """An attribute that hands out copies, so that training one cannot change the estimator."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __set__(self, estimator: BaseEstimator, net: MLP) -> None:
        vars(estimator)[self.name] = net

    def __get__(self, estimator: BaseEstimator | None, owner: type) -> MLP:
        if estimator is None or self.name not in vars(estimator):
            raise AttributeError(f"{owner.__name__} has no {self.name} until it is fitted.")
        return vars(estimator)[self.name].copy()


class Estimator(BaseEstimator):
    """A family writes ``_learn`` and ``_answer``, which see only clean, scaled, 2-D arrays."""

    scale: bool
    random_state: RandomState
    x_scaling_: scaling.Scaling

    def _learn(self, X: Array, D: Array, rng: np.random.Generator) -> None:
        """Fit the network, and note in ``choices_`` each argument that was chosen for the user."""
        raise NotImplementedError

    def _answer(self, X: Array) -> Array:
        raise NotImplementedError

    def _describe(self) -> str:
        raise NotImplementedError

    def _targets(self, y: np.ndarray) -> Array:
        raise NotImplementedError

    def _note_names(self, X: Any, y: Any, n_targets: int) -> None:
        """Keep whatever is wanted of the columns' names, which the arrays will not have."""

    def _input_scaling(self, X: Array) -> scaling.Scaling:
        return scaling.standard(X)

    def _precision(self, X: Array) -> type:
        return np.float64

    def _judges_noise(self) -> bool:
        """Whether the fit decides how much to smooth. If not, it takes the rows as they are."""
        return True

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Learn afresh from X, of shape (samples, inputs), and y, of (samples,) or (samples, P).

        If fitting fails or is interrupted, the estimator is left as it was.
        """
        fresh = copy(self)
        fresh.__dict__ = {name: v for name, v in vars(self).items() if not name.endswith("_")}
        fresh._fit(X, y)
        self.__dict__ = dict(vars(fresh))
        return self

    def _fit(self, X: Any, y: Any) -> None:
        given = X, y
        X, y = validation.training_rows(self, X, y)
        D = self._targets(y)
        self._note_names(*given, D.shape[1])
        self.choices_: dict[str, Any] = {}
        self.row_counts_ = {"given": len(X)}
        if self._judges_noise():
            X, D = self._prepared_rows(X, D)
        self.x_scaling_ = self._input_scaling(X) if self.scale else scaling.identity(X)
        seed = self.random_state
        seed = seed.randint(2**31 - 1) if isinstance(seed, np.random.RandomState) else seed
        self._learn(self._scaled(X, self._precision(X)), D, np.random.default_rng(seed))

    def _prepared_rows(self, X: Array, D: Array) -> tuple[Array, Array]:
        """Leave out strays and merge replicates, and count both for the summary."""
        stray = rows.strays(X)
        if stray.any():
            warnings.warn(
                SUMMARY.say("stray rows", listed(np.flatnonzero(stray), 10)), stacklevel=4
            )
            X, D = X[~stray], D[~stray]
            self.row_counts_["stray"] = int(stray.sum())
        n_kept = len(X)
        X, D = rows.independent(X, D)
        if len(X) < n_kept:
            self.row_counts_["replicates"] = n_kept - len(X)
        return X, D

    def summary(self) -> str:
        """Return a few lines on what was fitted, and on the choices that were made for you."""
        check_is_fitted(self)
        lines = [self._describe()]
        lines += [SUMMARY.say(kind, count) for kind, count in self.row_counts_.items()]
        chosen = [
            f"{name}={value:.3g}" if isinstance(value, float) else f"{name}={value!r}"
            for name, value in self.choices_.items()
        ]
        if chosen:
            lines += textwrap.wrap(SUMMARY.say("chosen", ", ".join(chosen)), 72)
        return "\n".join(lines)

    def _scaled(self, X: Array, dtype: type = np.float64) -> Array:
        return self.x_scaling_.apply(X, dtype) if self.scale else X.astype(dtype, copy=False)

    def _outputs(self, X: ArrayLike) -> Array:
        return self._answer(self._scaled(validation.new_rows(self, X)))

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags


class Regressor(MultiOutputMixin, RegressorMixin, Estimator):
    def _targets(self, y: np.ndarray) -> Array:
        try:
            D = y.astype(np.float64).reshape(len(y), -1)
        except ValueError as error:
            raise ValueError(f"y holds text ({error}). For classes, use a classifier.") from None
        if not np.isfinite(D).all():
            raise ValueError("Input y contains NaN or infinity. Drop those rows.")
        self.y_shape_ = y.shape[1:]
        self.y_scaling_ = scaling.standard(D) if self.scale else scaling.identity(D)
        return self.y_scaling_.apply(D)

    def predict(self, X: ArrayLike) -> Array:
        """Return predictions in the targets' own units, shaped like the y that was fitted."""
        outputs = self._outputs(X)
        return self.y_scaling_.undo(outputs).reshape(len(outputs), *self.y_shape_)


def soft_floor(scores: Array, sharpness: float) -> Array:
    """max(scores, 0) with a rounded corner, so that scores below 0 keep their order."""
    corner = np.log1p(np.exp(-np.minimum(sharpness * np.abs(scores), 700))) / sharpness
    return np.maximum(scores, 0) + corner


class Classifier(ClassifierMixin, Estimator):
    """Targets are one-hot, or, if y is a table of 0s and 1s, that table: several yes-or-no labels.

    ``_answer`` gives a non-negative score for each column, which is a probability for a label.
    """

    def _targets(self, y: np.ndarray) -> Array:
        if y.ndim == 2 and y.shape[1] == 1:
            y = column_or_1d(y, warn=True)
        kind = type_of_target(y, "y", raise_unknown=True)
        self.multilabel_ = kind == "multilabel-indicator" and bool(np.isin(y, (0, 1)).all())
        if self.multilabel_:
            self.classes_, self.label_type_ = np.arange(y.shape[1]), y.dtype.str
            return y.astype(np.float64)
        if kind not in ("binary", "multiclass"):
            raise ValueError(
                f"Unknown label type: {kind}. y must be one column of class labels, or several "
                "columns of 0s and 1s. To predict quantities, use a regressor."
            )
        self.classes_, index = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise ValueError(f"y holds only one class, {y[0]}. Give samples of at least two.")
        return (index[:, None] == np.arange(len(self.classes_))).astype(np.float64)

    def predict_proba(self, X: ArrayLike) -> Array:
        """Return a probability for each of ``classes_``, one row per sample."""
        scores = np.maximum(self._outputs(X), 1e-300)
        return scores if self.multilabel_ else scores / scores.sum(axis=1, keepdims=True)

    def predict(self, X: ArrayLike) -> np.ndarray:
        """Return the most probable class, or a row of 0s and 1s for several labels."""
        probabilities = self.predict_proba(X)
        if self.multilabel_:
            return (probabilities > 0.5).astype(self.label_type_)
        return self.classes_[probabilities.argmax(axis=1)]

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_label = True
        return tags
