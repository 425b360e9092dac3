"""A run's results as a few lines of text, and as one self-contained page."""

import base64
import io
import warnings
from collections.abc import Callable
from typing import Any

import jinja2
import matplotlib as mpl
import pandas as pd
from matplotlib.figure import Figure
from tabulate import tabulate

from annlab.core import History
from annlab.viz.style import BLUE, CHINESE_FAMILIES, GREY, ORANGE
from annlab.words import say

MAX_POINTS = 2000
STYLE: Any = {
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.family": "sans-serif",
    "font.sans-serif": ["DejaVu Sans", *CHINESE_FAMILIES],
    "font.size": 11,
    "svg.fonttype": "none",  # the browser draws the text, in a font that has its characters
    "svg.hashsalt": "annlab",
    "text.parse_math": False,  # a column may be called $a_$
    "text.usetex": False,
}
TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("annlab.tables", "."),
    autoescape=jinja2.select_autoescape(),
    undefined=jinja2.StrictUndefined,
)


def scores(metrics: dict[str, Any]) -> pd.DataFrame:
    """A row for each model. Only the baseline and the kept model ever meet the test rows."""
    table: dict[str, dict[str, float]] = {}
    for target in metrics["targets"]:
        for stage, count in (("validation", 1), ("test", None)):
            for model, results in metrics[stage].items():
                for measure, value in list(results[target].items())[:count]:
                    title = say(stage, say(measure))
                    title = say("of target", title, target) if len(results) > 1 else title
                    table.setdefault(title, {})[model] = value
    return pd.DataFrame(table, list(metrics["validation"]), dtype=float)


def render(template: str, run: Any) -> str:
    """Fill in ``summary.txt`` or ``report.html``."""
    helpers = {f.__name__: f for f in (say, tabulate, pd.crosstab, picture, errors, curves)}
    table = scores(run.metrics).map(_rounded, na_action="ignore").fillna("")
    values = {"run": run, "m": run.metrics, "scores": table, "verdict": _verdict(run.metrics)}
    return TEMPLATES.get_template(template).render(helpers | values)


def _verdict(metrics: dict[str, Any]) -> str:
    kept, beats = metrics["model"], metrics["beats_baseline"]
    if not beats["validation"]:
        return say("baseline won" if kept == "linear" else "asked lost", say(kept))
    verdict = say("won" if len(metrics["validation"]) > 2 else "asked won", say(kept))
    return verdict if beats["test"] else say("not confirmed", verdict)


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if 1e3 <= abs(value) < 1e12 else f"{value:#.4g}"


def picture(draw: Callable[..., None], *data: Any) -> str:
    with mpl.rc_context(STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure, svg = Figure((9, 3.6), facecolor="white", layout="constrained"), io.BytesIO()
        draw(figure, *data)
        figure.savefig(svg, format="svg", metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(svg.getvalue()).decode()


def errors(figure: Figure, actual: pd.Series, predicted: pd.Series, name: str) -> None:
    d, y = (values.to_numpy()[:: len(values) // MAX_POINTS + 1] for values in (actual, predicted))
    left, right = figure.subplots(1, 2)
    dots: Any = {"s": 18, "color": BLUE, "alpha": 0.7 if len(d) < 500 else 0.3, "linewidths": 0}
    left.scatter(d, y, **dots)
    left.axline((d[0], d[0]), slope=1, color=GREY, linestyle="--", linewidth=1)
    left.set(xlabel=say("actual", name), ylabel=say("predicted", name))
    right.scatter(y, d - y, **dots)
    right.axhline(0, color=GREY, linestyle="--", linewidth=1)
    right.set(xlabel=say("predicted", name), ylabel=say("residual"))


def curves(figure: Figure, histories: dict[str, History]) -> None:
    axes = figure.subplots(1, len(histories), squeeze=False)[0]
    for ax, (name, history) in zip(axes, histories.items(), strict=True):
        look = {"linewidth": 1.2, "marker": "o" if len(history.error) < 3 else ""}
        ax.plot(history.error, color=BLUE, **look)[0].set_label(say("training rows"))
        if history.validation is not None:
            lines = ax.plot(history.validation, color=ORANGE, linestyle="--", **look)
            lines[0].set_label(say("held-out rows"))
        if history.error.max() > 100 * history.error.min() > 0:
            ax.set_yscale("log")
            ax.yaxis.set_major_formatter("{x:g}")
            ax.yaxis.set_minor_formatter("")
        ax.locator_params("x", nbins=4, integer=True)
        ax.set(title=say(name), xlabel=say("epoch"))
        ax.legend(frameon=False)
    axes[0].set_ylabel(say("error"))
