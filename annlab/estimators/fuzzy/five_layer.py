"""The five-layer network as an estimator (lesson "five-layer")."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from sklearn.utils.validation import check_is_fitted

from annlab.core.checks import as_count
from annlab.core.fuzzy import FiveLayer
from annlab.estimators.base import RandomState
from annlab.estimators.fuzzy import rule_writer
from annlab.estimators.fuzzy.base import ARGUMENTS, FuzzyRegressor
from annlab.estimators.fuzzy.five_layer_learner import FiveLayerLearner
from annlab.estimators.fuzzy.learner import Learner
from annlab.words import SUMMARY


class FNNRegressor(FuzzyRegressor):
    __doc__ = f"""The five-layer fuzzy network, whose rules conclude with named output sets.

    Parameters
    ----------
    n_output_sets : sets for each output: five, unless ``sets`` names them.{ARGUMENTS}"""

    membership = "gaussian"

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
        random_state: RandomState = None,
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

    def _learner(self, max_epochs: int | None, rng: np.random.Generator) -> Learner:
        return FiveLayerLearner(self.membership, max_epochs, rng, self._n_output_sets())

    def _describe(self) -> str:
        return SUMMARY.say("fnn", len(self.antecedents_), len(self.set_inputs_))

    def _keep(self, net: FiveLayer) -> None:
        self.output_sets_, self.rule_means_ = net.beta.copy(), net.means

    @property
    def network_(self) -> FiveLayer:
        """The fitted rules as a ``FiveLayer``, in scaled units."""
        check_is_fitted(self)
        net = FiveLayer(self._premises(self.sets_), self.output_sets_, ordered=False)
        net.set_means(self.rule_means_, smoothing=0)
        return net

    def _conclusions(self, digits: int) -> list[list[str]]:
        beta = self.y_scaling_.undo(self.output_sets_.T).T
        outputs = list(zip(self.target_names_, self.output_set_names_, beta, strict=True))
        return [
            [rule_writer.shared(*output, w, digits) for output, w in zip(outputs, W, strict=True)]
            for W in self.network_.readable_confidences().swapaxes(0, 1)
        ]
