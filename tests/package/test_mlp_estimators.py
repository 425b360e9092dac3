import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.datasets import load_digits, make_friedman1
from sklearn.linear_model import RidgeCV
from sklearn.model_selection import train_test_split

from annlab import DivergenceError, MLPClassifier, MLPRegressor, datasets
from annlab.estimators import committee, recipes, scaling

TRAINERS = pytest.mark.parametrize("trainer", recipes.TRAINERS)


@TRAINERS
def test_every_trainer_fits_a_curve_with_its_defaults(trainer):
    X, D = datasets.hermite(200, noise=0.05, seed=0)
    model = MLPRegressor(trainer=trainer, random_state=0).fit(100 * X + 7, D[:, 0])
    assert model.score(100 * X + 7, datasets.hermite_curve(X[:, 0])) > 0.98


@TRAINERS
@pytest.mark.parametrize("n_networks", [None, 3])
def test_every_trainer_separates_moons(trainer, n_networks):
    (X, D), (X_test, D_test) = datasets.moons(seed=0), datasets.moons(seed=1)
    model = MLPClassifier((8,), trainer=trainer, n_networks=n_networks, random_state=0)
    assert model.fit(X, D[:, 0]).score(X_test, D_test) > 0.95


@pytest.mark.parametrize("seed", range(3))
def test_four_rows_of_xor_are_learned(seed):
    X, D = datasets.logic("xor")
    assert MLPClassifier(random_state=seed).fit(X, D[:, 0]).score(X, D) == 1
    assert_allclose(MLPRegressor(random_state=seed).fit(X, D).predict(X), D, atol=0.01)


def test_digits():
    X, X_test, y, y_test = train_test_split(*load_digits(return_X_y=True), random_state=0)
    assert MLPClassifier(random_state=0).fit(X, y).score(X_test, y_test) > 0.97


@pytest.mark.parametrize(("rows", "inputs"), [(15, 3), (200, 6), (40, 120)])
@pytest.mark.slow
def test_noisy_linear_tables_cost_little_against_ridge(rows, inputs):
    ratios = []
    for seed in range(4):
        rng = np.random.default_rng(seed)
        X = rng.normal(size=(rows + 500, inputs))
        y = X.sum(axis=1) / inputs**0.5 + rng.normal(size=len(X))
        ours, ridge = (
            np.linalg.norm(model.fit(X[:rows], y[:rows]).predict(X[rows:]) - y[rows:])
            for model in (MLPRegressor(random_state=seed), RidgeCV(np.logspace(-2, 3, 20)))
        )
        ratios.append(ours / ridge)
    assert np.mean(ratios) < 1.06


@pytest.mark.parametrize("rising", [np.arange(40.0), np.arange(1, 60.0) ** 1.5, np.arange(8.0)])
def test_the_next_value_of_a_rising_series_is_higher(rising):
    model = MLPRegressor(random_state=0).fit(rising[:-1, None], rising[1:])
    assert model.predict([[rising[-1]]]) > rising[-1]


@pytest.mark.parametrize("kind", [MLPRegressor, MLPClassifier])
@pytest.mark.parametrize("early_stopping", [True, False])
def test_divergence_names_the_epoch_and_the_cure(kind, early_stopping):
    X, D = datasets.moons(noise=0.3, seed=0)
    model = kind(trainer="sgd", learning_rate=1e3, early_stopping=early_stopping, random_state=0)
    with pytest.raises(DivergenceError, match=r"diverged: by epoch \d+ .* rate ten times smaller"):
        model.fit(X, D[:, 0])


@pytest.mark.parametrize("trainer", ["sgd", "adam", "rprop", "lm"])
def test_without_early_stopping_every_epoch_sees_every_row(trainer):
    X, D = datasets.hermite(100, seed=0)
    model = MLPRegressor(trainer=trainer, max_epochs=7, early_stopping=False, scale=False)
    history = model.fit(X, D).history_
    assert (history.epochs, history.validation) == (7, None)
    assert_allclose(history.error[-1], 0.5 * np.mean((model.predict(X) - D) ** 2))


@pytest.mark.parametrize("trainer", ["sgd", "lm"])
def test_a_committee_answers_with_its_members_mean(trainer):
    X, y = make_friedman1(80, 5, random_state=0)
    model = MLPRegressor(4, trainer=trainer, max_epochs=5, n_networks=3, scale=False).fit(X, y)
    assert model.history_.error.shape[1] == 3
    assert_allclose(model.predict(X), np.mean([n.predict(X)[:, 0] for n in model.network_], axis=0))


@pytest.mark.parametrize(
    ("rows", "inputs", "trainer"),
    [(1000, 8, "bayes"), (100, 300, "lbfgs"), (10**6, 8, "adam")],
)
def test_auto_picks_by_size(rows, inputs, trainer):
    assert recipes.plan(MLPRegressor(), rows, [inputs, 32, 1], classify=False).trainer == trainer


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"trainer": "trainlm"}, "Choose from: auto, sgd"),
        ({"hidden": (0,)}, "Each size in hidden"),
        ({"hidden": (2000, 2000), "trainer": "lm"}, "trainer='adam'"),
        ({"trainer": "rprop", "batch_size": 4}, "Leave batch_size out"),
        ({"learning_rate": -1}, "must not be negative"),
        ({"n_networks": 0}, "n_networks must be"),
    ],
)
def test_a_bad_setting_is_explained(options, message):
    with pytest.raises(ValueError, match=message):
        MLPRegressor(**options).fit(*datasets.hermite(seed=0))


def test_single_precision_on_a_large_table_gives_the_same_model(monkeypatch):
    X, y = make_friedman1(500, random_state=0)
    model = MLPRegressor(trainer="adam", max_epochs=5, random_state=0)
    double = model.fit(X + 1e8, y).predict(X + 1e8)
    monkeypatch.setattr("annlab.estimators.mlp.SINGLE_PRECISION_NUMBERS", 1000)
    single = model.fit(X + 1e8, y).predict(X + 1e8)
    assert 0 < np.abs(single - double).max() < 1e-3


def test_folds_share_out_each_class_and_never_take_a_lone_row():
    groups = np.repeat([0, 1, 2], [40, 8, 1])
    fold = committee.folds(groups, 4, np.random.default_rng(0))
    assert [np.bincount(fold[groups == g]).tolist() for g in (0, 1)] == [[10] * 4, [2] * 4]
    assert fold[-1] == -1


def test_standard_scaling_survives_a_huge_offset():
    X = np.random.default_rng(0).normal([0, 1e9, 0], [1, 1, 1e-12], (70_000, 3))
    scaler = scaling.standard(X)
    assert_allclose(1 / scaler.factor, X.std(axis=0), rtol=1e-6)
    assert_allclose(scaler.undo(scaler.apply(X)), X, atol=1e-14)
