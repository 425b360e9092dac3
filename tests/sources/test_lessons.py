"""Each lesson's source has the shape that docs/writing-lessons.md asks for."""

import ast
import re
import subprocess
import sys
import tomllib
from collections import Counter
from importlib.metadata import packages_distributions

import pytest

from publish import ROOT, site
from publish.chinese.blocks import blocks
from publish.chinese.twins import Twin

LESSONS = [name for name in site.lessons() if name.parent.name != "appendices"]
TYPED_NUMBER = re.compile(
    r"\b(?:lesson|chapter|section|exercise|figure|equation|theorem)s?\s+\(?\d"
    r"|第\s*[\d.]+\s*[课章]|(?:练习|定理|图|式) \(?\d+\.\d|\d-[\w-]+\.ipynb",
    re.IGNORECASE,
)


@pytest.mark.parametrize("name", LESSONS, ids=lambda name: name.stem)
def test_shape(name):
    text = Twin(name).english()
    for phrase in ("By the end you will be able to", "Predict.", "Explain.", "What goes wrong"):
        assert phrase in text
    assert "Key points" in text
    assert "{caption} lab-" in text
    assert ":tags: [check]" in text

    exercises = re.findall(r"^```\{exercise\}.*\n:label: (\S+)", text, re.MULTILINE)
    solutions = re.findall(r"^```\{solution-start\} (\S+)\n:class: dropdown", text, re.MULTILINE)
    assert len(exercises) >= 4
    assert solutions == exercises

    for block in blocks(text):
        assert block.kind != "literalinclude" or len(block.code().splitlines()) <= 28


def test_every_page_is_in_the_contents():
    pages = {path.relative_to(site.ENGLISH) for path in site.ENGLISH.rglob("*.md")}
    assert {name for name in pages if name.parent.name != "slides"} == set(site.names())


def test_every_label_is_set_once_and_every_reference_has_one():
    text = "\n".join(Twin(name).english() for name in site.names())
    setting = r"^\(([\w-]+)\)=$|\$\$ *\(([\w-]+)\)|^:label: (\S+)|^```\{caption\} (\S+)"
    labels = Counter(map("".join, re.findall(setting, text, re.MULTILINE)))
    assert [label for label, count in labels.items() if count > 1] == []
    references = re.findall(r"\{(?:eq|numref|prf:ref)\}`([\w-]+)`|\]\(#([\w-]+)\)", text)
    assert set(map("".join, references)) - set(labels) == set()


def test_no_lessons_number_is_typed_by_hand():
    for typed in (
        "lessons\n2.1 and 2.2",
        "Chapter 2",
        "第 2.1 课",
        "见图 2.1.1",
        "1.1-first.ipynb",
    ):
        assert TYPED_NUMBER.search(typed)
    found = {
        path.relative_to(ROOT).as_posix(): numbers
        for path in [*ROOT.glob("book/*/**/*.md"), *ROOT.glob("publish/exports/*.txt")]
        if (numbers := TYPED_NUMBER.findall(path.read_text(encoding="utf-8")))
    }
    assert not found, "Write [](lesson:sec-name) in a deck, and {numref}`sec-name` in a page."


def test_lessons_import_only_what_annlab_brings():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    brought = {re.match(r"[\w-]+", requirement)[0] for requirement in project["dependencies"]}
    nodes = [node for name in site.lessons() for node in ast.walk(ast.parse(Twin(name).code()))]
    names = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    names += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    outside = {name.split(".")[0] for name in names} - sys.stdlib_module_names - {"annlab"}
    providers = packages_distributions()
    assert {providers[name][0].lower() for name in outside} <= brought


def test_ruff_accepts_the_lessons(tmp_path):
    for name in site.lessons():
        (tmp_path / f"{name.stem}.py").write_text(Twin(name).code(), encoding="utf-8")
    # Lessons import beside first use, name layer sizes I and indices l as the equations do, and end
    # a plot with a semicolon.
    rules = ["--select=E,F,W", "--ignore=E402,E703,E731,E741", "--line-length=80"]
    result = subprocess.run(
        [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", *rules, tmp_path],
        capture_output=True, encoding="utf-8", check=False,
    )  # fmt: skip
    assert result.returncode == 0, result.stdout
