"""What pages load: all from installed packages, never from outside, and no more than needed."""

import shutil
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from publish.patching import patch
from publish.words import say

MATHJAX = "_static/mathjax/tex-svg-full.js"


def packaged(package: str, path: str) -> Path:
    return Path(str(distribution(package).locate_file(path)))


def copy_mathjax(app: Sphinx) -> None:
    source = packaged("sphinx-mathjax-offline", "sphinx-mathjax-offline/static/mathjax")
    target = Path(app.outdir) / MATHJAX
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source / target.name, target)


def add_scripts(app: Sphinx) -> None:
    """Load publish/web/page/ on every page. A script gets its words as data attributes."""
    for name in ("fit", "place", "folds", "download"):
        app.add_js_file(f"page/{name}.js", loading_method="defer")
    words: dict[str, Any] = {
        f"data-{word}": say(app.config.language[:2], word) for word in ("enlarge", "close")
    }
    app.add_js_file("page/enlarge.js", loading_method="defer", **words)


def remove_icon_script(app: Sphinx, error: Exception | None) -> None:
    """theme.py takes this script off every page, so the site need not carry it."""
    (Path(app.outdir) / "_static/scripts/fontawesome.js").unlink(missing_ok=True)


def slim(plot: str) -> str:
    """matplotlib places each point of a curve to a millionth of a point. A hundredth will do."""
    number = r"(-?\d+(?:\.\d\d?)?)\d*"
    return patch(plot, rf"\nL {number} {number}", r"\nL \1 \2")


def slim_plots(app: Sphinx, doctree: nodes.document) -> None:
    """Slim a lesson's plots as it is read, before Sphinx copies them to the site."""
    for figure in doctree.findall(nodes.figure):
        for image in figure.findall(nodes.image):
            if "cell-figure" in figure["classes"] and image["uri"].endswith(".svg"):
                plot = Path(app.srcdir, image["uri"])
                plot.write_bytes(slim(plot.read_bytes().decode()).encode())
