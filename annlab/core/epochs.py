"""What an optimiser is, and how one that works batch by batch gets through an epoch."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.blocks import BLOCK_NUMBERS
from annlab.core.checks import Array, as_size
from annlab.core.network import Network


class Task(NamedTuple):
    """The training rows, and how to present them."""

    X: Array
    D: Array
    batch_size: int
    rng: np.random.Generator | None  # shuffles the rows
    monitored: slice  # the rows on which the error is measured between mini-batch epochs


class Optimiser(ABC):
    """Minimises E_av + ½ λ ‖w‖², where λ is ``decay`` (lesson "generalisation")."""

    whole_batches = False  # whether every update needs every row
    stacks = True  # whether it can train many networks at once

    def __init__(self, decay: ArrayLike = 0.0) -> None:
        self.decay = as_size(decay, "decay")
        self._decays = bool(self.decay.any())

    @abstractmethod
    def run(self, net: Network, task: Task, report: Callable[[Array], bool]) -> None:
        """Train, calling ``report(E_av)`` after each epoch until it returns True.

        Returning sooner means that no step lowers the error any more.
        """

    def gradient(self, net: Network, signals: Any, D: Array) -> Array:
        """The gradient on one batch, weight decay included."""
        g = net.backward(signals, D)
        return g + self.decay * net.params if self._decays else g

    def penalty(self, w: Array) -> Array:
        """Return ½ λ ‖w‖², which weight decay adds to the error. Every optimiser has this."""
        return 0.5 * np.add.reduce(self.decay * w * w, axis=-1)

    def check(self, net: Network, batch_mode: bool) -> None:
        """Refuse a job that this optimiser cannot do."""
        shape, kind = net.params.shape, type(self).__name__
        if self.whole_batches and not batch_mode:
            raise ValueError(f"{kind} needs every row for each update. Leave batch_size out.")
        if len(shape) > 1 and not self.stacks:
            raise ValueError(f"{kind} trains one network at a time. Loop: for net in stack: …")
        if (net.projects or net.refits) and not isinstance(self, Stepper):
            raise ValueError(
                f"{kind} cannot keep fuzzy sets in order or learn in the hybrid way. Use Adam, "
                "Rprop or GradientDescent."
            )
        for name in ("rate", "momentum", "decay"):
            given = np.shape(getattr(self, name, 0))
            if given not in ((), shape, shape[-1:], (*shape[:-1], 1)):
                raise ValueError(
                    f"{name} has shape {given}. Give one number, a column of shape "
                    f"(n_networks, 1), or one value per weight, of shape {shape}."
                )


class Stepper(Optimiser):
    """An optimiser that needs only one gradient for each update. Write ``start`` and ``step``."""

    @abstractmethod
    def start(self, net: Network) -> None:
        """Forget any earlier run."""

    @abstractmethod
    def step(self, net: Network, signals: Any, D: Array) -> None:
        """Change ``net.params`` in place, given the forward pass on a batch and its targets."""

    def run(self, net: Network, task: Task, report: Callable[[Array], bool]) -> None:
        X, D, size, rng, monitored = task
        stepper = Projected(self) if net.projects else self
        stepper.start(net)
        if size < len(X):
            while True:
                run_epoch(net, stepper, X, D, size, rng)
                if net.refits:
                    net.refit(X, D)
                if report(net.measure(X[monitored], D[monitored])):
                    return
        signals = net.forward(X)
        while True:  # in batch mode one forward pass serves the error and the next update
            stepper.step(net, signals, D)
            if net.refits:
                net.refit(X, D)
            signals = net.forward(X)
            if report(net.mean_error(signals, D)):
                return


class Projected(Stepper):
    """An optimiser's steps, each followed by the network's projection (lesson "five-layer")."""

    def __init__(self, inner: Stepper) -> None:
        super().__init__()
        self.inner = inner

    def start(self, net: Network) -> None:
        self.inner.start(net)

    def step(self, net: Network, signals: Any, D: Array) -> None:
        self.inner.step(net, signals, D)
        net.project()


def run_epoch(
    net: Network,
    optimiser: Stepper,
    X: Array,
    D: Array,
    size: int,
    rng: Any,
) -> None:
    """Show the network every sample once, updating after each batch."""
    for X_batch, D_batch in batches(X, D, size, rng):
        signals = net.forward(X_batch)
        optimiser.step(net, signals, D_batch)


def batches(
    X: Array, D: Array, size: int, rng: np.random.Generator | None
) -> Iterator[tuple[Array, Array]]:
    """Yield every row once, ``size`` rows at a time, in a fresh order if ``rng`` is given."""
    order = np.arange(len(X)) if rng is None else rng.permutation(len(X))
    stride = size * max(BLOCK_NUMBERS // (size * X.shape[1]), 1)  # gather many batches per copy
    for first in range(0, len(X), stride):
        rows = order[first : first + stride]
        X_block, D_block = X[rows], D[rows]
        for start in range(0, len(rows), size):
            yield X_block[start : start + size], D_block[start : start + size]
