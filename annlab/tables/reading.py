"""Find the table in a file: its sheet or separator, its header and its rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from statistics import median_low
from typing import Any, TypeAlias

import chardet
import pandas as pd
from python_calamine import CalamineError, CalamineWorkbook

from annlab.tables.cells import key, kind, tidy, typed
from annlab.words import IN_FILE, listed, say

MAX_BYTES, MAX_CELLS = 100_000_000, 10_000_000
SAMPLE = 200  # rows that decide the layout
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "gb18030", "cp1252"]
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how xlsx and ods files begin, and xls files
TOTAL = re.compile(r"((grand |sub)?totals?|sum|mean|average|合计|总计|平均值?):?")
Rows = list[tuple[int, list[Any]]]  # each with its number in the file
Source: TypeAlias = str | Path | pd.DataFrame


def read_table(
    path: str | Path,
    *,
    sheet: str | int | None = None,
    header: int | None = None,
    decimal: str | None = None,
) -> pd.DataFrame:
    """Read a CSV, text, Excel or OpenDocument file as it is, and return a pandas data frame.

    Titles, empty rows and totals are left out, and ``attrs["notes"]`` says so. Columns without a
    header are named by position: "1", "2", …

    Parameters
    ----------
    sheet : a sheet's name, or its position from 1. The default is the one with the most cells.
    header : the number of the row that names the columns, or 0 for none. None finds it.
    decimal : "." or ",". Needed only where 1,234 could be read both ways.
    """
    return typed(read_cells(path, sheet, header), decimal).reset_index(drop=True)


def read_cells(
    source: Source, sheet: str | int | None = None, header: int | None = None
) -> pd.DataFrame:
    """The table's cells as they were written, indexed by their rows' numbers in the file."""
    if isinstance(source, pd.DataFrame):
        cells = source.astype(object).where(source.notna(), "").map(_plain)
        cells.attrs = {"notes": [], "header": True}
        return cells.set_axis(_names(list(source.columns)), axis=1)
    path = Path(source).expanduser()
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"{path} is over the limit of {MAX_BYTES // 10**6} MB. Save fewer rows.")
    data, notes, separator = path.read_bytes(), list[str](), None
    try:
        if data.startswith(WORKBOOKS):
            rows = _sheet(data, sheet, notes)
        elif sheet is not None:
            raise ValueError(f"{path} is a text file, which has no sheets. Leave out --sheet.")
        else:
            rows, separator = _text(data, notes)
    except (CalamineError, csv.Error, UnicodeError) as error:
        raise ValueError(
            f"{path} cannot be read as a table ({error}). Save it again as CSV or .xlsx."
        ) from None
    if not rows:
        raise ValueError(f"{path} is empty.")
    cells = _table(rows, header, separator, notes)
    if cells.empty:
        raise ValueError(f"{path} has a header but no rows.")
    return cells


def _plain(cell: Any) -> Any:
    return cell if isinstance(cell, str | float) or type(cell) is int else str(cell)


def _check_size(cells: int) -> None:
    if cells > MAX_CELLS:
        raise ValueError(f"The table is over the limit of {MAX_CELLS:,} cells. Save fewer rows.")


def _sheet(data: bytes, wanted: str | int | None, notes: list[str]) -> Rows:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    names = book.sheet_names
    chosen = [name for name in names if wanted is None or key(name) == key(wanted)]
    chosen = chosen or [name for k, name in enumerate(names, 1) if str(k) == str(wanted)]
    if not chosen:
        raise ValueError(f"There is no sheet {wanted!r}. The sheets are {listed(names)}.")
    sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in chosen)
    sheet = max(sheets, key=lambda s: s.height * s.width)
    _check_size(sheet.height * sheet.width)
    if len(names) > 1:
        notes.append(say("sheet", tidy(sheet.name), listed(names)))
    rows = enumerate(sheet.to_python(), sheet.start[0] + 1 if sheet.start else 1)
    return [(n, list(map(_plain, row))) for n, row in rows if any(map(tidy, row))]


def _text(data: bytes, notes: list[str]) -> tuple[Rows, str]:
    encoding = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=ENCODINGS)["encoding"]
    if encoding is None:
        raise csv.Error("it is not text")
    text = data.decode(encoding)
    if encoding in ("GB18030", "Windows-1252"):
        notes.append(say("encoding", encoding))
    separator = max("\t;,| ", key=lambda mark: _merit(text[:1_000_000], mark))
    _check_size(0 if separator == " " else text.count(separator))  # before the slow part
    rows, count = [], 0
    for n, row in _split(text, separator):
        if "\n" in (joined := "".join(row)):  # a cell may hold line breaks, but not whole rows
            lines = joined.splitlines()[1:]
            if len(lines) > 1 and all(line.count(separator) >= len(row) - 1 for line in lines):
                raise csv.Error(f"a quotation mark in row {n} seems not to be closed")
        rows.append((n, row))
        _check_size(count := count + len(row))
    return rows, separator


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines: Any = io.StringIO(text, newline=None)
    if separator == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    last = 0
    for row in reader:
        if "".join(row).strip():
            yield last + 1, row
        last = reader.line_num


def _merit(text: str, separator: str) -> tuple[bool, int, float]:
    """The right separator gives the most rows of equal length, and leaves numbers whole."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(row for _, row in islice(_split(text, separator), SAMPLE))
    count, width = max(((n, w) for w, n in Counter(map(len, rows)).items()), default=(0, 0))
    kinds = Counter(kind(cell) for row in rows[-20:] for cell in row)
    numbers = kinds["number"] / max(kinds["number"] + kinds["text"], 1)
    # Text may hold spaces, so they part the columns only if that yields numbers.
    return width > 1 and (separator != " " or numbers > 0), count, numbers


