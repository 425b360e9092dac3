"""What a cell means: a number, a date, a word or a gap, however it is spelled."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from annlab.words import rows_at

GAPS = {"", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "?", "#N/A"}
# Among numbers these are gaps too. Among words, "Na", "none" and "-" may be categories.
NUMBER_GAP = re.compile(r"|n\.?/?a\.?|n\.?d\.?|nan|null|none|missing|[-–—?./]+|#[a-z/0]+[!?]?|无")
_NUMBER = (
    r"[-+]?((\d+|[1-9]\d{{0,2}}([{0} '’]\d{{3}})+)({1}\d*)?|{1}\d+)(e[-+]?\d+)?|[-+]?inf(inity)?"
)
NUMBER = {".": re.compile(_NUMBER.format(",", r"\.")), ",": re.compile(_NUMBER.format(".", ","))}
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
DAY_OR_MONTH = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b")
DATE = re.compile(
    rf"(\d{{4}}[-/.年]\d\d?[-/.月]\d\d?日?|\d{{4}}-\d\d|{DAY_OR_MONTH.pattern}"
    rf"|\d\d?[- ]{_MONTH}[- ,]+\d{{2,4}}|{_MONTH}\.? \d\d?,? \d{{4}})([ t,]+\d\d?:\d\d.*)?"
)


def tidy(cell: Any) -> str:
    """The cell as one line of printable text, with single spaces."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    text = " ".join(str(cell).split())
    return text if text.isprintable() else "".join(filter(str.isprintable, text))


def key(cell: Any) -> str:
    """What two spellings of a word share, whatever their case, spacing and character width."""
    return unicodedata.normalize("NFKC", tidy(cell)).casefold().replace("−", "-")


def number(cell: Any, decimal: str = ".") -> float | None:
    """The cell's value, NaN for a gap, or None if it is no number with this decimal mark."""
    if not isinstance(cell, str):
        return float(cell) if isinstance(cell, Real) and not isinstance(cell, bool) else None
    text = key(cell)
    if NUMBER[decimal].fullmatch(text):
        return float(re.sub(rf"[^-+\w{decimal}]", "", text).replace(",", "."))
    return np.nan if NUMBER_GAP.fullmatch(text) else None


def kind(cell: Any) -> str:
    value = number(cell)
    value = number(cell, ",") if value is None else value
    return "text" if value is None else "gap" if np.isnan(value) else "number"


def are_dates(values: Iterable[Any]) -> bool:
    return all(DATE.fullmatch(key(value)) for value in values)


def date_readings(column: pd.Series) -> list[pd.Series]:
    """Every way to read a column of dates: two if nothing tells the day from the month."""
    text = column.map(lambda cell: re.sub("[年月]", "-", key(cell)).replace("日", "").upper(),
                      na_action="ignore")  # fmt: skip
    parts = [found for cell in text.dropna() if (found := DAY_OR_MONTH.match(cell))]
    months = [k for k in (1, 2) if all(int(part[k]) <= 12 for part in parts)] if parts else [1]
    readings = [
        pd.to_datetime(text, format="mixed", dayfirst=k == 2, errors="coerce", utc=True)
        for k in months
    ]
    return [dates.dt.tz_localize(None) for dates in readings if dates.count() == column.count()]


def typed(cells: pd.DataFrame, decimal: str | None = None) -> pd.DataFrame:
    """Turn each column into numbers or dates if all of it is that, and otherwise into tidy text.

    Numbers stay numbers in a column that also holds text, so that the stray cell can be named.
    """
    if decimal not in (None, *NUMBER):
        raise ValueError(f"The decimal mark must be '.' or ',', not {decimal!r}.")
    shown = {name: _marks_shown(column) for name, column in cells.items()}
    everywhere = set().union(*shown.values())
    table = {}
    for name, column in cells.items():
        marks = {decimal} if decimal else shown[name] or everywhere
        if len(marks) != 1:
            _refuse_doubt(column, cells.attrs.get("separator"))
        table[name] = _typed_column(column, "," if marks == {","} else ".")
    result = pd.DataFrame(table, index=cells.index)
    result.attrs = cells.attrs
    return result


def _marks_shown(column: pd.Series) -> set[str]:
    """The decimal mark of the first cell that can be read only one way."""
    for cell in column.to_numpy():
        if isinstance(cell, str) and ("," in cell or "." in cell):
            marks = {mark for mark in NUMBER if number(cell, mark) is not None}
            if len(marks) == 1:
                return marks
    return set()


def _refuse_doubt(column: pd.Series, separator: str | None) -> None:
    """Commas between cells imply a decimal point. Semicolons put even 1.234 in doubt."""
    for k, cell in enumerate(column) if separator != "," else ():
        marked = isinstance(cell, str) and ("," in cell or (separator == ";" and "." in cell))
        if marked and kind(cell) == "number" and None not in (number(cell), number(cell, ",")):
            raise ValueError(
                f"At {rows_at(column.index[[k]])}, {cell!r} in the column {column.name!r} may be "
                f"{number(cell):g} or {number(cell, ','):g}. Say which with --decimal . or ,"
            )


def _typed_column(column: pd.Series, decimal: str) -> pd.Series:
    raw = column.to_numpy(object)
    if decimal == "." and not any(isinstance(c, str) and "_" in c for c in raw):
        with suppress(ValueError, TypeError):
            return _whole(pd.Series(raw.astype(float), column.index))
    values: dict[Any, Any] = {cell: number(cell, decimal) for cell in set(raw)}
    if None not in values.values():
        return _whole(pd.Series([values[cell] for cell in raw], column.index, float))
    found = [values[cell] for cell in raw]
    mostly_words = found.count(None) >= np.isfinite(np.array(found, float)).sum()
    for cell, value in values.items():
        if value is None or mostly_words:
            values[cell] = np.nan if tidy(cell) in GAPS else tidy(cell)
    text = pd.Series([values[cell] for cell in raw], column.index)
    readings = date_readings(text) if are_dates(text.dropna().unique()) else []
    return readings[0] if len(readings) == 1 else text


def _whole(numbers: pd.Series) -> pd.Series:
    whole = ((numbers.abs() < 2**53) & (numbers == numbers.round())).all()
    return numbers.astype("int64") if whole else numbers
