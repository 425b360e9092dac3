"""The switch that leaves the solutions out of the site and its notebooks."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx_exercise.nodes import solution_node


def drop(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """This runs after numbering, so that every number stays as it is in the full book."""
    if not app.config.show_solutions:
        for solution in list(doctree.findall(solution_node)):
            solution.parent.remove(solution)
