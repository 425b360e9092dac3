"""One assignment notebook for each chapter, made from its exercises."""

import ast
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from bs4 import Tag
from nbformat.v4 import new_code_cell, new_markdown_cell

from publish import pages
from publish.exports import notebooks, saving
from publish.pages import Markdown, Page, has, only
from publish.site import Site


def _assigned(statement: ast.stmt) -> list[str]:
    """The names that a plain assignment sets, as in ``w, b = 1, 2``."""
    targets = statement.targets if isinstance(statement, ast.Assign) else []
    return [n.id for target in targets for n in ast.walk(target) if isinstance(n, ast.Name)]


def blank(code: str, prompt: str) -> str:
    """Reduce an answer to its imports, its functions' headings and the names that it sets."""
    parts = []
    for node in ast.parse(code).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            parts.append(ast.unparse(node))
        elif isinstance(node, ast.FunctionDef):
            doc = f'    """{text}"""\n' if (text := ast.get_docstring(node, clean=False)) else ""
            heading = f"def {node.name}({ast.unparse(node.args)}):"
            parts.append(f'\n{heading}\n{doc}    raise NotImplementedError("{prompt}")\n')
        parts += [f"{name} = ...  # {prompt}" for name in _assigned(node)]
    return "\n".join(parts).strip()


def guard(answer: str, prompt: str) -> str:
    """Code that stops at a value left blank, of which the check could make no sense."""
    names = [name for node in ast.parse(answer).body for name in _assigned(node)]
    return "".join(
        f'if {name} is ...:\n    raise NotImplementedError("{name}: {prompt}")\n' for name in names
    )


def _answer_space(page: Page, solution: Tag) -> Iterator[Any]:
    cells, answer, prompt = solution.select("div.cell"), "", page.say("your code")
    yield new_markdown_cell(page.say("your words"))
    for cell in cells:
        if has(cell, "tag_answer"):
            answer = pages.code(cell)
            yield new_code_cell(blank(answer, prompt), metadata={"tags": ["answer"]})
        elif has(cell, "tag_check"):
            check = f'{guard(answer, prompt)}{pages.code(cell)}\nprint("{page.say("correct")}")'
            yield new_code_cell(check, metadata={"tags": ["check"]})
    if cells and not solution.select(".tag_answer"):
        yield new_code_cell("")


def lesson_cells(page: Page) -> Iterator[Any]:
    yield new_markdown_cell(f"## {page.title}")
    body = [c for c in page.article.select("div.cell") if not c.find_parent(class_="solution")]
    set_up = "\n\n".join([*map(pages.code, body), 'plt.close("all")'])
    hidden = {"jupyter": {"source_hidden": True}, "tags": ["set-up"]}
    yield new_code_cell(
        f"%%capture\n# {page.say('set-up', page.number)}\n{set_up}", metadata=hidden
    )
    markdown = Markdown(page)
    for exercise in page.article.select("div.exercise"):
        title = markdown(only(exercise, ".admonition-title")).strip("*")
        yield new_markdown_cell(f"### {title}\n\n{markdown(only(exercise, 'section'))}")
        for solution in exercise.find_next_siblings(limit=1):
            yield from _answer_space(page, solution)


def build(edition: Site) -> list[Path]:
    html = edition.html
    (html / "assignments").mkdir(exist_ok=True)
    written = []
    for chapter, group in groupby(edition.lessons, lambda page: page.number.partition(".")[0]):
        cells = [cell for page in group if page.number for cell in lesson_cells(page)]
        if cells:
            written.append(html / "assignments" / f"assignment-{chapter}.ipynb")
            heading = new_markdown_cell(edition.say("assignment", chapter))
            written[-1].write_bytes(notebooks.serialise([heading, *cells]))
    saving.write_scripts(html / "assignments")
    return written
