"""The ``api`` directive: signatures and docstrings, read from annlab itself.

Each line of the directive names an object under annlab, and then any of its members to describe.
A constant is described by a ``#:`` comment above it.
"""

import inspect
import pkgutil
import re
import sys
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from docutils import nodes
from sphinx.pycode import ModuleAnalyzer
from sphinx.util.docutils import SphinxDirective

from publish import ROOT
from publish.words import say

ENGLISH = ROOT / "book" / "en"
# annlab names a lesson by its page, which keeps its name when lessons are renumbered.
LESSONS = re.compile(r'\b[Ll]essons?\s+"[\w-]+"(?:(?:,|\s+and)\s+"[\w-]+")*')
# For these return types the page adds a stock sentence from words.yml.
STOCK_RETURNS = ("None", "Self", "Axes", "Figure")


@dataclass(frozen=True)
class Entry:
    """``path`` follows "annlab.", as in "core.rbf.RBF.solve"."""

    path: str
    is_member: bool = False

    @property
    def name(self) -> str:
        return self.path.rpartition(".")[2]

    @property
    def thing(self) -> Any:
        return pkgutil.resolve_name(f"annlab.{self.path}")

    @property
    def anchor(self) -> str:
        return nodes.make_id(f"api-{self.path}")

    def heading(self) -> str:
        return signature(self.name, self.thing) if callable(self.thing) else self.name

    def description(self) -> str:
        has_docstring = callable(self.thing) or isinstance(self.thing, property)
        return prose((inspect.getdoc(self.thing) or "") if has_docstring else self._comment())

    def stock_return(self) -> str | None:
        if not inspect.isroutine(self.thing):
            return None
        returned = inspect.signature(self.thing).return_annotation
        name = getattr(returned, "__name__", str(returned))
        return name if name in STOCK_RETURNS else None

    def _comment(self) -> str:
        """A constant does not know where it was defined, so look through its package."""
        thing, package = self.thing, f"annlab.{self.path}".rpartition(".")[0]
        for name, module in list(sys.modules.items()):
            if name.startswith(package) and vars(module).get(self.name) is thing:
                comments = ModuleAnalyzer.for_module(name).find_attr_docs()
                if lines := comments.get(("", self.name)):
                    return "\n".join(lines).strip()
        return ""


def entries(lines: Iterable[str]) -> Iterator[Entry]:
    for path, *members in map(str.split, lines):
        yield Entry(path)
        yield from (Entry(f"{path}.{member}", is_member=True) for member in members)


def all_entries() -> list[Entry]:
    page = (ENGLISH / "appendices" / "api.md").read_text(encoding="utf-8")
    blocks = re.findall(r"^```\{api\}\n(.*?)^```", page, flags=re.MULTILINE | re.DOTALL)
    return list(entries("".join(blocks).splitlines()))


def signature(name: str, thing: Any) -> str:
    """Without annotations, and wrapped to fit the page."""
    parts: list[str] = []
    for p in inspect.signature(thing).parameters.values():
        if p.kind is p.KEYWORD_ONLY and not any(part.startswith("*") for part in parts):
            parts.append("*")
        if p.default is not p.empty:
            parts.append(f"{p.name}={getattr(p.default, '__name__', None) or repr(p.default)}")
        elif p.name != "self":
            parts.append(str(p.replace(annotation=p.empty)))
    return textwrap.fill(f"{name}({', '.join(parts)})", 76, subsequent_indent="    ")


def lesson_label(name: str) -> str:
    """Return the label above the title of the page with this name."""
    for page in ENGLISH.glob(f"*/{name}.md"):
        if label := re.search(r"^\((.+)\)=\n# ", page.read_text(encoding="utf-8"), re.MULTILINE):
            return label[1]
    raise ValueError(f'annlab names the lesson "{name}", but book/en has no such labelled page.')


def _as_references(lessons: re.Match[str]) -> str:
    return re.sub(r'"(.+?)"', lambda name: f"{{numref}}`{lesson_label(name[1])}`", lessons[0])


def _as_code(match: re.Match[str]) -> str:
    return f"`{match[1]}`" if match[1] else match[0]


def prose(docstring: str) -> str:
    """A docstring as Markdown: its sections in bold, and its arguments as a list."""
    text = "\n".join(line.strip() for line in docstring.splitlines())
    text = LESSONS.sub(_as_references, text)
    # Quoted values are code, and must keep their straight quotes.
    text = re.sub(r'``.*?``|(?<=::\n\n).*|([{\[]".*?[}\]]+|"[^"]*")', _as_code, text)
    text = re.sub(r"^(\w+)\n-{3,}$", r"**\1**\n", text, flags=re.MULTILINE)
    text = re.sub(r"^([\w, ]+) : ", r"- `\1`: ", text, flags=re.MULTILINE)
    return re.sub(r"::\n\n(.+)", r":\n\n```python\n\1\n```", text)


def descriptions(lines: Iterable[str]) -> list[str]:
    return [text for entry in entries(lines) if (text := entry.description())]


def markdown(lines: Iterable[str], language: str, translations: Mapping[str, str]) -> str:
    """Neighbours with the same description, such as the colours, share one entry."""
    parts = []
    for english, neighbours in groupby(entries(lines), Entry.description):
        group = list(neighbours)
        anchors = "".join(f"({entry.anchor})=\n" for entry in group)
        heading = "\n".join(entry.heading() for entry in group)
        text = translations.get(english) or english
        if returned := group[0].stock_return():
            summary, gap, rest = text.partition("\n\n")
            text = say(language, f"returns {returned}", summary) + gap + rest
        if group[0].is_member:
            parts.append(
                anchors + say(language, "setting", f"`.{' '.join(heading.split())}`", text)
            )
        else:
            parts.append(f"{anchors}```python\n{heading}\n```\n\n{text}")
    return "\n\n".join(parts)


class Api(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        for source in (ROOT / "annlab").rglob("*.py"):
            self.env.note_dependency(str(source))
        return self.parse_text_to_nodes(markdown(self.content, "en", {}))
