"""The decks in a browser: on the room's screen, in the speaker window, and printed."""

import numpy as np
import pypdfium2 as pdfium
import pytest

from publish import site

DECKS = sorted(site.ENGLISH.glob("slides/*.md"))
# It has pauses, a lab with a slider and a menu, and the answer −0.05 at the end of a long line.
SAMPLE = "slides/02-learning-by-gradient-descent.html"
# The tests of SAMPLE run over HTTP as well, and every deck loads the same files.
FROM_DISK = pytest.mark.parametrize("base", ["disk"], indirect=True)
FAULTS = """slide => {
    const faults = [], frame = slide.getBoundingClientRect();
    if (frame.width !== 1280 || frame.height !== 720) faults.push('is not 1280 by 720');
    const parts = 'h1, h2, p, li, td, pre, img, label, figcaption, mjx-container > svg';
    for (const e of slide.querySelectorAll(parts)) {
        if (e.closest('aside')) continue;
        const box = e.getBoundingClientRect();
        if (!e.checkVisibility({visibilityProperty: true})) faults.push('hidden: ' + e.outerHTML);
        if (box.left < frame.left || box.right > frame.right || box.bottom > frame.bottom)
            faults.push('overflows: ' + e.outerHTML);
        if (parseFloat(getComputedStyle(e).fontSize) < 24) faults.push('small: ' + e.outerHTML);
        if (e.tagName === 'IMG' && (!e.naturalWidth || box.height < 330))
            faults.push('picture: ' + e.src);
    }
    return faults.map(fault => slide.id + ' ' + fault.slice(0, 120));
}"""
# The page walks through its own slides, which is much quicker than driving each step from here.
WALK = f"""async () => {{
    const faults = [];
    for (let number = 0; number < Reveal.getTotalSlides(); number++) {{
        const slide = Reveal.getCurrentSlide();
        if (Reveal.getSlidePastCount() !== number) faults.push(slide.id + ' is out of turn');
        faults.push(...({FAULTS})(slide));
        for (const lab of slide.querySelectorAll('.annlab-lab')) {{
            const control = lab.querySelector('input, select'), image = lab.querySelector('img');
            const shown = [0, control.max || control.length - 1].map(value => {{
                control.value = value;
                control.dispatchEvent(new Event('input', {{bubbles: true}}));
                return image.src;
            }});
            if (shown[0] === shown[1]) faults.push(slide.id + ' has a lab that does not move');
            await image.decode();
        }}
        Reveal.triggerKey(34);  // PageDown
    }}
    return faults;
}}"""
SLIDES = ".slides section:not(.stack)"
LAB = "section.present:not(.stack) .annlab-lab"
GO_TO = """selector => {
    const {h, v} = Reveal.getIndices(document.querySelector(selector).closest('section'));
    Reveal.slide(h, v, -1);
}"""


@pytest.fixture
def open_deck(full_kit, visit):
    def go(path):
        page = visit(path)
        page.wait_for_function("Reveal.isReady()")
        return page

    return go


@pytest.fixture
def room(open_deck, english):
    return open_deck(english.html / SAMPLE)


def open_speaker_window(room):
    """Return the window, and its preview of the current slide."""
    with room.expect_popup() as opened:
        room.keyboard.press("s")
    preview = opened.value.wait_for_selector("#current-slide iframe").content_frame()
    preview.wait_for_function("window.Reveal?.isReady()")
    opened.value.wait_for_selector(".speaker-controls-notes:not(.hidden)")
    return opened.value, preview


def place(page):
    return page.evaluate("Reveal.getSlidePastCount()")


def wait_for_same_picture(moved, other):
    picture = moved.locator(f"{LAB} img").get_attribute("src")
    other.wait_for_selector(f'{LAB} img[src="{picture}"]')
    return picture


@FROM_DISK
@pytest.mark.parametrize("deck", DECKS, ids=lambda path: path.stem)
def test_every_slide_fits_on_screen_and_paper_and_its_labs_work(edition, open_deck, raw_tex, deck):
    page = open_deck(edition.html / f"slides/{deck.stem}.html")
    source = deck.read_text(encoding="utf-8")
    assert raw_tex(page, ".slides") == []
    assert page.locator(".annlab-lab").count() == source.count("(lesson:lab-")
    # Notes inside a step would appear only with that step.
    assert page.locator("section > aside.notes").count() == source.count("::: notes")

    page.emulate_media(media="print")
    assert page.locator(SLIDES).evaluate_all(f"slides => slides.flatMap({FAULTS})") == []
    page.emulate_media(media="screen")
    page.evaluate("Reveal.configure({fragments: false})")
    assert page.evaluate(WALK) == []


