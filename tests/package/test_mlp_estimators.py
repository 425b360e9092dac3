import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn import neural_network
from sklearn.datasets import load_diabetes, load_digits, make_friedman1
from sklearn.linear_model import RidgeCV
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import scale

from annlab import DivergenceError, MLPClassifier, MLPRegressor, datasets
from annlab.estimators import scaling
from annlab.estimators.mlp import trainers

TRAINERS = pytest.mark.parametrize("trainer", ["auto", *trainers.TRAINERS])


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


@pytest.mark.parametrize(("rows", "inputs"), [(15, 3), (200, 6), (40, 120), (4000, 60)])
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
    assert np.mean(ratios) < 1.1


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
    ("rows", "inputs", "noise", "trainer"),
    [(300, 2, 0, "bayes"), (300, 2, 1, "lbfgs"), (5000, 12, 0, "adam")],
)
def test_auto_picks_by_size_and_noise(rows, inputs, noise, trainer):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(rows, inputs))
    model = MLPRegressor(random_state=0).fit(X, np.sin(X[:, 0]) + rng.normal(0, noise, rows))
    assert model.trainer_ == trainer
    assert f"trainer='{trainer}'" in model.summary()


@pytest.mark.parametrize("seed", range(3))
def test_the_two_spirals_are_learned(seed):
    def spirals(steps):
        angle, radius = steps * np.pi / 16, 6.5 * (104 - steps) / 104
        arm = np.column_stack([radius * np.sin(angle), radius * np.cos(angle)])
        return np.vstack([arm, -arm]), np.repeat([0, 1], len(arm))

    model = MLPClassifier(random_state=seed).fit(*spirals(np.arange(97)))
    assert model.score(*spirals(np.arange(97))) > 0.97
    assert model.score(*spirals(np.arange(96) + 0.5)) > 0.9


def test_the_answer_is_the_networks_alone_even_where_a_line_would_do():
    X, y = load_diabetes(return_X_y=True)
    model = MLPRegressor(random_state=0).fit(X, y)
    outputs = model.network_.predict(model.x_scaling_.apply(X)).mean(axis=0)
    assert_allclose(model.predict(X), model.y_scaling_.undo(outputs)[:, 0])


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_a_large_table_is_fitted_better_than_by_scikit_learn():
    X, y = make_friedman1(7000, 12, noise=1, random_state=0)
    X, y = scale(X), scale(y)
    ours, theirs = (
        model.fit(X[:5000], y[:5000]).score(X[5000:], y[5000:])
        for model in (MLPRegressor(random_state=0), neural_network.MLPRegressor(random_state=0))
    )
    assert ours > theirs


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"trainer": "trainlm"}, "Choose from: auto, sgd"),
        ({"hidden": (0,)}, "Each size in hidden"),
        ({"hidden": (2000, 2000), "trainer": "lm"}, "trainer='adam'"),
        ({"trainer": "rprop", "batch_size": 4}, "Leave batch_size out"),
        ({"trainer": "lm", "learning_rate": 0.1}, "learning_rate has no effect with trainer='lm'"),
        ({"trainer": "lbfgs", "momentum": 0.5}, "Leave momentum out"),
        ({"trainer": "bayes", "batch_size": 1000}, "Leave batch_size out"),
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
    monkeypatch.setattr("annlab.estimators.mlp.estimator.SINGLE_PRECISION_NUMBERS", 1000)
    single = model.fit(X + 1e8, y).predict(X + 1e8)
    assert 0 < np.abs(single - double).max() < 1e-3


def test_standard_scaling_survives_a_huge_offset():
    X = np.random.default_rng(0).normal([0, 1e9, 0], [1, 1, 1e-12], (70_000, 3))
    scaler = scaling.standard(X)
    assert_allclose(1 / scaler.factor, X.std(axis=0), rtol=1e-6)
    assert_allclose(scaler.undo(scaler.apply(X)), X, atol=1e-14)
