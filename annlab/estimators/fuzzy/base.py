"""What the two fuzzy estimators share: the course of a fit, and the reading of rules."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sklearn.utils.validation import check_is_fitted

from annlab.core.checks import Array, as_count
from annlab.core.fuzzy import Premises
from annlab.estimators import validation
from annlab.estimators.base import Regressor
from annlab.estimators.fuzzy import rule_bases, rule_reader, rule_writer
from annlab.estimators.fuzzy.learner import Learner, Network
from annlab.estimators.fuzzy.rule_bases import RuleBase

ARGUMENTS = """
    n_sets : sets for each input, or a list of one count per input. Rules then form a grid.
    n_rules : take this many rules from clusters instead. With neither, held-out rows choose among
        grids over the inputs that matter most, and clusters.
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
    choices_ : the arguments that were chosen for you, which ``summary`` prints.
    """


class FuzzyRegressor(Regressor):
    """A family says how its network learns, how to keep it, and how a rule of it concludes."""

    membership: str
    n_sets: int | Sequence[int] | None
    n_rules: int | None
    sets: Mapping[str, Any] | None
    start: str | Sequence[str] | None
    max_epochs: int | None

    def _learner(self, max_epochs: int | None, rng: np.random.Generator) -> Learner:
        raise NotImplementedError

    def _keep(self, net: Any) -> None:
        raise NotImplementedError

    def _conclusions(self, digits: int) -> list[list[str]]:
        raise NotImplementedError

    def _n_output_sets(self) -> int:
        return 5

    @property
    def network_(self) -> Network:
        raise NotImplementedError

    def _note_names(self, X: Any, y: Any, n_targets: int) -> None:
        plain = [f"x{m + 1}" for m in range(self.n_features_in_)]
        self.input_names_ = _names(getattr(X, "columns", []), plain)
        plain = ["y"] if n_targets == 1 else [f"y{p + 1}" for p in range(n_targets)]
        self.target_names_ = _names(getattr(y, "columns", [getattr(y, "name", None)]), plain)

    def _learn(self, X: Array, D: Array, rng: np.random.Generator) -> None:
        words, peaks = rule_reader.own_sets(self.sets, self.input_names_ + self.target_names_)
        default = rule_reader.set_names(self._n_output_sets())
        self.output_set_names_ = [words.get(name, default) for name in self.target_names_]
        named = any(given is not None for given in (self.n_sets, self.sets, self.start))
        if named and self.n_rules is not None:
            raise ValueError(
                "n_rules takes rules from clusters, but n_sets, sets and start describe named "
                "sets. Leave out one or the other."
            )
        epochs = None if self.max_epochs is None else as_count(self.max_epochs, "max_epochs", 0)
        learner = self._learner(epochs, rng)
        splits = learner.splits(X, D)
        if named:
            bases = [rule_bases.from_words(self, X, D, words, peaks)]
        elif self.n_rules is not None:
            bases = [rule_bases.from_clusters(X, self.n_rules, self.membership, rng)]
        else:
            bases = learner.candidates(X, D, splits)
        base = bases[0]
        if epochs is None:
            base, epochs, _ = learner.best(bases, splits, None)
            self.choices_["max_epochs"] = epochs
        elif len(bases) > 1:
            base = learner.best(bases, splits, epochs).base

        net, self.initial_sets_, self.history_ = learner.finish(base, X, D, epochs)
        self.x_middle_ = X.mean(axis=0)
        self._keep_premises(net.premises, base, words)
        self._keep(net)

    def _keep_premises(self, sets: Premises, base: RuleBase, words: rule_reader.Vocabulary) -> None:
        self.membership_, self.sets_ = sets.membership, sets.table.copy()
        self.set_inputs_, self.antecedents_ = sets.inputs, sets.rules
        self.set_names_ = [""] * len(sets.inputs)
        for m in np.unique(sets.inputs) if base.kind == "grid" else ():
            own = np.flatnonzero(sets.inputs == m)
            names = words.get(self.input_names_[m], rule_reader.set_names(len(own)))
            for s, name in zip(own[np.argsort(sets.centres[own])], names, strict=True):
                self.set_names_[s] = name
        if base.is_automatic and base.kind == "grid":
            counts = np.bincount(sets.inputs, minlength=self.n_features_in_)
            self.choices_["n_sets"] = np.maximum(counts, 1).tolist()
        elif base.is_automatic:
            self.choices_["n_rules"] = len(sets.rules)

    def _answer(self, X: Array) -> Array:
        return self.network_.predict(X)

    def _premises(self, table: Array) -> Premises:
        steepness = np.exp(table[2]) if len(table) > 2 else None
        sizes = table[0], np.exp(table[1])
        return Premises(self.membership_, self.set_inputs_, *sizes, self.antecedents_, steepness)

    def fuzzy_sets(self, initial: bool = False) -> Premises:
        """Return the sets and rules in the inputs' own units: trained, or as they started."""
        check_is_fitted(self)
        centre, factor = self.x_scaling_
        premises = self._premises(self.initial_sets_ if initial else self.sets_)
        return premises.rescaled(centre, 1 / np.where(factor > 0, factor, 1))

    def firing(self, X: ArrayLike) -> Array:
        """Return each rule's share in the answer: a row per sample, a column per rule."""
        return self.fuzzy_sets().firing(validation.new_rows(self, X)).r

    def coverage(self, X: ArrayLike) -> Array:
        """Return ln of the strongest firing per sample. Far below the training rows', beware."""
        return self.fuzzy_sets().firing(validation.new_rows(self, X)).L.max(axis=1)

    def rules(self, digits: int = 4) -> list[str]:
        """Return the whole model as IF–THEN sentences, in the columns' own names and units."""
        digits = min(as_count(digits, "digits"), 15)
        ifs = rule_writer.conditions(self.fuzzy_sets(), self.input_names_, self.set_names_, digits)
        return list(map(rule_writer.sentence, ifs, self._conclusions(digits)))


def _names(given: Any, plain: list[str]) -> list[str]:
    """A data frame's own names, if they are all text."""
    names = [name for name in given if isinstance(name, str)]
    return names if len(set(names)) == len(plain) else plain
