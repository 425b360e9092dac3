"""A build does what an edit calls for: no less, so that nothing is stale, and no more.

These tests work on a book of two small lessons, in a copy of the project.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from annlab import MLP
from publish import ROOT
from publish.execution.numbers import digests

HEADER = "---\nfile_format: mystnb\nkernelspec:\n  name: python3\n---\n"
CELL = "\n```{{code-cell}}\n{}\n```\n"
PAGES = {
    "index": "# Welcome\n",
    "appendices/api": "# The package\n",
    "notation": "# Notation\n\nSee {eq}`eq-probe`.\n",
    "one/probe": HEADER
    + "# Probe\n"
    + CELL.format("from annlab.core.probe import VALUE\nprint(f'The value is {VALUE}')")
    + "\n$$ a = b $$ (eq-probe)\n",
    "one/reader": HEADER
    + "# Reader\n"
    + CELL.format("from annlab import datasets\nlabel = 'rows'\nsize = len(label)")
    + CELL.format("print(len(datasets.sunspots()[0]), label)"),
}
TOC = """
root: book/en/index
subtrees:
  - entries: [{file: book/en/notation}, {file: book/en/appendices/api}]
  - numbered: 2
    entries:
      - file: book/en/one/probe
      - file: book/en/one/reader
"""


class Project:
    def __init__(self, root):
        self.root = root
        root.mkdir()
        for name in ("annlab", "publish"):
            shutil.copytree(ROOT / name, root / name, ignore=shutil.ignore_patterns("__pycache__"))
        for file in [*ROOT.glob("*.*"), *ROOT.glob("LICENSE"), ROOT / "book/references.bib"]:
            if file.is_file():
                self.write(file.relative_to(ROOT), file.read_text(encoding="utf-8"))
        self.write("book/glossary.csv", "")
        self.write("annlab/core/probe.py", "VALUE = 1\n")
        self.write("_toc.yml", TOC)
        for name, text in PAGES.items():
            self.write(f"book/en/{name}.md", text)

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def edit(self, name, old, new):
        text = (self.root / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def page(self, name, language="en"):
        html = self.root / "_build/html" / ("" if language == "en" else language)
        return (html / f"book/{language}/{name}.html").read_text(encoding="utf-8")

    def run(self, *command, succeeds=True):
        """Return all that the command printed."""
        environment = {**os.environ, "PYTHONPATH": str(self.root), "PYTHONUTF8": "1"}
        result = subprocess.run(
            command, cwd=self.root, env=environment, check=False,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8",
        )  # fmt: skip
        assert (result.returncode == 0) == succeeds, result.stdout[-4000:]
        return result.stdout

    def publish(self, *arguments, **options):
        return self.run(sys.executable, "-m", "publish", *arguments, **options)


def ran(log):
    return set(re.findall(r"^Ran book/(\S+) in .* \(\d+ of \d+\)$", log, re.MULTILINE))


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "一本 book")


def test_a_lesson_runs_again_exactly_when_what_it_used_has_changed(project):
    def build():
        return project.publish("book", "--lang", "en")

    log = build()
    assert ran(log) == {"en/one/probe", "en/one/reader"}
    assert "WARNING" not in log
    assert "The value is 1" in project.page("one/probe")
    assert "Jupyter-Book" not in build(), "with nothing to do, Sphinx does not even start"

    project.edit("book/en/one/probe.md", "# Probe", "# Probe\n\nNew.\n\n$$ c = d $$ (eq-earlier)")
    project.edit("annlab/tables/run.py", "\nimport", "\n\nimport")
    assert ran(build()) == set()
    assert "New." in project.page("one/probe")
    assert "(1.2)" in project.page("notation")

    # The file's date must not matter: unpacking an archive can set it back.
    project.write("annlab/core/probe.py", "VALUE = 22\n")
    os.utime(project.root / "annlab/core/probe.py", (0, 0))
    assert ran(build()) == {"en/one/probe"}
    assert "The value is 22" in project.page("one/probe")

    years = project.root / "annlab/sunspots.csv"
    years.write_bytes(b"".join(years.read_bytes().splitlines(keepends=True)[:8]))
    (project.root / "_build/html/book/en/notation.html").unlink()
    assert ran(build()) == {"en/one/reader"}
    assert "7 rows" in project.page("one/reader")
    assert "(1.2)" in project.page("notation")


def test_a_fault_fails_every_build_until_it_is_mended(project):
    def build(**options):
        program = shutil.which("jupyter-book", path=Path(sys.executable).parent)
        return project.run(program, "build", ".", "-W", "--keep-going", **options)

    project.edit("book/en/one/probe.md", "print(", "1 / 0\nprint(")
    assert "ZeroDivisionError" in build(succeeds=False)
    project.edit("book/en/one/probe.md", "1 / 0", "import warnings\nwarnings.warn('Take care')")
    for _ in range(2):
        assert "Take care" in build(succeeds=False)
    project.edit("book/en/one/probe.md", "warnings.warn('Take care')", "")
    assert ran(build()) == {"en/one/probe"}


def test_the_chinese_edition_follows_the_english_and_computes_the_same(project, font):
    """A new lesson takes its page, its line in the contents and, when it is ready, its twin."""
    log = project.publish("book")
    assert "Shown in English until their Chinese is up to date: appendices/api, index, " in log
    assert "英文原文" in project.page("one/reader", "zh")
    assert (project.root / "_build/html/zh/notebooks/2-reader.ipynb").exists()

    project.publish("translate", "one/reader", succeeds=False)
    project.edit("book/zh/one/reader.md", "# Reader", "# 读者")
    project.write("book/zh/one/reader.yml", "- {en: rows, zh: 行}\n")
    project.publish("translate", "one/reader", "--accept")
    log = project.publish("book", succeeds=False)
    assert "Code cell 1 of one/reader gives size other numbers in Chinese" in log

    project.write("book/zh/one/reader.yml", "- {en: rows, zh: 行的数据}\n")
    project.edit("_toc.yml", "      - file: book/en/one/probe\n", "")
    project.edit("book/en/notation.md", "{eq}`eq-probe`", "below")
    assert ran(project.publish("book")) == {"zh/one/reader"}
    assert "英文原文" not in project.page("one/reader", "zh")
    assert "309 行的数据" in project.page("one/reader", "zh")
    assert not list(project.root.glob("_build/html/**/*probe*"))


def test_scratch_memory_is_not_taken_for_a_difference_between_editions():
    first, second = MLP([2, 3, 1], seed=0), MLP([2, 3, 1], seed=0)
    second.gradient([[1, 2]], [[3]])  # which fills its buffer
    assert digests({"net": first}, timed=False) == digests({"net": second}, timed=False)
    second.params[0] += 1e-9
    assert digests({"net": first}, timed=False) != digests({"net": second}, timed=False)
