"""Fuzzy neural networks as scikit-learn estimators (lessons "five-layer" and "anfis")."""

from annlab.estimators.fuzzy.anfis import ANFISRegressor
from annlab.estimators.fuzzy.five_layer import FNNRegressor

__all__ = ["ANFISRegressor", "FNNRegressor"]
