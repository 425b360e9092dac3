"""annlab: the package behind the executable textbook on classical neural networks.

Names load on first use, so that ``import annlab.core`` brings in NumPy and nothing else.

Docstrings name a lesson as its page and its notebook do: lesson "by-hand" is the notebook whose
file name ends in by-hand.ipynb.
"""

from annlab.lazy import loader

__version__ = "0.3.0"

_HOMES = {
    "MLP": "core",
    "DivergenceError": "core",
    "GradientDescent": "core",
    "AdaptiveRate": "core",
    "Rprop": "core",
    "Adam": "core",
    "LevenbergMarquardt": "core",
    "BayesianRegularisation": "core",
    "LBFGS": "core",
    "check_gradient": "core",
    "numerical_gradient": "core",
    "train_perceptron": "core",
    "train": "progress",
    "MLPRegressor": "estimators.mlp",
    "MLPClassifier": "estimators.mlp",
    "RBFRegressor": "estimators.rbf",
    "RBFClassifier": "estimators.rbf",
    "FNNRegressor": "estimators.fuzzy",
    "ANFISRegressor": "estimators.fuzzy",
    "read_table": "tables",
    "fit_table": "tables",
    "save": "tables",
    "load": "tables",
    "Control": "viz",
    "explore": "viz",
    "rms": "measures",
    "rmse": "measures",
    "count_parameters": "measures",
    **{module: module for module in ("core", "datasets", "tables", "viz")},
}
__all__ = list(_HOMES)
__getattr__ = loader(__name__, _HOMES)


def __dir__() -> list[str]:
    return __all__
