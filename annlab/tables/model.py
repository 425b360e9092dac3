"""An estimator together with the recipe that turns a table's columns into its inputs."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from annlab.tables.cells import key, tidy, typed
from annlab.tables.columns import find, numbers
from annlab.tables.reading import Source, read_cells


@dataclass(frozen=True)
class Number:
    """A column of numbers. A gap becomes ``fill``, the training rows' median."""

    name: str
    fill: float
    low: float
    high: float

    @classmethod
    def learn(cls, column: pd.Series) -> "Number":
        seen = column.dropna() if column.count() else pd.Series([0.0])
        return cls(str(column.name), *map(float, (seen.median(), seen.min(), seen.max())))

    @property
    def inputs(self) -> list[str]:
        return [self.name]

    def encode(self, column: pd.Series) -> tuple[np.ndarray, np.ndarray]:
        """Return the inputs, and which rows lie outside what training saw."""
        x = numbers(column).fillna(self.fill).to_numpy()
        return x[:, None], (x < self.low) | (x > self.high)


@dataclass(frozen=True)
class Category:
    """A 0-or-1 input for each level; of two, for the second only.

    A gap or an unknown level becomes ``fill``, the training rows' commonest.
    """

    name: str
    fill: str
    levels: list[str]
    exact: bool  # whether letter case tells levels apart

    @classmethod
    def learn(cls, column: pd.Series, exact: bool) -> "Category":
        counts = Counter(column.dropna()) or Counter([""])
        levels = sorted(counts, key=lambda level: (key(level), level))
        return cls(str(column.name), max(levels, key=counts.__getitem__), levels, exact)

    @property
    def inputs(self) -> list[str]:
        return [f"{self.name}={level}" for level in self.levels[len(self.levels) == 2 :]]

    def encode(self, column: pd.Series) -> tuple[np.ndarray, np.ndarray]:
        same = tidy if self.exact else key
        places = {same(level): k for k, level in enumerate(self.levels)}
        found = {cell: places.get(same(cell), -1) for cell in column.dropna().unique()}
        fill = self.levels.index(self.fill)
        codes = np.array([found.get(cell, fill) for cell in column])
        hot = np.where(codes < 0, fill, codes)[:, None] == np.arange(len(self.levels))
        return hot[:, int(len(self.levels) == 2) :], codes < 0


def words(column: pd.Series, exact: bool) -> pd.Series:
    """The column as text. Unless ``exact``, each word takes its commonest spelling."""
    text = column.astype(object).map(tidy, na_action="ignore")
    if exact:
        return text
    usual = {key(word): word for word, _ in Counter(text.dropna()).most_common()[::-1]}
    return text.map({word: usual[key(word)] for word in text.dropna().unique()})


@dataclass
class TableModel:
    """What ``fit_table`` keeps: how each column is coded, and the fitted ``estimator``."""

    columns: list[Number | Category]
    targets: list[str]
    estimator: Any

    def encode(self, table: pd.DataFrame) -> tuple[pd.DataFrame, np.ndarray]:
        """Return the estimator's inputs, and for each cell whether training saw its like."""
        parts, outside = zip(*(c.encode(table[c.name]) for c in self.columns), strict=True)
        names = [name for column in self.columns for name in column.inputs]
        return pd.DataFrame(np.hstack(parts, dtype=float), columns=names), np.column_stack(outside)

    def predict(self, source: Source, **reading: Any) -> np.ndarray:
        """Return a prediction for each row of a file or data frame. Columns are found by name."""
        return np.asarray(self.estimator.predict(self.encode(self._read(source, **reading)[1])[0]))

    def annotate(self, source: Source, **reading: Any) -> pd.DataFrame:
        """Return the rows of a file or data frame, with ``predicted_<target>`` beside them.

        Two more columns name each row's inputs that lie outside the training range, and its gaps.
        Options are those of ``read_table``.
        """
        rows, table = self._read(source, **reading)
        X, outside = self.encode(table)
        answers = self.estimator.predict(X).reshape(len(X), -1)
        added = {f"predicted_{name}": answers[:, p] for p, name in enumerate(self.targets)}
        names = table.columns.to_numpy()
        for title, marks in (
            ("outside_training_range", outside),
            ("gaps_filled", table.isna().values),
        ):
            added[title] = ["; ".join(names[row]) for row in marks]
        for name, values in added.items():
            earlier = name
            while earlier in rows.columns:  # the user's own column keeps its cells
                earlier += " (earlier)"
            rows = rows.rename(columns={name: earlier})
            rows[name] = values
        return rows

    def _read(
        self,
        source: Source,
        sheet: str | int | None = None,
        header: int | None = None,
        decimal: str | None = None,
    ) -> tuple[pd.DataFrame, pd.DataFrame]:
        """Return every column for showing, and this model's columns for computing."""
        cells = read_cells(source, sheet, header)
        table = typed(cells, decimal)
        try:
            used = {column.name: find(column.name, table) for column in self.columns}
        except ValueError as error:
            raise ValueError(f"The model needs a column that the table lacks. {error}") from None
        inputs = pd.DataFrame({name: table[found] for name, found in used.items()})
        for column in (c for c in self.columns if isinstance(c, Category)):
            # A few new rows may hold only levels such as "none" or "007", which look like others.
            written = cells[used[column.name]].map(tidy)
            known = written.map(key).isin([key(level) for level in column.levels])
            inputs[column.name] = written.astype(object).where(known, inputs[column.name])
        if isinstance(source, pd.DataFrame):
            return source.copy(), inputs
        for name in table.select_dtypes("float").columns:  # respell 1,5 but keep 007 and NA
            respell = table[name].notna() & ~cells[name].map(lambda c: str(c).strip().isdigit())
            cells[name] = cells[name].mask(respell, table[name])
        return cells.reset_index(drop=True), inputs
