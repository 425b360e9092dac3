"""ANFIS as an estimator (lesson "anfis")."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from sklearn.neighbors import KNeighborsRegressor
from sklearn.utils.validation import check_is_fitted

from annlab.core.checks import Array
from annlab.core.clustering import distinct_rows
from annlab.core.fuzzy import ANFIS
from annlab.core.fuzzy.hybrid import Ridge
from annlab.core.monitor import Rows
from annlab.estimators.base import RandomState
from annlab.estimators.fuzzy import rule_bases, rule_writer
from annlab.estimators.fuzzy.base import ARGUMENTS, FuzzyRegressor
from annlab.estimators.fuzzy.learner import Learner
from annlab.estimators.fuzzy.rule_bases import RuleBase
from annlab.words import SUMMARY

MAX_COEFFICIENTS = 500  # in a rule base that is chosen for the user
MAX_CLUSTERS = 14
LONG_TAIL = 1.8  # times the range of the middle 80 % of an input's values
ANCHORS = 48


class ANFISLearner(Learner):
    def trend(self, X: Array, D: Array) -> RuleBase:
        """Two broad rules, which the ridge draws towards the linear fit."""
        count = len(distinct_rows(X, np.arange(len(X)), 2))
        clusters = rule_bases.from_clusters(X, count, self.membership, self.rng)
        return clusters._replace(kind="trend", is_automatic=True)

    def most_rules(self, X: Array, n_used: int) -> tuple[int, int]:
        most, by_rows = MAX_COEFFICIENTS // (X.shape[1] + 1), len(X) // (n_used + 1)
        return min(most, by_rows), min(most, by_rows // 2, MAX_CLUSTERS)

    def schedule(self, base: RuleBase, n_rows: int) -> tuple[float, int]:
        if base.kind == "trend":
            return 0.0, 0
        if base.is_automatic:
            return 0.03 if base.kind == "grid" else 0.1, 30
        return 0.03, 150

    def rows_for(self, base: RuleBase, X: Array, D: Array) -> Rows:
        X, D = super().rows_for(base, X, D)
        is_free = base.kind != "trend" and np.isnan(base.stated).all()
        return _with_anchors(X, D) if is_free else (X, D)

    def untrained(self, base: RuleBase, X: Array, D: Array) -> ANFIS:
        """Each rule is drawn towards its stated conclusion, or else towards the linear fit."""
        stated = np.broadcast_to(base.stated, (len(base.premises.rules), D.shape[1]))
        prior = np.repeat(rule_bases.linear_fit(X, D)[None], len(stated), axis=0)
        k, p = np.nonzero(~np.isnan(stated))
        prior[k, :, p], prior[k, -1, p] = 0, stated[k, p]
        ridge: Ridge = "auto" if len(X) >= 8 else 1e-3  # the evidence takes a few rows for noise
        # The trend's two rules are as good as their prior on a table too wide to solve for them.
        is_too_wide = base.kind == "trend" and prior[..., 0].size > MAX_COEFFICIENTS
        is_hybrid = len(stated) > 1 and not is_too_wide
        net = ANFIS(base.premises, D.shape[1], prior, hybrid=is_hybrid, ridge=ridge)
        if len(k):
            net.protect(X, ~np.isnan(stated))
        if net.constrained:
            net.refit(X, D)
        return net


def _with_anchors(X: Array, D: Array) -> Rows:
    """Add rows out along each long tail of an input, with the targets of their nearest real rows.

    New rows will fall there, where nothing else would stop a rule's slope from running away.
    """
    lowest, low, middle, high, highest = np.quantile(X, [0, 0.1, 0.5, 0.9, 1], axis=0)
    upwards = highest - middle > middle - lowest
    tail = np.where(upwards, highest, lowest) - middle
    is_long = (high > low) & (np.abs(tail) > LONG_TAIL * (high - low))
    if not is_long.any() or len(X) < 30:
        return X, D
    rng = np.random.default_rng(0)  # any even scatter will do, and every fold gets the same
    far = X[rng.integers(len(X), size=ANCHORS)]
    # Each is a real row with an input or two moved out, to from ¼ to 5 times the tail's length.
    moved = is_long & (rng.random(far.shape) < 1.3 / is_long.sum())
    far = np.where(moved, middle + tail * 4 ** rng.uniform(-1, 1.2, far.shape), far)
    neighbours = KNeighborsRegressor(3).fit(X, D)
    far = far[neighbours.kneighbors(far, 1)[0][:, 0] > 1]  # keep those in empty places
    if not len(far):
        return X, D
    targets = neighbours.predict(far.clip(lowest, highest))
    return np.vstack([X, far]), np.vstack([D, targets])


class ANFISRegressor(FuzzyRegressor):
    __doc__ = f"""ANFIS, whose rules conclude with linear functions, trained by hybrid learning.

    Parameters
    ----------
    membership : "bell", "gaussian" or "triangle".{ARGUMENTS}"""

    def __init__(
        self,
        n_sets: int | Sequence[int] | None = None,
        membership: str = "bell",
        *,
        n_rules: int | None = None,
        sets: Mapping[str, Any] | None = None,
        start: str | Sequence[str] | None = None,
        max_epochs: int | None = None,
        scale: bool = True,
        random_state: RandomState = None,
    ) -> None:
        self.n_sets = n_sets
        self.membership = membership
        self.n_rules = n_rules
        self.sets = sets
        self.start = start
        self.max_epochs = max_epochs
        self.scale = scale
        self.random_state = random_state

    def _learner(self, max_epochs: int | None, rng: np.random.Generator) -> Learner:
        return ANFISLearner(self.membership, max_epochs, rng)

    def _describe(self) -> str:
        return SUMMARY.say("anfis", len(self.antecedents_), len(self.set_inputs_))

    def _keep(self, net: ANFIS) -> None:
        self.coefficients_ = net.coefficients.copy()

    @property
    def network_(self) -> ANFIS:
        """The fitted rules as an ``ANFIS``, in scaled units."""
        check_is_fitted(self)
        A = self.coefficients_
        return ANFIS(self._premises(self.sets_), A.shape[2], A, hybrid=False)

    def _conclusions(self, digits: int) -> list[list[str]]:
        x, y, A = self.x_scaling_, self.y_scaling_, self.coefficients_
        spread = np.divide(1, y.factor, out=np.zeros(len(y.factor)), where=y.factor > 0)
        slopes = A[:, :-1] * x.factor[:, None] * spread
        middle, answers = x.undo(self.x_middle_), y.undo(np.append(self.x_middle_, 1) @ A)
        return [
            [
                rule_writer.linear(
                    name, self.input_names_, a[:, p], (middle, answer[p], spread[p]), digits
                )
                for p, name in enumerate(self.target_names_)
            ]
            for a, answer in zip(slopes, answers, strict=True)
        ]
