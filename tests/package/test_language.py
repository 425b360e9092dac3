"""English and Chinese: the catalogue, the font, and rules in both directions."""

import logging
import re
import warnings
from string import Formatter

import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
from matplotlib import font_manager
from matplotlib.figure import Figure

from annlab import ANFISRegressor, FNNRegressor, viz, words
from annlab.viz import style
from annlab.words import DRAWING

X = pd.DataFrame(np.random.default_rng(0).uniform(size=(60, 2)), columns=["温度", "x2"])
Y = (X["温度"] * X["x2"]).rename("规则度")
needs_font = pytest.mark.skipif(style.chinese_font() is None, reason="no Chinese font")


@pytest.fixture(autouse=True)
def restored():
    with words.speaking("en"), mpl.rc_context():
        yield


def fields(phrase):
    found = [(name, spec) for _, name, spec, _ in Formatter().parse(phrase) if name is not None]
    return {(name or str(k), spec) for k, (name, spec) in enumerate(found)}


def test_the_languages_have_the_same_keys_and_fields():
    english, chinese = (
        {
            (s, key): fields(text)
            for s, part in words.phrases(n).items()
            for key, text in part.items()
        }
        for n in words.LANGUAGES
    )
    assert english == chinese


def test_another_language_is_refused():
    with pytest.raises(ValueError, match='"en" or "zh"'):
        viz.use_style("fr")


def test_a_missing_font_names_the_cure(monkeypatch):
    monkeypatch.setattr(style, "CHINESE_FAMILIES", ("No Such Font",))
    assert style.chinese_font() is None
    with pytest.raises(RuntimeError, match=r"fonts-noto-cjk.*macOS.*Windows"):
        viz.use_style("zh")
    assert words.current() == "en"


@needs_font
def test_a_font_newer_than_the_cache_is_found(monkeypatch):
    manager, path = font_manager.fontManager, style.chinese_font()
    older = [font for font in manager.ttflist if font.name not in style.CHINESE_FAMILIES]
    files = {font.fname for font in manager.ttflist if font.name in style.CHINESE_FAMILIES}
    monkeypatch.setattr(manager, "ttflist", [font for font in older if font.fname not in files])
    assert style.chinese_font() == path


@needs_font
def test_chinese_labels_lose_no_glyph(caplog):
    viz.use_style("zh")
    assert DRAWING["hidden layer"] == "隐层"
    figure = Figure()
    ax = figure.subplots()
    ax.semilogy([-2, -1], [1e-3, 10])
    for label in [
        *words.phrases("zh")["viz"].values(),
        "对数 log₁₀",
        "误差 −1 λ $w_{ij} - 1$ ≤ η²",
    ]:
        figure.text(0, 0.5, label)
    with warnings.catch_warnings(action="error"), caplog.at_level(logging.WARNING):
        figure.draw_without_rendering()
    assert not caplog.records
    viz.use_style()
    assert (DRAWING["hidden layer"], mpl.rcParams["font.family"]) == ("hidden", ["sans-serif"])


@pytest.mark.parametrize("model", [FNNRegressor(3), ANFISRegressor(2), ANFISRegressor(n_rules=2)])
def test_rules_are_written_in_chinese(model):
    with words.speaking("zh"):
        rules = model.set_params(max_epochs=1).fit(X, Y).rules()
    for rule in rules:
        assert re.fullmatch("如果温度为.+且 x2 为.+，则规则度.+", rule)
        assert not re.search("[a-z]{2}|[一-鿿，）] [一-鿿（]", rule)


@pytest.mark.parametrize("language", words.LANGUAGES)
@pytest.mark.parametrize(
    "rule",
    [
        "IF 温度 is low AND x2 is high THEN 规则度 is high",
        "如果温度为低且 x2 为高，则规则度为高",
        "若 温度 是 低，并且 x2 是 high 那么 规则度 是 高。",
    ],
)
def test_rules_are_read_in_either_language(rule, language):
    with words.speaking(language):
        model = FNNRegressor(start=rule, max_epochs=0).fit(X, Y)
    assert model.antecedents_.tolist() == [[0, 5]]
