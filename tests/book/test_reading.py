"""What a reader does on a page: unfold, go back, enlarge, change language, print."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from publish import ROOT

LESSON = Path("5-fuzzy/anfis")
PHONE = {"width": 390, "height": 800}
FROM_DISK = pytest.mark.parametrize("base", ["disk"], indirect=True)
OPEN_SOLUTIONS = "div.solution > details[open]"


def top(locator):
    return locator.bounding_box()["y"]


def scroll_to(locator):
    locator.evaluate("e => e.scrollIntoView({block: 'center', behavior: 'instant'})")


def expect_at(locator, height):
    """Wait until an element is this far below the top of the window."""
    near = "([e, height]) => Math.abs(e.getBoundingClientRect().top - height) < 5"
    locator.page.wait_for_function(near, arg=[locator.element_handle(), height])


def test_back_returns_to_an_open_solution(visit, english):
    links_out = "div.solution:has(section a[href*='.html#'])"
    page = visit(next(p.path for p in english.lessons if p.article.select_one(links_out)))
    solution = page.locator(links_out).first
    expect(solution.locator("section").first).to_be_hidden()
    solution.locator("summary").first.click(position={"x": 180, "y": 18})  # on the exercise's name
    expect(page.locator(OPEN_SOLUTIONS)).to_have_count(1)
    link = solution.locator("section a[href*='.html#']").first
    scroll_to(link)
    before, address = top(link), page.url
    link.click()
    page.wait_for_url(lambda url: url != address)

    page.go_back()
    expect(link).to_be_visible()
    expect_at(link, before)
    expect(page.locator(OPEN_SOLUTIONS)).to_have_count(1)
    solution.locator("summary").first.press("Enter")
    expect(page.locator(OPEN_SOLUTIONS)).to_have_count(0)


@FROM_DISK
def test_a_fragment_opens_the_folds_around_it(visit, english):
    article = english.read(LESSON).article
    solution = article.select("div.solution")[1]["id"]
    code = article.select_one("details.hide .cell_input")
    page = visit(english.path(Path("bibliography")))
    page.goto(f"{english.path(LESSON).as_uri()}#{solution}")
    expect(page.locator(f"[id='{solution}'] section").first).to_be_in_viewport()
    expect(page.locator(OPEN_SOLUTIONS)).to_have_count(1)

    folded = page.locator("details.hide pre").first
    assert folded.text_content() == code.select_one("pre").text
    folded.evaluate("e => location.hash = e.id")
    expect(folded).to_be_in_viewport()


@FROM_DISK
def test_printing_shows_the_solutions_and_then_folds_them_again(visit, english):
    page = visit(english.path(LESSON))
    count = f"window.printed = document.querySelectorAll('{OPEN_SOLUTIONS}').length"
    page.evaluate(f"addEventListener('beforeprint', () => {count})")
    page.pdf(page_ranges="1")
    assert page.evaluate("printed") == page.locator("div.solution").count() > 0
    expect(page.locator(OPEN_SOLUTIONS)).to_have_count(0)


@FROM_DISK
def test_a_figure_is_enlarged_by_pointer_and_by_keyboard(visit, edition):
    page = visit(edition.path(LESSON))
    page.set_viewport_size(PHONE)
    large, lab = page.locator("dialog[open] img"), page.locator(".annlab-lab").first
    lab.locator("input").first.click(position={"x": 2, "y": 5})
    expect(large).to_have_count(0)
    lab.locator("img").click()
    assert large.get_attribute("src") == lab.locator("img").evaluate("e => e.src")
    assert large.bounding_box()["width"] >= 700  # the width that plots are drawn for
    page.get_by_role("button", name=edition.say("close"), exact=True).click()
    expect(large).to_have_count(0)

    figure = page.locator("figure > button").first
    figure.press("Enter")
    expect(large).to_be_in_viewport()
    page.keyboard.press("ArrowRight")
    page.wait_for_function("document.querySelector('dialog[open]').scrollLeft > 0")
    page.keyboard.press("Escape")
    expect(large).to_have_count(0)
    expect(figure).to_be_focused()


@FROM_DISK
def test_a_wordy_table_is_stacked_on_a_phone_only(visit, edition):
    page = visit(edition.path(Path("appendices/matlab")))
    table = page.locator("article table").first
    heading = table.locator("th").nth(1).inner_text()
    first, second = table.locator("td").nth(0), table.locator("td").nth(1)
    page.set_viewport_size(PHONE)
    expect(second).to_contain_text(heading, use_inner_text=True)
    assert top(second) > top(first)
    expect(page.locator(".cell_output table.stacked")).to_have_count(0)

    page.set_viewport_size({"width": 1280, "height": 720})
    expect(table.locator("th").first).to_be_visible()
    assert top(second) == top(first)


@FROM_DISK
def test_the_language_switch_keeps_the_place(visit, english, chinese):
    page = visit(english.path(LESSON))
    page.set_viewport_size(PHONE)
    heading, switch = page.locator("article h2").nth(5), page.locator("a[hreflang]")
    for twin in (chinese, english):
        page.wait_for_function("document.querySelector('.scrolls')")
        heading.evaluate(
            "e => scrollBy({top: e.getBoundingClientRect().top - 200, behavior: 'instant'})"
        )
        expect(switch).to_be_in_viewport(ratio=1)
        box = switch.bounding_box()  # Playwright's own click would scroll the page first
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_url(f"{twin.path(LESSON).as_uri()}#*")
        expect_at(heading, 200)


def test_twins_have_the_same_landmarks(english, chinese):
    """The language switch finds the reader's place by counting them."""
    script = (ROOT / "publish/web/page/place.js").read_text(encoding="utf-8")
    (landmarks,) = re.findall(r'const LANDMARKS = "(.*)"', script)
    for twins in zip(english.lessons, chinese.lessons, strict=True):
        first, second = ([tag.name for tag in page.article.select(landmarks)] for page in twins)
        assert first == second, twins[0].path
