"""Training goes on from one call of train to the next, and says when inputs need scaling."""

from copy import deepcopy

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import minimize

from annlab import (
    LBFGS,
    MLP,
    Adam,
    AdaptiveRate,
    BayesianRegularisation,
    DivergenceError,
    GradientDescent,
    LevenbergMarquardt,
    MLPRegressor,
    Rprop,
    datasets,
    train,
    viz,
)
from annlab.core import Stepper
from annlab.core.fuzzy import ANFIS, grid

X, D = datasets.hermite(30, seed=0)


class HeavyBall(Stepper):
    def start(self, net):
        self.change = 0

    def step(self, net, signals, D):
        self.change = 0.9 * self.change - 0.01 * self.gradient(net, signals, D)
        net.params += self.change


def mlp():
    return MLP([1, 4, 1], seed=0)


@pytest.mark.parametrize(
    ("net", "optimiser", "batch_size"),
    [
        *((mlp(), GradientDescent(0.01, 0.9), size) for size in (None, 1, 7)),
        (MLP([1, 4, 1], n_networks=3, seed=0), Adam(), 7),
        (ANFIS(grid(X, 3), ridge="auto"), Adam(), None),
        (mlp(), HeavyBall(), 7),
        *((mlp(), kind(), None) for kind in (Rprop, AdaptiveRate, LBFGS, LevenbergMarquardt)),
        (mlp(), BayesianRegularisation(), None),
    ],
)
def test_many_calls_of_one_epoch_equal_one_call_of_many(net, optimiser, batch_size):
    whole, options = net.copy(), {"batch_size": batch_size, "seed": 1}
    history = train(whole, X, D, optimiser, max_epochs=40, **options)
    errors = [train(net, X, D, optimiser, max_epochs=1, **options).error[-1] for _ in range(40)]
    assert_array_equal(net.params, whole.params)
    assert_allclose(errors[: len(history.error) - 1], history.error[1:])


def test_a_rule_of_your_own_trains_like_the_one_it_imitates():
    own, built_in = mlp(), mlp()
    for net, optimiser in (own, HeavyBall()), (built_in, GradientDescent(0.01, 0.9)):
        train(net, X, D, optimiser, batch_size=7, max_epochs=5, seed=0)
    assert_allclose(own.params, built_in.params)


@pytest.mark.parametrize("kind", [AdaptiveRate, LBFGS, LevenbergMarquardt, BayesianRegularisation])
def test_the_rows_may_change_between_calls(kind):
    net, optimiser = MLP([1, 1], seed=0), kind()
    train(net, X, D, optimiser, max_epochs=300)
    history = train(net, X, 2 * X + 5, optimiser, max_epochs=300)
    assert_allclose(net.params, [2, 5], atol=0.01)
    assert_allclose(history.error[-1], net.error(X, 2 * X + 5), atol=1e-12)


def test_a_run_can_be_copied_and_its_rate_changed():
    net, optimiser = mlp(), Adam()
    train(net, X, D, optimiser, max_epochs=5)
    twin, twin_optimiser = deepcopy((net, optimiser))
    before, twin_optimiser.rate = net.params.copy(), 2 * optimiser.rate
    train(net, X, D, optimiser, max_epochs=1)
    train(twin, X, D, twin_optimiser, max_epochs=1)
    assert_allclose(twin.params - before, 2 * (net.params - before))


def test_divergence_leaves_no_momentum_behind():
    net, fresh, optimiser = mlp(), mlp(), GradientDescent(1e3, 0.9)
    with pytest.raises(DivergenceError):
        train(net, X, D, optimiser)
    optimiser.rate = 0.01
    train(net, X, D, optimiser, max_epochs=5)
    train(fresh, X, D, GradientDescent(0.01, 0.9), max_epochs=5)
    assert_array_equal(net.params, fresh.params)


def test_lbfgs_keeps_up_with_scipy():
    def objective(w):
        return (at := net.with_params(w)).error(X, D), at.gradient(X, D)

    ours, theirs = [], []
    for net in MLP([1, 6, 1], n_networks=15, seed=0):
        peer = minimize(objective, net.params, jac=True, method="L-BFGS-B",
                        options={"maxiter": 100, "ftol": 0, "gtol": 0})  # fmt: skip
        error = train(net, X, D, optimiser := LBFGS(), max_epochs=100).error[-1]
        ours.append((error, optimiser.evaluations))
        theirs.append((peer.fun, peer.nfev))
    assert (np.median(ours, axis=0) < 1.3 * np.median(theirs, axis=0)).all()


@pytest.mark.parametrize("kind", [LBFGS, LevenbergMarquardt, Adam])
@pytest.mark.parametrize("seed", range(3))
def test_unscaled_inputs_are_reported_as_saturation(kind, seed):
    with pytest.warns(RuntimeWarning, match="saturated.*Scale the inputs"):
        history = train(MLP([1, 4, 1], seed=seed), X + 5000, D, kind(), max_epochs=100)
    assert history.reason == ("max_epochs" if kind is Adam else "saturated")


@pytest.mark.filterwarnings("error")
def test_saturated_units_that_fit_well_are_no_fault():
    net = MLP.from_weights([[[1.0]], [[1.0]]], [[0.0], [0.0]])
    assert train(net, [-50, 50], [-1, 1], LBFGS()).reason == "converged"


def test_training_an_estimators_network_leaves_the_estimator_alone():
    model = MLPRegressor(4, trainer="lm", max_epochs=10, random_state=0).fit(X, 100 * D)
    before, net = model.predict(X), model.network_
    train(net, X, 100 * D, Adam(0.1), max_epochs=10)
    assert (net.params != model.network_.params).any()
    assert_array_equal(model.predict(X), before)


def test_curves_takes_a_history_as_well_as_its_errors():
    history = train(mlp(), X, D, max_epochs=5)
    assert_array_equal(viz.curves(history).lines[0].get_ydata(), history.error)
