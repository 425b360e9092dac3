"""scikit-learn's checks of X and y, with the cure added to the commonest complaints."""

from math import prod
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import issparse
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted, validate_data

from annlab.core.checks import MAX_NUMBERS, Array

IN_COLUMNS = "Samples go in rows here, not in columns as in MATLAB: pass X.T (and y.T)."
TIMES = {"date", "datetime", "datetime64", "time", "timedelta", "timedelta64", "period"}


def no_effect(argument: str, setting: str) -> ValueError:
    return ValueError(f"{argument} has no effect with {setting}. Leave {argument} out.")


def training_rows(estimator: BaseEstimator, X: Any, y: Any) -> tuple[Array, np.ndarray]:
    if issparse(y):
        raise TypeError("y must be a dense array. Convert a sparse one with y.toarray().")
    _refuse_times(y, "y")
    X, y = _checked(estimator, X, y, multi_output=True)
    if y.shape == X.shape and X.shape[1] > 4 * len(X):
        raise ValueError(f"X and y both have the shape {X.shape}. {IN_COLUMNS}")
    return _dense(X), y


def new_rows(estimator: BaseEstimator, X: Any) -> Array:
    check_is_fitted(estimator)
    return _dense(_checked(estimator, X, "no_validation", reset=False))


def _checked(estimator: BaseEstimator, X: Any, y: Any, **options: Any) -> Any:
    _refuse_times(X, "X")
    try:
        return validate_data(estimator, X, y, dtype=np.float64, accept_sparse="csr", **options)
    except ValueError as error:
        raise ValueError(_with_cure(str(error), X, y, estimator)) from None


def _dense(X: Any) -> Array:
    if issparse(X) and prod(X.shape) > MAX_NUMBERS:
        raise ValueError(
            f"This sparse X has {prod(X.shape):,} cells, and the limit is {MAX_NUMBERS:,}. Use "
            "fewer columns, as with OneHotEncoder(max_categories=50)."
        )
    return X.toarray() if issparse(X) else X


def _refuse_times(values: Any, name: str) -> None:
    """NumPy would read a date as a count of whichever unit it happens to be stored in."""
    if not isinstance(values, pd.DataFrame):
        values = np.asarray(values)
        if values.ndim not in (1, 2) or values.dtype.kind not in "mMO":
            return
    for label, column in pd.DataFrame(values).select_dtypes(exclude=["float", "int"]).items():
        if pd.api.types.infer_dtype(column.astype(object)) in TIMES:
            raise ValueError(
                f"Column {label!r} of {name} holds dates or times. Their numbers depend on the "
                "unit that they are stored in, so the answers would too. Drop the column, or turn "
                "it into a quantity, as with (dates - start).dt.days."
            )


def _with_cure(message: str, X: Any, y: Any, estimator: BaseEstimator) -> str:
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
