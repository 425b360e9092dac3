"""Which code goes on paper, and where a page may end inside it."""

import ast
import textwrap
from collections.abc import Iterator

from bs4 import Tag

from publish import pages

SHORT = 14  # a listing of at most this many lines stays on one page
TOGETHER = 3  # no page holds fewer of a listing's lines than this


def _later_statements(tree: ast.AST) -> Iterator[ast.stmt]:
    """Those that are not the first thing that their block does."""
    for node in ast.walk(tree):
        for field in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, field, None), list):
                if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
                    block = block[1:]
                yield from block[1:]


def breaks(code: str) -> list[int]:
    """Return the lines, counted from 0, that may begin a page.

    A page ends only between whole statements, so never after a ``def`` or a ``for``, or between a
    comment or a decorator and what it belongs to.
    """
    lines = code.splitlines()
    if len(lines) <= SHORT:
        return []
    try:
        tree = ast.parse(textwrap.dedent(code))
    except SyntaxError:  # not Python
        return list(range(TOGETHER, len(lines) - TOGETHER + 1))
    starts = set()
    for statement in _later_statements(tree):
        start = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
        if lines[start - 1][: statement.col_offset].strip():  # it follows a semicolon
            continue
        while lines[start - 2].lstrip().startswith("#"):
            start -= 1
        starts.add(start - 1)
    return sorted(k for k in starts if TOGETHER <= k <= len(lines) - TOGETHER)


def _names(tree: ast.AST) -> tuple[set[str], set[str]]:
    """The names that some code defines, and those that it reads."""
    defined: set[str] = set()
    read: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            defined.add(node.name)
        elif isinstance(node, ast.arg):
            defined.add(node.arg)
        elif isinstance(node, ast.Name):
            (read if isinstance(node.ctx, ast.Load) else defined).add(node.id)
    return defined, read


def _builds(statement: ast.stmt) -> set[str]:
    """The names to which a cell's statement may give their values."""
    if isinstance(statement, ast.FunctionDef):
        return {statement.name}
    defined, read = _names(statement)
    return defined | read if isinstance(statement, ast.For) else defined  # a loop may fill a list


def drop_folded(article: Tag) -> None:
    """Leave out the code that the site folds away, except what the printed code depends on.

    A folded cell is printed as far as the last statement that builds a name read by printed code.
    """
    shown = article.select("div.cell:not(.tag_hide-input)")
    defined, read = _names(ast.parse("\n".join(map(pages.code, shown))))
    missing = read - defined
    for cell in article.select("div.cell.tag_hide-input"):
        code, fold = pages.code(cell), pages.only(cell, "details.hide")
        tree = ast.parse(code)
        supplied = missing & _names(tree)[0]
        needed = [statement for statement in tree.body if _builds(statement) & supplied]
        if needed:
            missing -= set().union(*map(_builds, needed)) & supplied
            listing = pages.only(fold, "pre")
            listing.string = "\n".join(code.splitlines()[: needed[-1].end_lineno])
            fold.replace_with(listing)
        else:
            fold.decompose()
