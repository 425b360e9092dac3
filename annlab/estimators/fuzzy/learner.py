"""Choose a fuzzy network's rules and its number of epochs on held-out rows, and train it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import prod
from typing import Any, NamedTuple

import numpy as np

from annlab.core import Adam, History
from annlab.core.checks import Array
from annlab.core.clustering import distinct_rows
from annlab.core.fuzzy import ANFIS, FiveLayer
from annlab.core.monitor import Rows
from annlab.estimators import selection
from annlab.estimators.fuzzy import rule_bases
from annlab.estimators.fuzzy.rule_bases import RuleBase
from annlab.estimators.selection import Split
from annlab.progress import train

Network = ANFIS | FiveLayer
TRIAL_ROWS = 2500  # trials see at most this many rows, and larger tables train in batches
BATCH = 250
FOLDS, HELD_OUT_ROWS = 5, 130
GRID_INPUTS = 3  # with more inputs than this, rules come from clusters ...
GRID_CASES = 128  # ... unless the inputs have only this many combinations of values
PARTIAL_GRID_RULES = 50  # a finer grid would only be fitting the inputs that it leaves out
MANY_IDLE = 4  # with no more idle inputs than this, clusters learn to ignore them


class Trial(NamedTuple):
    base: RuleBase
    epochs: int  # how many to train for
    loss: float  # the log of the held-out error


@dataclass
class Learner(ABC):
    """The five-layer network and ANFIS each fill in the abstract methods."""

    membership: str
    max_epochs: int | None  # as the user gave it
    rng: np.random.Generator

    @abstractmethod
    def trend(self, X: Array, D: Array) -> RuleBase:
        """The rules for a table that shows no more than a trend."""

    @abstractmethod
    def most_rules(self, X: Array, n_used: int) -> tuple[int, int]:
        """In a grid over this many of the inputs, and from clusters."""

    @abstractmethod
    def schedule(self, base: RuleBase, n_rows: int) -> tuple[float, int]:
        """Adam's rate for the sets, and the epochs of a trial."""

    @abstractmethod
    def untrained(self, base: RuleBase, X: Array, D: Array) -> Network:
        """The network that these rules start as."""

    def rows_for(self, base: RuleBase, X: Array, D: Array) -> Rows:
        """What these rules are trained on. An input that they must not heed is held at 0."""
        return X * base.used, D

    def splits(self, X: Array, D: Array) -> list[Split]:
        if len(X) < 2 * FOLDS:
            return []
        rows = selection.some_rows(X, D, TRIAL_ROWS, self.rng)
        return selection.splits(*rows, FOLDS, HELD_OUT_ROWS, self.rng)

    def candidates(self, X: Array, D: Array, splits: list[Split]) -> list[RuleBase]:
        """The rule bases worth trying when the user names none, smallest first."""
        others = self._grids_and_clusters(X, D, splits) if splits else ()
        return [self.trend(X, D), *sorted(others, key=lambda base: len(base.premises.rules))]

    def _grids_and_clusters(self, X: Array, D: Array, splits: list[Split]) -> Iterator[RuleBase]:
        relevant, varying = rule_bases.relevant_inputs(X, D, self.rng), np.ptp(X, axis=0) > 0
        n_idle = varying.sum() - relevant.sum()
        for used in filter(np.any, [relevant, varying] if n_idle else [varying]):
            in_grid, most = self.most_rules(X[:TRIAL_ROWS], used.sum())
            in_grid = in_grid if used is varying else min(in_grid, PARTIAL_GRID_RULES)
            cases = prod(len(np.unique(x)) for x in X.T[used])
            if used.sum() <= GRID_INPUTS or cases <= GRID_CASES:
                # Training seldom changes which grid is best, so they are compared untrained.
                grids = rule_bases.grids(X, used, in_grid, self.membership)
                yield self.best(grids, splits, max_epochs=0).base
            count = len(distinct_rows(X * used, np.arange(len(X)), max(most, 1)))
            if (
                count > 2
                and 1 < used.sum() <= len(X) / 8
                and (used is varying or n_idle > MANY_IDLE)
            ):
                clusters = rule_bases.from_clusters(X * used, count, self.membership, self.rng)
                yield clusters._replace(used=used, is_automatic=True)

    def best(self, bases: Iterable[RuleBase], splits: list[Split], max_epochs: int | None) -> Trial:
        if not splits:
            first = next(iter(bases))
            return Trial(first, self.schedule(first, 2 * FOLDS)[1], np.nan)
        # About the share by which luck moves an error that is measured on these rows
        luck = 1 / np.sqrt(sum(len(split.validation[0]) for split in splits))

        def try_out(base: RuleBase) -> Trial:
            rate, limit = self.schedule(base, len(splits[0].training[0]))
            limit = limit if max_epochs is None else min(limit, max_epochs)
            losses = np.log(self._held_out_errors(base, rate, limit, splits) + 1e-6)
            epochs = int(np.flatnonzero(losses <= losses.min() + luck / 2)[-1])
            if epochs > 0.8 * limit:  # it was still gaining when the trial ended
                epochs *= 2
            head_start = 1.5 * luck if base.kind == "trend" else 0
            return Trial(base, epochs, losses.min() - head_start)

        return selection.choose(map(try_out, bases), lambda t: t.loss, luck / 3, patience=None)

    def _held_out_errors(
        self, base: RuleBase, rate: float, limit: int, splits: list[Split]
    ) -> Array:
        """After each epoch, as the mean of the splits."""
        curves: list[Any] = []
        for rows, held_out in splits:
            X, D = self.rows_for(base, *rows)
            net = self.untrained(base, X, D)
            history = train(
                net,
                X,
                D,
                _optimiser(net, rate),
                max_epochs=limit,
                goal=1e-6,
                validation=held_out,
                patience=max(limit // 3, 8),
                on_divergence="stop",
            )
            curves.append(history.validation)
        return np.nan_to_num(np.mean(selection.padded(curves), axis=0), nan=np.inf)

    def finish(
        self, base: RuleBase, X: Array, D: Array, epochs: int
    ) -> tuple[Network, Array, History]:
        """Return the network trained on every row, its sets' table beforehand, and its history."""
        X, D = self.rows_for(base, X, D)
        net, rate = self.untrained(base, X, D), self.schedule(base, len(X))[0]
        return net, base.premises.table.copy(), self.train(net, X, D, rate, epochs)

    def train(self, net: Network, X: Array, D: Array, rate: float, epochs: int) -> History:
        """Keep the epoch that fits the rows best, since Adam's error jitters."""
        batch_size = None
        if len(X) > TRIAL_ROWS:
            batch_size, rate = BATCH, rate / 3
            if self.max_epochs is None and epochs:  # an epoch of batches is worth many
                epochs = max(epochs * TRIAL_ROWS // len(X), 5)
        watched = selection.some_rows(X, D, 4 * TRIAL_ROWS, self.rng)
        history = train(
            net,
            X,
            D,
            _optimiser(net, rate),
            max_epochs=epochs,
            batch_size=batch_size,
            monitor=TRIAL_ROWS,
            validation=watched,
            patience=epochs + 1,
            seed=self.rng,
        )
        return replace(history, validation=None)


def _optimiser(net: Network, rate: float) -> Adam:
    return Adam(net.rates(rate), memory=0.99)
