"""The fuzzy estimators, their rules in words, and their plots."""

import re
from itertools import combinations, product

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime
from sklearn.linear_model import RidgeCV
from sklearn.metrics import root_mean_squared_error as rmse

from annlab import ANFISRegressor, FNNRegressor, datasets
from annlab.core.fuzzy import bell, gaussian, grid, triangle
from annlab.estimators.fuzzy import readable
from annlab.viz import fuzzy as plots

both = pytest.mark.parametrize("kind", [FNNRegressor, ANFISRegressor])
WORDS = {"temp": {"cold": 10, "hot": 30}, "fan": {"slow": 0, "fast": 100}}
EXPERT = ["IF temp is cold THEN fan is slow", "if temp is Hot, then fan is fast."]
THREE = {"temp": {"cold": 10, "mild": 22, "hot": 34}, "fan": {"slow": 20, "mid": 50, "fast": 80}}
ADVICE = [f"IF temp is {a} THEN fan is {b}" for a, b in zip(*THREE.values(), strict=True)]


def room(rows=80):
    rng = np.random.default_rng(0)
    X = pd.DataFrame({"temp": rng.uniform(10, 30, rows), "year": rng.uniform(2020, 2021, rows)})
    fan = 50 + 40 * np.tanh((X.temp - 20) / 3) + 9 * (X.year - 2020)
    return X, pd.DataFrame({"fan": fan, "功率": 1e-4 * X.temp**2})


def by_hand(rules, X):
    """Predict from the sentences alone."""
    strengths, answers = [], []
    for rule in rules:
        conditions, conclusions = rule.removeprefix("IF ").split(" THEN ")
        strength = np.ones(len(X))
        for clause in conditions.split(" AND ") if conditions != "anything" else ():
            column, rest = clause.split(" is ")
            c, width, *b = map(float, re.findall(r"-?\d[\d.e+-]*", rest))
            x = X[column].to_numpy()
            if "half-base" in rest:
                strength *= triangle(x, c - width, c, c + width)
            else:
                strength *= bell(x, c, width, *b) if b else gaussian(x, c, width)
        strengths.append(strength)
        answers.append(
            [concluded(part, X) * np.ones(len(X)) for part in conclusions.split(" AND ")]
        )
    return np.einsum("kn,kpn->np", strengths / np.sum(strengths, axis=0), answers)


def concluded(text, X):
    if " = " in text:
        return np.asarray(X.eval(text.split(" = ")[1].replace("×", "*")))
    pairs = re.findall(r"\((\S+)\) with confidence ([^\s,]+)", text)
    return np.array(pairs, dtype=float).prod(axis=1).sum()


@pytest.mark.parametrize(
    "model",
    [
        FNNRegressor([3, 2], 4),
        FNNRegressor(n_rules=3),
        FNNRegressor(start=EXPERT, sets=WORDS),
        ANFISRegressor([3, 1]),
        ANFISRegressor(1),
        ANFISRegressor(2, "triangle"),
        ANFISRegressor(membership="gaussian", n_rules=3),
        ANFISRegressor(2, start=EXPERT, sets=WORDS),
    ],
    ids=str,
)
def test_the_rules_are_the_whole_model(model):
    X, Y = room()
    expected = model.set_params(max_epochs=20, random_state=0).fit(X, Y).predict(X)
    for digits, tolerance in (4, 0.01), (12, 1e-7):
        error = np.abs(by_hand(model.rules(digits), X) - expected).max(axis=0)
        assert (error < tolerance * Y.std()).all()
    assert " THEN fan " in model.rules()[0]
    assert " AND 功率 " in model.rules()[0]


@both
def test_a_wide_linear_table_gets_rules_as_good_as_ridge(kind):
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(560, 20))).add_prefix("c")
    Y = X.to_numpy() @ rng.normal(size=(20, 2)) + rng.normal(0, 2, (560, 2))
    model, ridge = kind(random_state=0).fit(X[:60], Y[:60]), RidgeCV().fit(X[:60], Y[:60])
    assert rmse(Y[60:], model.predict(X[60:])) < 1.05 * rmse(Y[60:], ridge.predict(X[60:]))
    assert_allclose(by_hand(model.rules(12), X), model.predict(X), atol=1e-6)


@pytest.mark.parametrize("n_sets", [None, [2, 3]])
def test_untrained_rules_say_what_the_expert_said_and_data_refine_them(n_sets):
    X, Y = room()
    model = FNNRegressor(n_sets, start=EXPERT, sets=WORDS, max_epochs=0).fit(X, 100 - Y.fan)
    cold, hot = gaussian(X.temp, 10, 8.493), gaussian(X.temp, 30, 8.493)
    assert_allclose(model.predict(X), 100 * hot / (cold + hot), atol=1)
    assert len(model.rules()) == (6 if n_sets else 2)
    assert model.rules()[0].startswith("IF temp is cold (centre 10, σ 8.493)")
    assert model.set_params(max_epochs=300).fit(X, Y.fan).score(X, Y.fan) > 0.95


