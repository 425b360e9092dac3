"""Train an estimator's networks by one named method."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil, cos, pi
from typing import Any

import numpy as np

from annlab import core
from annlab.core import MLP, History
from annlab.core.checks import Array
from annlab.core.monitor import Rows
from annlab.estimators.selection import padded
from annlab.progress import train

# Each trainer's optimiser, and the arguments that have an effect on it
TRAINERS: dict[str, tuple[Any, set[str]]] = {
    "sgd": (core.GradientDescent, {"learning_rate", "momentum", "batch_size"}),
    "adaptive": (core.AdaptiveRate, {"learning_rate", "momentum"}),
    "rprop": (core.Rprop, {"learning_rate"}),
    "adam": (core.Adam, {"learning_rate", "momentum", "batch_size"}),
    "lbfgs": (core.LBFGS, set()),
    "lm": (core.LevenbergMarquardt, set()),
    "bayes": (core.BayesianRegularisation, set()),
}
# max_epochs and patience, where an epoch is one update
FULL_BATCH = {
    "adaptive": (3000, 300),
    "rprop": (1000, 100),
    "lbfgs": (1000, 100),
    "lm": (300, 15),
    "bayes": (150, None),
}
MONITORED_ROWS = 500


@dataclass(frozen=True)
class Plan:
    """How to train one network. The names are the estimator's arguments, where it has them."""

    hidden: tuple[int, ...]
    trainer: str
    max_epochs: int
    weight_decay: float | None = None
    learning_rate: float | None = None
    momentum: float = 0.9
    batch_size: int | None = None
    patience: int | None = None  # of early stopping, if there is any
    min_change: float | None = None
    steepness: float = 1.0  # a factor on the first layer's starting weights
    anneal: bool = False  # whether the learning rate falls to 0
    single_precision: bool = False

    @property
    def is_second_order(self) -> bool:
        return self.trainer in ("lm", "bayes")


def usual_plan(hidden: tuple[int, ...], trainer: str, n_rows: int, batch_size: int | None) -> Plan:
    """Defaults depend on the size of the problem, and never on a clock."""
    if trainer in FULL_BATCH:
        max_epochs, patience = FULL_BATCH[trainer]
        return Plan(hidden, trainer, max_epochs, patience=patience)
    batch_size = batch_size or min(max(n_rows // 200, 32), 256)
    updates = ceil(n_rows / batch_size)
    size = min(batch_size, 32)  # a smaller batch is noisier, so it steps less far
    return Plan(
        hidden,
        trainer,
        max_epochs=min(max(40_000 // updates, 20), 2000),
        learning_rate=0.01 * size / 32 if trainer == "sgd" else 0.001 * size**0.5,
        batch_size=batch_size,
        patience=max(5, 2000 // (updates + 9)),
    )


def count_weights(sizes: list[int]) -> int:
    return sum((below + 1) * units for below, units in pairwise(sizes))


class AnnealedAdam(core.Adam):
    """Adam whose rate falls to 0 along half a cosine, which quiets the noise of mini-batches."""

    def __init__(self, n_updates: int, **options: Any) -> None:
        super().__init__(**options)
        self.first_rate, self.n_updates = self.rate, n_updates

    def update(self, w: Array, gradient: Array) -> None:
        self.rate = self.first_rate * (1 + cos(pi * self.n / self.n_updates)) / 2
        super().update(w, gradient)


def optimiser(plan: Plan, net: MLP, n_rows: int) -> core.Optimiser:
    kind, arguments = TRAINERS[plan.trainer]
    options: dict[str, Any] = {}
    if plan.learning_rate is not None:
        options["rate"] = plan.learning_rate
    if "momentum" in arguments:
        options["momentum"] = plan.momentum
    if plan.weight_decay is not None and plan.is_second_order:
        options["decay"] = plan.weight_decay
    elif plan.weight_decay is not None:
        options["decay"] = np.full(net.params.shape[-1], plan.weight_decay, dtype=float)
        for biases in net.unpack(options["decay"])[1]:
            biases[...] = 0
    if plan.anneal and plan.batch_size:
        return AnnealedAdam(plan.max_epochs * ceil(n_rows / plan.batch_size), **options)
    return kind(**options)


def committee(
    plans: list[Plan], nets: list[MLP], rows: Rows, held_out: Rows | None, rng: np.random.Generator
) -> tuple[MLP, History]:
    """Return the trained network, or a stack of them, and its history."""
    if len(nets) == 1:
        return run(plans[0], nets[0], rows, held_out, rng)
    if not TRAINERS[plans[0].trainer][0].one_network_only:  # a stack trains much more quickly
        return run(plans[0], _stacked(nets), rows, held_out, rng)
    runs = [run(plan, net, rows, held_out, rng) for plan, net in zip(plans, nets, strict=True)]
    return _stacked([net for net, _ in runs]), _side_by_side([history for _, history in runs])


def _stacked(nets: list[MLP]) -> MLP:
    return nets[0].with_params([net.params for net in nets])


def run(
    plan: Plan, net: MLP, rows: Rows, held_out: Rows | None, rng: np.random.Generator
) -> tuple[MLP, History]:
    net = net.astype(np.float32 if plan.single_precision else np.float64)
    history = train(
        net,
        *rows,
        optimiser(plan, net, len(rows[0])),
        batch_size=plan.batch_size,
        max_epochs=plan.max_epochs,
        min_change=plan.min_change,
        validation=held_out,
        patience=plan.patience if held_out else None,
        monitor=MONITORED_ROWS,
        seed=rng,
    )
    return net.astype(np.float64), history


def _side_by_side(histories: list[History]) -> History:
    """Join separate runs, as if their networks had trained together."""

    def gather(name: str) -> Any:
        parts = [getattr(history, name) for history in histories]
        if parts[0] is None:
            return None
        return np.stack(padded(parts) if np.ndim(parts[0]) else parts, axis=-1)

    return History(**{name: gather(name) for name in vars(histories[0])})
