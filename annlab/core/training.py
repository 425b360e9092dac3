"""The one training loop, for every network and optimiser (lesson "practice")."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import ceil

import numpy as np
from numpy.typing import ArrayLike

from annlab.core import diagnosis
from annlab.core.blocks import BLOCK_NUMBERS
from annlab.core.checks import MAX_NUMBERS, Array, Seed, as_count, as_size, choose
from annlab.core.history import History
from annlab.core.monitor import Monitor, Rows
from annlab.core.network import Network
from annlab.core.optimiser_base import Optimiser, Searcher
from annlab.core.optimisers import GradientDescent


def run_epochs(
    net: Network,
    X: Array,
    D: Array,
    optimiser: Optimiser,
    batch_size: int,
    rng: np.random.Generator | None,
    monitor: Monitor,
) -> None:
    """Train epoch after epoch, until a stopping rule applies."""
    batch_mode = batch_size >= len(X)
    while monitor.keep_going():  # measure the error; stop or go on
        for X_b, D_b in batches(X, D, batch_size, rng):
            if isinstance(optimiser, Searcher):  # it makes its own passes
                optimiser.search(net, X_b, D_b)
            else:
                # In batch mode the monitor has just made the forward pass.
                signals = monitor.signals if batch_mode else net.forward(X_b)
                gradient = net.backward(signals, D_b)
                optimiser.update(net.params, gradient)
            net.after_update()  # a fuzzy network keeps its sets in order
        net.after_epoch(X, D)  # ANFIS solves for its conclusions


def batches(X: Array, D: Array, size: int, rng: np.random.Generator | None) -> Iterator[Rows]:
    """Yield every row once, ``size`` rows at a time, in a fresh order if ``rng`` is given."""
    if size >= len(X):
        yield X, D
        return
    order = np.arange(len(X)) if rng is None else rng.permutation(len(X))
    stride = size * max(BLOCK_NUMBERS // (size * X.shape[1]), 1)  # gather many batches per copy
    for first in range(0, len(X), stride):
        rows = order[first : first + stride]
        X_block, D_block = X[rows], D[rows]
        for start in range(0, len(rows), size):
            yield X_block[start : start + size], D_block[start : start + size]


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
    optimiser : ``GradientDescent(rate=0.1)`` unless given. Given the same optimiser and network
        again, training goes on where it left off, with its momentum and its shuffling.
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
    size = len(X) if batch_size is None else as_count(batch_size, "batch_size")
    max_epochs = as_count(max_epochs, "max_epochs", least=0)
    must_raise = choose({"raise": True, "stop": False}, on_divergence, "on_divergence")
    if record and net.params.size * max_epochs > MAX_NUMBERS:
        raise ValueError(
            f"record=True would keep {net.params.size * max_epochs:,} numbers, and the limit is "
            f"{MAX_NUMBERS:,}. Lower max_epochs, or do not record."
        )

    batch_mode = size >= len(X)
    optimiser.check(net, batch_mode)
    n_measured = len(X) if monitor is None or batch_mode else as_count(monitor, "monitor")
    measured = slice(None, None, ceil(len(X) / n_measured))
    watch = Monitor(
        net,
        optimiser,
        training=(X[measured], D[measured]),
        validation=_validation_rows(net, validation, patience),
        batch_mode=batch_mode,
        max_epochs=max_epochs,
        goal=None if goal is None else as_size(goal, "goal"),
        min_change=None if min_change is None else as_size(min_change, "min_change"),
        patience=None if patience is None else as_count(patience, "patience"),
        record=record,
        stop_all_on_divergence=must_raise,
        progress=progress,
    )

    rng = optimiser.resume(net, seed)
    with np.errstate(all="ignore"):  # an overflow is reported below, as divergence
        run_epochs(net, X, D, optimiser, size, rng if shuffle else None, watch)
        history = watch.finish()

    if (watch.reason == "diverged").any():
        optimiser.network = None  # its momentum is spoiled, so the next call starts afresh
        if must_raise:
            net.params = watch.initial
            raise diagnosis.divergence(history)
    elif max_epochs and (advice := diagnosis.saturation(net, X, D)):
        warnings.warn(advice, RuntimeWarning, stacklevel=2)
        if np.all(history.reason == "converged"):
            return replace(history, reason="saturated")
    return history


def _validation_rows(
    net: Network, pair: tuple[ArrayLike, ArrayLike] | None, patience: int | None
) -> Rows | None:
    if pair is None and patience is None:
        return None
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise ValueError("Pass validation=(X, D): patience counts epochs without progress on it.")
    try:
        return net.samples(*pair)
    except ValueError as error:
        raise ValueError(f"In the validation data: {error}") from None
