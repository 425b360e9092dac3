import re
import zipfile

import pytest
from pptx import Presentation

from publish import site
from publish.exports import slides

DECKS = pytest.mark.parametrize(
    "deck", sorted(site.ENGLISH.glob("slides/*.md")), ids=lambda p: p.stem
)
INSPECT = """() => {
    const slide = Reveal.getCurrentSlide(), faults = [];
    const parts = 'h1, h2, p, li, td, img, label, figcaption, mjx-container > svg';
    for (const e of slide.querySelectorAll(parts)) {
        if (e.closest('aside')) continue;
        const box = e.getBoundingClientRect();
        if (box.left < 0 || box.right > 1280 || box.bottom > 720)
            faults.push('overflows: ' + e.outerHTML);
        if (parseFloat(getComputedStyle(e).fontSize) < 24) faults.push('small: ' + e.outerHTML);
        if (e.tagName === 'IMG' && (!e.naturalWidth || box.height < 330))
            faults.push('picture: ' + e.src);
    }
    return faults.map(fault => slide.id + ' ' + fault.slice(0, 120));
}"""


@DECKS
def test_every_slide_fits_and_its_labs_work(full_kit, edition, visit, raw_tex, deck):
    page = visit(edition.html / f"slides/{deck.stem}.html")
    page.wait_for_function("Reveal.isReady()")
    page.evaluate("Reveal.configure({fragments: false})")
    assert raw_tex(page, ".slides") == []
    labs = 0
    for number in range(page.evaluate("Reveal.getTotalSlides()")):
        assert page.evaluate("Reveal.getSlidePastCount()") == number
        assert page.evaluate(INSPECT) == []
        for lab in page.locator("section.present:not(.stack) .annlab-lab").all():
            labs += 1
            lab.locator("input, select").first.press("Home")
            before = lab.locator("img").get_attribute("src")
            page.keyboard.press("End")
            assert lab.locator("img").get_attribute("src") != before
            lab.locator("img").evaluate("image => image.decode()")
            page.keyboard.press("Escape")
        page.keyboard.press("PageDown")
    assert labs == deck.read_text(encoding="utf-8").count("(lesson:lab-")


@DECKS
def test_powerpoint_has_native_equations_stills_and_notes(full_kit, edition, deck):
    text, path = deck.read_text(encoding="utf-8"), edition.html / "slides" / f"{deck.stem}.pptx"
    show = Presentation(path)
    assert len(show.slides) == 1 + len(re.findall(r"^##? |^\. \. \.$", text, re.M)), (
        "a slide was split"
    )
    assert sum(slide.has_notes_slide for slide in show.slides) >= text.count("::: notes")
    shapes = [shape for slide in show.slides for shape in slide.shapes if shape.width]
    for shape in shapes:
        assert 0 <= shape.left <= show.slide_width - shape.width
        assert 0 <= shape.top <= show.slide_height - shape.height
    pictures = [shape for shape in shapes if hasattr(shape, "image")]
    assert len(pictures) == len(re.findall(r"\(lesson:(?:fig|lab)-", text))
    with zipfile.ZipFile(path) as archive:
        xml = b"".join(archive.read(n) for n in archive.namelist() if n.startswith("ppt/slides/s"))
    assert xml.count(b"<m:oMathPara ") >= text.count("(lesson:eq-")
    assert not re.search(rb"<[am]:t>[^<]*(\\[a-z]|\$|\. \. \.|:::)", xml)


def test_a_stale_label_stops_the_build(english, tmp_path):
    deck, lessons = tmp_path / "deck.md", slides.Lessons(english, tmp_path)
    deck.write_text("![](lesson:eq-net-input)\n", encoding="utf-8")
    assert "(1.1.1)" in lessons.fill(deck, live=True)
    deck.write_text("![](lesson:eq-gone)\n", encoding="utf-8")
    with pytest.raises(SystemExit, match="eq-gone"):
        lessons.fill(deck, live=True)
