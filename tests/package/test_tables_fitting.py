"""fit_table chooses honestly, and says what it did."""

import base64
import re
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from annlab import fit_table, progress, read_table, words
from annlab.tables import penguins_path
from annlab.tables.problem import Problem


def fit(table, target="y", **options):
    return fit_table(table, target, **{"model": "rbf", "progress": False, **options})


@pytest.fixture
def table():
    rng = np.random.default_rng(0)
    x, kind = rng.uniform(-2, 2, 80), rng.choice(["red", "white", "none"], 80)
    return pd.DataFrame({"x": x, "kind": kind, "y": 100 * (x**2 + (kind == "red"))})


@pytest.mark.slow
def test_the_best_in_validation_is_kept_and_scored_in_original_units(table):
    run = fit(table, model=None)
    kept = run.metrics["model"]
    assert list(run.scores.index) == ["linear", "mlp", "rbf", "fnn", "anfis"]
    assert kept == run.scores["validation RMSE"].idxmin()
    test = table.loc[run.actual.index]
    rmse = np.sqrt(np.mean((run.model.predict(test) - test.y) ** 2))
    assert run.scores.loc[kept, "test RMSE"] == pytest.approx(rmse)
    assert rmse < 0.2 * run.scores.loc["linear", "test RMSE"]


def test_the_test_rows_shape_nothing(table):
    table.loc[::7, "x"] = np.nan
    first = fit(table)
    changed, test = table.copy(), first.actual.index
    changed.loc[test, ["x", "y"]] *= 50
    second = fit(changed)
    assert second.metrics["validation"] == first.metrics["validation"]
    assert_allclose(second.model.predict(table), first.model.predict(table))
    assert first.model.columns[0].fill == table.x.drop(test).median()


@pytest.mark.parametrize("ordered", [False, True])
def test_repeated_rows_never_straddle_a_split(table, ordered):
    rows = table.sample(200, replace=True, random_state=0)
    problem = Problem(rows, ["x", "kind"], ["y"], {"kind": False}, "regression", ordered, 0, {}, [])
    test, validation = problem.splits(problem.groups())
    for fitted, held in [test, *validation]:
        assert len(held) and set(rows.x.iloc[fitted]).isdisjoint(rows.x.iloc[held])
        assert not ordered or fitted.max() < held.min()
    assert all(set(test[1]).isdisjoint(np.concatenate(split)) for split in validation)


def test_ordered_tests_on_the_latest_dates(table):
    dates = pd.date_range("2024-01-01", periods=80)[::-1].strftime("%d/%m/%Y")
    assert set(fit(table.assign(day=dates), ordered=True).actual.index) == set(range(16))
    assert set(fit(table, ordered=True).actual.index) == set(range(64, 80))
    with pytest.raises(ValueError, match="which part is the day"):
        fit(table.assign(day=["01/02/2024", "02/01/2024"] * 40), ordered="day")


def test_what_is_left_out_is_reported_and_a_counting_input_stays(table):
    count = np.arange(80)
    extra = {
        "编号": count,
        "name": [f"s{k}" for k in count],
        "blank": None,
        "same": 1,
        "z": table.y,
    }
    run = fit(table.assign(angle=count, **extra), ignore="Z")
    assert run.metrics["inputs"] == ["x", "kind", "angle"]
    assert list(run.metrics["left_out"]) == list(extra)
    assert all(name in run.report() for name in extra)
    assert "'z' follows 'y' closely" in repr(fit(table.assign(z=2 * table.y)))


def test_letter_case_matters_only_when_asked(table):
    mixed = table.assign(kind=table.kind.mask(table.index < 10, table.kind.str.upper()))
    assert fit(mixed).metrics["test"] == fit(table).metrics["test"]
    assert "RED" in fit(mixed, categorical="kind").model.columns[1].levels


def test_a_baseline_that_is_not_beaten_is_kept():
    x = np.r_[np.linspace(-2, -1, 30), np.linspace(1, 2, 30)]
    table = pd.DataFrame({"x": x, "y": 1 + (x > 0)})
    run = fit(table, model=None)
    assert (run.metrics["task"], run.metrics["model"]) == ("classification", "linear")
    assert "No network beat" in run.report()
    assert run.model.predict(table).tolist() == table.y.tolist()
    assert "did not beat" in fit(table).report()
    assert fit(table, task="regression").metrics["task"] == "regression"


def test_penguins_and_several_targets():
    assert fit(penguins_path(), "species").scores.loc["rbf", "test accuracy"] > 0.95
    run = fit(penguins_path(), ["body_mass_g", "bill_depth_mm"])
    assert run.scores.loc["rbf", "test R² of bill_depth_mm"] > 0.7
    assert "no target: 2 (row 5, 273)" in repr(run)


