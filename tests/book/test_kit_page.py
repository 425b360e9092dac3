"""The kit's list on the instructors' page, and the notebooks that pages offer for download."""

import subprocess
import sys
from pathlib import Path

import pytest

from publish import ROOT, site
from publish.exports import kit
from publish.site import Site


@pytest.mark.parametrize("name", [kit.PAGE, Path("1-mlp/perceptron.md")], ids=str)
def test_a_notebooks_link_saves_it(full_kit, edition, visit, name):
    page = visit(edition.path(name))
    address, link = page.url, page.locator("article a[href$='.ipynb']").first
    notebook = edition.path(name).parent / link.get_attribute("href")
    with page.expect_download() as started:
        link.click()
    assert started.value.suggested_filename == notebook.name
    assert started.value.path().read_bytes() == notebook.read_bytes()
    assert page.url == address


def test_every_deck_is_listed_in_its_three_forms(full_kit, edition):
    links = edition.read(kit.PAGE).article.select("#kit li a")
    files = [(edition.path(kit.PAGE).parent / link["href"]).resolve() for link in links]
    assert files == [
        (edition.html / "slides" / f"{deck.stem}.{suffix}").resolve()
        for deck in sorted(site.ENGLISH.glob("slides/*.md"))
        for suffix in ("html", "pptx", "pdf")
    ]
    assert all(file.exists() for file in files)


def test_a_page_with_no_place_for_the_list_stops_the_build(tmp_path):
    edition = Site("en", tmp_path)
    edition.path(kit.PAGE).parent.mkdir(parents=True)
    edition.path(kit.PAGE).write_text('<section id="kit"></section>', encoding="utf-8")
    with pytest.raises(ValueError, match="matches nothing"):
        kit._show(edition, "<p>The slides</p>")


def test_sphinx_can_remove_the_kit_without_loading_what_builds_it():
    script = "import sys, publish.exports.kit; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "publish.exports.kit" in loaded
    assert not {"matplotlib", "typst", "pptx"} & set(loaded)