def _layout(rows: Rows) -> tuple[int | None, set[int]]:
    """Return the header's place among the rows, and which columns hold numbers."""
    kinds = [list(map(kind, row)) for _, row in rows[:SAMPLE]]
    counts = Counter(pair for row in kinds for pair in enumerate(row))
    numeric = {j for j, _ in counts if counts[j, "number"] >= max(counts[j, "text"], 1)}
    filled = [len(row) - row.count("gap") for row in kinds]
    usual = median_low(filled)
    wordy = [any(row[j] == "text" for j in numeric if j < len(row)) for row in kinds]
    first = next((k for k, n in enumerate(filled) if n >= usual and not wordy[k]), 0)
    above = [k for k in range(first if numeric else len(kinds)) if wordy[k] or not numeric]
    above = [k for k in above if filled[k] > usual / 2] or ([0] if all(wordy) else [])
    return max(above, key=lambda k: len(set(rows[k][1]) - {""}), default=None), numeric


def _table(rows: Rows, header: int | None, separator: str | None, notes: list[str]) -> pd.DataFrame:
    top, numeric = _layout(rows)
    if header is not None:
        top = next((k for k, (n, _) in enumerate(rows) if n == header), None)
        if header and top is None:
            raise ValueError(f"Row {header} is empty, so it cannot be the header.")
    names = [] if top is None else rows[top][1]
    start, stop = 0 if top is None else top + 1, len(rows)
    width = len(names) or median_low(len(row) for _, row in rows)

    def prose(row: list[Any]) -> bool:
        """A title, a row of units or a footnote: words, and no number, where numbers belong."""
        kinds = {kind(row[j]) for j in numeric if j < len(row)}
        if "number" in kinds:
            return False
        return "text" in kinds or len(row) <= width / 2 or set(map(tidy, row)) <= {"", "-"}

    def total(row: list[Any]) -> bool:
        label = next((key(cell) for cell in row if tidy(cell)), "")
        earlier = (key(cell) for _, other in rows[start : stop - 1][-SAMPLE:] for cell in other)
        return bool(TOTAL.fullmatch(label)) and label not in earlier

    while start < stop - 1 and prose(rows[start][1]):
        start += 1
    while stop > start + 1 and (prose(rows[stop - 1][1]) or total(rows[stop - 1][1])):
        stop -= 1
    body = {}
    for n, row in rows[start:stop]:
        first = str(row[0]).strip()
        comment = first.startswith(("# ", "---", "===")) and "number" not in map(kind, row)
        if comment or row == names:
            continue
        if any(map(tidy, row[width:])) or (separator == " " and len(row) < width):
            raise ValueError(
                f"Row {n} has {len(row)} cells, but the table has {width} columns. Look there for "
                "a missing cell, or for a separator inside a cell that is not in quotation marks."
            )
        body[n] = row if len(row) == width else (row + [""] * width)[:width]
    skipped = [n for k, (n, _) in enumerate(rows) if n not in body and k != top]
    notes += [say("no header")] * (top is None) + [say("skipped", listed(skipped))] * bool(skipped)
    index = pd.Index(list(body), name=IN_FILE)
    cells = pd.DataFrame(list(body.values()), index, range(width), dtype=object)
    names = names or [""] * width
    used = [j for j in range(width) if tidy(names[j]) or any(map(tidy, cells[j]))]
    cells = cells[used].set_axis(_names([names[j] for j in used]), axis=1)
    cells.attrs = {"notes": notes, "separator": separator, "header": top is not None}
    return cells


def _names(given: list[Any]) -> list[str]:
    names: dict[str, None] = {}
    for position, cell in enumerate(given, 1):
        name = tidy(cell) or str(position)
        while name in names:
            name = f"{name} ({position})"
        names[name] = None
    return list(names)
