"""Optimisers that use the gradient alone (lessons "momentum" and "faster-training").

``rate``, ``momentum`` and ``decay`` may be arrays: of shape (n_networks, 1) to give each network
its own value, or shaped like ``params`` to give each weight its own.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from annlab.core.checks import Array, as_numbers, as_size
from annlab.core.network import Network
from annlab.core.optimiser_base import Optimiser, Searcher

CACHE_NUMBERS = 2**14


def as_memory(value: ArrayLike, name: str) -> Array:
    """Check a factor by which the past fades."""
    array = as_numbers(value, name)
    if (np.abs(array) >= 1).any():
        raise ValueError(f"{name} must lie strictly between −1 and 1, not {value!r}.")
    return array


def descend(w: Array, change: Array, g: Array, rate: Array, momentum: Array) -> None:
    """One step of gradient descent with momentum, in place."""
    change *= momentum  # Δw(n) = α Δw(n − 1) ...
    change -= rate * g  # ... − η g(n)
    w += change


class GradientDescent(Optimiser):
    """Gradient descent at the rate η, with momentum α."""

    def __init__(
        self, rate: ArrayLike = 0.1, momentum: ArrayLike = 0.0, *, decay: ArrayLike = 0.0
    ) -> None:
        super().__init__(decay)
        self.rate, self.momentum = as_size(rate, "rate"), as_memory(momentum, "momentum")

    def start(self, net: Network) -> None:
        self.change = np.zeros_like(net.params)

    def update(self, w: Array, gradient: Array) -> None:
        descend(w, self.change, self.with_decay(w, gradient), self.rate, self.momentum)


def adapt_rate(rate: Array, before: Array, after: Array) -> tuple[NDArray[np.bool_], Array]:
    """Judge a step by the error before and after. Return (keep it?, new rate)."""
    keep = after <= 1.04 * before
    factor = np.where(after < before, 1.05, np.where(keep, 1.0, 0.7))
    return keep, rate * factor


class AdaptiveRate(Searcher):
    """Batch descent whose rate grows while the error falls. A bad step is undone.

    After training, ``rates`` lists the rate that each epoch tried.
    """

    def __init__(
        self, rate: ArrayLike = 0.01, momentum: ArrayLike = 0.0, *, decay: ArrayLike = 0.0
    ) -> None:
        super().__init__(decay)
        self.rate, self.momentum = as_size(rate, "rate"), as_memory(momentum, "momentum")

    def start(self, net: Network) -> None:
        self.change = np.zeros_like(net.params)
        self.next_rate = self.rate * np.ones_like(net.params[..., :1])
        self.rates: list[Array] = []

    def search(self, net: Network, X: Array, D: Array) -> None:
        if self.error is None:
            self.error, self.g = self.evaluate(net, X, D)
        w, w_before = net.params, net.params.copy()
        self.rates.append(self.next_rate.mean(axis=-1))
        descend(w, self.change, self.g, self.next_rate, self.momentum)
        error, g = self.evaluate(net, X, D)
        before, after = self.error + self.penalty(w_before), error + self.penalty(w)
        keep, self.next_rate = adapt_rate(self.next_rate, before[..., None], after[..., None])
        w[...], self.change = np.where(keep, w, w_before), np.where(keep, self.change, 0.0)
        self.error, self.g = np.where(keep[..., 0], error, self.error), np.where(keep, g, self.g)


def rprop_step(w: Array, size: Array, g: Array, last_sign: Array) -> Array:
    """Update the weights and their step sizes in place. Return the signs used."""
    sign = np.sign(g)
    agree = sign * last_sign
    size *= np.where(agree > 0, 1.2, np.where(agree < 0, 0.5, 1.0))
    np.clip(size, 1e-9, 50, out=size)
    sign[agree < 0] = 0  # it jumped over a minimum, so rest for one epoch
    w -= sign * size
    return sign


class Rprop(Optimiser):
    """Each weight has its own step size, at first ``rate``, and heeds only its gradient's sign."""

    batch_mode_only = True

    def __init__(self, rate: ArrayLike = 0.07, *, decay: ArrayLike = 0.0) -> None:
        super().__init__(decay)
        self.rate = as_size(rate, "rate")

    def start(self, net: Network) -> None:
        self.size, self.sign = self.rate * np.ones_like(net.params), np.zeros_like(net.params)

    def update(self, w: Array, gradient: Array) -> None:
        self.sign = rprop_step(w, self.size, self.with_decay(w, gradient), self.sign)


def adam_step(
    w: Array,
    m: Array,
    s: Array,
    g: Array,
    n: int,
    rate: Array,
    b1: float,
    b2: float,
) -> None:
    """Adam's n-th update, in place. m and s are running means of g and g²."""
    m *= b1
    m += (1 - b1) * g
    s *= b2
    s += (1 - b2) * g * g
    # This is η m̂ / (√ŝ + ε), with the two corrections gathered into numbers.
    c1, c2 = 1 - b1**n, (1 - b2**n) ** 0.5
    w -= m / (np.sqrt(s) + 1e-8 * c2) * (rate * c2 / c1)


class Adam(Optimiser):
    """Steps along the gradient's running mean, divided by its running root mean square.

    ``momentum`` is β₁ and ``memory`` is β₂.
    """

    def __init__(
        self,
        rate: ArrayLike = 0.01,
        momentum: float = 0.9,
        memory: float = 0.999,
        *,
        decay: ArrayLike = 0.0,
    ) -> None:
        super().__init__(decay)
        self.rate = as_size(rate, "rate")
        self.momentum = float(as_memory(momentum, "momentum"))
        self.memory = float(as_size(as_memory(memory, "memory"), "memory"))

    def start(self, net: Network) -> None:
        self.m, self.s, self.n = np.zeros_like(net.params), np.zeros_like(net.params), 0

    def update(self, w: Array, gradient: Array) -> None:
        self.n += 1
        g, rate = self.with_decay(w, gradient), np.asarray(self.rate, w.dtype)
        if w.shape[-1] <= CACHE_NUMBERS or rate.ndim:
            adam_step(w, self.m, self.s, g, self.n, rate, self.momentum, self.memory)
            return
        # A long vector is updated in pieces that fit in the processor's cache: twice as quick.
        for start in range(0, w.shape[-1], CACHE_NUMBERS):
            k = np.s_[..., start : start + CACHE_NUMBERS]
            adam_step(w[k], self.m[k], self.s[k], g[k], self.n, rate, self.momentum, self.memory)
