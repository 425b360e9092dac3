"""Multilayer perceptrons as scikit-learn estimators (lesson "generalisation")."""

from annlab.estimators.mlp.estimator import MLPClassifier, MLPRegressor

__all__ = ["MLPClassifier", "MLPRegressor"]
