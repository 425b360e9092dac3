"""Computed numbers as a table in a notebook."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True, repr=False)
class MarkdownTable:
    """A table that a notebook shows by itself. ``data`` is its Markdown."""

    data: str

    def _repr_markdown_(self) -> str:
        return self.data

    def __repr__(self) -> str:
        return self.data


def number(value: float, spec: str) -> str:
    """Format a number with a true minus sign, and with none if it rounds to zero."""
    text = format(value, spec)
    return text.replace("-", "−") if float(text.rstrip("%")) else text.lstrip("-")


def table(rows: Iterable[Iterable[Any]], headers: Sequence[str], fmt: str = ".4g") -> MarkdownTable:
    """Return a ``MarkdownTable`` of these rows. Floats are written as ``fmt``; text is Markdown."""

    def cell(value: Any) -> str:
        if isinstance(value, np.ndarray):
            return cell(value.tolist())
        if isinstance(value, list | tuple):
            return f"({', '.join(map(cell, value))})"
        if isinstance(value, float | np.floating):
            return number(float(value), fmt)
        if isinstance(value, int | np.integer) and value < 0:
            return number(int(value), "d")
        return str(value).replace("|", r"\|")

    body = [[cell(value) for value in row] for row in rows]
    n_columns = max(map(len, [headers, *body]))
    head = [""] * (n_columns - len(headers)) + [cell(header) for header in headers]
    lines = [head, ["---"] * n_columns, *body]
    return MarkdownTable("\n".join(f"| {' | '.join(line)} |" for line in lines))
