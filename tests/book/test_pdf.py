"""The book as a PDF: every page of both editions."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
import pytest
from bs4 import BeautifulSoup

from publish import site
from publish.exports import listings, pdf, stills
from publish.exports.pandoc import pandoc

SIDE, TOP = 68, 70.9  # book.typ's margins, in points
LEEWAY = 5  # for hanging punctuation and descenders
ON_SCREEN_ONLY = {
    "en": r"\b(?:the|each|other) slider|\bclick|\bdrag\b|\bhover|\bscroll\b|\bfolded\b|\bunfold"
    r"|drop-down|this (?:web)?site|show the code",
    "zh": r"[把的个动]滑块|拖动|拖到|点击|折叠|下拉|本网站|显示代码",
}


@dataclass
class Sheet:
    """One page: its text within the margins, and each run of text as (left, bottom, right, top)."""

    number: int
    text: str
    boxes: np.ndarray
    ink_in_margins: bool


@cache
def sheets(file):
    read = []
    for number, page in enumerate(pdfium.PdfDocument(file), 1):
        (width, height), words = page.get_size(), page.get_textpage()
        boxes = np.array([words.get_rect(k) for k in range(words.count_rects())]).reshape(-1, 4)
        text = words.get_text_bounded(0, TOP - LEEWAY, width, height - TOP + LEEWAY)
        # At a pixel to two points, blank out the body, the running head and the page's number.
        ink = page.render(scale=0.5, grayscale=True).to_numpy().squeeze() < 200
        side, top = round((SIDE - LEEWAY) / 2), round((TOP - LEEWAY) / 2)
        ink[18:-top, side:-side] = False
        ink[-top + 7 : -15, len(ink[0]) // 2 - 6 : len(ink[0]) // 2 + 6] = False
        read.append(Sheet(number, text, boxes, bool(ink.any())))
    return read


@pytest.fixture
def book(full_kit, edition):
    return sheets(edition.html / "pdf" / "annlab.pdf")


def overprinted(sheet):
    """Whether two runs of text share most of the smaller one. Accents and signs are too small."""
    boxes = sheet.boxes[((sheet.boxes[:, 2:] - sheet.boxes[:, :2]) > (12, 5)).all(axis=1)]
    low = np.maximum(boxes[:, None, :2], boxes[None, :, :2])
    high = np.minimum(boxes[:, None, 2:], boxes[None, :, 2:])
    shared = np.clip(high - low, 0, None).prod(axis=2)
    areas = shared.diagonal()
    return bool(np.triu(shared > 0.5 * np.minimum.outer(areas, areas), k=1).any())


def test_the_pdf_is_whole(book, edition):
    marks = pdfium.PdfDocument(edition.html / "pdf" / "annlab.pdf").get_toc()
    lessons = edition.lessons
    titles = {page.title for page in (*lessons, edition.read(Path("bibliography")))}
    assert titles | {edition.say("solutions")} <= {mark.get_title() for mark in marks}

    text = "".join("".join(sheet.text for sheet in book).split())
    assert "SOLUTION-ON-PAGE" not in text
    assert "```" not in text
    assert not re.findall(r".\*\*[一-鿿]|[一-鿿]\*\*.", text)
    for page in lessons:
        for tag in page.article.select(".eqno, figure .caption-number"):
            assert "".join(tag.text.split()) in text
    exercises = sum(len(page.article.select("div.exercise")) for page in lessons)
    marks = {"en": ("SolutiontoExercise", "Solutiononpage"), "zh": ("解答：练习", "解答见第")}
    assert [text.count(mark) for mark in marks[edition.language]] == [exercises] * 2


def test_nothing_is_overprinted(book):
    assert not [sheet.number for sheet in book if overprinted(sheet)]


def test_nothing_runs_into_a_margin(book):
    assert not [sheet.number for sheet in book if sheet.ink_in_margins]


def test_no_page_ends_on_a_line_that_opens_a_block(book):
    opens = r"\s*(?:(?:def|class|for|while|if|elif|with)\b.*|else|try):\s*(?:#.*)?"
    last_lines = {sheet.number: sheet.text.strip().rpartition("\n")[2] for sheet in book}
    assert not {number: line for number, line in last_lines.items() if re.fullmatch(opens, line)}


def test_the_text_asks_for_nothing_that_paper_cannot_do(book, edition):
    text = " ".join(" ".join(sheet.text for sheet in book).split())
    assert not re.findall(rf".{{0,30}}(?:{ON_SCREEN_ONLY[edition.language]}).{{0,30}}", text, re.I)


def test_every_lab_prints_the_settings_that_its_caption_lists(book, edition, english):
    text, chosen = "".join("".join(sheet.text for sheet in book).split()), stills.chosen(english)
    for page in edition.lessons:
        for figure in page.article.select("figure:has(.annlab-lab)"):
            assert figure["id"] in chosen, "List the frames that the text discusses as :stills:."
            frames = [stills.frame(page, figure, still) for still in chosen[figure["id"]]]
            assert len(set(frames)) == len(frames)
            for _, settings in frames:
                assert "".join(settings.split()) in text


def test_a_still_is_the_frame_that_the_lab_shows_at_those_settings(english):
    """A lab's own picture is that of its starting settings."""
    for page in english.lessons:
        for figure in page.article.select("figure:has(.annlab-lab)"):
            start = ", ".join(tag.text for tag in figure.select(".annlab-value, option[selected]"))
            picture, _ = stills.frame(page, figure, stills.positions(figure, start))
            assert picture == page.path.parent / figure.img["src"]


