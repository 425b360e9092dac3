"""The fuzzy networks against Jang's published figures, the public tables and anfis-toolbox."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import root_mean_squared_error as rmse

from annlab import datasets
from annlab.core.checks import Array
from annlab.core.fuzzy import ANFIS, Premises
from annlab.estimators.fuzzy import ANFISRegressor, FNNRegressor
from benchmarks.accuracy import TUNED_BP, against_ridge, on_tables
from benchmarks.timing import Row, race, versus, within

NAMES = "FNNRegressor", "ANFISRegressor"
TARGETS = TUNED_BP | {"red wine": 0.667}  # the linear fit + 2 %


def jangs_network(folder: Path) -> ANFIS:
    """The 104 parameters printed in Jang (1993)."""
    sets = pd.read_csv(folder / "jang_example4_premises.csv")
    A = pd.read_csv(folder / "jang_example4_consequents.csv").to_numpy()
    rules = list(product(*np.arange(8).reshape(4, 2)))
    premises = Premises("bell", np.arange(8) // 2, sets["c"], sets["a"], rules, sets["b"])
    return ANFIS(premises, 1, A[:, :, None])


def mackey_glass(folder: Path) -> Iterator[Row]:
    X, D = datasets.mackey_glass(series=np.loadtxt(folder / "mgdata.dat")[:, 1])
    Y = jangs_network(folder).predict(X)
    for part, rows, printed in ("training", slice(500), 1627), ("check", slice(500, None), 1483):
        error = rmse(D[rows], Y[rows])
        yield Row(f"Jang's parameters, {part} RMSE", f"{error:.6f}", f"{printed / 1e6:.6f}",
                  round(error * 1e6) == printed)  # fmt: skip
    model = ANFISRegressor(2, max_epochs=500).fit(X[:500], D[:500])
    yield within("ANFIS, Mackey-Glass check RMSE", rmse(D[500:], model.predict(X[500:])), 0.0013)


def three_inputs() -> float:
    """The mean percentage error between the training points of Jang's second example."""

    def sample(values: Array) -> tuple[Array, Array]:
        X = np.array(list(product(values, repeat=3)))
        return X, (1 + (X ** [0.5, -1, -1.5]).sum(axis=1)) ** 2

    X, y = sample(np.arange(1.5, 6))
    model = ANFISRegressor(2, max_epochs=200).fit(*sample(np.arange(1.0, 7)))
    return 100 * np.mean(np.abs(model.predict(X) / y - 1))


def sinc(seed: int) -> float:
    X = np.array(list(product(np.linspace(-10, 10, 50), repeat=2)))
    model = FNNRegressor(7, max_epochs=1000).fit(*datasets.sinc(seed=seed))
    return rmse(datasets.sinc_surface(X), model.predict(X))


def accuracy(data: Path | None) -> Iterator[Row]:
    yield within("ANFIS, three-input function, check error", three_inputs(), 1.1, "%")
    errors = [sinc(seed) for seed in range(20)]
    yield within("Five layers, sinc RMSE, median of 20", float(np.median(errors)), 0.02)
    yield Row("The same, worst of 20", f"{max(errors):.3g}")
    for name in NAMES:
        yield from against_ridge(name)
        yield from on_tables(name, TARGETS, 5, data)
    if data is not None:
        yield from mackey_glass(data / "series")


def speed() -> Iterator[Row]:
    what = "ANFIS, 500 epochs of Mackey-Glass"
    try:
        from anfis_toolbox import ANFISRegressor as Peer
    except ImportError:
        yield Row(what, "not measured: install anfis-toolbox")
        return
    X, D = datasets.mackey_glass(500)
    ours = ANFISRegressor(2, max_epochs=500)
    peer = Peer(n_mfs=2, mf_type="bell", optimizer="hybrid", epochs=500, random_state=0)
    mine, theirs = race(lambda: ours.fit(X, D), lambda: peer.fit(X, D[:, 0]), rounds=1)
    yield versus(what, mine, "anfis-toolbox", theirs, 10)
