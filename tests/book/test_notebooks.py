"""The notebooks as a student gets them: from the zip, with annlab from its wheel."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest
from myst_nb.core.read import read_myst_markdown_notebook
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from publish import ROOT, site
from publish.chinese.twins import Twin

LESSONS = pytest.mark.parametrize("source", site.lessons(), ids=lambda path: path.stem)
# Run after a lesson's last cell: its labs must be live, and unharmed by the cells below them.
MOVE_EVERY_CONTROL = """
import annlab, os
assert annlab.__file__.startswith(os.environ["PYTHONPATH"])
from ipywidgets.widgets.widget import _instances
from annlab.viz.live import LiveLab
labs = [widget for widget in _instances.values() if isinstance(widget, LiveLab)]
assert len(labs) == expected
for box in labs:
    first = bytes(box.image.value)
    assert box.lab.picture(box.lab.start) == first, "a later cell changed what this lab draws"
    for widget in box.inputs:
        start, seen = widget.index, {first}
        for widget.index in (0, len(widget.options) - 1, start):
            assert not box.problem.value, box.problem.value
            seen.add(bytes(box.image.value))
        assert len(seen) > 1, widget.description
"""
# Run before a lesson's first cell: annlab's gradient goes wrong in one way, for some networks.
SPOIL_THE_GRADIENT = """
import annlab
right = annlab.MLP.gradient
def wrong(net, *args, **options):
    gradient = right(net, *args, **options)
    W, b = net.unpack(gradient)
    {fault}
    return gradient
annlab.MLP.gradient = wrong
"""
FAULTS = {
    "every weight, by a little": "gradient *= 1.001",
    "the first layer's weights": "W[0] *= 2",
    "the output biases": "b[-1] *= -1",
    "only with cross-entropy": "gradient *= -1 if net.loss.name == 'cross_entropy' else 1",
    "only with tanh": "W[0] *= 2 if net.activation is annlab.core.ACTIVATIONS['tanh'] else 1",
}


def exported(bundle, source):
    (path,) = bundle.glob(f"*[0-9]-{source.stem}.ipynb")
    return path, nbformat.read(path, 4)


def sources(notebook, kind):
    return [cell.source.strip() for cell in notebook.cells if cell.cell_type == kind]


def nbval(environment, folder, *options):
    command = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env", "-q", *options]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", check=False
    )


@LESSONS
def test_a_notebook_has_the_lessons_code_and_plain_markdown(bundles, edition, source):
    _, notebook = exported(bundle := bundles(edition), source)
    nbformat.validate(notebook)
    text = Twin(source).english() if edition.language == "en" else Twin(source).assemble()
    assert sources(notebook, "code") == sources(read_myst_markdown_notebook(text), "code")

    prose = "\n".join(sources(notebook, "markdown"))
    assert not re.findall(r"```\{|\{[\w:]+\}`|^:\w+:|^:::|\)=$|</?(?:div|span)|\\\(", prose, re.M)
    assert all(f"def {name}(" in prose for name in re.findall(r":pyobject: ([a-z_]+)$", text, re.M))
    assert prose.count(r"\tag{") == len(re.findall(r"\$\$ *\(eq-", text))
    assert all((bundle / link).exists() for link in re.findall(r"\]\((\S+\.ipynb)\)", prose))
    folded = [cell for cell in notebook.cells if cell.metadata.get("jp-MarkdownHeadingCollapsed")]
    assert len(folded) == text.count("{solution-start}")


def test_ruff_accepts_the_notebooks(bundles, edition):
    # Lessons import beside first use, and name layer sizes I and indices l as the equations do.
    bundle = bundles(edition)
    rules = ["--select=E,F,W", "--ignore=E402,E731,E741", "--line-length=80"]
    result = subprocess.run(
        [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", *rules, bundle],
        capture_output=True, encoding="utf-8", check=False,
    )  # fmt: skip
    assert result.returncode == 0, result.stdout


def test_nbval_runs_every_notebook_with_live_labs(bundles, edition, installed, tmp_path):
    """The build has run every Chinese lesson, so here a few stand for the rest."""
    cells = 0
    for source in site.lessons()[:: 1 if edition.language == "en" else 11]:
        path, notebook = exported(bundles(edition), source)
        labs = Twin(source).english().count("{caption} lab-")
        notebook.cells.append(nbformat.v4.new_code_cell(f"expected = {labs}{MOVE_EVERY_CONTROL}"))
        nbformat.write(notebook, tmp_path / path.name)
        cells += len(sources(notebook, "code"))
    result = nbval(installed[0], tmp_path, "-n2", "--dist=loadfile")
    assert result.returncode == 0, result.stdout[-6000:]
    assert f"{cells} passed" in result.stdout


@pytest.mark.parametrize("name", FAULTS)
def test_a_broken_gradient_fails_a_notebook(bundle, installed, tmp_path, name):
    _, notebook = exported(bundle, Path("derivation"))
    spoil = nbformat.v4.new_code_cell(SPOIL_THE_GRADIENT.format(fault=FAULTS[name]))
    notebook.cells.insert(0, spoil)
    with pytest.raises(CellExecutionError) as failure:
        NotebookClient(notebook).execute(cwd=tmp_path, env=installed[0])
    assert failure.value.ename == "AssertionError"


def test_the_wheel_holds_all_of_annlab_and_nothing_else(bundle):
    (wheel,) = bundle.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    files = [p for p in (ROOT / "annlab").rglob("*") if p.is_file() and p.suffix != ".pyc"]
    assert names == {path.relative_to(ROOT).as_posix() for path in files}
    assert f"./{wheel.name}" in (bundle / "requirements.txt").read_text(encoding="utf-8").split()
