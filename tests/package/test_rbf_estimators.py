"""What is particular to the RBF estimators. The fixtures were computed with GNU Octave 7.3."""

import json
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.interpolate import RBFInterpolator
from sklearn.linear_model import Ridge
from sklearn.metrics.pairwise import rbf_kernel

from annlab import RBFClassifier, RBFRegressor, datasets
from annlab.core import rbf
from annlab.estimators.rbf.centres import METHODS

methods = pytest.mark.parametrize("centers", METHODS)
pytestmark = pytest.mark.filterwarnings("error")
GRID = np.linspace(-4, 4, 101)[:, None]


def curve_error(model):
    return np.sqrt(np.mean((model.predict(GRID) - datasets.hermite_curve(GRID)) ** 2))


@pytest.mark.parametrize("case", [1, 2, 3])
def test_the_classic_recipe_reproduces_octave(case):
    path = Path(__file__).parent / "fixtures" / "rbf-listing" / f"case_{case}.json"
    octave = {k: np.array(v) for k, v in json.loads(path.read_text(encoding="utf-8")).items()}
    model = RBFRegressor(n_centers=10, centers="kmeans", init="first", width="nearest", ridge=0)
    model.fit(octave["x"][:, None], octave["y"])
    close = {"rtol": 0, "atol": 1e-8}
    assert_allclose(model.predict(octave["x_test"][:, None]), octave["y_pred"], **close)
    assert_allclose(model.centers_[:, 0], octave["centers"], **close)
    assert_allclose(model.widths_ * octave["x"].std() * 2**0.5, octave["spreads"], **close)


@pytest.mark.parametrize("ridge", [0, 0.01])
def test_a_centre_on_every_row_agrees_with_scipy(ridge):
    X, new = np.random.default_rng(0).normal(size=(2, 40, 3))
    model = RBFRegressor(centers="all", width=0.5**0.5, ridge=ridge, scale=False).fit(X, X**2)
    theirs = RBFInterpolator(X, X**2, smoothing=ridge, kernel="gaussian", epsilon=1)
    assert_allclose(model.predict(new), theirs(new), atol=1e-8)


@pytest.mark.parametrize("centers", ["kmeans", "random", "online", "adaptive", "ols", "supervised"])
def test_numbers_are_obeyed(centers):
    X, D = datasets.hermite(seed=0)
    model = RBFRegressor(7, centers, width=0.9, ridge=0.02, scale=False, random_state=0).fit(X, D)
    G = rbf_kernel(X, model.centers_, gamma=0.5 / 0.9**2)
    assert G.shape == (100, 7)
    assert_allclose(model.predict(X)[:, 0], Ridge(0.02).fit(G, D).predict(G).ravel(), atol=1e-9)


def test_ols_centres_are_the_cores_picks():
    X, D = datasets.hermite(seed=0)
    picks = rbf.orthogonal_least_squares(rbf.design_matrix(X, X, 0.7), D, 6).chosen
    model = RBFRegressor(6, "ols", width=0.7, ridge=0, scale=False).fit(X, D)
    assert_array_equal(model.centers_, X[picks])


@methods
@pytest.mark.parametrize(
    "options", [{}, {"normalize": True}, {"basis": "multiquadric"}, {"width": "dmax"}]
)
def test_every_method_fits_the_curve(centers, options):
    model = RBFRegressor(centers=centers, random_state=0, **options)
    assert curve_error(model.fit(*datasets.hermite(seed=0))) < 0.1


def test_the_defaults_are_steady_over_draws():
    models = (RBFRegressor(random_state=k).fit(*datasets.hermite(seed=k)) for k in range(20))
    errors = [curve_error(model) for model in models]
    assert np.median(errors) < 0.04
    assert max(errors) < 0.12


def test_rows_entered_twice_do_not_pass_for_noiseless_data():
    X, D = datasets.hermite(50, seed=0)
    assert curve_error(RBFRegressor(random_state=0).fit(X.repeat(3, 0), D.repeat(3, 0))) < 0.1


@pytest.mark.parametrize("width", ["auto", "dmax", "nearest", 1.0])
def test_clashing_targets_are_averaged(width):
    model = RBFRegressor(centers="all", width=width, ridge=0)
    assert_allclose(model.fit([[0], [1], [1], [2]], [0, 1, 3, 4]).predict([[1]]), 2)


@methods
@pytest.mark.parametrize("width", [100, 1e-6])
def test_absurd_widths_give_finite_fits(centers, width):
    X = np.column_stack([np.linspace(0, 1, 40), np.ones(40)])
    model = RBFRegressor(
        None if centers == "all" else 10, centers, width=width, ridge=0, scale=False, random_state=0
    )
    assert model.fit(X, np.sin(6 * X[:, 0])).score(X, np.sin(6 * X[:, 0])) > -1e-9


@methods
def test_with_nothing_to_learn_from_it_answers_the_mean(centers):
    model = RBFRegressor(centers=centers).fit(np.ones((6, 2)), np.arange(6))
    assert_allclose(model.predict([[1, 1], [5, 0]]), 2.5)


def test_xor():
    X, D = datasets.logic("xor")
    assert_array_equal(RBFClassifier(random_state=0).fit(X, D[:, 0]).predict(X), D[:, 0])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n_centers": 4}, "only 3 among"),
        ({"n_centers": 2.5}, "whole number"),
        ({"n_centers": 1, "width": "nearest"}, "two distinct"),
        ({"n_centers": 3, "init": [0, 1]}, "2 centres, not 3"),
        ({"n_centers": 5000}, "limit is 4,000"),
        ({"centers": "all"}, "limit is 4,000"),
        ({"centers": "grid"}, "Choose from: kmeans"),
        ({"basis": "cubic"}, "Choose from: gaussian"),
        ({"width": 0}, "width must be a positive"),
        ({"ridge": -1}, "ridge must be 0 or"),
        ({"overlap": np.nan}, "overlap must be"),
        ({"overlap": 2}, "Leave overlap out"),
        ({"centers": "all", "n_centers": 3}, "Leave n_centers out"),
        ({"centers": "ols", "init": "first"}, "Leave init out"),
    ],
)
def test_bad_settings_say_what_to_change(options, message):
    x = np.arange(6000) % 3
    with pytest.raises(ValueError, match=message):
        RBFRegressor(**options).fit(x[:, None], x)
