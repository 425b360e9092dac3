"""The RBF core, against SciPy, scikit-learn, finite differences and brute force."""

import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.interpolate import RBFInterpolator
from scipy.linalg import null_space
from scipy.spatial.distance import cdist, pdist
from scipy.stats import entropy, multivariate_normal
from sklearn.cluster import KMeans
from sklearn.linear_model import Ridge

from annlab import datasets
from annlab.core import GradientDescent, LevenbergMarquardt, check_gradient, rbf, train
from annlab.core.rbf import RBF, online
from annlab.viz.rbf import basis_functions, clusters

bases = pytest.mark.parametrize("basis", rbf.BASES)
seeds = given(st.integers(0, 10**6))


def table(seed=0, rows=30, outputs=2):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(rows, 3))
    return X, np.sin(X @ rng.normal(size=(3, outputs))) + rng.normal(1, 0.1, (rows, outputs))


def test_responses_far_from_the_origin():
    X = table()[0] + 1e8
    assert_allclose(rbf.design_matrix(X, X[:5], 2), np.exp(-(cdist(X, X[:5]) ** 2) / 8))


def test_width_rules_and_conventions():
    T = table(rows=600)[0]  # more than one block
    assert rbf.dmax_width(T) == pytest.approx(pdist(T).max() / 1200**0.5)
    assert_allclose(rbf.nearest_widths(T, 2), np.sort(cdist(T, T))[:, 1] * 2**0.5)
    assert_allclose(rbf.nearest_widths([0, 1, 1, 4], 2**0.5), [1, 1, 1, 3])
    at_s = [rbf.design_matrix([3], [0], 3 * k).item() for k in rbf.CONVENTIONS.values()]
    assert_allclose(at_s, [np.exp(-0.5), np.exp(-1), 0.5])
    with pytest.raises(ValueError, match="two distinct"):
        rbf.dmax_width([1, 1])


@bases
@pytest.mark.parametrize("bias", [False, True])
@pytest.mark.parametrize("ridge", [0, 0.1])
@pytest.mark.filterwarnings("ignore:`degree` should not")
def test_interpolation_agrees_with_scipy(basis, bias, ridge):
    (X, D), new, sigma = table(), table(1)[0], 0.8
    height = rbf.design_matrix([0], [0], sigma, basis).item()  # SciPy's bases are 1 at the centre
    epsilon = 1 / sigma / (2**0.5 if basis == "gaussian" else 1)
    theirs = RBFInterpolator(X, D, None, ridge / height, basis, epsilon, degree=bias - 1)
    net = RBF.interpolating(X, D, sigma, ridge, basis, bias=bias)
    assert_allclose(net.predict(new), theirs(new), atol=1e-8)


@pytest.mark.parametrize("ridge", [0, 1e-12, 0.3])
@pytest.mark.parametrize("in_blocks", [False, True])
def test_every_read_out_agrees_with_scikit_learn(ridge, in_blocks, monkeypatch):
    if in_blocks:
        monkeypatch.setattr(rbf.network, "WHOLE_G", 0)
    X, D = table(rows=7000)  # more than one block
    net = RBF(X[:20], 1, 2).solve(X, D, ridge)
    G = net.hidden(X)
    theirs = Ridge(ridge, solver="svd").fit(G, D)
    plain = rbf.ridge_weights(G, D, ridge) if ridge else rbf.pseudo_inverse_weights(G, D)
    for W, b in (plain, (net.weights, net.bias)):
        assert_allclose(W, theirs.coef_.T, atol=1e-7)
        assert_allclose(b, theirs.intercept_, atol=1e-7)


@pytest.mark.parametrize(("ridge", "name"), [(0, "pseudo_inverse_weights"), (1, "ridge_weights")])
def test_solve_runs_the_functions_that_the_book_shows(ridge, name, monkeypatch):
    monkeypatch.setattr(rbf.readout, name, lambda *_: ([[7]], [8]))
    assert_array_equal(RBF([0], 1).solve([0, 1], [0, 1], ridge).params[:2], [7, 8])


