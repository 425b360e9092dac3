"""Turn a built page into a notebook that reads cleanly in plain JupyterLab."""

import re
from collections.abc import Iterator
from typing import Any

import nbformat
from bs4 import Tag
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from publish.pages import Markdown, Page, Place, code, has, only

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
FOLDED = {"jp-MarkdownHeadingCollapsed": True}  # hides every cell up to the next heading
HEADINGS = ["h1", "h2", "h3"]
# JupyterLab draws cells only as they come into view, so a link to an id in a cell's text may find
# nothing. A link to the cell itself always arrives.
TO_CELL = "#cell-id="


def _blocks(parent: Tag) -> Iterator[Tag]:
    """A page as a flat run of headings, paragraphs and cells. A box precedes its contents."""
    for tag in parent.find_all(recursive=False):
        if tag.name == "section":
            yield from _blocks(tag)
        else:
            yield tag
            if has(tag, "exercise") or has(tag, "solution"):
                yield from _blocks(only(tag, "section"))


def _landings(page: Page) -> dict[str, int]:
    """For each id on a page, the index of the block that a link to it should show first."""
    landings: dict[str, int] = {}
    for index, block in enumerate(_blocks(page.article)):
        named = [block, *block.select("[id]")]
        if block.name in HEADINGS and block.parent:  # a section's labels come before its heading
            named += [block.parent, *block.find_previous_siblings()]
        # A figure is drawn by the cell above its caption.
        landing = index - 1 if has(block, "cell-figure") else index
        landings |= {str(tag["id"]): landing for tag in named if tag.has_attr("id")}
    return landings


def addresses(pages: list[Page]) -> dict[Place, str]:
    """The address in the notebooks of each page, and of each place that one of them links to."""
    linked = {page.target(link) for page in pages for link in page.article.select("a.internal")}
    found = {}
    for page in pages:
        path = page.path.resolve()
        found[path, ""] = page.notebook_name
        cell_ids: dict[int, str] = {}
        for label, block in _landings(page).items():
            if (path, label) in linked:
                # Named after the label, so that links still reach a student's older copy.
                cell_id = cell_ids.setdefault(block, re.sub("[^A-Za-z0-9-]", "-", label)[-64:])
                found[path, label] = page.notebook_name + TO_CELL + cell_id
    return found


def _own_cell(block: Tag, markdown: Markdown) -> Any:
    """The cell of a block that must stand alone, or None for ordinary text."""
    if has(block, "cell"):
        hidden = {"jupyter": {"source_hidden": True}} if has(block, "tag_hide-input") else {}
        return new_code_cell(code(block), metadata=hidden)
    if has(block, "exercise"):
        return new_markdown_cell(f"### {markdown(only(block, '.admonition-title')).strip('*')}")
    if has(block, "solution"):
        return new_markdown_cell(f"#### {markdown.page.say('solution')}", metadata=FOLDED)
    return new_markdown_cell(markdown(block)) if block.name in HEADINGS else None


def export(page: Page, links: dict[Place, str]) -> bytes:
    markdown, path = Markdown(page, links), page.path.resolve()
    linked_blocks = {
        block: links[path, label].partition(TO_CELL)[2]
        for label, block in _landings(page).items()
        if (path, label) in links
    }
    cells: list[Any] = []
    cell_ids, in_text = {}, False
    for index, block in enumerate(_blocks(page.article)):
        if index in linked_blocks:
            cell_ids[len(cells)], in_text = linked_blocks[index], False
        if cell := _own_cell(block, markdown):
            cells.append(cell)
            in_text = False
        elif text := markdown(block):
            if in_text:
                cells[-1].source += f"\n\n{text}"
            else:
                cells.append(new_markdown_cell(text))
            in_text = True
    if cited := sorted({str(a["title"]) for a in page.article.select(".bibtex-citation a")}):
        cells.append(new_markdown_cell(f"## {page.say('references')}\n\n- " + "\n- ".join(cited)))
    return serialise(cells, cell_ids)


def serialise(cells: list[Any], ids: dict[int, str] | None = None) -> bytes:
    """Return a notebook's file. The same cells always give the same bytes."""
    for k, cell in enumerate(cells):
        cell["id"] = (ids or {}).get(k, f"cell-{k}")
    notebook = new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    return nbformat.writes(notebook).encode() + b"\n"
