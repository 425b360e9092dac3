import tracemalloc
from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime, least_squares
from sklearn.linear_model import BayesianRidge, Ridge
from sklearn.neural_network import MLPRegressor

from annlab import (
    LBFGS,
    MLP,
    Adam,
    AdaptiveRate,
    BayesianRegularisation,
    GradientDescent,
    LevenbergMarquardt,
    Rprop,
    datasets,
    train,
)
from annlab.core import ACTIVATIONS
from annlab.core.marquardt import gauss_newton

X, D = datasets.hermite(40, seed=0)
rng = np.random.default_rng(0)
A = rng.normal(size=(60, 4))
y = A @ [1, -2, 0.5, 0] + 1 + rng.normal(size=60)
A1 = np.column_stack([A, np.ones(60)])


@pytest.mark.parametrize(
    "kind", [GradientDescent, AdaptiveRate, Rprop, Adam, LBFGS, LevenbergMarquardt]
)
def test_with_decay_a_linear_unit_reaches_ridge_regression(kind):
    net = MLP([4, 1], seed=0)
    history = train(net, A, y, kind(decay=0.3), max_epochs=1500)
    ridge = Ridge(0.3 * len(A), fit_intercept=False).fit(A1, y)
    assert_allclose(net.params, ridge.coef_, atol=0.15 if kind is AdaptiveRate else 2e-3)
    assert_allclose(history.error[-1], net.error(A, y))


@pytest.mark.parametrize("kind", [AdaptiveRate, Rprop, Adam])
def test_a_stack_equals_each_network_alone(kind):
    stack, rates = MLP([1, 4, 1], n_networks=5, seed=0), np.geomspace(0.01, 3, 5)
    singles = list(stack)
    options = {"max_epochs": 20, "on_divergence": "stop"}
    train(stack, X, D, kind(rates[:, None], decay=rates[:, None] / 100), **options)
    for net, rate, together in zip(singles, rates, stack.params, strict=True):
        train(net, X, D, kind(rate, decay=rate / 100), **options)
        assert_allclose(net.params, together, atol=1e-8)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_adam_follows_scikit_learn():
    peer = MLPRegressor(
        hidden_layer_sizes=(4,), activation="tanh", alpha=0, batch_size=8, shuffle=False,
        learning_rate_init=0.01, epsilon=1e-10, max_iter=1, warm_start=True, random_state=0,
    ).fit(X, D[:, 0])  # fmt: skip
    net = MLP.from_weights(peer.coefs_, peer.intercepts_)
    peer.set_params(max_iter=10).fit(X, D[:, 0])
    train(net, X, D, Adam(0.01), batch_size=8, shuffle=False, max_epochs=10)
    assert_allclose(net.predict(X)[:, 0], peer.predict(X), atol=1e-5)


def test_the_adaptive_rate_undoes_bad_steps():
    optimiser = AdaptiveRate(1e3)
    error = train(MLP([1, 4, 1], seed=0), X, D, optimiser, max_epochs=100).error
    assert error[1] == error[0] > 2 * error[-1]
    assert (error[1:] <= 1.04 * error[:-1]).all()
    assert {round(float(b / a), 9) for a, b in pairwise(optimiser.rates)} == {0.7, 1, 1.05}


def test_rprop_by_hand():
    net = MLP.from_weights([[[0.0]]], [[0.0]])
    history = train(net, [1, -1], [0.2, -0.2], Rprop(0.07), max_epochs=5, record=True)
    assert_allclose(history.params[:, 0], np.cumsum([0, 0.07, 0.084, 0.1008, 0, -0.0504]))


@pytest.mark.parametrize("activation", ACTIVATIONS)
@pytest.mark.parametrize("sizes", [[4, 1], [4, 3, 1], [4, 3, 2, 3]])
def test_the_jacobian_matches_finite_differences(sizes, activation):
    net = MLP(sizes, activation, activation, seed=0)
    expected = approx_fprime(net.params, lambda w: net.with_params(w).predict(A[:7]).ravel())
    assert_allclose(net.jacobian(net.forward(A[:7])), expected, atol=1e-6)


def test_gauss_newton_in_blocks_is_right_and_small():
    rows, targets = np.random.default_rng(0).normal(size=(2, 40_000, 2))
    net = MLP([2, 20, 2], seed=0)
    tracemalloc.start()
    H, g = gauss_newton(net, rows, targets)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    J = net.jacobian(net.forward(rows))
    assert_allclose(H, J.T @ J / len(rows), atol=1e-12)
    assert_allclose(g, net.gradient(rows, targets), atol=1e-12)
    assert peak < J.nbytes / 5


@pytest.mark.parametrize("kind", [LevenbergMarquardt, LBFGS])
def test_it_converges_to_the_minimum_that_minpack_finds(kind):
    net, targets = MLP([4, 1], output="tanh", seed=0), np.tanh(y)
    peer = least_squares(lambda w: np.tanh(A1 @ w) - targets, net.params, method="lm", ftol=1e-15)
    history = train(net, A, targets, kind())
    assert history.reason == "converged"
    assert (np.diff(history.error) <= 0).all()
    assert_allclose(net.params, peer.x, atol=1e-5)


def test_one_undamped_step_with_decay_is_ridge_regression():
    net = MLP([4, 1], seed=0)
    train(net, A, y, LevenbergMarquardt(damping=0, decay=0.3), max_epochs=1)
    assert_allclose(net.params, Ridge(0.3 * len(A), fit_intercept=False).fit(A1, y).coef_)


def test_a_singular_system_raises_the_damping():
    rows, optimiser = np.full((5, 3), 1e4), LevenbergMarquardt(damping=0)
    net = MLP([3, 1], seed=0)
    train(net, rows, np.arange(5), optimiser)
    assert optimiser.dampings[0] > optimiser.damping
    assert_allclose(net.predict(rows), 2)


def test_bayesian_regularisation_agrees_with_bayesian_ridge():
    peer = BayesianRidge(
        alpha_1=0, alpha_2=0, lambda_1=0, lambda_2=0, fit_intercept=False, tol=1e-12
    )
    peer.fit(A1, y)
    net, optimiser = MLP([4, 1], seed=0), BayesianRegularisation()
    train(net, A, y, optimiser)
    assert_allclose(optimiser.decays[-1], peer.lambda_ / peer.alpha_ / len(A), rtol=1e-3)
    assert_allclose(net.params, peer.coef_, atol=1e-4)


def test_monitor_changes_the_record_but_not_the_training():
    nets = [MLP([1, 4, 1], seed=0) for _ in range(2)]
    for net, monitor in zip(nets, (None, 10), strict=True):
        history = train(net, X, D, Adam(), batch_size=8, max_epochs=3, seed=0, monitor=monitor)
    assert_allclose(nets[0].params, nets[1].params)
    assert_allclose(history.error[-1], net.error(X[::4], D[::4]))


@pytest.mark.parametrize(
    ("net", "message"),
    [
        (MLP([1, 2000, 1]), "at most 4,000 weights"),
        (MLP([1, 1], n_networks=2), "one network at a time"),
        (MLP([1, 1], output="logistic", loss="cross_entropy"), "needs loss='squared'"),
    ],
)
def test_levenberg_marquardt_explains_what_it_cannot_do(net, message):
    with pytest.raises(ValueError, match=message):
        train(net, X, D > 1, LevenbergMarquardt())
