"""The decks' sources, and their PowerPoint and PDF files."""

import re
import subprocess
from functools import cache
from io import BytesIO
from itertools import pairwise

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image
from pptx import Presentation
from pptx.util import Pt

from publish import site
from publish.exports import slides
from publish.exports.deck.fallback import NAMESPACES
from publish.exports.deck.source import Lessons

DECKS = pytest.mark.parametrize(
    "deck", sorted(site.ENGLISH.glob("slides/*.md")), ids=lambda path: path.stem
)
MATHS_EVERYWHERE = r"""---
title: All about $\eta$
subtitle: From $a$ to $b$
lang: en
---

# The part on $\delta$

## A title with $x^2$

A matrix and a fraction:

$$\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} \frac{a + b}{2}$$

::: notes
Say that $\kappa$ is $\frac{a + b}{2}$.
:::

## A table

Under $w_{ij}$:

| name | value |
|---|---|
| rate | $\sqrt{2}$ |

## A listing

```text
# no heading, and $no maths$
```
"""
lessons = cache(Lessons)


@cache
def decks(edition):
    return {deck.name: deck for deck in slides.read(edition)}


def find(element, path):
    return element.findall(path, NAMESPACES | {"p": element.nsmap["p"]})


def ink(picture):
    return np.asarray(picture.convert("L")) < 200


def squeezed(text):
    return re.sub(r"\W", "", text)


@pytest.fixture(scope="module")
def maths_everywhere(full_kit, english, tmp_path_factory):
    deck = lessons(english).deck("maths", MATHS_EVERYWHERE)
    (files,) = slides.write([deck], tmp_path_factory.mktemp("讲稿 files"))
    return files


def test_a_label_gives_its_lessons_or_chapters_number(edition):
    lesson = next(page for page in edition.lessons if page.path.stem == "derivation")
    text = "## A\n\n[](lesson:sec-backprop) in [](lesson:sec-learning)"
    (slide,) = lessons(edition).deck("deck", text).slides
    assert slide.body.strip() == f"{lesson.number} in {lesson.number.partition('.')[0]}"


def test_a_stale_label_stops_the_build(english):
    (slide,) = lessons(english).deck("deck", "## A\n\n![](lesson:eq-net-input)\n").slides
    assert r"\tag{1.1.1}" in slide.body
    for stale in ("![](lesson:eq-gone)", "See [](lesson:sec-gone)."):
        with pytest.raises(SystemExit, match=r"deck\.md asks for .*-gone"):
            lessons(english).deck("deck", f"## A\n\n{stale}\n")


def test_a_slide_that_powerpoint_would_split_stops_the_build(full_kit, english, tmp_path):
    text = "---\ntitle: T\n---\n\n## A\n\n![](lesson:fig-chain-paths)\n\nWords after the figure.\n"
    with pytest.raises(SystemExit, match=r"deck\.md.*put it last"):
        slides.write([lessons(english).deck("deck", text)], tmp_path)


@DECKS
def test_powerpoint_has_native_equations_stills_and_notes(full_kit, edition, deck):
    text = deck.read_text(encoding="utf-8")
    show = Presentation(edition.html / "slides" / f"{deck.stem}.pptx")
    assert len(show.slides) == 1 + len(re.findall(r"^##? |^\. \. \.$", text, re.M))
    notes = [slide.notes_slide for slide in show.slides if slide.has_notes_slide]
    assert len(notes) >= text.count("::: notes")
    shapes = [shape for slide in show.slides for shape in slide.shapes if shape.width]
    for shape in shapes:
        assert 0 <= shape.left <= show.slide_width - shape.width
        assert 0 <= shape.top <= show.slide_height - shape.height
    for number, slide in enumerate(show.slides, 1):
        boxes = [(shape.top, shape.top + shape.height) for shape in slide.shapes]
        boxes += [(p.y, p.y + p.cy) for p in find(slide.element, ".//mc:Fallback/p:pic")]
        for (_, bottom), (top, _) in pairwise(sorted(boxes)):
            assert bottom <= top + Pt(1), f"two shapes overlap on slide {number}"
    pictures = [shape for shape in shapes if hasattr(shape, "image")]
    assert len(pictures) == len(re.findall(r"\(lesson:(?:fig|lab)-", text))
    equations = [found for slide in show.slides for found in find(slide.element, ".//m:oMathPara")]
    assert len(equations) >= text.count("(lesson:eq-")
    words = "".join(word for part in (*show.slides, *notes) for word in part.element.itertext())
    assert not re.search(r"\\[a-z]|\$|\. \. \.|:::|lesson:", words)


