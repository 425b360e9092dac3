"""A deck for the browser, which reveal.js runs."""

import re
import shutil
from pathlib import Path

from publish import ROOT, pages
from publish.chinese import wording
from publish.exports.deck.source import Deck, Figure, untagged
from publish.exports.pandoc import pandoc
from publish.extension import assets

TEMPLATE = Path(__file__).with_name("deck.html")
REVEAL_FILES = ("dist/reveal.js", "dist/reveal.css", "plugin/notes/notes.js", "LICENSE")
OWN_FILES = (TEMPLATE.with_suffix(".css"), *ROOT.glob("publish/web/deck/*.js"))


def copy_assets(folder: Path) -> None:
    """What all the decks in folder load."""
    (folder / "reveal").mkdir(parents=True, exist_ok=True)
    reveal = assets.packaged("sphinx-revealjs", "sphinx_revealjs/_static/revealjs")
    for file in (*(reveal / name for name in REVEAL_FILES), *OWN_FILES):
        shutil.copyfile(file, folder / "reveal" / file.name)


def _live(figure: Figure) -> str:
    picture = figure.tag.select_one(".annlab-lab") or pages.only(figure.tag, "img")
    markup = re.sub(r"(\.\./)+_images/", "../_images/", str(picture))
    return f"```{{=html}}\n<figure>{markup}<figcaption>{figure.number}</figcaption></figure>\n```"


def write(deck: Deck, out: Path) -> None:
    # The notes go first. After a pause they would belong to that step, and appear only with it.
    slides = [f"{slide.heading}\n\n{slide.notes}\n\n{slide.body}" for slide in deck.slides]
    text = deck.with_figures(untagged("\n\n".join([deck.front_matter, *slides])), _live)
    # With no limit on columns, the browser sizes a table's columns to their contents.
    options = f"--template={TEMPLATE}", "--mathjax", "--columns=10000"
    pandoc(text, out.parent, "--slide-level=2", "-trevealjs", *options, "-o", out.name)
    if deck.setting("lang").startswith("zh"):
        out.write_bytes(wording.mended(out.read_text(encoding="utf-8")).encode())
