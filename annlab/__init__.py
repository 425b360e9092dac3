"""annlab: the package behind the executable textbook on classical neural networks.

Names load on first use, so that ``import annlab.core`` brings in NumPy and nothing else.

Docstrings name a lesson as its page and its notebook do: lesson "by-hand" is the notebook whose
file name ends in by-hand.ipynb.
"""

from importlib import import_module
from typing import Any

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
    "LBFGS": "lbfgs",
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
}
_MODULES = ("core", "datasets", "tables", "viz")
__all__ = [*_HOMES, *_MODULES]


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"annlab.{name}")
    if name in _HOMES:
        return getattr(import_module(f"annlab.{_HOMES[name]}"), name)
    raise AttributeError(f"annlab has no {name!r}. It offers: {', '.join(__all__)}.")


def __dir__() -> list[str]:
    return __all__