def test_a_clicker_turns_the_page_after_a_lab_is_used(room):
    for control in ("select", "input"):
        for key in ("Space", "PageDown", "PageUp", "ArrowRight", "ArrowLeft", "ArrowDown"):
            room.evaluate(GO_TO, "select")
            start, used = place(room), room.locator(f"{LAB} {control}").first.element_handle()
            used.click()
            if control == "select":
                used.press("Enter")  # choosing the same entry again fires no event
            value = used.input_value()
            room.keyboard.press(key)
            assert place(room) == start + (-1 if key in ("PageUp", "ArrowLeft") else 1), key
            assert used.input_value() == value, key


def test_a_lab_can_be_worked_by_keyboard(room):
    room.evaluate(GO_TO, "select")
    start, pictures = place(room), {room.locator(f"{LAB} img").get_attribute("src")}
    for key in ("ArrowRight", "ArrowDown"):  # the slider, and then the menu
        room.keyboard.press("Tab")
        room.keyboard.press(key)
        pictures.add(room.locator(f"{LAB} img").get_attribute("src"))
    assert (len(pictures), place(room)) == (3, start)

    for keys in (["Space"], ["PageDown"], ["Escape", "ArrowDown"]):
        room.evaluate(GO_TO, "select")
        room.locator(f"{LAB} select").focus()
        for key in keys:
            room.keyboard.press(key)
        assert (place(room), room.evaluate("Reveal.isOverview()")) == (start + 1, False), keys


def test_the_speaker_sees_the_notes_at_every_step(room):
    room.evaluate(GO_TO, "#your-turn-share-out-the-blame")
    speaker, preview = open_speaker_window(room)
    notes = speaker.locator(".speaker-controls-notes")
    assert "Allow two minutes" in notes.inner_text()
    speaker.keyboard.press("PageDown")
    for window in (preview, room):
        window.wait_for_selector("section.present .current-fragment")
    assert "Allow two minutes" in notes.inner_text()


def test_a_lab_moves_in_both_windows(room):
    room.evaluate(GO_TO, "select")
    start, pictures = place(room), {room.locator(f"{LAB} img").get_attribute("src")}
    room.locator(f"{LAB} select").select_option(index=1)  # before the speaker window is open
    speaker, preview = open_speaker_window(room)
    pictures.add(wait_for_same_picture(room, preview))
    preview.locator(f"{LAB} select").select_option(index=2)
    pictures.add(wait_for_same_picture(preview, room))
    room.locator(f"{LAB} input").fill("0")
    pictures.add(wait_for_same_picture(room, preview))
    preview.locator(f"{LAB} input").click()
    pictures.add(wait_for_same_picture(preview, room))
    assert len(pictures) == 5

    speaker.keyboard.press("ArrowRight")
    room.wait_for_function(f"Reveal.getSlidePastCount() === {start + 1}")

    room.reload()  # which sets the labs back, in the speaker window too
    room.wait_for_function("Reveal.isReady()")
    room.evaluate(GO_TO, "select")
    wait_for_same_picture(room, preview)


@FROM_DISK
def test_printing_gives_a_whole_page_for_each_slide(room):
    count, address = room.evaluate("Reveal.getTotalSlides()"), room.url.partition("#")[0]
    room.evaluate(GO_TO, "select")
    printed = [room.pdf(prefer_css_page_size=True), room.pdf(format="A4")]
    room.goto(f"{address}?print-pdf")
    room.wait_for_selector(".pdf-page")
    room.evaluate("MathJax.startup.promise")
    printed.append(room.pdf(prefer_css_page_size=True))
    for sheets in map(pdfium.PdfDocument, printed):
        assert len(sheets) == count
        assert "It should fall" in "".join(s.get_textpage().get_text_range() for s in sheets)
        for number, sheet in enumerate(sheets, 1):
            ink = np.asarray(sheet.render(scale=0.5).to_pil().convert("L")) < 200
            assert ink.any(), f"page {number} is blank"
            assert not ink[:, [0, 1, -2, -1]].any(), f"page {number} is cut off at the side"
