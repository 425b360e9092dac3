"""After each epoch: measure the error, and decide whether to stop (lesson "practice")."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from annlab.core.checks import Array
from annlab.core.history import History
from annlab.core.network import Network
from annlab.core.optimiser_base import Optimiser, Searcher

RUNAWAY = 10  # an error that ends this many times above where it began has diverged
Rows = tuple[Array, Array]


@dataclass
class Monitor:
    """Keeps the history, and the weights that each network of a stack should end with.

    A stopped network stays in the stack and goes on being updated, which is cheaper than taking
    it out, but nothing that happens to it afterwards is kept. The options are those of ``train``.
    """

    net: Network
    optimiser: Optimiser
    training: Rows
    validation: Rows | None
    batch_mode: bool
    max_epochs: int
    goal: Array | None
    min_change: Array | None
    patience: int | None
    record: bool
    stop_all_on_divergence: bool
    progress: Callable[[int, int, Array], None] | None

    def __post_init__(self) -> None:
        self.errors: list[Array] = []
        self.validation_errors: list[Array] = []
        self.weights: list[Array] = []
        self.initial, self.final = self.net.params.copy(), self.net.params.copy()
        stack = self.initial.shape[:-1]
        self.running = np.ones(stack, dtype=bool)
        self.reason = np.full(stack, "max_epochs")
        self.epochs, self.best_epoch = np.zeros(stack, dtype=int), np.zeros(stack, dtype=int)
        self.best_error = np.full(stack, np.inf)
        self.finished = False

    @property
    def epoch(self) -> int:
        return len(self.errors) - 1

    def keep_going(self) -> bool:
        """Record the state that training has reached, and apply every stopping rule to it."""
        if isinstance(self.optimiser, Searcher) and self.optimiser.converged:
            self.stop(self.running, "converged")
            return False
        error = self.training_error()
        self.errors.append(error)
        if self.record:
            self.weights.append(self.net.params.copy())
        if self.progress:
            self.progress(self.epoch, self.max_epochs, error)

        self.stop(~np.isfinite(error), "diverged")
        if self.validation:
            self.validate(self.net.measure(*self.validation))
        if self.goal is not None:
            self.stop(error <= self.goal, "goal")
        if self.min_change is not None and self.epoch > 0:
            previous = self.errors[-2]
            self.stop(np.abs(previous - error) <= self.min_change * previous, "plateau")
        if self.epoch == self.max_epochs:
            self.stop(self.running, "max_epochs")
        return not self.finished

    def training_error(self) -> Array:
        X, D = self.training
        if isinstance(self.optimiser, Searcher):
            known = self.optimiser.error
            return self.net.measure(X, D) if known is None else known
        if not self.batch_mode:
            return self.net.measure(X, D)
        self.signals = self.net.forward(X)  # the next update starts from this same pass
        return self.net.mean_error(self.signals, D)

    def validate(self, error: Array) -> None:
        self.validation_errors.append(error)
        better = self.running & (error < self.best_error)
        self.best_error = np.where(better, error, self.best_error)
        self.best_epoch[better] = self.epoch
        if self.patience is not None:
            self.final[better] = self.net.params[better]
            self.stop(self.epoch - self.best_epoch >= self.patience, "validation")

    def stop(self, which: NDArray[np.bool_], reason: str) -> None:
        """Stop those of the chosen networks that are still running."""
        which = which & self.running
        if not np.count_nonzero(which):
            return
        self.reason[which], self.epochs[which], self.running[which] = reason, self.epoch, False
        if self.patience is None:
            self.final[which] = self.net.params[which]
        if not self.running.any() or (reason == "diverged" and self.stop_all_on_divergence):
            self.finished = True

    def finish(self) -> History:
        """Give each network its final weights, or its initial ones if it diverged."""
        self.stop(self.running, "max_epochs")  # cut short by another network's divergence
        errors, D = _held(self.errors, self.epochs), self.training[1]
        # A well-trained network's jitter is not divergence, so the error of answering 0 counts too.
        limit = RUNAWAY * np.maximum(errors[0], 0.5 * np.vdot(D, D) / len(D))
        diverged = ~(errors[-1] <= limit) | (self.reason == "diverged")
        self.reason[diverged], self.final[diverged] = "diverged", self.initial[diverged]
        self.net.params = self.final
        return History(
            errors,
            _held(self.validation_errors, self.epochs) if self.validation else None,
            _held(self.weights, self.epochs[..., None]) if self.record else None,
            _plain(self.epochs),
            _plain(self.best_epoch) if self.validation else None,
            _plain(self.reason),
        )


def _held(rows: list[Array], last: NDArray[np.int_]) -> Array:
    """Stack the rows, repeating each network's entry from the epoch at which it stopped."""
    table = np.array(rows)
    epoch = np.arange(len(table)).reshape(-1, *[1] * (table.ndim - 1))
    return np.take_along_axis(table, np.minimum(epoch, last), axis=0)


def _plain(values: NDArray[Any]) -> Any:
    """One network's entry as a Python number or string."""
    return values if values.ndim else values.item()
