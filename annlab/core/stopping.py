"""When training ends, and with which weights (lesson "practice"). Each network stops alone."""

import numpy as np
from numpy.typing import NDArray

from annlab.core.checks import Array, as_count, as_size

RUNAWAY = 10  # an error that ends this many times above where it began has diverged


class DivergenceError(ArithmeticError):
    """The error became infinite, or ended far above its start."""


class Referee:
    """Follows the errors epoch by epoch, and keeps the weights that each network should end with.

    A stopped network stays in the stack and goes on being updated, which is cheaper than taking
    it out, but nothing that happens to it afterwards is kept.
    """

    def __init__(
        self, params: Array, goal: float | None, min_change: float | None, patience: int | None
    ) -> None:
        self.goal = None if goal is None else as_size(goal, "goal")
        self.min_change = None if min_change is None else as_size(min_change, "min_change")
        self.patience = None if patience is None else as_count(patience, "patience")
        stack = params.shape[:-1]
        self.running = np.ones(stack, dtype=bool)
        self.any_running = True
        self.diverged = False
        self.reason = np.full(stack, "max_epochs")
        self.epochs = np.zeros(stack, dtype=int)
        self.best_epoch = np.zeros(stack, dtype=int)
        self.kept = params.copy()
        self._best = np.full(stack, np.inf)
        self._previous = np.full(stack, np.nan)

    def judge(self, epoch: int, params: Array, error: Array, validation: Array | None) -> None:
        """Apply every stopping rule to the state after this epoch."""
        self.stop(~np.isfinite(error), "diverged", epoch, params)
        if validation is not None:
            better = self.running & (validation < self._best)
            self._best = np.where(better, validation, self._best)
            self.best_epoch[better] = epoch
            if self.patience is not None:
                self.kept[better] = params[better]
                self.stop(epoch - self.best_epoch >= self.patience, "validation", epoch, params)
        if self.goal is not None:
            self.stop(error <= self.goal, "goal", epoch, params)
        if self.min_change is not None:
            flat = np.abs(self._previous - error) <= self.min_change * self._previous
            self.stop(flat, "plateau", epoch, params)
            self._previous = error

    def stop(self, which: NDArray[np.bool_], reason: str, epoch: int, params: Array) -> None:
        """Stop those of the chosen networks that are still running."""
        which = which & self.running
        if not np.count_nonzero(which):
            return
        self.reason[which], self.epochs[which], self.running[which] = reason, epoch, False
        self.any_running = bool(self.running.any())
        if reason == "diverged":
            self.diverged = True
        elif self.patience is None:
            self.kept[which] = params[which]

    def finish(self, errors: Array, scale: float, start: Array) -> None:
        """Give a network that ran away its starting weights back.

        ``scale`` is the error of answering 0 throughout. It keeps the jitter of an already
        well-trained network from counting as divergence.
        """
        last = np.take_along_axis(errors, self.epochs[None], axis=0)[0]
        ran_away = ~(last <= RUNAWAY * np.maximum(errors[0], scale)) | (self.reason == "diverged")
        self.reason[ran_away], self.kept[ran_away] = "diverged", start[ran_away]
        self.diverged = bool(ran_away.any())
