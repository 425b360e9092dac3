"""What the five-layer network and ANFIS share: premises, and their place among the parameters."""

from copy import deepcopy
from math import prod
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array, as_rows
from annlab.core.fuzzy.premises import Premises
from annlab.core.fuzzy.protection import squared_reach
from annlab.core.network import Network


class FuzzyNetwork(Network):
    """``params`` holds the premises' table, then the conclusions. ``premises`` is a live view."""

    def __init__(self, premises: Premises, n_outputs: int, *conclusions: Array) -> None:
        self.premises = deepcopy(premises)
        self.n_rules, self.n_inputs = premises.rules.shape
        self.n_outputs = n_outputs
        self.width = max(len(premises.inputs), self.n_rules * n_outputs)
        parts = premises.table, *conclusions
        self._shapes = [part.shape for part in parts]
        self._params = pack(*parts)
        self._view()
        self._low, self._high = (np.full(len(self._params), end) for end in (-np.inf, np.inf))
        self.protection = np.ones((n_outputs, self.n_rules))  # factors on the learning rates

    def unpack(self, flat: Array) -> list[Array]:
        """Split a vector laid out like ``params``, such as a gradient, into views of its parts."""
        parts = np.split(flat, np.cumsum([prod(shape) for shape in self._shapes[:-1]]))
        return [part.reshape(shape) for part, shape in zip(parts, self._shapes, strict=True)]

    def _view(self) -> None:
        self.premises.table, *self._conclusions = self.unpack(self._params)

    def _limit_sizes(self, factor: float) -> None:
        """Let no width or steepness grow or shrink by more than this factor."""
        self.unpack(self._low)[0][1:] = self.premises.table[1:] - np.log(factor)
        self.unpack(self._high)[0][1:] = self.premises.table[1:] + np.log(factor)

    def protect(self, X: ArrayLike, which: ArrayLike = True) -> None:
        """Hold still the rules that these rows hardly reach. Call it before ``rates``.

        ``which``, of shape (rules, outputs), says which conclusions to protect: by default, all.
        """
        X = as_rows(X, "X", self.n_inputs)
        factors = squared_reach(self.premises.forward(X[rows]).L for rows in self.blocks(len(X)))
        self.protection = np.where(np.broadcast_to(which, self.protection.T.shape).T, factors, 1)

    def after_update(self) -> None:
        np.clip(self._params, self._low, self._high, out=self._params)

    def outputs(self, signals: Any) -> Array:
        return signals.Y

    def copy(self) -> Self:
        """Return an independent network with the same parameters."""
        return deepcopy(self)

    # A copied or pickled view comes back as a separate array, cut off from the parameters.
    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._view()

    def __repr__(self) -> str:
        sizes = f"{self.n_inputs} inputs, {self.n_rules} rules, {self.n_outputs} outputs"
        return f"<{type(self).__name__}: {sizes}>"


def pack(*parts: Array) -> Array:
    return np.concatenate([part.ravel() for part in parts], dtype=float)
