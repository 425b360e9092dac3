"""Multilayer perceptrons as scikit-learn estimators (lesson "generalisation")."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.linear_model import RidgeCV

from annlab.core import MLP
from annlab.core.checks import Array, as_count
from annlab.estimators import committee, recipes, scaling
from annlab.estimators.base import Classifier, Estimator, Regressor, soft_floor
from annlab.lbfgs import LBFGS
from annlab.progress import train

MONITORED_ROWS = 500
LINEAR_ROWS = 50_000  # more would hardly move a linear fit
SINGLE_PRECISION_NUMBERS = 2_000_000
BIAS_RANGE = 2.0  # about the reach of a scaled input
SOFTNESS = 0.1  # the share of each class target that is spread evenly over the classes


class _MLP(Estimator):
    """
    Parameters
    ----------
    hidden : the number of units in each hidden layer, such as (32,) or (20, 10). None gives
        one layer, of 32 for regression and 64 for classification.
    activation : "tanh", "logistic", "scaled_tanh", "relu" or "linear".
    trainer : "sgd", "adaptive", "rprop", "adam", "lbfgs", "lm" or "bayes". "auto" picks one by the
        size of the problem, trains a committee, and mixes in a linear fit as far as held-out rows
        favour it.
    learning_rate, momentum, batch_size : for the trainers that have them.
    max_epochs, weight_decay, n_networks : None chooses a value that suits the trainer.
    early_stopping : whether rows may be held out. False runs every epoch on every row.
    scale : whether to scale the inputs and targets. Answers are in original units either way.
    random_state : the same value gives the same model.

    Attributes
    ----------
    network_ : the trained ``MLP``, or a stack of them whose outputs are averaged.
    history_ : its ``History``, in scaled units.
    trainer_ : the trainer that was used.
    linear_, network_share_ : the linear fit or None, and the networks' part in the answer.
    """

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
        random_state: Any = None,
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

    def _fit_linear(self, X: Array, D: Array) -> MLP:
        raise NotImplementedError

    def _precision(self, X: Array) -> type:
        """On a large table the noise of mini-batches dwarfs single precision's rounding."""
        large = X.size >= SINGLE_PRECISION_NUMBERS and self.trainer in ("auto", "sgd", "adam")
        return np.float32 if large else np.float64

    def _untrained(self, sizes: list[int], recipe: recipes.Recipe, rng: np.random.Generator) -> MLP:
        count = recipe.n_networks if recipe.n_networks > 1 else None
        output, loss = self._output_layer(recipe.second_order)
        nets = MLP(sizes, self.activation, output, loss, n_networks=count, seed=rng)
        if len(sizes) > 2 and self.activation != "relu":
            # Spread the first layer's bends over the data, instead of bunching them at its centre.
            nets.biases[0][...] = rng.uniform(-BIAS_RANGE, BIAS_RANGE, nets.biases[0].shape)
        return nets

    def _learn(self, X: Array, D: Array, rng: np.random.Generator) -> None:
        classify = isinstance(self, Classifier)
        hidden = np.ravel((64 if classify else 32) if self.hidden is None else self.hidden).tolist()
        sizes = [X.shape[1], *(as_count(n, "Each size in hidden") for n in hidden), D.shape[1]]
        recipe = recipes.plan(self, len(D), sizes, classify)
        nets = self._untrained(sizes, recipe, rng)

        fold = np.full(len(X), -1)
        if recipe.patience or recipe.blend:
            groups = D.argmax(axis=1) if classify else np.zeros(len(X))
            fold = committee.folds(groups, recipes.FOLDS, rng)
        optimisers = [recipes.optimiser(recipe, self, nets, decay) for decay in recipe.decays]
        # Members take turns at the folds, unless they can save time by training as one stack.
        together = recipe.n_networks == 1 or (optimisers[0].stacks and not recipe.blend)
        precision = np.float64 if optimisers[0].whole_batches else X.dtype
        members, histories, trials = [], [], []
        for turn, start in enumerate([nets] if together else nets):
            out = fold == turn % max(fold.max() + 1, 1)
            fitted, held_out = (
                ((X[~out], D[~out]), (X[out], D[out])) if out.any() else ((X, D), None)
            )
            tried = [start.astype(precision) for _ in optimisers]
            runs = [
                train(net, *fitted, optimiser, batch_size=recipe.batch_size, seed=rng,
                      max_epochs=recipe.max_epochs, monitor=MONITORED_ROWS, validation=held_out,
                      patience=recipe.patience if held_out else None)
                for net, optimiser in zip(tried, optimisers, strict=True)
            ]  # fmt: skip
            # The first member tries each weight decay, and the others use its best.
            best = np.argmin([np.sum(net.error(*held_out)) for net in tried]) if held_out else 0
            optimisers = [optimisers[best]]
            members.append(tried[best])
            histories.append(runs[best])
            if recipe.blend and held_out:
                rivals = tried[best], self._fit_linear(*fitted)
                trials.append([D[out], *(net.predict(X[out]) for net in rivals)])

        nets.params = np.reshape([net.params for net in members], nets.params.shape)
        self.network_, self.trainer_ = nets, recipe.trainer
        self.history_ = committee.join(histories)
        self.linear_, self.network_share_ = None, 1.0
        if trials:
            self.linear_ = self._fit_linear(X, D)
            wanted, ours, linear = map(np.vstack, zip(*trials, strict=True))
            self.network_share_ = committee.network_share(wanted, ours, linear, wary=not classify)

    def _answer(self, X: Array) -> Array:
        Y = self.network_.predict(X)
        Y = Y.mean(axis=0) if Y.ndim == 3 else Y
        if self.linear_ is None:
            return Y
        return self.network_share_ * Y + (1 - self.network_share_) * self.linear_.predict(X)


class MLPRegressor(Regressor, _MLP):
    __doc__ = f"A multilayer perceptron that predicts one quantity or several.\n{_MLP.__doc__}"

    def _output_layer(self, second_order: bool) -> tuple[str, str]:
        return "linear", "squared"

    def _fit_linear(self, X: Array, D: Array) -> MLP:
        rows = slice(None, None, len(X) // LINEAR_ROWS + 1)
        ridge = RidgeCV(np.logspace(-6, 5, 23)).fit(X[rows].astype(float), D[rows])
        return MLP.from_weights([ridge.coef_.reshape(D.shape[1], -1).T], [ridge.intercept_])


class MLPClassifier(Classifier, _MLP):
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

    def _answer(self, X: Array) -> Array:
        """Undo the softening. Clip to [0, 1] with rounded corners, so that no two classes tie."""
        sharp = (super()._answer(X) - self._floor()) / (1 - SOFTNESS)
        return soft_floor(sharp, 200) - soft_floor(sharp - 1, 200)

    def _fit_linear(self, X: Array, D: Array) -> MLP:
        net = MLP([X.shape[1], D.shape[1]], "tanh", *self._output_layer(False), init=0)
        train(net, X, D, LBFGS(decay=3 / len(X)), max_epochs=50)
        return net
