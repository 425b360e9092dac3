"""The ``api`` directive: signatures and docstrings, read from annlab itself."""

import inspect
import pkgutil
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from publish.words import say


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


def _as_code(match: re.Match[str]) -> str:
    return f"`{match[1]}`" if match[1] else match[0]


def prose(thing: Any) -> str:
    """A docstring as Markdown: its sections in bold, and its arguments as a list."""
    text = "\n".join(line.strip() for line in (inspect.getdoc(thing) or "").splitlines())
    # Quoted values are code, and must keep their straight quotes.
    text = re.sub(r'``.*?``|(?<=::\n\n).*|([{\[]".*?[}\]]+|"[^"]*")', _as_code, text)
    text = re.sub(r"^(\w+)\n-{3,}$", r"**\1**\n", text, flags=re.MULTILINE)
    text = re.sub(r"^([\w, ]+) : ", r"- `\1`: ", text, flags=re.MULTILINE)
    return re.sub(r"::\n\n(.+)", r":\n\n```python\n\1\n```", text)


def _entries(lines: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each line names an object under annlab, and then any of its methods to describe."""
    for path, *methods in map(str.split, lines):
        thing, name = pkgutil.resolve_name(f"annlab.{path}"), path.rpartition(".")[2]
        yield f"```python\n{signature(name, thing)}\n```\n\n", prose(thing)
        for method in methods:
            member = getattr(thing, method)
            heading = method if isinstance(member, property) else signature(method, member)
            yield f"`.{' '.join(heading.split())}`", prose(member)


def descriptions(lines: Iterable[str]) -> list[str]:
    return [text for _, text in _entries(lines) if text]


def markdown(lines: Iterable[str], language: str, translations: Mapping[str, str]) -> str:
    parts = []
    for heading, english in _entries(lines):
        text = translations.get(english, english)
        parts.append(heading + text if "\n" in heading else say(language, "setting", heading, text))
    return "\n\n".join(parts)


class Api(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        return self.parse_text_to_nodes(markdown(self.content, "en", {}))
