"""The assignments, the archive, and the site without solutions."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest
import yaml
from bs4 import BeautifulSoup

from publish import ROOT, pages, site
from publish.build import build
from publish.exports import assignments, kit

# Sphinx numbers the chapters in the order of _toc.yml, whatever their folders are called.
CHAPTERS = [
    str(number)
    for part in yaml.safe_load((ROOT / "_toc.yml").read_bytes())["subtrees"]
    if part.get("numbered")
    for number in range(1, len(part["entries"]) + 1)
]
# Any other error, such as a name that the set-up lacks, is a fault in the assignment.
MUST_FAIL = """
try:
    exec({blank!r} + "\\n" + {check!r}, dict(globals()))
except NotImplementedError as error:
    assert {prompt!r} in str(error)
else:
    raise AssertionError("this check passes on a blank answer")
"""


def test_a_blank_keeps_only_the_headings():
    blank = assignments.blank(
        'import os\ndef f(x, k=2):\n    """Doc."""\n    return 77\nw, b = 88, 9', "yours"
    )
    assert "def f(x, k=2):" in blank
    assert "Doc." in blank
    assert "77" not in blank
    assert "88" not in blank
    assert blank.endswith("w = ...  # yours\nb = ...  # yours")


def test_checks_pass_on_the_solutions_and_fail_on_the_blanks(full_kit, edition, tmp_path):
    """The editions have the same code, so one Chinese assignment stands for the rest."""
    folder, lessons = tmp_path, edition.lessons
    for chapter in CHAPTERS if edition.language == "en" else CHAPTERS[:1]:
        notebook = nbformat.read(edition.html / "assignments" / f"assignment-{chapter}.ipynb", 4)
        own = [page for page in lessons if page.number.startswith(f"{chapter}.")]
        answers = [pages.code(cell) for p in own for cell in p.article.select(".tag_answer")]
        cells = []
        for cell, following in zip(notebook.cells, [*notebook.cells[1:], None], strict=True):
            if "answer" in cell.metadata.get("tags", ()):
                assert following.metadata.tags == ["check"]
                probe = MUST_FAIL.format(
                    blank=cell.source, check=following.source, prompt=edition.say("your code")
                )
                cells.append(nbformat.v4.new_code_cell(probe))
                cell.source = answers.pop(0)
            cells.append(cell)
        notebook.cells = cells
        nbformat.write(notebook, folder / f"{chapter}.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env", "-q"]
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
    graded = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )
    assert graded.returncode == 0, graded.stdout[-6000:]


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_an_assignment_has_every_exercise_and_no_solution(full_kit, edition, chapter):
    notebook = nbformat.read(edition.html / "assignments" / f"assignment-{chapter}.ipynb", 4)
    text = "\n".join(cell.source for cell in notebook.cells)
    for page in (page for page in edition.lessons if page.number.startswith(f"{chapter}.")):
        assert len(re.findall(rf"^### \w+ {page.number}\.", text, re.M)) == len(
            page.article.select(".exercise")
        )
        assert page.article.select(".solution .tag_check"), f"{page.title} has no checked exercise"
        for paragraph in page.article.select(".solution section > p"):
            words = pages.Markdown(page)(paragraph)
            assert len(words) < 40 or words not in text


def test_the_archive_holds_everything_and_has_no_dead_link(full_kit, html, edition):
    name = "annlab" / edition.path(kit.PAGE).relative_to(html)
    with zipfile.ZipFile(html / kit.ARCHIVE) as archive:
        names = set(archive.namelist())
        page = BeautifulSoup(archive.read(name.as_posix()), "lxml")
    links = [a["href"] for a in page.select("article a[href^='../../../']")]
    files = {Path(os.path.normpath(name.parent / link)).as_posix() for link in links}
    assert {name.rpartition(".")[2] for name in files} == {"html", "pptx", "ipynb", "pdf", "zip"}
    assert files | {"annlab/index.html", "annlab/_static/mathjax/tex-svg-full.js"} <= names


def test_every_plot_is_a_vector_file(full_kit, edition):
    sources = "".join((edition.sources / n).read_text(encoding="utf-8") for n in site.lessons())
    with zipfile.ZipFile(edition.html / "figures" / "annlab-figures.zip") as archive:
        labels = {name.partition("-")[2].removesuffix(".svg") for name in archive.namelist()}
    assert labels == set(re.findall(r"\{caption\} (fig-[\w-]+)", sources))


def test_one_switch_removes_the_solutions_and_a_plain_build_has_no_kit_links(english, tmp_path):
    (bare,) = build(["en"], tmp_path, solutions=False)
    for source in site.lessons():
        full, stripped = english.read(source), bare.read(source)
        for solution in full.article.select("div.solution"):
            solution.decompose()
        assert not stripped.article.select(".solution")
        assert len(stripped.article.select(".cell")) == len(full.article.select(".cell"))
        notebook = (bare.html / "notebooks" / stripped.notebook_name).read_text(encoding="utf-8")
        assert "#### Solution" not in notebook
    assert b"Solution to Exercise" in (english.html / "searchindex.js").read_bytes()
    assert b"Solution to Exercise" not in (bare.html / "searchindex.js").read_bytes()
    assert not bare.read(kit.PAGE).article.select("#kit a")
    assert "hreflang" not in bare.path(kit.PAGE).read_text(encoding="utf-8"), "it has no twin"
