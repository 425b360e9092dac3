"""The multilayer perceptron: its weights, and the bookkeeping around the two passes."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from annlab.core import backprop
from annlab.core.activations import ACTIVATIONS, OUTPUTS
from annlab.core.checks import (
    MAX_NUMBERS,
    Array,
    Seed,
    as_count,
    as_numbers,
    as_samples,
    as_size,
    choose,
)
from annlab.core.losses import check_probabilities, loss_for
from annlab.core.network import Network, assign

Signals = tuple[list[Array], list[Array]]


def initial_range(fan_in: int) -> float:
    """Weights uniform on ±√(3/F) have variance 1/F, so u spreads about as widely as one input."""
    return (3 / fan_in) ** 0.5


@dataclass(frozen=True)
class Step:
    """Everything computed in one update on one sample.

    Each list has one entry per layer of weights, in the order of ``MLP.weights``.

    Attributes
    ----------
    x, d : the sample and its target.
    W, b : the weights and biases before the update.
    u, v, delta : the net inputs, activations and local gradients.
    dW, db : the changes made.
    error, error_after : the sample's error before and after the update.
    """

    x: Array
    d: Array
    W: list[Array]
    b: list[Array]
    u: list[Array]
    v: list[Array]
    delta: list[Array]
    dW: list[Array]
    db: list[Array]
    error: float
    error_after: float


class MLP(Network):
    """A multilayer perceptron of any depth (lessons "hidden-layers" and "derivation").

    Parameters
    ----------
    sizes : the number of inputs, then of units in each layer, such as ``[3, 4, 1]``.
    activation : "logistic", "tanh", "scaled_tanh", "relu" or "linear", for the hidden layers.
    output : any of those, or "softmax", for the last layer.
    loss : "squared" or "cross_entropy". The default is squared error, except with softmax.
    init : weights and biases start uniform on ±init. A number, or a function of the fan-in.
    n_networks : make this many networks, which train together. Weights, outputs and errors then
        gain a leading axis, and ``net[r]`` is a copy of network r.
    seed : the same seed gives the same weights.
    """

    def __init__(
        self,
        sizes: Sequence[int],
        activation: str = "tanh",
        output: str = "linear",
        loss: str | None = None,
        *,
        init: float | Callable[[int], float] = initial_range,
        n_networks: int | None = None,
        seed: Seed = None,
    ) -> None:
        if np.ndim(sizes) != 1 or len(sizes) < 2:
            raise ValueError(f"sizes lists inputs, then layers, as in [3, 4, 1], not {sizes!r}.")
        self.sizes = tuple(as_count(size, "Each layer size") for size in sizes)
        self.n_inputs, self.n_outputs, self.width = self.sizes[0], self.sizes[-1], max(self.sizes)
        self.activation = choose(ACTIVATIONS, activation, "hidden activation")
        self.output = choose(OUTPUTS, output, "output activation")
        self.loss = loss_for(loss, output)
        if output == "softmax" and self.n_outputs == 1:
            raise ValueError("One softmax unit always gives 1. Use output='logistic' instead.")

        stack = () if n_networks is None else (as_count(n_networks, "n_networks"),)
        count = sum((below + 1) * units for below, units in pairwise(self.sizes))
        if count * (n_networks or 1) > MAX_NUMBERS:
            raise ValueError(
                f"That is {count * (n_networks or 1):,} weights, and the limit is "
                f"{MAX_NUMBERS:,}. Use smaller layers or fewer networks."
            )
        self._adopt(np.random.default_rng(seed).uniform(-1, 1, (*stack, count)))
        for fan_in, (W, b, _) in zip(self.sizes, self.layers, strict=False):
            limit = as_size(init(fan_in) if callable(init) else init, "init")
            W *= limit
            b *= limit

    @classmethod
    def from_weights(
        cls, weights: Sequence[ArrayLike], biases: Sequence[ArrayLike], *args: Any, **options: Any
    ) -> "MLP":
        """Return a network with one given matrix and bias vector per layer. Options are MLP's."""
        matrices = [as_numbers(W, "W") for W in weights]
        if not matrices or len(matrices) != len(biases) or any(W.ndim != 2 for W in matrices):
            raise ValueError(
                "Give one matrix and one bias vector per layer. A matrix has a row for each "
                "unit below and a column for each unit of the layer."
            )
        net = cls([len(matrices[0]), *(W.shape[1] for W in matrices)], *args, **options)
        for k, (W, b) in enumerate(zip(matrices, biases, strict=True)):
            net.set_layer(k, W, b)
        return net

    def _adopt(self, params: Array) -> None:
        """Take over a parameter vector, and view it and its gradient layer by layer."""
        self._params, self._gradient = params, np.empty_like(params)
        activations = [self.activation] * (len(self.sizes) - 2) + [self.output]
        self.layers = [
            backprop.Layer(W, b, activation)
            for (W, b), activation in zip(self._views(params), activations, strict=True)
        ]
        self._gradient_views = self._views(self._gradient)

    def _views(self, flat: Array) -> list[tuple[Array, Array]]:
        views, start = [], 0
        for below, units in pairwise(self.sizes):
            stop = start + (below + 1) * units
            block = flat[..., start:stop].reshape(*flat.shape[:-1], below + 1, units)
            views.append((block[..., :-1, :], block[..., -1:, :]))  # the bias is the last row
            start = stop
        return views

    def unpack(self, flat: ArrayLike) -> tuple[list[Array], list[Array]]:
        """Return a vector laid out like ``params``, such as a gradient, as (weights, biases)."""
        flat = np.asarray(flat)
        if flat.shape[-1:] != self._params.shape[-1:]:
            raise ValueError(f"Expected {self._params.shape[-1]} numbers, not shape {flat.shape}.")
        views = self._views(flat)
        return [W for W, _ in views], [b[..., 0, :] for _, b in views]

    @property
    def weights(self) -> tuple[Array, ...]:
        """One live matrix per layer. ``weights[k][i, j]`` runs from unit i to unit j."""
        return tuple(self.unpack(self._params)[0])

    @property
    def biases(self) -> tuple[Array, ...]:
        """One live vector per layer."""
        return tuple(self.unpack(self._params)[1])

    def set_layer(self, k: int, W: ArrayLike, b: ArrayLike) -> None:
        """Set ``weights[k]`` and ``biases[k]``. Layers of weights are counted from 0."""
        if not -len(self.layers) <= k < len(self.layers):
            raise IndexError(f"Layers of weights run from 0 to {len(self.layers) - 1}, not {k}.")
        params = self._params.copy()
        weights, biases = self.unpack(params)
        assign(weights[k], W, f"W of layer {k} (a row for each unit below)")
        assign(biases[k], np.atleast_1d(b), f"b of layer {k}")
        self.params = params

    def samples(self, X: ArrayLike, D: ArrayLike) -> tuple[Array, Array]:
        X, D = as_samples(X, D, self.n_inputs, self.n_outputs, self._params.dtype)
        if self.loss.name == "cross_entropy":
            check_probabilities(D, self.output.name)
        return X, D

    def forward(self, X: Array) -> Signals:
        """Return every layer's net inputs U and activations V, as two lists. X is a 2-D array."""
        return backprop.forward(self.layers, X)

    def deltas(self, signals: Signals, D: Array) -> list[Array]:
        """Return the local gradients of every layer, one row per sample."""
        _, V = signals
        return backprop.backward(self.layers, V, self.loss.delta(V[-1], D, self.output))

    def backward(self, signals: Signals, D: Array) -> Array:
        _, V = signals
        for k, delta in enumerate(self.deltas(signals, D)):
            dE_dW, dE_db = self._gradient_views[k]
            dE_dW[...], dE_db[...] = backprop.layer_gradient(V[k], delta)
        return self._gradient

    def jacobian(self, signals: Signals) -> Array:
        if self.loss.name != "squared":
            raise ValueError("Levenberg–Marquardt needs loss='squared'. Or use Adam or L-BFGS.")
        return backprop.jacobian(self.layers, signals[1])

    def outputs(self, signals: Signals) -> Array:
        return signals[1][-1]

    def mean_error(self, signals: Signals, D: Array) -> Array:
        U, V = signals
        return self.loss.error(U[-1], V[-1], D).sum(axis=(-2, -1)) / len(D)

    def step(self, x: ArrayLike, d: ArrayLike, rate: float) -> Step:
        """Update the weights once, on one sample, and return the ``Step`` (lesson "by-hand")."""
        X, D = self.samples(x, d)
        if len(X) != 1 or self._params.ndim != 1:
            raise ValueError("step takes one sample and one network. For more, use train.")
        before, signals = self._params.copy(), self.forward(X)
        u, v, delta = (
            [row for (row,) in part]
            for part in (signals[0], signals[1][1:], self.deltas(signals, D))
        )
        change = -as_size(rate, "rate") * self.backward(signals, D)
        self._params += change
        errors = float(self.mean_error(signals, D)), float(self.measure(X, D))
        return Step(
            X[0].copy(), D[0].copy(), *self.unpack(before), u, v, delta,
            *self.unpack(change), *errors,
        )  # fmt: skip

    def with_params(self, params: ArrayLike) -> "MLP":
        """Return a network of the same shape with these weights. Several rows make a stack."""
        params = as_numbers(params, "params").copy()
        if params.ndim > 2 or params.shape[-1:] != self._params.shape[-1:]:
            raise ValueError(
                f"params must be {self._params.shape[-1]} numbers, or rows of that many, "
                f"not shape {params.shape}."
            )
        twin = copy(self)
        twin._adopt(params)
        return twin

    def astype(self, dtype: DTypeLike) -> "MLP":
        """Return a copy in another precision. With np.float32 a large network trains faster."""
        twin = copy(self)
        twin._adopt(self._params.astype(dtype))
        return twin

    def copy(self) -> "MLP":
        """Return an independent network with the same weights."""
        return self.with_params(self._params)

    def __getitem__(self, index: Any) -> "MLP":
        if self._params.ndim == 1:
            raise TypeError("This is one network. For a layer, use net.weights[k], net.biases[k].")
        return self.with_params(self._params[index])

    def __iter__(self) -> Iterator["MLP"]:
        return (self[r] for r in range(len(self._params)))

    # A pickled view would come back as a separate array, cut off from the parameters.
    def __getstate__(self) -> dict[str, Any]:
        views = ("layers", "_gradient", "_gradient_views")
        return {name: value for name, value in vars(self).items() if name not in views}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._adopt(self._params.copy())

    def __repr__(self) -> str:
        stack = f", n_networks={len(self._params)}" if self._params.ndim == 2 else ""
        names = self.activation.name, self.output.name, self.loss.name
        return f"MLP({list(self.sizes)}, {', '.join(map(repr, names))}{stack})"
