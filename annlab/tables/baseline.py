"""The linear fits that a network has to beat."""

import numpy as np
from sklearn.linear_model import LogisticRegression, RidgeCV

from annlab.core import MLP
from annlab.core.checks import Array
from annlab.estimators.base import Classifier, CopiedNetwork, Estimator, RandomState, Regressor
from annlab.words import SUMMARY


class _Linear(Estimator):
    network_ = CopiedNetwork()

    def __init__(self, scale: bool = True, random_state: RandomState = None) -> None:
        self.scale = scale
        self.random_state = random_state

    def _describe(self) -> str:
        return SUMMARY["linear"]

    def _answer(self, X: Array) -> Array:
        return self.network_.predict(X)


class LinearRegressor(Regressor, _Linear):
    """Ridge regression, with the ridge chosen by leave-one-out."""

    def _learn(self, X: Array, D: Array, rng: np.random.Generator) -> None:
        fit = RidgeCV(np.logspace(-6, 5, 23)).fit(X, D)
        self.network_ = MLP.from_weights([fit.coef_.reshape(D.shape[1], -1).T], [fit.intercept_])


class LinearClassifier(Classifier, _Linear):
    """Logistic regression."""

    def _learn(self, X: Array, D: Array, rng: np.random.Generator) -> None:
        fit = LogisticRegression(max_iter=1000).fit(X, D.argmax(axis=1))
        W, b = fit.coef_.T, fit.intercept_
        if len(b) == 1:  # of two classes, the first has the net input 0
            W, b = np.column_stack([0 * W, W]), np.append(0, b)
        self.network_ = MLP.from_weights([W], [b], output="softmax")
