"""The MLP estimators: turn their arguments into a plan, and carry it out."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from annlab.core import MLP, marquardt
from annlab.core.checks import Array, as_count, choose
from annlab.estimators import scaling, selection
from annlab.estimators.base import (
    Classifier,
    CopiedNetwork,
    Estimator,
    RandomState,
    Regressor,
    soft_floor,
)
from annlab.estimators.mlp import automatic, trainers
from annlab.estimators.mlp.trainers import TRAINERS, Plan
from annlab.estimators.validation import no_effect
from annlab.words import SUMMARY

SINGLE_PRECISION_NUMBERS = 2_000_000
COSTLY_EPOCH = 1e9  # multiplications in an epoch of Levenberg–Marquardt
BIAS_RANGE = 2.0  # about the reach of a scaled input
SOFTNESS = 0.1  # the share of each class target that is spread evenly over the classes
FOLDS, HELD_OUT_ROWS = 4, 250
CHOICES = ("hidden", "max_epochs", "weight_decay", "learning_rate", "batch_size")


class BaseMLP(Estimator):
    """
    Parameters
    ----------
    hidden : the number of units in each hidden layer, such as (32,) or (20, 10). None gives
        one layer, of 32 for regression and 64 for classification, or under "auto" two of 64 for a
        large table.
    activation : "tanh", "logistic", "scaled_tanh", "relu" or "linear".
    trainer : "sgd", "adaptive", "rprop", "adam", "lbfgs", "lm" or "bayes". "auto" picks one by the
        size of the problem. On a small table it lets held-out rows choose the weight decay, and
        trains a committee.
    learning_rate, momentum, batch_size : for the trainers that have them. The others refuse them.
    max_epochs, weight_decay, n_networks : None chooses a value that suits the trainer.
    early_stopping : whether rows may be held out. False runs every epoch on every row.
    scale : whether to scale the inputs and targets. Answers are in original units either way.
    random_state : the same value gives the same model.

    Attributes
    ----------
    network_ : a copy of the trained ``MLP``, or of a stack whose outputs are averaged. It works in
        scaled units.
    history_ : its ``History``, in scaled units.
    trainer_ : the trainer that was used.
    choices_ : the arguments that were chosen for you, which ``summary`` prints.
    """

    network_ = CopiedNetwork()
    mixture_: tuple[float, MLP]

    def __init__(
        self,
        hidden: Sequence[int] | int | None = None,
        activation: str = "tanh",
        *,
        trainer: str = "auto",
        learning_rate: float | None = None,
        momentum: float = 0.9,
        batch_size: int | None = None,
        max_epochs: int | None = None,
        weight_decay: float | None = None,
        early_stopping: bool = True,
        n_networks: int | None = None,
        scale: bool = True,
        random_state: RandomState = None,
    ) -> None:
        self.hidden = hidden
        self.activation = activation
        self.trainer = trainer
        self.learning_rate = learning_rate
        self.momentum = momentum
        self.batch_size = batch_size
        self.max_epochs = max_epochs
        self.weight_decay = weight_decay
        self.early_stopping = early_stopping
        self.n_networks = n_networks
        self.scale = scale
        self.random_state = random_state

    def _output_layer(self, second_order: bool) -> tuple[str, str]:
        raise NotImplementedError

    def _judges_noise(self) -> bool:
        return self.early_stopping or self.trainer == "bayes"

    def _precision(self, X: Array) -> type:
        """On a large table the noise of mini-batches dwarfs single precision's rounding."""
        large = X.size >= SINGLE_PRECISION_NUMBERS and self.trainer in ("auto", "sgd", "adam")
        return np.float32 if large else np.float64

    def _learn(self, X: Array, D: Array, rng: np.random.Generator) -> None:
        plans = self._plans(X, D, rng)
        rows, held_out = (X, D), None
        if plans[0].patience and self.early_stopping and len(X) >= 50:
            ((rows, held_out),) = selection.splits(X, D, 10, 1, rng, isinstance(self, Classifier))
        members = [self._untrained(plan, X, D, rng) for plan in plans]
        self.network_, self.history_ = trainers.committee(plans, members, rows, held_out, rng)
        self.trainer_ = plans[0].trainer
        self.choices_ = {"trainer": self.trainer_} if self.trainer == "auto" else {}
        for name in CHOICES:
            values = list(dict.fromkeys(getattr(plan, name) for plan in plans))
            if getattr(self, name) is None and values != [None]:
                self.choices_[name] = values[0] if len(values) == 1 else values
        if self.hidden is None:
            self.choices_["hidden"] = list(plans[0].hidden)

    def _plans(self, X: Array, D: Array, rng: np.random.Generator) -> list[Plan]:
        """For each network, the trainer's defaults, overruled by each argument that was given."""
        given = {name: getattr(self, name) for name in CHOICES if getattr(self, name) is not None}
        if self.momentum != Plan.momentum:
            given["momentum"] = self.momentum
        if "batch_size" in given:
            given["batch_size"] = as_count(self.batch_size, "batch_size")
        classify = isinstance(self, Classifier)
        layers = np.ravel(given.pop("hidden", 64 if classify else 32)).tolist()
        hidden = tuple(as_count(size, "Each size in hidden") for size in layers)
        sizes = [X.shape[1], *hidden, D.shape[1]]

        _, has_effect = choose({"auto": TRAINERS["adam"], **TRAINERS}, self.trainer, "trainer")
        for_steps = given.keys() & {"learning_rate", "momentum", "batch_size"}
        if useless := for_steps - has_effect:
            raise no_effect(min(useless), f"trainer={self.trainer!r}")
        if self.trainer != "auto" or for_steps:
            trainer = "adam" if self.trainer == "auto" else self.trainer
            plan = trainers.usual_plan(hidden, trainer, len(X), given.get("batch_size"))
            if classify and trainer == "lbfgs":  # it would soon give every row a probability of 1
                plan = replace(plan, weight_decay=0.1 / len(X))
            plans = [replace(plan, single_precision=X.dtype == np.float32)]
            if plan.is_second_order and len(X) * trainers.count_weights(sizes) ** 2 >= COSTLY_EPOCH:
                # JᵀJ only steers the step, so its rounding does no harm. Nor does crawling pay.
                min_change = 5e-4 if self.max_epochs is None else None
                plans = [replace(plan, single_precision=True, min_change=min_change)]
        elif automatic.is_large(sizes, len(X)):
            hidden = automatic.LARGE_HIDDEN if self.hidden is None else hidden
            plans = [automatic.for_large_table(hidden, len(X), self._trials(X, D, rng))]
        else:
            plans = automatic.for_small_table(sizes, len(X), classify, self._trials(X, D, rng))
        if plans[0].is_second_order:
            marquardt.check_size(trainers.count_weights(sizes))
        count = len(plans) if self.n_networks is None else as_count(self.n_networks, "n_networks")
        return [replace(plans[k * len(plans) // count], **given) for k in range(count)]

    def _trials(self, X: Array, D: Array, rng: np.random.Generator) -> automatic.TryOut | None:
        classify, seed = isinstance(self, Classifier), rng.integers(2**32)
        rows = selection.some_rows(X, D, automatic.TRIAL_ROWS, rng)
        splits = selection.splits(*rows, FOLDS, HELD_OUT_ROWS, rng, by_class=classify)
        if not splits or not self.early_stopping or self.weight_decay is not None:
            return None
        wanted = np.vstack([split.validation[1] for split in splits])
        guess = 1 / max(D.shape[1], 2) if classify else D.mean(axis=0)

        def try_out(plan: Plan) -> Array:
            # Every plan gets the same starting weights, so that luck does not choose among them.
            answers, same = [], np.random.default_rng(seed)
            for rows, (held_out, _) in splits:
                net, _ = trainers.run(plan, self._untrained(plan, *rows, same), rows, None, same)
                answers.append(net.predict(held_out))
            return (wanted - np.vstack(answers)) / (np.linalg.norm(wanted - guess) or 1.0)

        return try_out

    def _untrained(self, plan: Plan, X: Array, D: Array, rng: np.random.Generator) -> MLP:
        sizes = [X.shape[1], *plan.hidden, D.shape[1]]
        net = MLP(sizes, self.activation, *self._output_layer(plan.is_second_order), seed=rng)
        W, b = net.weights[0], net.biases[0]
        W *= plan.steepness
        # Spread the first layer's bends over the data, instead of bunching them at its centre.
        if plan.steepness > 1:
            b[...] = -np.sum(X[rng.integers(len(X), size=len(b))] * W.T, axis=1)
        elif plan.hidden and self.activation != "relu":
            b[...] = plan.steepness * rng.uniform(-BIAS_RANGE, BIAS_RANGE, len(b))
        return net

    def _answer(self, X: Array) -> Array:
        net = self.network_  # in blocks, since a committee's outputs would fill the memory
        return np.vstack([self._committee_answer(net, X[rows]) for rows in net.blocks(len(X))])

    def _committee_answer(self, net: MLP, X: Array) -> Array:
        Y = net.outputs(net.forward(X))
        Y = Y.mean(axis=0) if Y.ndim == 3 else Y
        if hasattr(self, "mixture_"):  # a model file may hold a linear fit to mix in
            share, linear = self.mixture_
            return share * Y + (1 - share) * linear.predict(X)
        return Y

    def _describe(self) -> str:
        net = self.network_
        layers, epochs = "-".join(map(str, net.sizes)), np.max(self.history_.epochs)
        facts = layers, net.activation.name, self.trainer_, epochs
        if net.params.ndim == 1:
            return SUMMARY.say("mlp", *facts)
        return SUMMARY.say("committee", len(net.params), *facts)


class MLPRegressor(Regressor, BaseMLP):
    __doc__ = f"A multilayer perceptron that predicts one quantity or several.\n{BaseMLP.__doc__}"

    def _output_layer(self, second_order: bool) -> tuple[str, str]:
        return "linear", "squared"


class MLPClassifier(Classifier, BaseMLP):
    """A multilayer perceptron that tells classes apart.

    Its arguments and attributes are ``MLPRegressor``'s.
    """

    def _input_scaling(self, X: Array) -> scaling.Scaling:
        """Dividing by the deviation alone would blow up a column that is nearly always the same."""
        centre, factor = scaling.standard(X)
        return scaling.Scaling(centre, np.sqrt(factor) * np.sqrt(2 * scaling.to_range(X).factor))

    def _output_layer(self, second_order: bool) -> tuple[str, str]:
        if second_order:
            return "logistic", "squared"
        return "logistic" if self.multilabel_ else "softmax", "cross_entropy"

    def _floor(self) -> float:
        return SOFTNESS / (2 if self.multilabel_ else len(self.classes_))

    def _targets(self, y: np.ndarray) -> Array:
        """Keep the targets off 0 and 1, which no finite weights reach (lesson "practice")."""
        return (1 - SOFTNESS) * super()._targets(y) + self._floor()

    def _committee_answer(self, net: MLP, X: Array) -> Array:
        """Undo the softening. Clip to [0, 1] with rounded corners, so that no two classes tie."""
        sharp = (super()._committee_answer(net, X) - self._floor()) / (1 - SOFTNESS)
        return soft_floor(sharp, 200) - soft_floor(sharp - 1, 200)
