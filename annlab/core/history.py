"""The record that training returns."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from annlab.core.checks import Array


@dataclass(frozen=True, repr=False)
class History:
    """What happened in training. With many networks, each field has one entry or column apiece.

    Row n of ``error``, ``validation`` and ``params`` is the state after n epochs, so row 0 is the
    start. A network that stopped before the others repeats its last row.

    Attributes
    ----------
    error, validation : E_av on the training rows, and on the validation rows if there are any.
    params : the weights, with ``record=True``.
    epochs : how many epochs ran.
    best_epoch : where the validation error was lowest.
    reason : "goal", "validation", "plateau", "converged", "max_epochs", "saturated" or "diverged".
    """

    error: Array
    validation: Array | None
    params: Array | None
    epochs: Any
    best_epoch: Any
    reason: Any

    def __repr__(self) -> str:
        if self.error.ndim == 2:
            counts = zip(*np.unique(self.reason, return_counts=True), strict=True)
            return f"<History: {', '.join(f'{n} stopped by {why}' for why, n in counts)}>"
        return f"<History: {self.epochs} epochs, error {self.error[-1]:.4g}, {self.reason}>"
