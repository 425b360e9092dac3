"""What every estimator does around its network: check, scale, code classes, and scale back."""

from copy import copy
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin, MultiOutputMixin, RegressorMixin
from sklearn.utils import Tags
from sklearn.utils.multiclass import type_of_target
from sklearn.utils.validation import check_is_fitted, column_or_1d, validate_data

from annlab.core import MLP
from annlab.core.checks import Array, Seed
from annlab.estimators import scaling

RandomState = Seed | np.random.RandomState
IN_COLUMNS = "Samples go in rows here, not in columns as in MATLAB: pass X.T (and y.T)."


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
        raise NotImplementedError

    def _answer(self, X: Array) -> Array:
        raise NotImplementedError

    def _targets(self, y: np.ndarray) -> Array:
        raise NotImplementedError

    def _input_scaling(self, X: Array) -> scaling.Scaling:
        return scaling.standard(X)

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Learn afresh from X, of shape (samples, inputs), and y, of (samples,) or (samples, P).

        If fitting fails or is interrupted, the estimator is left as it was.
        """
        fresh = copy(self)
        fresh.__dict__ = {name: v for name, v in vars(self).items() if not name.endswith("_")}
        inputs, targets = fresh._checked(X, y, multi_output=True)
        if not isinstance(targets, np.ndarray):
            raise TypeError("y must be a dense array. Convert a sparse one with y.toarray().")
        if targets.shape == inputs.shape and inputs.shape[1] > 4 * len(inputs):
            raise ValueError(f"X and y both have the shape {inputs.shape}. {IN_COLUMNS}")
        fresh.x_scaling_ = fresh._input_scaling(inputs) if self.scale else scaling.identity(inputs)
        seed = self.random_state
        seed = seed.randint(2**31 - 1) if isinstance(seed, np.random.RandomState) else seed
        inputs = fresh._scaled(inputs, fresh._precision(inputs))
        fresh._learn(inputs, fresh._targets(targets), np.random.default_rng(seed))
        self.__dict__ = dict(vars(fresh))
        return self

    def _precision(self, X: Array) -> type:
        return np.float64

    def _scaled(self, X: Array, dtype: type = np.float64) -> Array:
        return self.x_scaling_.apply(X, dtype) if self.scale else X.astype(dtype, copy=False)

    def _outputs(self, X: ArrayLike) -> Array:
        check_is_fitted(self)
        return self._answer(self._scaled(self._checked(X, reset=False)))

    def _checked(self, X: Any, y: Any = "no_validation", **options: Any) -> Any:
        """scikit-learn's checks, with the cure added to the commonest complaints."""
        try:
            return validate_data(self, X, y, dtype=np.float64, **options)
        except ValueError as error:
            raise ValueError(_with_cure(str(error), X, y, self)) from None


def _with_cure(message: str, X: Any, y: Any, estimator: Estimator) -> str:
    if "contains NaN" in message or "contains infinity" in message:
        return f"{message.splitlines()[0]} Drop those rows, or fill the gaps with SimpleImputer."
    if "could not convert string" in message:
        return f"The data hold text ({message}). Drop that column, or code it with OneHotEncoder."
    if "0 sample(s)" in message:
        return f"There are no rows. {message}"
    if "inconsistent numbers of samples" in message:
        transposed = np.shape(X)[-1] in (np.shape(y)[0], np.shape(y)[-1])
        cure = IN_COLUMNS if transposed else "Give one target for each row of X."
        return f"X has {np.shape(X)[0]} rows but y has {np.shape(y)[0]}. {cure}"
    if "is expecting" in message and np.shape(X)[0] == estimator.n_features_in_:
        return f"{message} {IN_COLUMNS}"
    return message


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
    return np.logaddexp(0, sharpness * scores) / sharpness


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
