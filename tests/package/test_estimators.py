"""What every estimator must do, and the mistakes that none of them may make."""

import pickle
from itertools import product

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import is_classifier
from sklearn.datasets import make_blobs
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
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


@every
@pytest.mark.parametrize("bits", [2, 3, 6])
def test_parity_is_learned(name, bits):
    X = np.array(list(product([0, 1], repeat=bits)))
    y = X.sum(axis=1) % 2
    assert_allclose(make(name).fit(X, y).predict(X), y, atol=0.3 if bits == 6 else 0.05)


@regressors
def test_a_replicated_experiment_keeps_its_interaction(name):
    X = np.array(list(product([0, 1], repeat=2))).repeat(10, axis=0)
    y = X.sum(axis=1) % 2
    model = make(name).fit(X, y + np.random.default_rng(0).normal(0, 0.1, len(y)))
    assert_allclose(model.predict(X), y, atol=0.15)


@regressors
def test_replicates_do_not_pass_for_signal(name):
    losses = []
    for seed in range(3):
        rng = np.random.default_rng(seed)
        X = rng.normal(size=(1060, 5))
        y = X[:, 0] + rng.normal(size=len(X))
        measured = y[:60].repeat(3) + rng.normal(0, 0.1, 180)
        once, thrice = make(name).fit(X[:60], y[:60]), make(name).fit(X[:60].repeat(3, 0), measured)
        losses.append(once.score(X[60:], y[60:]) - thrice.score(X[60:], y[60:]))
    assert np.mean(losses) < 0.04
    assert "same inputs: 120" in thrice.summary()


@regressors
@pytest.mark.parametrize(("rows", "least"), [(300, 0.98), (100, 0.85)])
def test_clean_detail_is_kept(name, rows, least):
    X = np.random.default_rng(0).uniform(-1, 1, (rows + 500, 1))
    y = np.sin(20 * X[:, 0])
    assert make(name).fit(X[:rows], y[:rows]).score(X[rows:], y[rows:]) > least


@every
def test_a_stray_code_is_named_and_left_out(name):
    X, y = data(name, 200)
    spoilt = X[:100].copy()
    spoilt[7, 0] = 9999
    with pytest.warns(UserWarning, match="far beyond all the rest: 7"):
        model = make(name).fit(spoilt, y[:100])
    assert model.score(X[100:], y[100:]) > 0.9


@every
def test_sparse_input_equals_dense(name):
    kinds = np.random.default_rng(0).integers(4, size=(80, 2))
    X, y = OneHotEncoder().fit_transform(kinds), (kinds[:, 0] == 1) | (kinds[:, 1] == 2)
    model = make(name).fit(X, y)
    assert_allclose(answers(model, X), answers(make(name).fit(X.toarray(), y), X.toarray()))
    assert model.score(X, y) > 0.95


DAYS = pd.date_range("2024-01-01", periods=60)


@pytest.mark.parametrize(
    "dates",
    [DAYS, DAYS.as_unit("s"), DAYS.tz_localize("UTC"), DAYS.date, DAYS.to_period(), DAYS - DAYS[0]],
    ids=["plain", "seconds", "zoned", "objects", "periods", "durations"],
)
def test_dates_are_refused_with_the_reason(dates):
    X, y = data("RBFRegressor")
    model, frame = make("RBFRegressor").fit(X, y), pd.DataFrame({"a": X[:, 0], "day": dates})
    for attempt in (
        lambda: model.fit(frame, y),
        lambda: model.fit(np.asarray(dates)[:, None], y),
        lambda: model.fit(X, frame["day"]),
        lambda: model.predict(frame.to_numpy()),
    ):
        with pytest.raises(ValueError, match=r"dates or times.*dt\.days"):
            attempt()


@every
def test_the_summary_is_short_and_lists_only_what_was_left_open(name):
    given = {"n_centers": 5} if name.startswith("RBF") else {"max_epochs": 5}
    summary = make(name, **given).fit(*data(name)).summary()
    assert len(summary.splitlines()) <= 4
    assert "Rows given: 60" in summary
    assert "Chosen for you: " in summary
    assert f"{next(iter(given))}=" not in summary
