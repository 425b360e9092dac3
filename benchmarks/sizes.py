"""Each estimator's defaults on tables of many shapes, none of which was used to choose them."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from sklearn import neural_network
from sklearn.datasets import make_friedman1
from sklearn.kernel_ridge import KernelRidge
from sklearn.model_selection import GridSearchCV
from sklearn.preprocessing import scale

import annlab
from benchmarks.timing import Row, race, versus

SHAPES = [(30, 3), (2000, 5), (20_000, 20), (300, 300)]
FAMILIES = ["MLPRegressor", "RBFRegressor", "FNNRegressor", "ANFISRegressor"]


def measure() -> Iterator[Row]:
    rng = np.random.default_rng(0)
    for rows, inputs in SHAPES:
        X, new = rng.normal(size=(rows, inputs)), rng.normal(size=(20_000, inputs))
        y = np.sin(2 * X[:, 0]) + X[:, 1] * X[:, 2] + rng.normal(0, 0.1, rows)
        for name in FAMILIES:
            model = getattr(annlab, name)(random_state=0)
            fit, predict = race(partial(model.fit, X, y), partial(model.predict, new), rounds=1)
            yield Row(f"{name}, {rows:,} × {inputs}", f"fit {fit:.2f} s, predict {predict:.3f} s")
    yield from against_scikit_learn()


def against_scikit_learn() -> Iterator[Row]:
    """Small tables against a grid search, and large ones against one standardised network."""
    network = neural_network.MLPRegressor(activation="tanh", solver="lbfgs", random_state=0)
    mlp_search = GridSearchCV(network, {"hidden_layer_sizes": [(32,)], "alpha": [0.01, 0.1, 1, 10]})
    widths_and_ridges = {"gamma": np.logspace(-3, 0, 4), "alpha": np.logspace(-4, 0, 5)}
    rbf_search = GridSearchCV(KernelRidge(kernel="rbf"), widths_and_ridges)
    default = neural_network.MLPRegressor(random_state=0)
    contests = [(name, rows, mlp_search) for name in FAMILIES for rows in (200, 1000)]
    contests = [(n, rows, rbf_search if "RBF" in n else peer) for n, rows, peer in contests]
    contests += [("MLPRegressor", rows, default) for rows in (5000, 45_000)]
    for name, rows, peer in contests:
        X, y = make_friedman1(rows + 2000, 8, noise=1, random_state=rows)
        X, y = scale(X), scale(y)
        models = getattr(annlab, name)(random_state=0), peer
        ours, theirs = race(*(partial(model.fit, X[:rows], y[:rows]) for model in models), rounds=1)
        errors = [float(annlab.rmse(model, X[rows:], y[rows:])) for model in models]
        rival = "scikit-learn's MLP" if peer is default else "a grid search"
        row = versus(f"{name}, {rows:,} × 8", ours, rival, theirs, 2)
        worse = errors[0] / errors[1] - 1
        yield Row(
            row.what, f"{row.measured}, RMSE {worse:+.0%}", "2×, +5%", row.met and worse <= 0.05
        )
