"""The Chinese sources against the English ones. Nothing here needs a build."""

import shutil
from pathlib import Path

import pytest

from annlab.viz import style
from publish import ROOT
from publish.build import available
from publish.chinese import drift, literals
from publish.chinese.twins import Twin, twins


@pytest.mark.parametrize("twin", twins(), ids=lambda twin: twin.name.as_posix())
def test_a_chinese_page_is_true_to_its_twin(twin):
    assert drift.faults(twin) == []
    assert list(drift.staleness(twin)) == []


def test_no_chinese_file_has_lost_its_twin():
    expected = {path for twin in twins() for path in (twin.path, twin.catalogue_path)}
    assert set(ROOT.glob("book/zh/**/*.*")) <= expected


@pytest.mark.parametrize(
    ("language", "old", "new", "message"),
    [
        ("en", "# Exercises", "# Problems", "book/en/1-mlp/perceptron.md has changed"),
        ("en", "import numpy as np", "import numpy as np  # arrays", "no translation of 'arrays'"),
        ("zh", r"w_m x_m + b", r"w_m x_m - b", "(eq-net-input)"),
        ("zh", "{caption} fig-neuron", "{caption} fig-other", "fig-neuron"),
        ("zh", "```{code-cell}\n", "```{code-cell}\nx = 1\n", "No English block"),
        ("zh", "0.354", "0.345", "0.354"),
        ("zh", "神经元", "神经 元", "a space"),
        ("zh", "神经元", "神经\n元", "line break"),
        ("zh", "神经元", "**重点：**神经元", "asterisks"),
        ("zh", "权值", "权重", "not 权重"),
    ],
)
def test_drift_is_noticed_and_named(tmp_path, language, old, new, message):
    twin = Twin(Path("1-mlp/perceptron.md"), shutil.copytree(ROOT / "book", tmp_path / "book"))
    page = twin.book / language / twin.name
    page.write_text(page.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert message in "\n".join([*drift.faults(twin), *drift.staleness(twin)])


def test_only_comments_and_labels_are_translated():
    code = '''# two lines
# of comment
def f(ha):
    """A docstring."""
    return ha  # left
a = dict(ha="left", label="left"), rf"$\\eta_{{0}}$ is {1 / 4:.1f}, {'left' if 1 else 0}"
b = ("a long text "
     f"of {2} lines")
'''
    catalogue = {
        "two lines of comment": "注释",
        "A docstring.": "说明。",
        "left": "左",
        r"$\eta_{{0}}$ is {1 / 4:.1f}, {'left' if 1 else 0}": (
            r"{'left' if 1 else 0}：$\eta_{{0}}$ 为 {1 / 4:.1f}"
        ),
        "a long text of {2} lines": "长" * 40 + '"{2}"\n',
    }
    assert set(literals.phrases(code)) == set(catalogue)
    translated, names = literals.translate(code, catalogue), {}
    exec(translated, names)
    assert translated.startswith("# 注释\ndef f(ha):")
    assert "return ha  # 左" in translated
    assert names["f"].__doc__ == "说明。"
    assert names["a"] == ({"ha": "left", "label": "左"}, r"左：$\eta_{0}$ 为 0.2")
    assert names["b"] == "长" * 40 + '"2"\n'
    with pytest.raises(ValueError, match="fields"):
        literals.translate(code, {"a long text of {2} lines": "{3} 行"})


def test_without_a_font_only_english_is_built(monkeypatch, capsys):
    monkeypatch.setattr(style, "CHINESE_FAMILIES", ("No Such Font",))
    assert available() == ["en"]
    assert "fonts-noto-cjk" in capsys.readouterr().out