@pytest.mark.parametrize("still", ["7, XOR", "2", "2, XOR, 3"])
def test_a_still_that_the_lab_lacks_is_refused_with_the_choices(still):
    figure = BeautifulSoup(
        """<figure id="lab-x"><div class="annlab-controls">
        <label data-names='["1", "2"]'><span>gain</span></label>
        <label data-names='["XOR"]'><span>data</span></label></div></figure>""",
        "lxml",
    ).figure
    with pytest.raises(SystemExit, match=r"lab-x has no frame .*gain: 1, 2; data: XOR"):
        stills.positions(figure, still)


def test_a_listing_breaks_only_between_whole_statements():
    code = '''\
a = 1
b = 2
c = 3
# may begin a page
@cache
def f(x,
      y):
    """Doc."""
    for k in x:
        y += k
        y *= 2  # may begin a page
    if y:  # may begin a page
        return [y,
                y]
    else:
        return None
d = 4  # may begin a page
e = 5
g = 6'''
    marked = [k for k, line in enumerate(code.splitlines()) if "may begin a page" in line]
    assert listings.breaks(code) == marked


def test_folded_code_is_printed_only_as_far_as_the_printed_code_needs_it():
    folded = """<div class="cell tag_hide-input"><details class="hide"><summary>Show</summary>
        <div class="cell_input"><pre>{}</pre></div></details></div>"""
    article = BeautifulSoup(
        folded.format("fits = []\nfor k in range(3):\n    fits.append(k)\nplot(fits)")
        + folded.format("figure = plot(fits)")
        + '<div class="cell"><div class="cell_input"><pre>print(fits)</pre></div></div>',
        "lxml",
    )
    listings.drop_folded(article)
    printed = [listing.text for listing in article.select("pre")]
    assert printed == ["fits = []\nfor k in range(3):\n    fits.append(k)", "print(fits)"]


def test_a_table_of_several_pages_keeps_every_row(any_pandoc, tmp_path):
    rows = [f"row{k}" for k in range(150)]
    pandoc("\n".join(["| word |", "|---|", *(f"| {r} |" for r in rows)]), tmp_path, "-obody.typ")
    pdf.typeset(site.Site("en", tmp_path), tmp_path, tmp_path / "out.pdf")
    printed = sheets(tmp_path / "out.pdf")
    assert re.findall(r"row\d+", " ".join(sheet.text for sheet in printed)) == rows
    assert not any(overprinted(sheet) or sheet.ink_in_margins for sheet in printed)


def test_a_missing_glyph_stops_the_pdf(chinese, tmp_path):
    (tmp_path / "body.typ").write_text("汉字", encoding="utf-8")
    pdf.typeset(chinese, tmp_path, tmp_path / "out.pdf")
    (tmp_path / "body.typ").write_text("汉字 \U00013000", encoding="utf-8")
    with pytest.raises(RuntimeError, match="could not be displayed"):
        pdf.typeset(chinese, tmp_path, tmp_path / "out.pdf")
