"""Computed numbers as a table in a notebook."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from IPython.display import Markdown
from tabulate import tabulate


def number(value: float, spec: str) -> str:
    """Format a number with a true minus sign, and with none if it rounds to zero."""
    text = format(value, spec)
    return text.replace("-", "−") if float(text.rstrip("%")) else text.lstrip("-")


def table(rows: Iterable[Iterable[Any]], headers: Sequence[str], fmt: str = ".4g") -> Markdown:
    """Return a table for a notebook to show. Floats take the format ``fmt``; text is Markdown."""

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
    return Markdown(tabulate(body, list(map(cell, headers)), "github", disable_numparse=True))