def test_new_rows_are_matched_by_name_and_marked(table):
    model = fit(table).model
    new = pd.DataFrame({"KIND": ["Red", "blue", "none"], "predicted_y": 7, "X ": [1, 9, None]})
    rows = model.annotate(new)
    assert rows["predicted_y"][0] == pytest.approx(200, abs=10)
    assert rows["predicted_y (earlier)"].tolist() == [7, 7, 7]
    assert rows["outside_training_range"].tolist() == ["", "x; kind", ""]
    assert rows["gaps_filled"].tolist() == ["", "", "x"]
    assert model.annotate(new[2:])["gaps_filled"].tolist() == ["x"]


@pytest.mark.filterwarnings("error")
def test_names_stay_text_in_the_page_and_its_plots(table):
    target = "产量 $a_$ <i>"
    page = fit(
        table.set_axis(["<b>x</b>", "{{k}}", target], axis=1), target, model="anfis"
    ).report()
    assert "<b>" not in page and "<i>" not in page and "http" not in page.replace("http-equiv", "")
    assert re.search("<li>IF .*&lt;b&gt;x&lt;/b&gt;", page)
    fits, curves = (
        "".join(ElementTree.fromstring(base64.b64decode(picture)).itertext())
        for picture in re.findall('base64,([^"]+)', page)
    )
    assert f"actual {target}" in fits and "epoch" in curves


def test_a_file_and_its_frame_have_the_same_test_rows():
    frame = read_table(penguins_path())
    from_file, from_frame = (fit(source, "body_mass_g") for source in (penguins_path(), frame))
    assert list(from_file.actual.index) == list(from_frame.actual.index)
    assert list(from_file.actual.index) == list(from_file.predicted.index)
    assert list(frame.body_mass_g[from_file.actual.index]) == list(from_file.actual.body_mass_g)
    assert "no target: 2 (index 3, 271)" in repr(from_frame)


@pytest.mark.parametrize("column", ["x", "y"])
def test_a_wild_value_is_noted_even_in_a_test_row(table, column):
    run = fit(table)
    assert "far from" not in repr(run)
    table.loc[run.actual.index[0], column] = -9999
    assert f"'{column}' is -9999 at index {run.actual.index[0]}, far from" in repr(fit(table))


def test_progress_false_hides_every_bar(table, capsys, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    fit(table, model="anfis")
    assert capsys.readouterr() == ("", "")


@pytest.mark.filterwarnings("error")
@pytest.mark.slow
def test_a_chinese_run_changes_only_the_words(table):
    table = table.set_axis(["温度", "菌种", "产量"], axis=1).assign(批次=1)
    english, chinese = (fit(table, "产量", model="anfis", language=n) for n in ("en", "zh"))
    assert words.current() == "en"
    assert chinese.scores.equals(english.scores)
    assert chinese.metrics.keys() == english.metrics.keys()
    assert chinese.model.annotate(table).equals(english.model.annotate(table))
    assert "未使用“批次”：取值始终不变。" in repr(chinese)
    text = re.sub("(?s)<style>.*</style>|<[^>]*>", "|", chinese.report())
    assert "如果温度为" in text and not re.search("[一-鿿，。：] [一-鿿]", text)
    assert set(re.findall("[a-z]{3,}", text)) == {"annlab", "none", "red", "white"}
    with words.speaking("zh"):
        assert "线性基线" in repr(fit(table, "产量"))


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        (lambda t: t, {"target": "w"}, "columns are 'x', 'kind', 'y'"),
        (lambda t: t, {"target": "kind", "model": "fnn"}, "one of mlp, rbf"),
        (lambda t: t, {"target": "kind", "task": "regression"}, "should hold numbers"),
        (lambda t: t, {"ignore": ["x", "kind"]}, "No column is left"),
        (lambda t: t, {"task": "classification"}, "too few rows"),
        (lambda t: t[:5], {}, "5 different rows"),
        (lambda t: t.assign(y=3), {}, "same value"),
        (lambda t: t.assign(x=[*t.x[:79], "about 3"]), {}, "index 79 has 'about 3'"),
        (lambda t: t.assign(x=[*t.x[:79], np.inf]), {}, "index 79 has 'inf'"),
        (lambda t: t.assign(x=t.x.map("{:.2f} kg".format)), {}, "should hold numbers.* kg"),
    ],
)
def test_bad_tables(table, change, options, message):
    with pytest.raises(ValueError, match=message):
        fit(change(table), **options)