def test_leave_one_out_equals_refitting():
    X, D = table()
    G = rbf.design_matrix(X, X[:8], 1)
    fits = [Ridge(0.1).fit(np.delete(G, k, 0), np.delete(D, k, 0)) for k in range(30)]
    expected = D - [fit.predict(G)[k] for k, fit in enumerate(fits)]
    assert_allclose(rbf.leave_one_out(G, D, 0.1), expected)


@pytest.mark.parametrize("exact", [False, True])
def test_the_evidence_is_a_gaussian_density(exact):
    X, D = table(outputs=1)
    G = rbf.design_matrix(X, X if exact else X[:8], 1)
    spectrum = (rbf.Spectrum.of_interpolation if exact else rbf.Spectrum.of)(G, D)
    B = null_space(np.ones((1, 30)))  # the directions that the bias cannot reach
    d, gaps = B.T @ D[:, 0], []
    for ridge in (1e-3, 0.1, 10):
        C = np.eye(29) + B.T @ (G if exact else G @ G.T) @ B / ridge
        density = multivariate_normal(cov=C * (d @ np.linalg.solve(C, d)) / 29)
        gaps.append(density.logpdf(d) - rbf.log_evidence(spectrum, ridge))
    assert np.ptp(gaps) < 1e-6


@seeds
def test_each_ols_pick_equals_brute_force(seed):
    X, D = table(seed, 15)
    G, bias = rbf.design_matrix(X, X, 1), bool(seed % 2)

    def error(columns):
        A = np.column_stack([G[:, columns], np.full(15, float(bias))])
        return np.sum((D - A @ np.linalg.lstsq(A, D, rcond=None)[0]) ** 2)

    run, chosen = rbf.orthogonal_least_squares(G, D, 6, bias=bias), []
    for _ in range(6):
        chosen.append(min(range(15), key=lambda i: error([*chosen, i])))
    assert_array_equal(run.chosen, chosen)
    assert_allclose(run.unexplained, [error(chosen[:n]) / error([]) for n in range(7)])
    assert_allclose(run.ratios.max(axis=1), -np.diff(run.unexplained))


def test_ols_stops_at_its_goal_or_when_nothing_is_new():
    X, D = table()
    G = rbf.design_matrix(X, X, 1)
    left = rbf.orthogonal_least_squares(G, D, 30, goal=0.2).unexplained
    assert left[-1] <= 0.2 < left[-2]
    assert len(rbf.orthogonal_least_squares(G[:, [0, 1, 0, 1]], D, 4).chosen) == 2


@seeds
def test_kmeans_agrees_with_scikit_learn(seed):
    X = table(seed, 100)[0]
    ours, theirs = rbf.kmeans(X, 4, init="first"), KMeans(4, init=X[:4], tol=0).fit(X)
    assert_allclose(ours.centres, theirs.cluster_centers_, atol=1e-12)
    assert ours.distortion == pytest.approx(theirs.inertia_ / 100)


def test_an_empty_cluster_keeps_its_centre():
    run = rbf.kmeans([0, 1, 10, 11], 3, init=[0, 5, 11])
    assert_allclose(run.centres[:, 0], [0.5, 5, 10.5])
    assert len(run.path) == 2


def test_online_kmeans_keeps_running_means_and_a_true_record():
    X = table()[0]
    run = rbf.online_kmeans(X, 3, max_epochs=2, record=True, seed=0)
    assert_array_equal(run.winners, [cdist(X[[k]], T).argmin() for k, T in
                                     zip(run.samples, run.path[:-1], strict=True)])  # fmt: skip
    for i in range(3):
        seen = np.vstack([run.path[0, i], X[run.samples[run.winners == i]]])
        assert_allclose(run.centres[i], seen.mean(axis=0))


