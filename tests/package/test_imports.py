"""Imports point one way, so that any module can be read after those that it uses."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import annlab


def test_the_core_and_viz_import_in_no_circle():
    root, uses = Path(annlab.__file__).parent, {}
    for path in [*root.glob("core/**/*.py"), *root.glob("viz/*.py")]:
        name = ".".join(path.relative_to(root.parent).with_suffix("").parts)
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        uses[name] = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    order = list(TopologicalSorter(uses).static_order())  # raises CycleError, naming the circle
    assert order.index("annlab.viz.lab") < order.index("annlab.viz.live")
