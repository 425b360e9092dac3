"""Build each deck for the browser, for PowerPoint and as a PDF."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from publish import site
from publish.chinese.twins import Twin
from publish.exports.deck import powerpoint, web
from publish.exports.deck.source import Deck, Lessons
from publish.exports.deck.typeset import Typesetter
from publish.site import Site


class Written(NamedTuple):
    title: str
    web: Path
    pptx: Path
    pdf: Path


def read(edition: Site, pattern: str = "*") -> list[Deck]:
    """The English edition says which decks there are."""
    lessons, decks = Lessons(edition), []
    for english in sorted(site.ENGLISH.glob(f"slides/{pattern}.md")):
        twin = Twin(english.relative_to(site.ENGLISH))
        text = twin.english() if edition.language == "en" else twin.assemble()
        decks.append(lessons.deck(english.stem, text))
    return decks


def write(decks: list[Deck], out: Path) -> list[Written]:
    web.copy_assets(out)
    written = []
    with TemporaryDirectory() as scratch:
        typesetter = Typesetter(Path(scratch))
        powerpoint.write_template(typesetter.folder)
        for deck in decks:
            paths = (out / f"{deck.name}.{suffix}" for suffix in ("html", "pptx", "pdf"))
            files = Written(deck.setting("title"), *paths)
            web.write(deck, files.web)
            powerpoint.write(deck, typesetter, files.pptx)
            typesetter.write_pdf(deck, files.pdf)
            written.append(files)
    return written


def build(edition: Site, pattern: str = "*") -> list[Written]:
    return write(read(edition, pattern), edition.html / "slides")
