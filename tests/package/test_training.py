import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.neural_network import MLPRegressor

from annlab import MLP, DivergenceError, GradientDescent, datasets, progress, train
from annlab.core.training import batches

X, D = datasets.hermite(30, seed=0)
HELD_OUT = datasets.hermite(30, seed=1)


@pytest.mark.parametrize("batch_size", [1, 7, None])
@pytest.mark.parametrize(
    "rules",
    [{}, {"goal": 0.2}, {"min_change": 0.01}, {"validation": HELD_OUT, "patience": 3}],
    ids=lambda rules: "-".join(rules),
)
def test_32_networks_together_equal_each_alone(batch_size, rules):
    stack = MLP([1, 5, 3, 1], n_networks=32, seed=0)
    singles = list(stack)
    rates = np.linspace(0.005, 0.05, 32)
    options = {"batch_size": batch_size, "max_epochs": 25, "seed": 1, "record": True, **rules}
    together = train(stack, X, D, GradientDescent(rates[:, None], 0.5), **options)
    assert not rules or len(set(together.epochs)) > 1, "they should stop at different epochs"
    for r, net in enumerate(singles):
        alone = train(net, X, D, GradientDescent(rates[r], 0.5), **options)
        assert (alone.epochs, alone.reason) == (together.epochs[r], together.reason[r])
        assert_allclose(net.params, stack.params[r], atol=1e-10)
        assert_allclose(alone.error, together.error[: alone.epochs + 1, r], atol=1e-10)
        assert_allclose(alone.params[-1], together.params[-1, r], atol=1e-10)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("batch_size", [1, 7, 30])
def test_momentum_descent_follows_scikit_learn(batch_size):
    peer = MLPRegressor(
        hidden_layer_sizes=(4, 3), activation="tanh", solver="sgd", alpha=0, batch_size=batch_size,
        learning_rate_init=0.01, momentum=0.8, nesterovs_momentum=False, shuffle=False,
        max_iter=1, warm_start=True, random_state=0,
    ).fit(X, D[:, 0])  # fmt: skip
    net = MLP.from_weights(peer.coefs_, peer.intercepts_)
    peer.set_params(max_iter=5).fit(X, D[:, 0])
    train(net, X, D, GradientDescent(0.01, 0.8), batch_size=batch_size, shuffle=False, max_epochs=5)
    assert_allclose(net.predict(X)[:, 0], peer.predict(X), atol=1e-10)


def test_a_linear_unit_reaches_the_least_squares_line():
    net = MLP([1, 1], seed=0)
    train(net, X, D, max_epochs=500)
    assert_allclose(net.params, np.polyfit(X[:, 0], D[:, 0], 1), atol=1e-8)


@pytest.mark.parametrize(("columns", "size"), [(1, 7), (5000, 7), (5000, 1), (5000, 40)])
def test_an_epoch_visits_every_row_once_in_a_fresh_order(columns, size):
    rows, rng = np.repeat(np.arange(100.0)[:, None], columns, axis=1), np.random.default_rng(0)
    first, second = (list(batches(rows, -rows[:, :1], size, rng)) for _ in range(2))
    assert all(len(x) == size for x, _ in first[:-1])
    assert all((x[:, :1] == -d).all() for x, d in first)
    order, next_order = (np.vstack([x for x, _ in epoch])[:, 0] for epoch in (first, second))
    assert sorted(order) == list(range(100))
    assert list(order) != list(next_order)


@pytest.mark.parametrize("batch_size", [1, None])
def test_history_row_n_is_the_state_after_n_epochs(batch_size):
    net = MLP([1, 4, 1], seed=0)
    start = net.params.copy()
    history = train(net, X, D, GradientDescent(0.01), batch_size=batch_size, max_epochs=6,
                    validation=HELD_OUT, record=True)  # fmt: skip
    assert (history.epochs, history.reason) == (6, "max_epochs")
    assert_array_equal(history.params[[0, -1]], [start, net.params])
    assert_allclose(history.error, net.with_params(history.params).error(X, D))
    assert_allclose(history.validation, net.with_params(history.params).error(*HELD_OUT))


