"""The one way in which estimators hold rows out and choose settings."""

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal

from annlab.estimators import rows, selection


def test_folds_share_out_each_class_and_never_take_a_lone_row():
    classes = np.repeat([0, 1, 2], [40, 8, 1])
    fold = selection.folds(classes, 4, np.random.default_rng(0))
    assert [np.bincount(fold[classes == k]).tolist() for k in (0, 1)] == [[10] * 4, [2] * 4]
    assert fold[-1] == -1


def test_splits_take_turns_until_enough_rows_were_held_out():
    X = np.arange(100.0)[:, None]
    splits = selection.splits(X, -X, n_folds=5, enough=50, rng=np.random.default_rng(0))
    assert len(np.unique([split.validation[0] for split in splits])) == 60
    for (X_in, D_in), (X_out, _) in splits:
        assert_array_equal(np.sort(np.vstack([X_in, X_out]), axis=0), X)
        assert_array_equal(D_in, -X_in)


def test_a_later_candidate_must_win_by_the_margin_and_the_search_gives_up():
    losses = iter([5, 4.9, 3, 2.8, 9, 0])
    assert selection.choose(losses, float, margin=0.5, patience=2) == 3
    assert list(losses) == [0]


def test_replicates_become_their_mean_in_the_order_given():
    X = np.array([[3.5, 1], [0.0, 2], [3.5, 1], [-0.0, 2], [7, 3]])
    merged, means = rows.independent(X, np.array([[1.0], [10], [2], [20], [5]]))
    assert_array_equal(merged, X[[0, 1, 4]])
    assert_allclose(means[:, 0], [1.5, 15, 5])


def test_a_long_tail_or_a_rare_category_is_no_stray():
    rng = np.random.default_rng(0)
    X = np.column_stack([rng.lognormal(size=5000), np.arange(5000) == 3, rng.normal(size=5000)])
    X[[10, 20], [0, 2]] = 9999, -999
    assert np.flatnonzero(rows.strays(X)).tolist() == [10, 20]
