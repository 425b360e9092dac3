"""The ``glossary-table`` directive: the glossary, with each term linked to its lesson."""

import re

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import ConfigError
from sphinx.util.docutils import SphinxDirective
from sphinx.util.nodes import make_refnode

from publish import glossary
from publish.words import say

HEADINGS = ("glossary english", "glossary chinese", "glossary others", "glossary lesson")


def teacher(env: BuildEnvironment, label: str) -> tuple[str, str, str]:
    """Return the page, anchor and title of the lesson or section that has a term's label."""
    labels = env.domaindata["std"]["labels"]
    if label not in labels:
        raise ConfigError(
            f"book/glossary.csv names the label {label!r}, which no page has. Correct it there, or "
            f"write ({label})= above the heading of the lesson or section that teaches the term."
        )
    return labels[label]


def _paragraph(text: str) -> nodes.paragraph:
    return nodes.paragraph(text=text)


def _row(term: glossary.Term, page: str) -> nodes.row:
    names = term.rivals + term.synonyms
    chinese = [name for name in names if re.search("[\u4e00-\u9fff]", name)]
    others = [*(name for name in names if name not in chinese), "、".join(chinese)]
    lesson = pending_xref(
        "", nodes.inline(), refdoc=page, refdomain="", reftype="teacher", reftarget=term.label
    )
    return nodes.row(
        "",
        nodes.entry("", _paragraph(term.english)),
        nodes.entry("", _paragraph(term.chinese)),
        nodes.entry("", _paragraph("; ".join(filter(None, others)))),
        nodes.entry("", nodes.paragraph("", "", lesson)),
        ids=[nodes.make_id(f"term-{term.name('en')}")],
    )


class GlossaryTable(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        self.env.note_dependency(str(glossary.FILE))
        language = self.config.language[:2]
        headings = [nodes.entry("", _paragraph(say(language, key))) for key in HEADINGS]
        group = nodes.tgroup(cols=len(HEADINGS))
        group.extend([nodes.colspec(colwidth=1) for _ in HEADINGS])
        group += nodes.thead("", nodes.row("", *headings))
        group += nodes.tbody("", *(_row(term, self.env.docname) for term in glossary.read()))
        return [nodes.table("", group, classes=["glossary"])]


def link(
    app: Sphinx, env: BuildEnvironment, node: pending_xref, _: nodes.Node
) -> nodes.reference | None:
    """A row's link shows its lesson's number. An appendix has none, so it shows a title."""
    if node["reftype"] != "teacher":
        return None
    page, anchor, title = teacher(env, node["reftarget"])
    number = ".".join(map(str, env.toc_secnumbers.get(page, {}).get("") or []))
    text = nodes.Text(number or title)
    return make_refnode(app.builder, node["refdoc"], page, anchor, text, title)
