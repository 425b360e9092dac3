"""Radial basis function networks as scikit-learn estimators (lesson "choosing-centres")."""

from annlab.estimators.rbf.estimator import RBFClassifier, RBFRegressor

__all__ = ["RBFClassifier", "RBFRegressor"]
