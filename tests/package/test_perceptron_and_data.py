import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import make_circles, make_moons
from sklearn.linear_model import Perceptron

from annlab import datasets, train_perceptron


@given(st.integers(2, 60), st.floats(0.05, 0.9), st.integers(0, 2**32))
def test_the_perceptron_separates_within_novikoffs_bound(n, margin, seed):
    X, D = datasets.separable(n, margin, seed)
    run = train_perceptron(X, D, max_epochs=1000, seed=seed)
    assert run.converged
    assert_array_equal(X @ run.w[-1] + run.b[-1] > 0, D[:, 0])
    assert len(run.rows) == sum(run.mistakes) <= 2 / margin**2


def test_the_perceptron_follows_scikit_learn():
    X, D = datasets.moons(50, seed=0)
    D[0] = 1  # at u = 0 scikit-learn corrects either class, and our rule only class 1
    peer = Perceptron(max_iter=5, tol=None, shuffle=False, eta0=0.5).fit(X, D[:, 0])
    run = train_perceptron(X, D, 0.5, max_epochs=5)
    assert_allclose([*run.w[-1], run.b[-1]], [*peer.coef_[0], *peer.intercept_])


def test_the_perceptron_fails_on_xor_and_refuses_other_codes():
    X, D = datasets.logic("XOR")
    assert not train_perceptron(X, D).converged
    with pytest.raises(ValueError, match="0 or 1"):
        train_perceptron(X, 2 * D - 1)


@pytest.mark.parametrize("name", ["separable", "moons", "circles", "hermite"])
def test_a_seed_fixes_the_data(name):
    (X, D), (again, _), (other, _) = (getattr(datasets, name)(24, seed=s) for s in (1, 1, 2))
    assert (len(X), D.shape) == (24, (24, 1))
    assert_array_equal(X, again)
    assert not np.array_equal(X, other)


def test_noise_is_a_standard_deviation():
    X, D = datasets.hermite(20_000, noise=0.1, seed=0)
    assert np.std(D - datasets.hermite_curve(X)) == pytest.approx(0.1, rel=0.03)
    assert_allclose(datasets.hermite_curve([0, 1]), [1.1, 2.2 / np.sqrt(np.e)])


def test_one_hot():
    assert_array_equal(datasets.one_hot(["b", "a", "b"]), [[0, 1], [1, 0], [0, 1]])
    assert_array_equal(datasets.one_hot([2], classes=range(3)), [[0, 0, 1]])
    with pytest.raises(ValueError, match="label 5"):
        datasets.one_hot([5], classes=range(3))
    with pytest.raises(ValueError, match="NaN"):
        datasets.one_hot([1, np.nan])


@pytest.mark.parametrize("n", [1, 7, 200])
def test_moons_and_circles_are_those_of_scikit_learn(n):
    options = {"noise": 0.2, "random_state": int(np.random.default_rng(n).integers(2**32))}
    X, d = make_moons(n, **options)
    assert np.array_equal(np.hstack(datasets.moons(n, 0.2, n)), np.c_[X - [0.5, 0.25], d])
    X, d = make_circles(n, factor=0.4, **options)
    assert np.array_equal(np.hstack(datasets.circles(n, 0.2, n)), np.c_[X, d])


def test_the_core_its_data_and_tables_load_numpy_and_nothing_else():
    script = """
import sys, numpy, numpy.typing, numpy.random
before = set(sys.modules)
import annlab.core.fuzzy
assert "annlab.core.rbf" not in sys.modules
from annlab import LBFGS, count_parameters, datasets, rms, viz
datasets.moons(), datasets.circles(), datasets.mackey_glass(5), viz.table([[1.5]], ["x"])
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert set(loaded) <= {"annlab", "numpy"}
