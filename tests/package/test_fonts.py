"""Chinese fonts other than Noto's, stood in for by small fonts with the same gaps."""

import logging
from io import BytesIO
from pathlib import Path

import matplotlib as mpl
import pytest
from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont
from matplotlib import font_manager
from matplotlib.figure import Figure

from annlab import viz, words
from annlab.viz import style

DEJAVU = Path(mpl.get_data_path()) / "fonts/ttf/DejaVuSans.ttf"


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Make a family with these weights and characters the only Chinese one."""
    manager = font_manager.fontManager
    monkeypatch.setattr(manager, "ttflist", list(manager.ttflist))
    monkeypatch.setattr(mpl, "get_cachedir", lambda: str(tmp_path))

    def make(family, weights, characters):
        monkeypatch.setattr(style, "CHINESE_FAMILIES", (family,))
        for weight in weights:
            font, subsetter = TTFont(DEJAVU), Subsetter()
            subsetter.populate(text=characters)
            subsetter.subset(font)
            for record in font["name"].names:
                record.string = family if record.nameID in (1, 4, 16) else record.string
            font["OS/2"].usWeightClass = weight
            font.save(tmp_path / f"{weight}.ttf")
            manager.addfont(tmp_path / f"{weight}.ttf")

    with words.speaking("en"), mpl.rc_context():
        yield make


@pytest.mark.parametrize(
    ("family", "weights", "dashes"),
    [
        ("Like Hiragino", (300, 600), "-–−"),
        ("Like PingFang", (300, 400, 500, 600), "-–−"),
        ("Like Micro Hei", (400,), "-–−"),
        ("Like Zen Hei", (500,), "-–"),
        ("Like SimHei", (400,), "-"),
    ],
)
def test_a_font_with_gaps_draws_without_a_warning(install, caplog, family, weights, dashes):
    install(family, weights, f"0123456789 lp{dashes}")
    caplog.clear()
    with caplog.at_level(logging.WARNING):
        assert style.chinese_font().stem == str(400 if 400 in weights else weights[0])
        viz.use_style("zh")
        figure = Figure()
        figure.subplots().semilogy([-2, -1], [1e-3, 10])
        figure.text(0.5, 0.5, "12", weight="bold")
        figure.text(0.5, 0.2, "34", style="italic")
        figure.savefig(BytesIO(), format="svg")
    assert not caplog.messages


def test_bold_text_takes_the_heavier_face(install):
    install("Light and Semibold", (300, 600), "0123456789−")
    viz.use_style("zh")
    for weight, file in [("normal", "300.ttf"), ("bold", "600.ttf")]:
        assert font_manager.findfont(font_manager.FontProperties(weight=weight)).endswith(file)
