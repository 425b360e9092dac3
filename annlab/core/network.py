"""What the training loop and the gradient check need from a network of any family."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.blocks import row_blocks
from annlab.core.checks import Array, as_numbers, as_rows, as_samples


class Network(ABC):
    """A flat parameter vector, a forward pass and a backward pass.

    ``forward``, ``backward``, ``outputs`` and ``mean_error`` trust their arguments, because the
    loop calls them at every update. ``predict``, ``error`` and ``gradient`` check theirs.
    """

    n_inputs: int
    n_outputs: int
    width: int  # the number of units in the widest layer
    constrained = False  # whether ``after_update`` or ``after_epoch`` does anything
    _params: Array

    @property
    def params(self) -> Array:
        """Every weight in one vector, or one row of them per network. Assigning copies in."""
        return self._params

    @params.setter
    def params(self, values: ArrayLike) -> None:
        assign(self._params, values, "params")

    @abstractmethod
    def forward(self, X: Array) -> Any:
        """Return the signals that the other three methods need."""

    @abstractmethod
    def backward(self, signals: Any, D: Array) -> Array:
        """Return the gradient of the mean error, in a buffer that the next call may overwrite."""

    @abstractmethod
    def outputs(self, signals: Any) -> Array:
        """Return the outputs, of shape (..., N, n_outputs)."""

    def mean_error(self, signals: Any, D: Array) -> Array:
        """Return the mean error per sample, by default of ½Σe²: one number for each network."""
        return 0.5 * np.square(D - self.outputs(signals)).sum(axis=(-2, -1)) / len(D)

    def jacobian(self, signals: Any) -> Array:
        """Return ∂y/∂w: a row for each output of each sample, and a column for each weight."""
        raise ValueError(f"{type(self).__name__} has no Jacobian. Use a first-order optimiser.")

    def after_update(self) -> None:  # noqa: B027 (most networks have nothing to do)
        """Move the parameters back to where they are allowed to be."""

    def after_epoch(self, X: Array, D: Array) -> None:  # noqa: B027
        """Solve for the parameters on which the outputs depend linearly."""

    def samples(self, X: ArrayLike, D: ArrayLike) -> tuple[Array, Array]:
        """Return inputs and targets as 2-D arrays, having checked that they suit this network."""
        return as_samples(X, D, self.n_inputs, self.n_outputs)

    def blocks(self, n_rows: int) -> Iterator[slice]:
        """Cut the rows into blocks, so that memory does not grow with their number."""
        n_networks = self._params[..., 0].size
        return row_blocks(n_rows, self.width * n_networks, least=64)

    def measure(self, X: Array, D: Array) -> Array:
        """``error`` for data that ``samples`` has already checked."""
        total: Any = sum(
            self.mean_error(self.forward(X[rows]), D[rows]) * len(D[rows])
            for rows in self.blocks(len(X))
        )
        return total / len(X)

    def predict(self, X: ArrayLike) -> Array:
        """Return outputs of shape (N, n_outputs), or (n_networks, N, n_outputs)."""
        X = as_rows(X, "X", self.n_inputs)
        parts = [self.outputs(self.forward(X[rows])) for rows in self.blocks(len(X))]
        return np.concatenate(parts, axis=-2)

    def error(self, X: ArrayLike, D: ArrayLike) -> Array:
        """Return E_av, the mean error per sample: one number for each network."""
        return self.measure(*self.samples(X, D))

    def gradient(self, X: ArrayLike, D: ArrayLike) -> Array:
        """Return the gradient of E_av, laid out like ``params``."""
        X, D = self.samples(X, D)
        return self.backward(self.forward(X), D).copy()


def assign(target: Array, values: ArrayLike, name: str) -> None:
    """Copy values into target, refusing a shape that NumPy would silently stretch."""
    array = as_numbers(values, name)
    if array.shape != target.shape:
        raise ValueError(f"{name} must have shape {target.shape}, not {array.shape}.")
    target[...] = array
