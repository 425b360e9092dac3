"""Which columns are targets, which are inputs, and which are left out."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_datetime64_any_dtype, is_numeric_dtype

from annlab.tables.cells import are_dates, date_readings, key, kind, tidy
from annlab.words import listed, rows_at, say

MAX_LEVELS = 100
WILD_SPANS = 4
IDENTIFIER = re.compile(
    r"(.*[ _.-])?id|id[ _.-].*|.*(编号|序号|学号)|#|no\.?|nr\.?|index|unnamed: 0"
    r"|(sample|serial|record|case|row|run|subject)[ _.-]?(id|no\.?|number|#)?"
)
MEASURE = re.compile(r"[(<>$€£¥]? ?[-+]?\d[\d.,]* ?(\)|-|%|°?[^\W\d]{1,4}(/\w+)?)?")


def find(name: Any, table: pd.DataFrame) -> str:
    """The table's own spelling of a column's name."""
    if tidy(name) in table.columns:
        return tidy(name)
    plain = [re.sub("^'| ", "", key(n)) for n in (name, *table.columns)]
    if plain[1:].count(plain[0]) != 1:
        hint = "" if table.attrs["header"] else " If a row names them, give it with --header."
        raise ValueError(
            f"There is no column {name!r}. The columns are {listed(table.columns)}.{hint}"
        )
    return str(table.columns[plain.index(plain[0], 1) - 1])


def find_all(names: Any, table: pd.DataFrame) -> list[str]:
    names = [names] if isinstance(names, str) or not isinstance(names, Iterable) else names
    return list(dict.fromkeys(find(name, table) for name in names))


def numbers(column: pd.Series, cure: str = "") -> pd.Series:
    """The column as floats, or an error that names the first cell that is no finite number."""
    numeric = is_numeric_dtype(column)
    bad = np.isinf(column) if numeric else column.map(lambda cell: not isinstance(cell, float))
    if bad.any():
        cell = column[bad].iloc[[column[bad].map(kind).eq("text").argmax()]]
        raise ValueError(
            f"The column {column.name!r} should hold numbers, but {rows_at(cell.index)} has "
            f"{tidy(cell.iloc[0])!r}. Write a plain number, or empty the cell.{cure}"
        )
    return column.astype(float)


def is_quantity(column: pd.Series) -> bool:
    """Whether it is meant as numbers, even if some cells are mistyped or carry their units."""
    if is_numeric_dtype(column):
        return True
    cells = column.dropna()
    if any(isinstance(cell, float) for cell in cells):
        return True
    distinct = cells.unique()
    return len(distinct) > 10 and all(MEASURE.fullmatch(key(cell)) for cell in distinct)


def is_date(column: pd.Series) -> bool:
    if not column.count():
        return False
    if is_numeric_dtype(column):  # a spreadsheet's count of days, or 20240131
        return key(column.name) in ("date", "timestamp", "日期") and column.min() > 20_000
    return is_datetime64_any_dtype(column) or are_dates(column.dropna().unique())


def _reason_to_leave(column: pd.Series, unnamed: bool) -> str | None:
    filled, distinct = column.count(), column.nunique()
    if filled <= len(column) / 2:
        return say("mostly empty", len(column) - filled, len(column)) if filled else say("empty")
    if distinct == 1:
        return say("constant")
    if is_date(column):
        return say("dates")
    if not is_quantity(column):
        many = distinct > min(MAX_LEVELS, max(filled / 2, 5))
        return say("free text", distinct) if many else None
    if is_numeric_dtype(column) and (column.dropna() % 1 == 0).all() and distinct > filled / 4:
        name = key(re.sub("(?<=[a-z])(?=I[Dd]$)", " ", str(column.name)))
        if IDENTIFIER.fullmatch(name) or (unnamed and _counts(column)):
            return say("identifier")
    return None


def _counts(column: pd.Series) -> bool:
    return is_numeric_dtype(column) and bool((column.diff().iloc[1:] == 1).all())


def choose_inputs(
    table: pd.DataFrame, targets: list[str], ignore: list[str], categorical: list[str]
) -> tuple[list[str], dict[str, str]]:
    """Return the inputs, and the reason why each other column is left out."""
    reasons: dict[str, str | None] = {}
    for name in table.columns.drop(targets):
        unnamed = name == "1" and table.attrs["header"]  # as pandas and R write row numbers
        if name in ignore or name in categorical:
            reasons[name] = say("ignored") if name in ignore else None
        else:
            reasons[name] = _reason_to_leave(table[name], unnamed)
    inputs = [name for name, reason in reasons.items() if reason is None]
    inputs = inputs or [name for name, reason in reasons.items() if reason == say("identifier")]
    left_out = {name: str(reason) for name, reason in reasons.items() if name not in inputs}
    if not inputs:
        why = "".join(f" {name!r}: {reason}." for name, reason in left_out.items())
        raise ValueError(f"No column is left to predict from.{why}")
    return inputs, left_out


def looks_like_classes(column: pd.Series) -> bool:
    """Words, two values, or up to ten codes that count from 0 or 1 and each often recur."""
    if not is_numeric_dtype(column):
        return not is_quantity(column)
    values = np.unique(column.dropna())
    if not 2 <= len(values) <= min(10, column.count() / 4):
        return False
    return len(values) == 2 or (values[0] in (0, 1) and bool((np.diff(values) == 1).all()))


def time_order(column: pd.Series) -> np.ndarray:
    """The rows' places, earliest first."""
    if column.isna().any():
        raise ValueError(f"Fill in {column.name!r} at {rows_at(column.index[column.isna()])}.")
    if is_numeric_dtype(column) or is_datetime64_any_dtype(column):
        readings = [column]
    else:
        readings = date_readings(column) if is_date(column) else [numbers(column)]
    orders = [np.argsort(reading.to_numpy(), kind="stable") for reading in readings]
    if not orders or (orders[0] != orders[-1]).any():
        raise ValueError(
            f"The dates in {column.name!r}, such as {column.iloc[0]!r}, do not all show which "
            "part is the day. Write them as 2024-01-31."
        )
    return orders[0]


def cautions(table: pd.DataFrame, inputs: list[str], targets: list[str]) -> list[str]:
    """Values that look mistyped, and inputs that may give the answer away."""
    numeric = table.select_dtypes("number")
    notes = [note for name in numeric for note in _wild(numeric[name])]
    if len(inputs) == 1:
        return notes
    given = numeric.drop(columns=targets, errors="ignore")
    notes += [say("counts", name) for name in given if _counts(given[name])]
    for target in numeric.columns.intersection(targets):
        with np.errstate(all="ignore"):
            r = given.corrwith(table[target])
        notes += [say("leak", name, target, r[name]) for name in r.index[r.abs() > 0.95]]
    return notes


def _wild(column: pd.Series) -> list[str]:
    """A note on the value that lies farthest out, if it is far beyond the span of most others."""
    values = np.unique(column.dropna())
    if len(values) < 6:
        return []
    trim = len(values) // 20 + 1
    low, high = values[trim], values[-1 - trim]
    beyond = np.maximum(low - column, column - high)
    if beyond.max() <= WILD_SPANS * (high - low):
        return []
    worst = column[(beyond == beyond.max()).to_numpy()]
    return [say("wild", column.name, rows_at(worst.index), worst.iloc[0])]
