"""The one training loop, for every network and optimiser (lesson "practice")."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import MAX_NUMBERS, Array, Seed, as_count, choose
from annlab.core.epochs import Optimiser, Task
from annlab.core.network import Network
from annlab.core.optimisers import GradientDescent
from annlab.core.stopping import DivergenceError, Referee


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
    reason : "goal", "validation", "plateau", "converged", "max_epochs" or "diverged".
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


def train(
    net: Network,
    X: ArrayLike,
    D: ArrayLike,
    optimiser: Optimiser | None = None,
    *,
    batch_size: int | None = None,
    shuffle: bool = True,
    max_epochs: int = 1000,
    goal: float | None = None,
    min_change: float | None = None,
    validation: tuple[ArrayLike, ArrayLike] | None = None,
    patience: int | None = None,
    on_divergence: str = "raise",
    record: bool = False,
    monitor: int | None = None,
    seed: Seed = None,
    progress: Callable[[int, int, Array], None] | None = None,
) -> History:
    """Train a network in place, and return its ``History``.

    Parameters
    ----------
    X, D : inputs and targets, one sample per row.
    optimiser : ``GradientDescent(rate=0.1)`` unless given.
    batch_size : 1 for sequential mode, more for mini-batches, None for batch mode. An update
        follows the *mean* gradient of its batch.
    shuffle, seed : whether each epoch takes the rows in a fresh order, and the seed of that order.
        Networks that train together see the same order.
    max_epochs : stop after this many epochs.
    goal : stop when E_av is at most this.
    min_change : stop when an epoch changes E_av by at most this fraction. This mistakes a
        plateau for a minimum (lesson "practice").
    validation : ``(X, D)`` whose error is recorded after each epoch.
    patience : stop when the validation error has not improved for this many epochs. However
        training then ends, the network keeps the weights of its best epoch.
    on_divergence : "raise" a DivergenceError, or just "stop" that network and say so in
        ``history.reason``. Either way a diverged network gets its starting weights back.
    record : keep the weights after every epoch in ``history.params``.
    monitor : in sequential or mini-batch mode, measure the training error on at most this many
        evenly spaced rows. On a large table that saves about a third of the time.
    progress : called as ``progress(epoch, max_epochs, error)``. ``annlab.train`` shows a bar
        after two seconds unless this is False.
    """
    optimiser = GradientDescent() if optimiser is None else optimiser
    if not isinstance(net, Network):
        raise TypeError(f"The network comes first, as in train(net, X, D), not {type(net)}.")
    if not isinstance(optimiser, Optimiser):
        raise TypeError(f"Pass an optimiser, such as GradientDescent(rate=0.1), not {optimiser!r}.")
    X, D = net.samples(X, D)
    held_out = _validation_rows(net, validation, patience)
    size = len(X) if batch_size is None else as_count(batch_size, "batch_size")
    max_epochs = as_count(max_epochs, "max_epochs", least=0)
    must_raise = choose({"raise": True, "stop": False}, on_divergence, "on_divergence")
    if record and net.params.size * max_epochs > MAX_NUMBERS:
        raise ValueError(
            f"record=True would keep {net.params.size * max_epochs:,} numbers, and the limit is "
            f"{MAX_NUMBERS:,}. Lower max_epochs, or do not record."
        )

    optimiser.check(net, size >= len(X))
    sample = len(X) if monitor is None or size >= len(X) else as_count(monitor, "monitor")
    monitored = slice(None, None, -(-len(X) // sample))
    task = Task(X, D, size, np.random.default_rng(seed) if shuffle else None, monitored)
    start, referee = net.params.copy(), Referee(net.params, goal, min_change, patience)
    errors: list[Array] = []
    scores, weights = [], []

    def report(error: Array) -> bool:
        """Note the state after an epoch, and say whether to stop."""
        epoch = len(errors)
        errors.append(error)
        if held_out:
            scores.append(net.measure(*held_out))
        if record:
            weights.append(net.params.copy())
        referee.judge(epoch, net.params, error, scores[-1] if held_out else None)
        if progress:
            progress(epoch, max_epochs, error)
        return epoch == max_epochs or not referee.any_running or (must_raise and referee.diverged)

    with np.errstate(all="ignore"):  # the referee reports divergence
        if not report(net.measure(X[monitored], D[monitored])):
            optimiser.run(net, task, report)
        last = len(errors) - 1
        reason = "max_epochs" if last == max_epochs else "converged"
        referee.stop(referee.running, reason, last, net.params)
        referee.finish(np.array(errors), 0.5 * np.vdot(D, D) / len(D), start)

    history = History(
        _hold(errors, referee.epochs),
        _hold(scores, referee.epochs) if held_out else None,
        _hold(weights, referee.epochs[..., None]) if record else None,
        _plain(referee.epochs),
        _plain(referee.best_epoch) if held_out else None,
        _plain(referee.reason),
    )
    if must_raise and referee.diverged:
        net.params = start
        raise DivergenceError(_explain(history))
    net.params = referee.kept
    return history


def _validation_rows(net: Network, pair: Any, patience: int | None) -> tuple[Array, Array] | None:
    if pair is None and patience is None:
        return None
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise ValueError("Pass validation=(X, D): patience counts epochs without progress on it.")
    try:
        return net.samples(*pair)
    except ValueError as error:
        raise ValueError(f"In the validation data: {error}") from None


def _hold(rows: list[Array], last: Any) -> Array:
    """Stack the rows, repeating each network's entry from the epoch at which it stopped."""
    table = np.array(rows)
    epoch = np.arange(len(table)).reshape(-1, *[1] * (table.ndim - 1))
    return np.take_along_axis(table, np.minimum(epoch, last), axis=0)


def _plain(values: Any) -> Any:
    return values if values.ndim else values.item()


def _explain(history: History) -> str:
    r = np.flatnonzero(np.atleast_1d(history.reason) == "diverged")[0]
    errors = history.error.reshape(len(history.error), -1)[:, r]
    which = f" for network {r}" if history.error.ndim == 2 else ""
    end = f"{errors[-1]:.3g}" if np.isfinite(errors[-1]) else "beyond any finite number"
    return (
        f"Training diverged{which}: by epoch {np.atleast_1d(history.epochs)[r]} the error had "
        f"grown from {errors[0]:.3g} to {end}. Try a rate ten times smaller, or less momentum, "
        "and scale inputs and targets to about ±1. The weights are as they were before the call."
    )
