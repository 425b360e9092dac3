"""Inline code that names something in annlab becomes a link to its entry on the API page."""

import re
from collections.abc import Iterable

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.nodes import make_refnode

from publish.extension.api import Entry, all_entries

NAME_OR_CALL = re.compile(r"([A-Za-z_][\w.]*)(?:\(.*\))?", re.DOTALL)
IMPORT = re.compile(r"^from (annlab[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


def imports(code: str) -> dict[str, str]:
    """Return the full name of everything that the code imports from annlab."""
    return {
        (alias or name): f"{module}.{name}"
        for module, names in IMPORT.findall(code)
        for name, alias in re.findall(r"(\w+)(?: as (\w+))?", re.sub("#.*", "", names))
    }


def entry_for(text: str, code: str, entries: Iterable[Entry]) -> Entry | None:
    """Return the entry that inline code names, on a page whose cells hold ``code``.

    A plain word such as ``load`` or ``grid`` could mean anything, so it counts only where the
    page imports it. No name counts that the page defines for itself.
    """
    if not (match := NAME_OR_CALL.fullmatch(text)):
        return None
    name = re.sub(r"^(net|model|run)\.", ".", match[1])  # what the book calls its objects
    if name in (imported := imports(code)):
        name = imported[name]
    elif re.fullmatch("[a-z]+", name) or re.search(rf"(?m)^(def|class) {name}\b|^{name} =", code):
        return None
    ending = f".{name.removeprefix('.')}"
    found = [entry for entry in entries if f".annlab.{entry.path}".endswith(ending)]
    return found[0] if len(found) == 1 else None


def _may_link(node: nodes.Element) -> bool:
    """Not within another link, nor in a title, which the contents turn into a link."""
    if isinstance(node, nodes.reference | nodes.title | nodes.subtitle):
        return False
    return node.parent is None or _may_link(node.parent)


def add(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    entries, places = all_entries(), app.env.domaindata["std"]["anonlabels"]
    code = "\n".join(block.astext() for block in doctree.findall(nodes.literal_block))
    for literal in list(doctree.findall(nodes.literal)):
        entry = entry_for(literal.astext(), code, entries)
        if entry and entry.anchor in places and _may_link(literal):
            page, anchor = places[entry.anchor]
            link = make_refnode(app.builder, docname, page, anchor, literal.deepcopy())
            literal.parent.replace(literal, link)
