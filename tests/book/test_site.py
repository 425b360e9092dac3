"""The built site, in a real browser."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from bs4 import BeautifulSoup

from publish import site
from publish.chinese.twins import Twin
from publish.extension import api, api_links, assets

TOO_WIDE = """() => [...document.querySelectorAll('article :is(pre, div.math mjx-container)')]
    .filter(e => e.scrollWidth > e.clientWidth + 2)
    .map(e => e.closest('[id]').id + ': ' + e.textContent.slice(0, 60))"""
UNFOLD = """() => {
    document.querySelectorAll('details').forEach(e => e.open = true);
    document.getAnimations().forEach(animation => animation.finish());
}"""
# The page fits itself to a new width, or to an opened fold, in the next frame.
NEXT_FRAMES = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"
CLICK_EACH_SOLUTION = """() => {
    const folds = [...document.querySelectorAll('div.solution > details')];
    return [...document.querySelectorAll('div.solution')].map(solution => {
        solution.querySelector('.admonition-title').click();
        return folds.filter(fold => fold.open).length;
    });
}"""
PHONE_FAULTS = Path(__file__).with_name("phone_faults.js").read_text(encoding="utf-8")
PIXELS = """async image => {
    await image.decode();
    return [image.naturalWidth, image.currentSrc];
}"""


def changes_picture(lab, control, page):
    """Walk a control from end to end by keyboard. A frame's name is a hash of its bytes."""
    control.focus()
    seen = set()
    for key in (
        "Home",
        "ArrowDown" if control.evaluate("e => !!e.options") else "ArrowRight",
        "End",
    ):
        page.keyboard.press(key)
        width, source = lab.locator("img").evaluate(PIXELS)
        assert width > 0
        seen.add(source)
    return len(seen) > 1


def pages_and_bases():
    """Every page from disk. A server differs only in how it finds files, so one page of each
    depth and kind stands for the rest there, and test_no_link_is_broken follows every address."""
    served = {(len(name.parts), name in site.lessons()): name for name in reversed(site.names())}
    visits = [(name, "disk") for name in site.names()]
    return visits + [(name, "http") for name in served.values()]


@pytest.mark.parametrize(("name", "base"), pages_and_bases(), ids=str, indirect=["base"])
def test_page(visit, raw_tex, edition, base, name):
    page = visit(edition.path(name))
    assert raw_tex(page, "body") == []
    assert page.evaluate("[...document.images].filter(i => !i.naturalWidth || !i.alt).length") == 0

    opened = page.evaluate(CLICK_EACH_SOLUTION)
    assert opened == list(range(1, len(opened) + 1))
    page.evaluate(UNFOLD)
    assert page.evaluate(TOO_WIDE) == []

    for lab in page.locator(".annlab-lab").all():
        for control in lab.locator("input, select").all():
            start = control.input_value()
            assert changes_picture(lab, control, page), control.evaluate(
                "e => e.parentNode.innerText"
            )
            control.evaluate("(e, value) => e.value = value", start)
        for slider in lab.locator("input").all()[:1]:
            slider.fill("0")
            before = lab.locator("img").get_attribute("src")
            slider.click(position={"x": slider.bounding_box()["width"] - 2, "y": 5})
            assert lab.locator("img").get_attribute("src") != before

    page.set_viewport_size({"width": 390, "height": 800})
    page.evaluate(NEXT_FRAMES)
    assert page.evaluate(PHONE_FAULTS) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("name", ["index", "1-mlp/perceptron", "bibliography"])
def test_an_accessibility_checker_finds_nothing(browser, edition, name, scheme):
    with browser.new_page(color_scheme=scheme) as page:
        page.goto(edition.path(Path(name)).as_uri())
        page.evaluate("window.MathJax?.startup?.promise")
        page.evaluate(UNFOLD)
        rules = {"runOnly": ["wcag2a", "wcag2aa", "wcag21aa"], "resultTypes": ["violations"]}
        result = Axe().run(page, options=rules)
    assert result.violations_count == 0, result.generate_report()[:3000]


def test_no_link_is_broken(edition):
    @cache
    def parse(path):
        return BeautifulSoup(path.read_text(encoding="utf-8"), "lxml")

    @cache
    def ids(path):
        return {tag["id"] for tag in parse(path).select("[id]")}

    broken, followed = [], 0
    for page in [*map(edition.path, site.names()), *edition.html.glob("*.html")]:
        for tag in parse(page).select("[href], [src]"):
            url = urlsplit(tag.get("href") or tag.get("src") or "")
            if url.scheme:
                continue
            followed += 1
            target = (page.parent / unquote(url.path)).resolve() if url.path else page
            if not target.is_file() or (url.fragment and url.fragment not in ids(target)):
                broken.append(f"{page.name}: {url.geturl()}")
    assert followed > 10 * len(site.lessons())
    assert broken == []


def test_the_build_applies_the_patches(edition):
    lesson = edition.lessons[0]
    html = lesson.path.read_text(encoding="utf-8")
    assert not re.findall("fontawesome.js|searchindex.js|togglebutton|thebe|sphinx-design", html)
    plots = [lesson.path.parent / image["src"] for image in lesson.article.select("figure > img")]
    assert plots
    for plot in plots:
        text = plot.read_text(encoding="utf-8")
        assert assets.slim(text) == text


def test_the_matlab_page_links_each_name_that_it_imports_to_its_entry(edition):
    matlab, entries = Path("appendices/matlab.md"), api.all_entries()
    anchors = {tag["id"] for tag in edition.read(Path("appendices/api.md")).article.select("[id]")}
    assert {entry.anchor for entry in entries} <= anchors
    links = edition.read(matlab).article.select('a[href^="api.html#"]')
    linked = {link["href"].partition("#")[2] for link in links}
    imported = api_links.imports(Twin(matlab).code()).values()
    assert {entry.anchor for entry in entries if f"annlab.{entry.path}" in imported} <= linked
