"""The instructor's kit: build each part, and link it from the page for instructors."""

import os
import shutil
import zipfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from html import escape
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from publish import pages
from publish.exports.pandoc import require_pandoc
from publish.patching import patch
from publish.site import Site

PAGE = Path("instructors/index.md")
ARCHIVE = "offline/annlab-offline.zip"
FOLDERS = ("slides", "pdf", "assignments", "figures", "offline")


def remove(html: Path) -> None:
    for name in FOLDERS:
        shutil.rmtree(html / name, ignore_errors=True)


def figures(edition: Site) -> Path:
    """Zip every plot as an SVG file that is named by its number and label."""
    out = edition.html / "figures" / "annlab-figures.zip"
    out.parent.mkdir()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for page in edition.lessons:
            for figure in page.article.select("figure:has(img[src$='.svg'])"):
                number = pages.only(figure, ".caption-number").text.split()[-1]
                image = page.path.parent / str(pages.only(figure, "img")["src"])
                archive.write(image, f"{number}-{figure['id']}.svg")
    return out


def _href(edition: Site, file: Path) -> str:
    return Path(os.path.relpath(file, edition.path(PAGE).parent)).as_posix()


def _show(edition: Site, listing: str) -> None:
    page, box = edition.path(PAGE), f'<div id="kit">{listing}</div>'
    text = page.read_text(encoding="utf-8")
    page.write_bytes(patch(text, r'<div id="kit">.*?</div>', lambda _: box).encode())


def _parts(edition: Site) -> str:
    """Build all but the archive, and return the HTML that lists it."""
    # Not at the top: their libraries take seconds to load, and every build imports this module.
    from publish.exports import assignments, pdf, slides

    remove(edition.html)
    say, href = edition.say, partial(_href, edition)
    print(f"{edition.language}: making the slides", flush=True)
    decks = [
        say("kit deck", escape(deck.title), href(deck.web), href(deck.pptx), href(deck.pdf))
        for deck in slides.build(edition)
    ]
    print(f"{edition.language}: making the assignments and the book's PDF", flush=True)
    sheets = [
        say("kit assignment", href(file), file.stem.rpartition("-")[2])
        for file in assignments.build(edition)
    ]
    return (
        say("kit decks", "".join(decks))
        + say("kit assignments", say("comma").join(sheets))
        + say("kit files", href(pdf.build(edition)), href(figures(edition)))
    )


def build(editions: list[Site]) -> None:
    """The first edition's folder holds the others, and the one archive."""
    require_pandoc()
    with ProcessPoolExecutor(len(editions), get_context("spawn")) as pool:
        listings = dict(zip(editions, pool.map(_parts, editions), strict=True))
    for edition, listing in listings.items():
        _show(edition, listing)  # the archive's own copy of the page cannot link to the archive
    print("Packing the archive", flush=True)
    archive = editions[0].html / ARCHIVE
    with TemporaryDirectory() as scratch:
        shutil.copytree(editions[0].html, Path(scratch) / "annlab")
        packed = shutil.make_archive(f"{scratch}/site", "zip", scratch, "annlab")
        archive.parent.mkdir()
        shutil.move(packed, archive)
    for edition, listing in listings.items():
        _show(edition, listing + edition.say("kit archive", _href(edition, archive)))
