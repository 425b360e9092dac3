"""Clean rows: how to split them, learn from one part, and score another."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import mean_absolute_error, r2_score, root_mean_squared_error

from annlab.estimators.selection import folds
from annlab.tables.model import Category, Number, TableModel

MIN_ROWS = 6
Split = tuple[np.ndarray, np.ndarray]  # the places of the rows to fit on, and of those to score


@dataclass
class Problem:
    table: pd.DataFrame
    inputs: list[str]
    targets: list[str]
    categories: dict[str, bool]  # the columns that are categories, and whether case matters in each
    task: str
    ordered: bool
    seed: int
    left_out: dict[str, str]
    notes: list[str]

    def description(self) -> dict[str, Any]:
        """The part of ``metrics.json`` that says what was asked."""
        names = "task", "targets", "inputs", "left_out", "notes", "ordered"
        gaps = self.table[self.inputs].isna().sum().to_dict()
        return {n: getattr(self, n) for n in names} | {"gaps": gaps, "random_state": self.seed}

    def width(self) -> int:
        """How many inputs there are once categories are coded."""
        return sum(len(column.inputs) for column in self._coding(self.table))

    def _coding(self, table: pd.DataFrame) -> list[Number | Category]:
        return [
            Category.learn(table[name], self.categories[name])
            if name in self.categories
            else Number.learn(table[name])
            for name in self.inputs
        ]

    def fit(self, estimator: type, rows: np.ndarray) -> TableModel:
        """Levels, fillings, scaling and weights all come from these rows alone."""
        table = self.table.iloc[rows]
        model = TableModel(self._coding(table), self.targets, estimator(random_state=self.seed))
        model.estimator.fit(model.encode(table)[0], table[self.targets].squeeze("columns"))
        return model

    def answers(self, model: TableModel, rows: np.ndarray) -> pd.DataFrame:
        """The model's predictions, indexed by their rows' places."""
        X = model.encode(self.table.iloc[rows])[0]
        return pd.DataFrame(model.estimator.predict(X), rows, self.targets)

    def _actual(self, rows: np.ndarray) -> np.ndarray:
        return np.asarray(self.table[self.targets].iloc[rows])

    def scores(self, answers: pd.DataFrame) -> dict[str, dict[str, Any]]:
        """For each target, its scores in original units."""
        measure = _regression if self.task == "regression" else _classification
        pairs = zip(self.targets, self._actual(answers.index).T, answers.values.T, strict=True)
        return {name: measure(d, y) for name, d, y in pairs}

    def loss(self, answers: pd.DataFrame) -> float:
        """One number to choose by: the share of mistakes, or RMSE in units of the spread."""
        D, Y = self._actual(answers.index), answers.to_numpy()
        if self.task == "classification":
            return float(np.mean(Y != D))
        spread = D.std(axis=0)
        return float(np.sqrt(np.mean(((D - Y) / np.where(spread > 0, spread, 1)) ** 2)))

    def groups(self) -> np.ndarray:
        """Number the rows so that repeats share a number.

        Equal inputs make a repeat, unless the inputs take so few values that they must recur.
        """
        for names in (self.inputs, self.inputs + self.targets)[self.ordered :]:
            groups = self.table.groupby(names, dropna=False, sort=False).ngroup().to_numpy()
            if groups.max() >= 19:
                break
        if groups.max() + 1 < MIN_ROWS:
            raise ValueError(
                f"The table has {groups.max() + 1} different rows. At least {MIN_ROWS} are needed, "
                "so that some can be kept back for testing."
            )
        return np.asarray(groups)

    def splits(self, groups: np.ndarray) -> tuple[Split, list[Split]]:
        """Keep a fifth of the rows for the test. Split the others again for validation."""
        rng = np.random.default_rng(self.seed)

        def split(rows: np.ndarray, parts: int, count: int) -> list[Split]:
            _, first, index = np.unique(groups[rows], return_index=True, return_inverse=True)
            if self.ordered:  # a later copy of an earlier row would be no test
                cut = np.sort(first)[-max(len(first) // parts, 1)]
                return [(rows[:cut], rows[cut:][first[index][cut:] >= cut])]
            classes = self._actual(rows[first])[:, 0] if self.task != "regression" else 0 * first
            fold = folds(pd.factorize(classes)[0], parts, rng)[index]
            if fold.max() < 0:
                raise ValueError(
                    "Each class has too few rows to test on. Is the target a quantity?"
                )
            return [(rows[fold != k], rows[fold == k]) for k in range(count) if k in fold]

        ((rows, test),) = split(np.arange(len(groups)), 5, 1)
        # Few rows are cheap to fit and noisy to score, so they take turns at validation.
        parts, count = (5, 5) if len(rows) <= 150 else (3, 3) if len(rows) <= 500 else (4, 1)
        return (rows, test), split(rows, parts, count)


def _regression(d: np.ndarray, y: np.ndarray) -> dict[str, Any]:
    r2 = r2_score(d, y) if np.ptp(d) else None
    return {"rmse": root_mean_squared_error(d, y), "mae": mean_absolute_error(d, y), "r2": r2}


def _classification(d: np.ndarray, y: np.ndarray) -> dict[str, Any]:
    right = pd.Series(d == y)
    balanced = right.groupby(d).mean().mean()
    return {"accuracy": float(right.mean()), "balanced_accuracy": float(balanced)}