def test_a_weighted_update_by_hand():
    s = np.array([6.0, 0.5])  # s r² is 6 and 2, so the further centre wins
    assert online.weighted_winner(np.array([1.0]), np.array([[0.0], [3.0]]), s, beta=0.75) == 1
    assert_allclose(s, [0.75 * 6, 0.75 * 0.5 + 0.25 * 4])
    assert online.entropy_rate(s) == pytest.approx(1 - entropy(s, base=2))


@pytest.mark.parametrize("rate", [None, 0.05])
def test_weighting_finds_clusters_that_plain_kmeans_misses(rate):
    grid = np.mgrid[:3, :3].reshape(2, -1).T
    X = np.repeat(grid, 20, axis=0) + np.random.default_rng(0).normal(0, 0.08, (180, 2))

    def found(weighted):
        runs = (rbf.online_kmeans(X, 9, weighted=weighted, rate=rate, seed=k) for k in range(10))
        return sum(cdist(grid, run.centres).min(axis=1).max() < 0.25 for run in runs)

    assert found(True) >= 9 > 5 >= found(False)


@bases
@pytest.mark.parametrize("normalised", [False, True])
@pytest.mark.parametrize("learn", ["weights", "centres", "all"])
def test_gradient_and_jacobian_equal_finite_differences(basis, normalised, learn):
    X, D = table()
    net = RBF(X[:4], [0.7, 1, 1.5, 2], 2, basis, normalised=normalised, learn=learn)
    net = pickle.loads(pickle.dumps(net))
    net.params = net.params + np.random.default_rng(0).normal(0, 0.3, net.params.size)
    assert check_gradient(net, X, D) < 1e-7
    J, before = net.jacobian(net.forward(X)), net.predict(X)
    step = np.random.default_rng(1).normal(0, 1e-7, net.params.size)
    net.params = net.params + step
    assert_allclose(J @ step, (net.predict(X) - before).ravel(), atol=1e-11)


def test_lms_approaches_least_squares_and_moving_centres_beats_it():
    X, D = datasets.hermite(seed=0)
    T = np.linspace(-4, 4, 5)
    solved, lms = RBF(T, 0.7).solve(X, D), RBF(T, 0.7, learn="weights")
    best = solved.error(X, D)
    train(lms, X, D, GradientDescent(0.02), batch_size=1, max_epochs=60, seed=0)
    assert best < lms.error(X, D) < 1.05 * best
    assert_array_equal(lms.centres[:, 0], T)
    assert train(solved, X, D, LevenbergMarquardt(), max_epochs=50).error[-1] < best / 4


def test_a_normalised_network_follows_its_nearest_unit_far_away():
    net = RBF([0, 1], 0.1, normalised=True).set_weights([[2], [5]], [0])
    assert_allclose(net.predict([-1e6, 0.5, 1e6])[:, 0], [2, 3.5, 5])


def test_the_drawn_units_add_up_to_the_drawn_sum():
    X, D = datasets.hermite(seed=0)
    net = RBF([-2, 0, 2], 1).solve(X, D)
    *units, total, _ = (line.get_ydata() for line in basis_functions(net, X, D).lines)
    assert_allclose(sum(units) + net.bias, total)


def test_each_sample_is_drawn_with_its_cluster():
    X = table()[0][:, :2]
    run = rbf.kmeans(X, 3, seed=0)
    ax = clusters(X, run.centres, path=run.path, widths=0.5)
    for i in range(3):
        assert_array_equal(ax.collections[i].get_offsets(), X[run.labels == i])
    assert (len(ax.lines), len(ax.patches)) == (3, 3)


def test_a_ridge_that_would_make_the_multiquadric_singular_is_refused():
    X, D = [0, 4], [1, 2]  # with σ = 3, G is [[3, 5], [5, 3]], whose eigenvalues are 8 and −2
    with pytest.raises(ValueError, match="bias=True"):
        RBF.interpolating(X, D, 3, 8, "multiquadric")
    fitted = RBF.interpolating(X, D, 3, 8, "multiquadric", bias=True).predict(X)
    assert np.allclose(fitted.ravel(), [1.4, 1.6])
