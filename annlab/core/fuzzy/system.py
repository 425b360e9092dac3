"""What the five-layer network and ANFIS share: premises, and their place among the parameters."""

from abc import abstractmethod
from copy import deepcopy
from math import prod
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array, as_rows
from annlab.core.fuzzy.premises import Premises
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
        self._pace = np.ones(len(self._params))  # multiplies each parameter's learning rate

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

    def protect(self, X: ArrayLike, told: ArrayLike = True) -> None:
        """Lower ``rates`` for the rules that these rows hardly reach, and the sets they rely on.

        Adam takes full steps on the faintest gradient, and so would rewrite such rules. A rule's
        reach is its strength over the strongest rule's, in the row where that is greatest. Each
        rate is multiplied by the square of the least reach among the rules that rely on it.
        ``told``, of shape (rules, outputs), says which conclusions to protect: by default, all.
        """
        X, log_reach = as_rows(X, "X", self.n_inputs), np.full(self.n_rules, -np.inf)
        for rows in self.blocks(len(X)):
            L = self.premises.forward(X[rows]).L
            log_reach = np.maximum(log_reach, (L - L.max(axis=1, keepdims=True)).max(axis=0))
        told = np.broadcast_to(told, (self.n_rules, self.n_outputs))
        self._slow(np.where(told.T, np.exp(2 * log_reach), 1))

    @abstractmethod
    def _slow(self, pace: Array) -> None:
        """Slow learning down, given a factor for each conclusion, of shape (outputs, rules)."""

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
