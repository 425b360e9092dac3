import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures

from annlab import (
    MLP,
    ANFISRegressor,
    MLPRegressor,
    RBFRegressor,
    count_parameters,
    datasets,
    rms,
    rmse,
)

X, D = datasets.hermite(30, seed=0)


def test_rms():
    assert rms([1, -7]) == 5
    assert_allclose(rms([[1, -7], [2, 2]], axis=1), [5, 2])


@pytest.mark.parametrize("targets", [D, D[:, 0]], ids=["column", "flat"])
def test_rmse_pairs_each_answer_with_its_own_target(targets):
    nets, line = MLP([1, 3, 1], n_networks=2, seed=0), Ridge().fit(X, D[:, 0])
    assert_allclose(rmse(nets, X, targets), np.sqrt(2 * nets.error(X, D)))
    assert_allclose(rmse(line, X, targets), rms(D[:, 0] - line.predict(X)))
    with pytest.raises(ValueError, match="answers' shape"):
        rmse(line, X, targets[:1])


@pytest.mark.parametrize(
    ("model", "count"),
    [
        (MLPRegressor(3, trainer="lm", max_epochs=1), 3 + 3 + 3 + 1),
        (RBFRegressor(4, width=1.0), 4 + 1 + 4 + 1),
        (RBFRegressor(4, init=[-3, -2, 0, 3], width="nearest"), 4 + 4 + 4 + 1),
        (ANFISRegressor(2, max_epochs=1), 2 * 3 + 2 * 2),
        (make_pipeline(PolynomialFeatures(3, include_bias=False), Ridge()), 4),
    ],
)
def test_parameters_are_counted_once_they_are_fitted(model, count):
    with pytest.raises(TypeError, match="has been fitted"):
        count_parameters(model)
    assert count_parameters(model.fit(X, D)) == count