def test_the_goal_stops_at_its_first_crossing():
    history = train(MLP([1, 6, 1], seed=0), X, D, goal=0.1, max_epochs=10_000)
    assert history.reason == "goal"
    assert history.error[-1] <= 0.1 < history.error[:-1].min()


def test_the_plateau_rule_stops_at_the_first_small_change():
    history = train(MLP([1, 6, 1], seed=0), X, D, min_change=0.01)
    change = np.abs(np.diff(history.error)) / history.error[:-1]
    assert history.reason == "plateau"
    assert change[-1] <= 0.01 < change[:-1].min()


def test_patience_returns_to_the_best_epoch():
    net, opposite = MLP([1, 6, 1], seed=0), (X, 2 * D.mean() - D)
    history = train(net, X, D, validation=opposite, patience=5)
    assert history.reason == "validation"
    assert history.epochs - 5 == history.best_epoch == history.validation.argmin()
    assert_allclose(net.error(*opposite), history.validation.min())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", [{}, {"max_epochs": 3}, {"validation": HELD_OUT, "patience": 2}])
def test_divergence_is_explained_and_undone(rules):
    net = MLP([1, 6, 1], seed=0)
    before = net.params.copy()
    with pytest.raises(DivergenceError, match=r"diverged: by epoch \d+ .* rate ten times smaller"):
        train(net, X, D, GradientDescent(1e3), **rules)
    assert_array_equal(net.params, before)


def test_one_diverging_network_can_be_left_behind():
    stack = MLP([1, 6, 1], n_networks=2, seed=0)
    sound, before = stack[0], stack.params.copy()
    history = train(stack, X, D, GradientDescent([[0.05], [1e3]]), on_divergence="stop")
    train(sound, X, D, GradientDescent(0.05))
    assert list(history.reason) == ["max_epochs", "diverged"]
    assert_allclose(stack.params, [sound.params, before[1]])


def test_jitter_around_a_perfect_fit_is_not_divergence():
    net = MLP([1, 1], seed=0)
    history = train(net, X, net.predict(X) + 1e-9 * D, GradientDescent(0.15), batch_size=1,
                    max_epochs=3, seed=0)  # fmt: skip
    assert history.reason == "max_epochs"


def test_a_reused_optimiser_and_seed_repeat_a_run_and_touch_nothing_else():
    optimiser, inputs = GradientDescent(0.01, 0.9), X.copy()
    inputs.flags.writeable = False
    first, second = (
        train(MLP([1, 4, 1], seed=0), inputs, D, optimiser, batch_size=4, max_epochs=5, seed=3)
        for _ in range(2)
    )
    assert_array_equal(first.error, second.error)


def test_only_long_training_shows_progress(capsys, monkeypatch):
    train(MLP([1, 4, 1]), X, D, max_epochs=5)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    train(MLP([1, 4, 1]), X, D, max_epochs=5, progress=False)
    assert capsys.readouterr().err == ""
    train(MLP([1, 4, 1]), X, D, max_epochs=5)
    assert "training" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"batch_size": 0}, "batch_size must be"),
        ({"max_epochs": 1e3}, "max_epochs must be a whole number"),
        ({"goal": -1}, "goal must not be negative"),
        ({"patience": 3}, r"validation=\(X, D\)"),
        ({"validation": (X, D[:5])}, "In the validation data"),
        ({"optimiser": 0.1}, "such as GradientDescent"),
        ({"optimiser": GradientDescent([0.1, 0.2])}, "Give one number"),
        ({"record": True, "max_epochs": 10**9}, "the limit is"),
    ],
)
def test_a_bad_option_is_explained(options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        train(MLP([1, 4, 1]), X, D, **options)