@pytest.mark.parametrize("epochs", [None, 1000])
@pytest.mark.parametrize("n_sets", [None, [3, 2]])
def test_written_rules_survive_where_the_data_do_not_reach(n_sets, epochs):
    X, _ = room()
    winter, summer = X.assign(temp=6 + 0.4 * X.temp), X.assign(temp=34.0)
    noise = np.random.default_rng(0).normal(0, 4, len(X))
    fan = pd.Series(30 + noise, name="fan")  # the expert is wrong about winter
    written, trained = (
        FNNRegressor(n_sets, sets=THREE, start=ADVICE, max_epochs=n, random_state=0).fit(
            winter, fan
        )
        for n in (0, epochs)
    )
    assert_allclose(trained.predict(summer), written.predict(summer), atol=4)
    before, after = written.fuzzy_sets(), trained.fuzzy_sets()
    assert_allclose(after.table[:, 2], before.table[:, 2], atol=0.01)
    assert rmse(fan, trained.predict(winter)) < 1.1 * noise.std()


@pytest.mark.parametrize("noise", [0, 4])
@pytest.mark.parametrize(
    ("n_sets", "membership"), [(None, "bell"), ([3, 2], "gaussian"), (None, "triangle")]
)
def test_anfis_keeps_written_rules_where_the_data_do_not_reach(n_sets, membership, noise):
    X, _ = room()
    winter, summer = X.assign(temp=6 + 0.4 * X.temp), X.assign(temp=34.0)
    truth = 30 + 5 * np.sin(winter.temp / 3)
    fan = (truth + np.random.default_rng(0).normal(0, noise, len(X))).rename("fan")
    model = ANFISRegressor(n_sets, membership, sets=THREE, start=ADVICE, max_epochs=100)
    assert_allclose(model.fit(winter, fan).predict(summer), 80, atol=8)  # "mild" has a share too
    assert rmse(truth, model.predict(winter)) < 0.3 + noise / 2


def test_column_names_may_hold_the_keywords():
    X, Y = room()
    X.columns = ["salt and pepper (g)", "is wet"]
    rule = "IF is wet is low AND salt and pepper (g) is high THEN fan is very low"
    assert FNNRegressor(start=rule, max_epochs=0).fit(X, Y.fan).antecedents_.tolist() == [[2, 3]]


@both
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"start": "temp low, fan low"}, "Write it like"),
        ({"start": "IF tmp is low THEN fan is low"}, "one of: temp, year"),
        ({"start": "IF temp is icy THEN fan is low"}, "sets are: low, medium, high"),
        ({"start": "IF temp is low OR year is low THEN fan is low"}, "a rule for each case"),
        ({"start": []}, "holds no rule"),
        ({"sets": {"tmp": ["a", "b"]}}, "columns are: temp, year, fan"),
        ({"sets": {"temp": ["a", "a"]}}, "different set names"),
        ({"n_sets": [2, 2, 2]}, "lists 3 counts"),
        ({"n_sets": 0}, "n_sets must be a whole number"),
        ({"n_sets": 2, "n_rules": 2}, "one or the other"),
    ],
)
def test_bad_arguments_name_their_cure(kind, options, message):
    X, Y = room()
    with pytest.raises(ValueError, match=message):
        kind(**options).fit(X, Y.fan)


@both
def test_a_huge_grid_is_refused_with_its_count_and_the_alternative(kind):
    X = np.random.default_rng(0).normal(size=(30, 12))
    with pytest.raises(ValueError, match=r"16,777,216 rules.*clusters"):
        kind(4).fit(X, X[:, 0])


@both
@pytest.mark.filterwarnings("error")
def test_far_inputs_get_finite_answers_and_low_coverage(kind):
    X, D = datasets.sinc(60, seed=0)
    model, far = kind(3, max_epochs=5).fit(X, D), [[1e6, -1e6], [0, 1e6]]
    assert np.isfinite(model.predict(far)).all()
    assert model.coverage(far).max() < model.coverage(X).min() - 20


@both
def test_a_large_table_trains_in_batches(kind):
    X = np.random.default_rng(0).uniform(-2, 2, (6000, 1))
    y = np.sin(2 * X[:, 0])
    assert kind(7, max_epochs=10, random_state=0).fit(X, y).score(X, y) > 0.98


def test_seven_sets_fit_sinc_in_their_order():
    """The error depends on how near the peak a sample fell, since no rule concludes beyond it."""
    X, D = datasets.sinc(2000, seed=9)
    models = [FNNRegressor(7, max_epochs=1000).fit(*datasets.sinc(seed=k)) for k in range(3)]
    assert max(rmse(D, model.predict(X)) for model in models) < 0.3 * D.std()
    assert min(rmse(D, model.predict(X)) for model in models) < 0.02
    model = models[0]
    assert (np.diff(model.fuzzy_sets().centres.reshape(2, 7)) > 0).all()


def test_anfis_matches_jang_on_his_three_input_function():
    X, X_check = (np.array(list(product(np.arange(a, 6.1), repeat=3))) for a in (1, 1.5))
    y, y_check = ((1 + (x ** [0.5, -1, -1.5]).sum(axis=1)) ** 2 for x in (X, X_check))
    model = ANFISRegressor(2, max_epochs=200).fit(X, y)
    assert np.mean(np.abs(model.predict(X_check) / y_check - 1)) <= 0.011


