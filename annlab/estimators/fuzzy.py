"""Fuzzy neural networks as scikit-learn estimators (lessons "five-layer" and "anfis")."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
from sklearn.utils.validation import check_is_fitted

from annlab.core.checks import Array, as_count
from annlab.core.fuzzy import ANFIS, FiveLayer, grid
from annlab.estimators import fuzzy_starts, rule_writer
from annlab.estimators.fuzzy_base import FuzzyRegressor
from annlab.estimators.fuzzy_search import Candidate
from annlab.estimators.rule_bases import RuleBase

SHARED = """
    n_sets : sets for each input, or a list of one count per input. Rules then form a grid.
    n_rules : take this many rules from clusters instead. With neither, held-out rows choose among
        a linear fit and several grids, or several numbers of clusters if there are many inputs.
    sets : names for some columns' sets, lowest first, as in {"temp": ["cold", "hot"]}, or names
        and peaks, as in {"temp": {"cold": 10, "hot": 30}}.
    start : rules to start from, such as ["IF temp is hot AND x2 is low THEN y is high"]. They are
        the whole rule base, unless n_sets asks for a grid, which they then fill in.
    max_epochs : run this many epochs on every row. None lets held-out rows choose.
    scale : whether to scale the inputs and targets. Answers are in original units either way.
    random_state : the same value gives the same model.

    Attributes
    ----------
    network_, history_ : a copy of the trained network, and its ``History``, in scaled units.
    input_names_, target_names_, set_names_ : the words that ``rules`` uses.
    """


class FNNRegressor(FuzzyRegressor):
    __doc__ = f"""The five-layer fuzzy network, whose rules conclude with named output sets.

    Parameters
    ----------
    n_output_sets : sets for each output: five, unless ``sets`` names them.{SHARED}"""

    membership = "gaussian"
    _grids, _clusters = (3, 5, 7, 11, 21), (4, 8, 16)

    def __init__(
        self,
        n_sets: int | Sequence[int] | None = None,
        n_output_sets: int | None = None,
        *,
        n_rules: int | None = None,
        sets: Mapping[str, Any] | None = None,
        start: str | Sequence[str] | None = None,
        max_epochs: int | None = None,
        scale: bool = True,
        random_state: Any = None,
    ) -> None:
        self.n_sets = n_sets
        self.n_output_sets = n_output_sets
        self.n_rules = n_rules
        self.sets = sets
        self.start = start
        self.max_epochs = max_epochs
        self.scale = scale
        self.random_state = random_state

    def _n_output_sets(self) -> int:
        sets = self.sets or {}
        named = {len(sets[name]) for name in self.target_names_ if name in sets}
        if self.n_output_sets is not None:
            named.add(as_count(self.n_output_sets, "n_output_sets", least=2))
        if len(named) > 1:
            raise ValueError(
                f"Every output needs the same number of sets, but sets and n_output_sets give "
                f"{sorted(named)}. Make them agree."
            )
        return max(named, default=5)

    def _line(self) -> Candidate:
        return Candidate(partial(fuzzy_starts.five_layer_line, self._n_output_sets()), 0.003, 0)

    def _candidate(self, base: RuleBase, D: Array) -> Candidate:
        # Rules from clusters overlap widely, so their conclusions must reach further out.
        margin = fuzzy_starts.MARGIN * (1 if base.named else 2)
        even = fuzzy_starts.output_sets(D, self._n_output_sets(), margin)
        beta = even if base.beta is None else np.array(base.beta)
        build = partial(fuzzy_starts.five_layer, base.premises, beta, base.told, base.named)
        return Candidate(build, 0.003 if base.named else 0.03, 1000, base.named)

    def _keep(self, net: Any) -> None:
        self.output_sets_, self.rule_means_ = net.beta.copy(), net.means

    @property
    def network_(self) -> FiveLayer:
        """The fitted rules as a ``FiveLayer``, in scaled units."""
        check_is_fitted(self)
        net = FiveLayer(self._premises(self.sets_), self.output_sets_, ordered=False)
        net.set_means(self.rule_means_, doubt=0)
        return net

    def _conclusions(self, digits: int) -> list[list[str]]:
        beta = self.y_scaling_.undo(self.output_sets_.T).T
        outputs = list(zip(self.target_names_, self.output_set_names_, beta, strict=True))
        return [
            [rule_writer.shared(*output, w, digits) for output, w in zip(outputs, W, strict=True)]
            for W in self.network_.readable_confidences().swapaxes(0, 1)
        ]


class ANFISRegressor(FuzzyRegressor):
    __doc__ = f"""ANFIS, whose rules conclude with linear functions, trained by hybrid learning.

    Parameters
    ----------
    membership : "bell", "gaussian" or "triangle".{SHARED}"""

    _grids, _clusters = (2, 3, 5, 9), (2, 4, 8, 16)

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
        random_state: Any = None,
    ) -> None:
        self.n_sets = n_sets
        self.membership = membership
        self.n_rules = n_rules
        self.sets = sets
        self.start = start
        self.max_epochs = max_epochs
        self.scale = scale
        self.random_state = random_state

    def _line(self) -> Candidate:
        one_rule = grid(np.zeros((1, self.n_features_in_)), 1, self.membership)
        return Candidate(partial(fuzzy_starts.anfis, one_rule, np.nan), 0.0, 0)

    def _candidate(self, base: RuleBase, D: Array) -> Candidate:
        build = partial(fuzzy_starts.anfis, base.premises, base.told)
        return Candidate(build, 0.03, 300 if base.named else 150, base.named)

    def _keep(self, net: Any) -> None:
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
