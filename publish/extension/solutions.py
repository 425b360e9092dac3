"""Fold the solutions, or leave them out of the site and its notebooks."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx_exercise.nodes import solution_node

logger = logging.getLogger(__name__)


def drop(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """This runs after numbering, so that every number stays as it is in the full book."""
    if not app.config.show_solutions:
        for solution in list(doctree.findall(solution_node)):
            solution.parent.remove(solution)


def _html(markup: str) -> nodes.raw:
    return nodes.raw("", markup, format="html")


def fold(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Fold each solution, or other box with ``:class: dropdown``, under its title."""
    for box in list(doctree.findall(nodes.Element)):
        if "dropdown" not in box["classes"]:
            continue
        if not box.children or not isinstance(box[0], nodes.title):
            logger.warning("A box needs a title to fold under: use {admonition}.", location=box)
            continue
        box.insert(1, _html("</summary>"))
        box.insert(0, _html("<details><summary>"))
        box.append(_html("</details>"))
