"""The ``caption`` directive, which makes the picture from the cell above it a numbered figure.

Unlike MyST-NB's cell metadata, it takes TeX unescaped, wraps labs as well as plots, and numbers
figures the same whether or not the lesson was run.
"""

import re
from base64 import b64decode
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from publish.patching import patch

logger = logging.getLogger(__name__)
FRAME = r"data:image/webp;base64,([A-Za-z0-9+/=]+)"


class Caption(SphinxDirective):
    required_arguments = 1
    has_content = True
    option_spec: ClassVar = {
        "alt": directives.unchanged_required,
        "stills": directives.unchanged_required,  # for the PDF: see exports/stills.py
    }

    def run(self) -> list[nodes.Node]:
        if not self.options.get("alt") or not self.content:
            raise self.error("A caption needs its text, and an :alt: that describes the picture.")
        text = "\n".join(self.content)
        words, _ = self.state.inline_text(text, self.lineno)
        figure = nodes.figure("", nodes.caption(text, "", *words), cell_alt=self.options["alt"])
        self.set_source_info(figure)
        self.options["name"] = self.arguments[0]
        self.add_name(figure)
        return [figure]


def _lab(node: nodes.Node) -> bool:
    return isinstance(node, nodes.raw) and 'class="annlab-lab"' in node.astext()


def _pictures(root: nodes.Element) -> list[nodes.container]:
    """The cell outputs under root that hold a plot or a lab."""
    return [
        bundle
        for bundle in root.findall(nodes.container)
        if bundle.get("nb_element") == "mime_bundle"
        and bundle.next_node(lambda node: isinstance(node, nodes.image) or _lab(node))
    ]


def described(lab: str, alt: str) -> str:
    return patch(lab, r' alt="[^"]*"', lambda _: f' alt="{escape(alt)}"')


class AttachPictures(SphinxTransform):
    default_priority = 9  # before sphinx-exercise folds solutions, which copies their nodes

    def apply(self, **_: object) -> None:
        for figure in list(self.document.findall(nodes.figure)):
            if "cell_alt" in figure:
                self.attach(figure)
        for picture in _pictures(self.document):
            if not isinstance(picture.parent, nodes.figure):
                logger.warning("This cell draws a picture: add a {caption}.", location=picture)

    def attach(self, figure: nodes.figure) -> None:
        cell = figure.previous_sibling()
        pictures = []
        if isinstance(cell, nodes.container) and cell.get("nb_element") == "cell_code":
            if cell["exec_count"] is None:  # this build does not run the lesson
                return
            pictures = _pictures(cell)
        if len(pictures) != 1:
            logger.warning("A caption must follow a cell with one picture.", location=figure)
            return
        (picture,) = pictures
        outputs = picture.parent
        outputs.remove(picture)
        if not outputs.children:
            outputs.parent.remove(outputs)
        figure.insert(0, picture)
        figure["classes"].append("cell-figure")
        for image in picture.findall(nodes.image):
            image["alt"] = figure["cell_alt"]
        for lab in picture.findall(_lab):
            lab[:] = [nodes.Text(described(lab.astext(), figure["cell_alt"]))]


def store_frames(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Move labs' frames out of the page, which then loads only those that the reader asks for."""
    folder = Path(app.outdir) / "_images"
    folder.mkdir(parents=True, exist_ok=True)

    def store(match: re.Match[str]) -> str:
        frame = b64decode(match[1])
        name = f"{sha256(frame).hexdigest()[:20]}.webp"
        (folder / name).write_bytes(frame)
        return f"{'../' * docname.count('/')}_images/{name}"

    for lab in doctree.findall(_lab):
        lab[:] = [nodes.Text(patch(lab.astext(), FRAME, store))]
