"""What every estimator must do, and the mistakes that none of them may make."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import is_classifier
from sklearn.datasets import make_blobs
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

import annlab

REGRESSORS = [name for name in annlab.__all__ if name.endswith("Regressor")]
CLASSIFIERS = [name for name in annlab.__all__ if name.endswith("Classifier")]
every = pytest.mark.parametrize("name", REGRESSORS + CLASSIFIERS)
regressors = pytest.mark.parametrize("name", REGRESSORS)
classifiers = pytest.mark.parametrize("name", CLASSIFIERS)


def make(name, **options):
    return getattr(annlab, name)(**{"random_state": 0, **options})


def data(name, rows=60):
    X = np.random.default_rng(0).uniform(-1, 1, (rows, 2))
    y = np.sin(2 * X[:, 0]) + X[:, 1]
    return X, y > 0 if name in CLASSIFIERS else y


def answers(model, X):
    return model.predict_proba(X) if is_classifier(model) else model.predict(X)


@every
@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
def test_scikit_learn_accepts_it(name):
    options = {"n_networks": 2} if name.startswith("MLP") else {}  # ten run the same code, slowly
    results = check_estimator(getattr(annlab, name)(**options), on_fail=None)
    assert len(results) > 40
    assert [(r["check_name"], r["exception"]) for r in results if r["status"] == "failed"] == []


@every
@pytest.mark.slow
def test_it_works_in_a_pipeline_in_a_search_in_workers(name):
    X, y = data(name)
    pipeline = make_pipeline(StandardScaler(), make(name))
    grid = {f"{name.lower()}__random_state": [0, 1]}
    search = GridSearchCV(pipeline, grid, cv=2, n_jobs=2, error_score="raise").fit(X, y)
    assert search.best_score_ > 0.8
    assert_array_equal(pickle.loads(pickle.dumps(search)).predict(X), search.predict(X))


@every
def test_a_refit_equals_a_fresh_fit_and_touches_nothing(name):
    X, y = data(name)
    X.flags.writeable = y.flags.writeable = False
    state = pickle.dumps(np.random.get_state())  # noqa: NPY002
    used = make(name, random_state=None).fit(X[:40, :1], y[:40]).set_params(random_state=0)
    assert_array_equal(answers(used.fit(X, y), X), answers(make(name).fit(X, y), X))
    assert pickle.dumps(np.random.get_state()) == state  # noqa: NPY002


@every
def test_lists_and_data_frames_equal_arrays(name):
    X, y = data(name)
    expected, frame = answers(make(name).fit(X, y), X), pd.DataFrame(X, columns=["温度", "b"])
    assert_allclose(answers(make(name).fit(X.tolist(), y.tolist()), X.tolist()), expected)
    assert_allclose(answers(make(name).fit(frame, pd.Series(y)), frame), expected)


@every
@pytest.mark.filterwarnings("error")
def test_constant_duplicated_and_collinear_columns_just_work(name):
    X, y = data(name, 200)
    X = np.column_stack([X, np.full(200, 0.1), X[:, 0], X @ [2, -3]])
    model = make(name).fit(X[:100], y[:100])
    assert model.score(X[100:], y[100:]) > 0.88
    moved = X + np.array([0, 0, 1e6, 0, 0])  # nothing was learned about the constant column
    assert_allclose(answers(model, moved), answers(model, X))


@every
def test_each_kind_of_bad_data_has_its_own_message_and_spoils_nothing(name):
    X, y = data(name)
    model = make(name).fit(X, y)
    before, gap, text = answers(model, X), X.copy(), X.astype(object)
    gap[3, 1], text[3, 1] = np.nan, "n/a"
    for bad_X, bad_y, message in [
        (gap, y, "contains NaN. Drop"),
        (X, np.where(X[:, 0] > 0, y, np.nan), "y contains NaN"),
        (text, y, "hold text"),
        (X[:0], y[:0], "no rows"),
        (X, y[:50], "60 rows but y has 50. Give one target"),
        (X.T, y, "MATLAB"),
        (X.T, y[None], "MATLAB"),
        (X.T[:1], y[None], "MATLAB"),
    ]:
        with pytest.raises(ValueError, match=message):
            model.fit(bad_X, bad_y)
    with pytest.raises(ValueError, match="MATLAB"):
        model.predict(X.T)
    assert_array_equal(answers(model, X), before)


@regressors
def test_a_line_far_from_zero_is_fitted_not_flattened(name):
    x = np.arange(360.0)[:, None]
    assert_allclose(make(name).fit(x, 100 + x[:, 0]).predict(x), 100 + x[:, 0], atol=3)


@regressors
def test_errors_scale_with_the_units_of_the_target(name):
    X, y = data(name, 200)
    y = y + np.random.default_rng(1).normal(0, 0.1, 200)
    plain, large = (
        np.std(make(name).fit(X[:100], d[:100]).predict(X[100:]) - d[100:])
        for d in (y, 1000 * y + 5000)
    )
    assert large / plain == pytest.approx(1000, rel=0.02)


@regressors
def test_several_outputs_keep_their_own_units(name):
    X, y = data(name, 150)
    Y = np.column_stack([y, 1e4 * X[:, 0] ** 2, np.full(150, 7.0)])
    error = np.abs(make(name).fit(X, Y).predict(X) - Y).mean(axis=0)
    assert (error <= 0.1 * Y.std(axis=0)).all()


@classifiers
def test_class_names_and_probabilities(name):
    X, k = make_blobs(300, centers=[[0, 0], [6, 0], [0, 6]], random_state=0)
    y = np.array(["猫", "dog", "ant"])[k]
    model = make(name).fit(X[:150], y[:150])
    assert model.score(X[150:], y[150:]) > 0.95
    assert model.predict_proba(X[150:]).max(axis=1).mean() > 0.9