@pytest.mark.filterwarnings("error")
def test_plots_show_the_model_and_keep_names_as_text():
    X, Y = room()
    X.columns = names = [r"$\oops$", "cost ($) in $^"]
    model = FNNRegressor(3, max_epochs=20).fit(X, Y.fan)
    sets, before = model.fuzzy_sets(), model.fuzzy_sets(initial=True)
    figure = plots.memberships(sets, X, before=before, columns=names, names=model.set_names_)
    figure.canvas.draw()
    x, mu = figure.axes[0].lines[1].get_data()
    assert_allclose(mu, gaussian(x, sets.centres[1], sets.widths[1]))
    assert [ax.get_xlabel() for ax in figure.axes] == names

    figure, (left, right) = plt.subplots(1, 2)
    shares = model.firing(X)[0]
    plots.firing(shares, model.rules(), left, top=3)
    plots.control_surface(model.predict, X, right, target=names[0])
    figure.canvas.draw()
    assert_allclose(sorted(bar.get_width() for bar in left.patches), np.sort(shares)[-3:])
    assert right.get_ylabel() == names[1]


@both
def test_four_rules_learn_xor(kind):
    X, D = datasets.logic("xor")
    assert_allclose(kind(2).fit(X, D).predict(X), D, atol=0.02)


def pollution(rows, seed):
    """An index that follows the worst of four skewed readings."""
    X = np.random.default_rng(seed).lognormal(4, 0.5, (rows, 4))
    return X, (X * [1.3, 0.8, 0.6, 0.5]).max(axis=1)


def noisy_plane(rows, seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(rows, 6))
    return X, 100 + 20 * X.sum(axis=1) + rng.normal(0, 30, rows)


@pytest.mark.parametrize("options", [{}, {"n_rules": 6}, {"n_sets": 2}], ids=str)
@pytest.mark.parametrize("table", [pollution, noisy_plane])
def test_five_layer_rules_are_in_range_distinct_and_true_to_the_model(table, options):
    X, y = table(250, seed=0)
    model = FNNRegressor(random_state=0, **options).fit(X, y)
    output_sets = model.y_scaling_.undo(model.output_sets_.T)
    assert_allclose([output_sets.min(), output_sets.max()], [y.min(), y.max()])
    conclusions = model.y_scaling_.undo(model.rule_means_)[:, 0]
    leading_rows = X[model.firing(X).argmax(axis=0)]
    assert_allclose(model.predict(leading_rows), conclusions, atol=0.16 * np.ptp(y))

    sets = model.fuzzy_sets()
    curves = np.exp(sets.firing(np.linspace(X.min(axis=0), X.max(axis=0), 200)).log_mu).T
    for a, b in combinations(range(len(curves)), 2):
        assert sets.inputs[a] != sets.inputs[b] or np.abs(curves[a] - curves[b]).max() > 0.05
    assert len(np.unique(sets.rules, axis=0)) == len(sets.rules)
    assert model.score(*table(1000, seed=1)) > (0.85 if table is pollution else 0.5)


def test_the_penalty_on_untrue_rules_has_the_right_gradient():
    X, D = datasets.sinc(40, seed=0)
    net = readable.ReadableFiveLayer(grid(X, 3), [-1, 0, 1], X, ordered=True)
    net.theta[...] = np.random.default_rng(0).normal(0, 3, net.theta.shape)
    leads, allowed = net.forward(X).firing.r.argmax(axis=0), 2 * readable.TOLERANCE
    ours = net.gradient(X, D)

    def penalised(params):
        net.params = params
        excess = np.maximum(np.abs(net.means - net.predict(X[leads])) - allowed, 0)
        assert excess.any()
        return net.error(X, D) + 0.5 * readable.PULL * np.sum(excess**2) / len(X)

    theirs = approx_fprime(net.params.copy(), penalised, 1e-7)
    assert_allclose(ours[:-3], theirs[:-3], atol=1e-5)  # the three output sets never move


@pytest.mark.parametrize("seed", range(5))
def test_anfis_does_not_explode_on_skewed_inputs(seed):
    X = np.random.default_rng(seed).lognormal(size=(1300, 2))
    y = np.log(X).sum(axis=1)
    assert ANFISRegressor(random_state=seed).fit(X[:300], y[:300]).score(X[300:], y[300:]) > 0.92


@both
def test_many_irrelevant_inputs_are_left_out_of_the_rules(kind):
    rng = np.random.default_rng(0)
    X = rng.uniform(-2, 2, (800, 25))
    y = np.sin(2 * X[:, 0]) + X[:, 1] ** 2 + rng.normal(0, 0.1, 800)
    model = kind(random_state=0).fit(X[:300], y[:300])
    assert model.score(X[300:], y[300:]) > 0.95
    assert set(re.findall(r"x\d+", " ".join(model.rules()))) == {"x1", "x2"}
