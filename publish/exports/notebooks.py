"""Turn a built page into a notebook that reads cleanly in plain JupyterLab."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import nbformat
from bs4 import Tag
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from publish.pages import Markdown, Page, code, has, only

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
FOLDED = {"jp-MarkdownHeadingCollapsed": True}  # hides every cell up to the next heading


def _parts(parent: Tag, markdown: Markdown) -> Iterator[Any]:
    """Yield paragraphs as strings, and anything that must stand alone as a finished cell."""
    for tag in parent.find_all(recursive=False):
        if has(tag, "cell"):
            hidden = {"jupyter": {"source_hidden": True}} if has(tag, "tag_hide-input") else {}
            yield new_code_cell(code(tag), metadata=hidden)
        elif has(tag, "exercise"):
            title = markdown(only(tag, ".admonition-title")).strip("*")
            yield new_markdown_cell(f"### {title}")
            yield from _parts(only(tag, "section"), markdown)
        elif has(tag, "solution"):
            yield new_markdown_cell(f"#### {markdown.page.say('solution')}", metadata=FOLDED)
            yield from _parts(only(tag, "section"), markdown)
        elif tag.name == "section":
            yield from _parts(tag, markdown)
        elif tag.name in ("h1", "h2", "h3"):
            yield new_markdown_cell(markdown(tag))
        elif text := markdown(tag):
            yield text


def export(page: Page, links: dict[Path, str]) -> bytes:
    cells = []
    for is_text, run in groupby(
        _parts(page.article, Markdown(page, links)), lambda part: isinstance(part, str)
    ):
        parts = list(run)
        cells += [new_markdown_cell("\n\n".join(parts))] if is_text else parts
    if cited := sorted({str(a["title"]) for a in page.article.select(".bibtex-citation a")}):
        cells.append(new_markdown_cell(f"## {page.say('references')}\n\n- " + "\n- ".join(cited)))
    return serialise(cells)


def serialise(cells: list[Any]) -> bytes:
    """Return a notebook's file. The same cells always give the same bytes."""
    for k, cell in enumerate(cells):
        cell["id"] = f"cell-{k}"
    notebook = new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    return nbformat.writes(notebook).encode() + b"\n"