@DECKS
def test_every_equation_in_powerpoint_has_a_whole_fallback(full_kit, edition, deck):
    show = Presentation(edition.html / "slides" / f"{deck.stem}.pptx")
    for number, slide in enumerate(show.slides, 1):
        wrappers = find(slide.element, "p:cSld/p:spTree/mc:AlternateContent")
        wrapped = [maths for w in wrappers for maths in find(w, "mc:Choice//a14:m")]
        assert wrapped == find(slide.element, ".//a14:m"), f"slide {number}"
        for choice, (picture,) in wrappers:
            assert set(choice.get("Requires").split()) <= set(choice.nsmap)
            description = squeezed(picture.nvPicPr.cNvPr.get("descr"))
            for words in find(choice, ".//a:t") + find(choice, ".//m:t"):
                assert squeezed(words.text or "") in description, f"slide {number}"
            assert picture.y + picture.cy <= show.slide_height, f"slide {number}"
            drawn = ink(Image.open(BytesIO(slide.part.related_part(picture.blip_rId).blob)))
            assert drawn.any(), f"slide {number} has a blank picture"
            edges = drawn[[0, -1]].any() or drawn[:, [0, -1]].any()
            assert not edges, f"slide {number} has a clipped picture"


def test_a_fallback_is_described_and_notes_are_readable(maths_everywhere):
    show = Presentation(maths_everywhere.pptx)
    described = [
        identity.get("descr")
        for slide in show.slides
        for identity in find(slide.element, ".//mc:Fallback//p:cNvPr")
    ]
    assert described == [
        "All about η",
        "From a to b",
        "The part on δ",
        "A title with x^2",
        "A matrix and a fraction: (1 2; 3 4)(a+b)/2",
        "Under w_(ij):",
        "name, value; rate, √2",
    ]
    notes = show.slides[2].notes_slide.notes_text_frame.text
    assert "".join(notes.split()) == "Saythatκis(a+b)/(2)."


def test_libreoffice_shows_the_fallbacks(soffice, maths_everywhere, tmp_path):
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [soffice, profile, "--headless", "--convert-to", "pdf", maths_everywhere.pptx]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    sheets = pdfium.PdfDocument(tmp_path / "maths.pdf")
    pictures = [list(sheet.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])) for sheet in sheets]
    assert list(map(len, pictures)) == [2, 1, 2, 2, 0]
    # No sentence is left with holes where its maths was.
    text = "".join(sheet.get_textpage().get_text_range() for sheet in sheets)
    assert squeezed(text) == squeezed("A table. A listing: no heading, and no maths")


def overprinted(boxes):
    """Whether any letter's box covers most of another's. Those of a ligature share a box."""
    low = np.maximum(boxes[:, None, :2], boxes[:, :2])
    high = np.minimum(boxes[:, None, 2:], boxes[:, 2:])
    shared = (high - low).clip(0).prod(axis=2)
    areas = shared.diagonal()
    return (np.triu(shared, 3) > 0.7 * np.maximum(areas[:, None], areas)).any()


@DECKS
def test_the_pdf_has_a_whole_page_for_each_slide(full_kit, edition, deck):
    source = decks(edition)[deck.stem]
    title, *sheets = pdfium.PdfDocument(edition.html / "slides" / f"{deck.stem}.pdf")
    assert squeezed(source.setting("title")) in squeezed(title.get_textpage().get_text_range())
    for slide, sheet in zip(source.slides, sheets, strict=True):
        page = sheet.get_textpage()
        printed = squeezed(page.get_text_range())
        text = source.with_figures(f"{slide.title}\n{slide.body}", lambda figure: figure.number)
        prose = re.sub(r"\$\$?[^$]+\$\$?|^:::.*|^```.*", " ", text, flags=re.MULTILINE)
        for words in re.findall(r"\w+", prose) + re.findall(r"\\tag\{(.*?)\}", text):
            assert squeezed(words) in printed, slide.title

        letters = [k for k in range(page.count_chars()) if page.get_text_range(k, 1).isalnum()]
        boxes = np.array([page.get_charbox(k) for k in letters])
        assert (boxes > 5).all() and (boxes[:, 2:] < np.array(sheet.get_size()) - 5).all()
        assert not overprinted(boxes), slide.title
        # A slide that is too full is set in smaller type.
        sizes = [pdfium.raw.FPDFText_GetFontSize(page, k) for k in letters]
        assert np.median(sizes) >= 16, f"{slide.title} is too full"
        drawn = ink(sheet.render(scale=0.25).to_pil())[:-10]  # less the page's number
        assert not drawn[:, :10].any() and not drawn[:, -10:].any(), slide.title
