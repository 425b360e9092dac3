"""The Chinese sources against the English ones. Nothing here needs a build."""

import os
import shutil
from pathlib import Path

import pytest

from annlab.viz import style
from publish import ROOT
from publish.build import available
from publish.chinese import drift, literals
from publish.chinese.blocks import blocks
from publish.chinese.twins import Twin, twins

pytestmark = pytest.mark.chinese
CELL = "```{{code-cell}}\n{}\n```\n\n"


def insist(arrears):
    """An author may leave the Chinese for later. Only CI demands that the editions are in step."""
    if arrears:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(arrears[0])


@pytest.fixture
def twin(tmp_path):
    """A small lesson whose Chinese page is up to date."""
    page = Twin(Path("probe.md"), tmp_path)
    (tmp_path / "en").mkdir()
    cells = ['kind = "logistic"  # the unit', 'print(f"{kind} unit")']
    (tmp_path / "en/probe.md").write_text(
        "# Probe\n\nOne weight is 0.354.\n\n$$ u = w x + b $$ (eq-probe)\n\n"
        + "".join(map(CELL.format, cells)),
        encoding="utf-8",
    )
    shutil.copy(ROOT / "book" / "glossary.csv", tmp_path)
    page.refresh()
    edit(page.path, "# Probe\n\nOne weight is 0.354.", "# 试验\n\n神经元的权值是 0.354。")
    page.catalogue_path.write_text(
        "- {en: logistic, zh: '='}\n- {en: the unit, zh: 单元}\n"
        "- {en: '{kind} unit', zh: '{kind} 单元'}\n",
        encoding="utf-8",
    )
    page.accept()
    assert [*drift.faults(page), *drift.staleness(page)] == []
    return page


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("page", twins(), ids=str)
def test_a_chinese_page_is_true_to_its_twin(page):
    insist(list(drift.staleness(page)) or list(drift.untranslated(page)))
    assert drift.faults(page) == []


def test_no_chinese_file_has_lost_its_twin():
    expected = {path for twin in twins() for path in (twin.path, twin.catalogue_path)}
    insist([f"{path} has no English twin." for path in set(ROOT.glob("book/zh/**/*.*")) - expected])


@pytest.mark.parametrize(
    ("language", "old", "new", "message"),
    [
        ("en", "# Probe", "# Trial", "book/en/probe.md has changed"),
        ("en", "# the unit", "# arrays", "no translation of 'arrays'"),
        ("zh", "w x + b", "w x - b", "(eq-probe)"),
        ("zh", "(eq-probe)", "(eq-other)", "(eq-probe)"),
        ("zh", "0.354。", "0.354，见式 {eq}`eq-other`。", "refers to `eq-other`"),
        ("zh", "```{code-cell}\n", "```{code-cell}\nx = 1\n", "No English block"),
        ("zh", "0.354", "0.345", "0.354"),
        ("zh", "神经元", "神经 元", "a space"),
        ("zh", "神经元", "神经\n元", "line break"),
        ("zh", "神经元", "**重点：**神经元", "asterisks"),
        ("zh", "权值", "权重", "not 权重"),
    ],
)
def test_drift_is_noticed_and_named(twin, language, old, new, message):
    edit(twin.book / language / twin.name, old, new)
    assert message in "\n".join([*drift.faults(twin), *drift.staleness(twin)])


def test_a_page_that_is_behind_or_missing_is_the_english_with_a_notice(twin):
    assert "神经元" in twin.assemble()
    assert 'print(f"{kind} 单元")' in twin.assemble()
    assert "英文原文" not in twin.assemble()

    edit(twin.book / "en/probe.md", "(eq-probe)\n\n", "(eq-probe)\n\n" + CELL.format("x = 1"))
    behind = twin.assemble()
    assert "英文原文" in behind
    assert "神经元" not in behind
    assert blocks(behind) == blocks(twin.english())
    twin.path.unlink()
    assert twin.assemble() == behind


def test_cells_that_change_places_never_land_under_the_wrong_text(twin):
    first, second = (CELL.format(block.body.strip()) for block in blocks(twin.english()))
    edit(twin.book / "en/probe.md", first + second, second + first)
    twin.accept()  # as a careless translator might
    assert twin.is_behind()
    assert "Put this block where the English page has it" in "".join(drift.faults(twin))


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("probe.yml", "'='", "tanh", "no Chinese translation"),
        ("probe.yml", "zh: 单元", 'zh: "单元\\nkind = 2"', "spills out"),
        ("probe.yml", "'{kind} 单元'", "'{kind.upper()} 单元'", "the same {fields}"),
        ("probe.md", "0.354。", "0.354。\n\n~~~{code-cell}\nkind = 2\n~~~", "no code of its own"),
        ("probe.md", "0.354。", "{eval}`kind`。", "no code of its own"),
    ],
)
def test_a_translation_cannot_change_the_code(twin, file, old, new, message):
    edit(twin.book / "zh" / file, old, new)
    with pytest.raises(ValueError, match=message):
        twin.assemble()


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
