"""The book as a PDF."""

import re
from pathlib import Path

import pypdfium2 as pdfium
import pytest

from publish.exports import pdf


def test_the_pdf_is_whole_and_nothing_is_clipped(full_kit, edition):
    book, lessons = pdfium.PdfDocument(edition.html / "pdf" / "annlab.pdf"), edition.lessons
    titles = {page.title for page in (*lessons, edition.read(Path("bibliography")))}
    assert titles | {edition.say("solutions")} <= {mark.get_title() for mark in book.get_toc()}

    text = ""
    for number, sheet in enumerate(book, 1):
        words = sheet.get_textpage()
        text += words.get_text_range()
        edges = [words.get_rect(k)[2] for k in range(words.count_rects())]
        assert max(edges) < sheet.get_width() - 60, f"page {number} runs into the margin"
    text = "".join(text.split())
    assert "SOLUTION-ON-PAGE" not in text
    assert "```" not in text
    assert not re.findall(r".\*\*[一-鿿]|[一-鿿]\*\*.", text)
    for page in lessons:
        for tag in page.article.select(".eqno, figure .caption-number"):
            assert "".join(tag.text.split()) in text
    exercises = sum(len(page.article.select("div.exercise")) for page in lessons)
    marks = {"en": ("SolutiontoExercise", "Solutiononpage"), "zh": ("解答：练习", "解答见第")}
    assert [text.count(mark) for mark in marks[edition.language]] == [exercises] * 2


def test_a_missing_glyph_stops_the_pdf(chinese, tmp_path):
    (tmp_path / "body.typ").write_text("汉字", encoding="utf-8")
    pdf.typeset(chinese, tmp_path, tmp_path / "out.pdf")
    (tmp_path / "body.typ").write_text("汉字 \U00013000", encoding="utf-8")
    with pytest.raises(RuntimeError, match="could not be displayed"):
        pdf.typeset(chinese, tmp_path, tmp_path / "out.pdf")
