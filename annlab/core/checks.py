"""Turn what a caller hands in into clean arrays, or say what is wrong with it."""

from collections.abc import Mapping
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

Array = NDArray[np.float64]
Seed = int | np.random.Generator | None
T = TypeVar("T")

MAX_NUMBERS = 100_000_000  # 0.8 GB: the most weights that a network, or a record of them, may hold


def as_numbers(values: ArrayLike, name: str, dtype: DTypeLike = float) -> Array:
    """Return a non-empty array of finite floats."""
    try:
        if np.iscomplexobj(values):
            raise TypeError("complex numbers are not supported")
        array = np.asarray(values, dtype=dtype)
    except (TypeError, ValueError) as error:
        raise ValueError(
            f"{name} must hold real numbers in rows of equal length ({error}). "
            "Code text such as class names with annlab.datasets.one_hot."
        ) from None
    if array.size == 0:
        raise ValueError(f"{name} is empty: its shape is {array.shape}. Give at least one value.")
    # A sum of squares clears a large table quickly. It can overflow, hence the second test.
    if not np.isfinite(np.vdot(array, array)) and not np.isfinite(array).all():
        where = np.argwhere(~np.isfinite(np.atleast_1d(array)))[0].tolist()
        raise ValueError(f"{name} holds NaN or infinity, first at {where}. Remove or fill it.")
    return array


def as_rows(values: ArrayLike, name: str, columns: int, dtype: DTypeLike = float) -> Array:
    """Return a table with one sample per row.

    A flat list is a column of samples if ``columns`` is 1, and one sample otherwise.
    """
    array = as_numbers(values, name, dtype)
    rows = array.reshape((-1, 1) if columns == 1 else (1, -1)) if array.ndim < 2 else array
    if rows.ndim == 2 and rows.shape[1] == columns:
        return rows
    if rows.ndim > 2:
        cure = f"Flatten each sample: {name}.reshape(len({name}), -1)."
    elif array.ndim == 2 and len(rows) == columns:
        cure = f"Samples go in rows here, not in columns as in MATLAB: pass {name}.T."
    elif array.ndim == 1 and name.startswith("D"):
        cure = "If these are class labels, code them with annlab.datasets.one_hot."
    else:
        cure = "Match the network's layer sizes to the data."
    raise ValueError(f"{name} needs {columns} column(s), but its shape is {array.shape}. {cure}")


def as_samples(
    X: ArrayLike, D: ArrayLike, inputs: int, outputs: int, dtype: DTypeLike = float
) -> tuple[Array, Array]:
    """Return inputs of shape (N, inputs) and targets of shape (N, outputs)."""
    X, D = as_rows(X, "X", inputs, dtype), as_rows(D, "D", outputs, dtype)
    if len(X) != len(D):
        raise ValueError(f"X has {len(X)} rows but D has {len(D)}. Give one target per sample.")
    return X, D


def as_count(value: Any, name: str, least: int = 1) -> int:
    """Return a whole number that is at least ``least``."""
    if isinstance(value, bool) or not isinstance(value, int | np.integer) or value < least:
        raise ValueError(f"{name} must be a whole number, at least {least}, not {value!r}.")
    return int(value)


def as_size(value: Any, name: str) -> Array:
    """Return a number, or an array of numbers, none of them negative."""
    array = as_numbers(value, name)
    if (array < 0).any():
        raise ValueError(f"{name} must not be negative, but it is {value!r}.")
    return array


def choose(options: Mapping[str, T], key: Any, name: str) -> T:
    """Look a name up, listing the valid ones if it is not there."""
    if not isinstance(key, str) or key not in options:
        raise ValueError(f"Unknown {name} {key!r}. Choose from: {', '.join(options)}.")
    return options[key]
