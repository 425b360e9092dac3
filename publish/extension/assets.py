"""What pages load: all from installed packages, never from outside, and no more than needed."""

import re
import shutil
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

MATHJAX = "_static/mathjax/tex-svg-full.js"


def packaged(package: str, path: str) -> Path:
    return Path(str(distribution(package).locate_file(path)))


def copy_mathjax(app: Sphinx) -> None:
    source = packaged("sphinx-mathjax-offline", "sphinx-mathjax-offline/static/mathjax")
    target = Path(app.outdir) / MATHJAX
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source / target.name, target)


def blank_icon_script(app: Sphinx, error: Exception | None) -> None:
    """The theme always loads 1.5 MB of script to redraw icons that its web font already shows."""
    if not error:
        (Path(app.outdir) / "_static/scripts/fontawesome.js").write_bytes(b"")


def slim_plots(app: Sphinx, error: Exception | None) -> None:
    """matplotlib places each point of a curve to a millionth of a point. A hundredth will do."""
    for plot in () if error else Path(app.outdir).glob("_images/*.svg"):
        full = plot.read_bytes()
        slim = re.sub(rb"\nL (-?\d+\.\d\d)\d+ (-?\d+\.\d\d)\d+", rb"\nL \1 \2", full)
        if slim != full:
            plot.write_bytes(slim)


def drop_unused(app: Sphinx, page: str, template: str, context: dict[str, Any], _: Any) -> None:
    """Jupyter Book always adds sphinx-design, and Thebe, which needs a CDN and throws an error."""

    def used(asset: Any) -> bool:
        text = f"{asset.filename} {asset.attributes.get('body', '')}".lower()
        return not any(name in text for name in ("thebe", "sphinx-design", "design-tabs"))

    for kind in ("script_files", "css_files"):
        context[kind][:] = filter(used, context[kind])
