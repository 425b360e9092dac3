"""Whichever pandoc is on the PATH. These tests build nothing, so they suit trying another."""

import os
import re

import pypdfium2 as pdfium
import pytest
import typst
from click.testing import CliRunner

from publish import ROOT, build, site
from publish import __main__ as commands
from publish.exports import pandoc


@pytest.fixture
def typeset(any_pandoc, tmp_path):
    def run(markdown):
        pandoc.pandoc(markdown, tmp_path, "-o", "body.typ")
        book = pdfium.PdfDocument(typst.compile(tmp_path / "body.typ", ignore_system_fonts=True))
        return "".join(book[0].get_textpage().get_text_range().split())

    return run


@pytest.mark.parametrize(
    ("tex", "printed"),
    [
        (r"\partial E", "𝜕𝐸"),
        (r"\langle z \rangle", "⟨𝑧⟩"),
        (r"a \odot b", "𝑎⊙𝑏"),
        (r"A^\top", "𝐴⊤"),
        (r"\mathbf{w}^*", "𝐰∗"),
        (r"(s)^n z", "(𝑠)𝑛𝑧"),
        (r"\begin{cases} a, \\ b \end{cases}", "𝑎,𝑏"),
    ],
)
def test_a_formula_prints_as_it_was_written(typeset, tex, printed):
    assert printed in typeset(f"$${tex}$$")


def test_every_formula_reaches_typst_and_powerpoint(typeset, tmp_path):
    files = [site.ENGLISH / name for name in site.names()] + [*ROOT.glob("book/en/slides/*.md")]
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    prose = re.sub(r"^```\{code-cell\}.*?^```|`[^`\n]+`", "", text, flags=re.DOTALL | re.MULTILINE)
    formulas = {" ".join(tex.split()) for _, tex in re.findall(r"(\$\$?)([^$]+)\1", prose)}
    assert len(formulas) > 1000
    markdown = "\n\n".join(f"$${tex}$$" for tex in sorted(formulas))
    assert typeset(markdown)
    pandoc.pandoc(markdown, tmp_path, "-o", "formulas.pptx")  # fails on a formula it cannot read


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for pandoc is a shell script")
@pytest.mark.parametrize("found", ["none", "2.17.1.1", "3.1.2"])
def test_an_unfit_pandoc_is_refused_before_any_lesson_runs(found, monkeypatch, tmp_path):
    if found != "none":
        (tmp_path / "pandoc").write_text(f"#!/bin/sh\necho pandoc {found}\n", encoding="ascii")
        (tmp_path / "pandoc").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(build, "_edition", lambda *_, **__: pytest.fail("the build began"))
    result = CliRunner().invoke(commands.main, ["all"])
    assert result.exit_code == 1
    assert f"3.1.3 or later, and the PATH has {found}. Install" in result.output
