"""Optimisers that use the gradient alone (lessons "momentum" and "faster-training").

``rate``, ``momentum`` and ``decay`` may be arrays: of shape (n_networks, 1) to give each network
its own value, or shaped like ``params`` to give each weight its own.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array, as_numbers, as_size
from annlab.core.epochs import Optimiser, Stepper, Task
from annlab.core.network import Network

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


class GradientDescent(Stepper):
    """Gradient descent at the rate η, with momentum α."""

    def __init__(
        self, rate: ArrayLike = 0.1, momentum: ArrayLike = 0.0, *, decay: ArrayLike = 0.0
    ) -> None:
        super().__init__(decay)
        self.rate, self.momentum = as_size(rate, "rate"), as_memory(momentum, "momentum")

    def start(self, net: Network) -> None:
        self.change = np.zeros_like(net.params)

    def step(self, net: Network, signals: Any, D: Array) -> None:
        descend(net.params, self.change, self.gradient(net, signals, D), self.rate, self.momentum)


def adapt_rate(rate: Array, before: Array, after: Array) -> tuple[Any, Array]:
    """Judge a step by the error before and after. Return (keep it?, new rate)."""
    keep = after <= 1.04 * before
    factor = np.where(after < before, 1.05, np.where(keep, 1.0, 0.7))
    return keep, rate * factor


class AdaptiveRate(Optimiser):
    """Batch descent whose rate grows while the error falls. A bad step is undone.

    After training, ``rates`` lists the rate that each epoch tried.
    """

    whole_batches = True

    def __init__(
        self, rate: ArrayLike = 0.01, momentum: ArrayLike = 0.0, *, decay: ArrayLike = 0.0
    ) -> None:
        super().__init__(decay)
        self.rate, self.momentum = as_size(rate, "rate"), as_memory(momentum, "momentum")

    def run(self, net: Network, task: Task, report: Callable[[Array], bool]) -> None:
        def survey() -> list[Array]:
            signals = net.forward(task.X)
            error = net.mean_error(signals, task.D)[..., None]
            objective = error + self.penalty(net.params)[..., None]
            return [net.params.copy(), self.gradient(net, signals, task.D).copy(), error, objective]

        w, g, error, objective = survey()
        rate, change = self.rate * np.ones_like(error), np.zeros_like(w)
        self.rates: list[Array] = []
        while True:
            self.rates.append(rate.mean(axis=-1))
            descend(net.params, change, g, rate, self.momentum)
            trial = survey()
            keep, rate = adapt_rate(rate, objective, trial[-1])
            w, g, error, objective = (
                np.where(keep, new, old)
                for new, old in zip(trial, (w, g, error, objective), strict=True)
            )
            net.params[...], change = w, np.where(keep, change, 0.0)
            if report(error[..., 0]):
                return


def rprop_step(w: Array, size: Array, g: Array, last_sign: Array) -> Array:
    """Update the weights and their step sizes in place. Return the signs used."""
    sign = np.sign(g)
    agree = sign * last_sign
    size *= np.where(agree > 0, 1.2, np.where(agree < 0, 0.5, 1.0))
    np.clip(size, 1e-9, 50, out=size)
    sign[agree < 0] = 0  # it jumped over a minimum, so rest for one epoch
    w -= sign * size
    return sign


class Rprop(Stepper):
    """Each weight has its own step size, at first ``rate``, and heeds only its gradient's sign."""

    whole_batches = True

    def __init__(self, rate: ArrayLike = 0.07, *, decay: ArrayLike = 0.0) -> None:
        super().__init__(decay)
        self.rate = as_size(rate, "rate")

    def start(self, net: Network) -> None:
        self.size, self.sign = self.rate * np.ones_like(net.params), np.zeros_like(net.params)

    def step(self, net: Network, signals: Any, D: Array) -> None:
        self.sign = rprop_step(net.params, self.size, self.gradient(net, signals, D), self.sign)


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


class Adam(Stepper):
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
        # A long vector is updated in pieces that fit in the processor's cache: twice as quick.
        length = net.params.shape[-1]
        cuts = [np.s_[..., k : k + CACHE_NUMBERS] for k in range(0, length, CACHE_NUMBERS)]
        rate = self.rate.astype(net.params.dtype)
        per_weight = rate.shape[-1:] == (length,)
        self._pieces = [
            (cut, self.m[cut], self.s[cut], rate[cut] if per_weight else rate) for cut in cuts
        ]

    def step(self, net: Network, signals: Any, D: Array) -> None:
        self.n += 1
        w, g = net.params, self.gradient(net, signals, D)
        for cut, m, s, rate in self._pieces:
            adam_step(w[cut], m, s, g[cut], self.n, rate, self.momentum, self.memory)
