"""Plots of fuzzy sets and rules. Names that a user gives are drawn as text, never as maths."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from annlab.core.checks import Array, as_numbers
from annlab.viz.plots import _over_plane
from annlab.viz.style import BLUE, COLOURS, GREY
from annlab.words import DRAWING

if TYPE_CHECKING:
    from annlab.core.fuzzy import Premises

MAX_PANELS = 12


def memberships(
    sets: "Premises",
    X: ArrayLike,
    *,
    before: "Premises | None" = None,
    columns: Sequence[str] | None = None,
    names: Sequence[str] | None = None,
    inputs: Sequence[int] | None = None,
) -> Figure:
    """Draw each input's sets over its range in X, in a new figure, with ``before`` dashed.

    ``columns`` names the inputs and ``names`` the sets. ``inputs`` picks the panels: by default
    the first twelve inputs that have sets.
    """
    X = as_numbers(X, "X").reshape(len(np.asarray(X)), -1)
    sweep = np.linspace(X.min(axis=0), X.max(axis=0), 300)
    shown = np.unique(sets.inputs)[:MAX_PANELS] if inputs is None else np.ravel(inputs)
    across = 1 if len(shown) < 2 else 2 if len(shown) < 5 else 3
    down = max(-(-len(shown) // across), 1)
    size = 7.2, 0.6 + (2.4 if down == 1 else 1.8) * down
    figure, axes = plt.subplots(down, across, figsize=size, squeeze=False, layout="constrained")
    for ax in axes.flat[len(shown) :]:
        ax.set_axis_off()
    if not len(shown):
        figure.text(0.5, 0.5, DRAWING["no conditions"], ha="center")
        return figure
    layers = [(sets, "-", 2.0)] + ([] if before is None else [(before, "--", 1.0)])
    for premises, style, width in layers:
        mu = np.exp(premises.firing(sweep).log_mu)
        for ax, m in zip(axes.flat, shown, strict=False):
            for n, s in enumerate(np.flatnonzero(premises.inputs == m)):
                ax.plot(sweep[:, m], mu[:, s], style, lw=width, color=COLOURS[n % len(COLOURS)])
    for ax, m in zip(axes.flat, shown, strict=False):
        ax.set(ylim=(0, 1.05), xmargin=0)
        ax.set_xlabel(_column(columns, m), parse_math=False)
        own = [s for s, of in enumerate(sets.inputs) if of == m and names is not None and names[s]]
        if own and names is not None:
            top = ax.secondary_xaxis("top")
            tilt = {"rotation": 45, "ha": "left"} if len(own) * across > 7 else {}
            top.set_xticks(sets.centres[own].clip(*ax.get_xlim()), [names[s] for s in own],
                           fontsize="small", parse_math=False, **tilt)  # fmt: skip
            top.spines["top"].set_visible(False)
    figure.supylabel(DRAWING["membership"], fontsize="medium")
    if before is not None:
        keys = [plt.Line2D([], [], color=GREY, ls=style, lw=width) for _, style, width in layers]
        labels = DRAWING["sets after"], DRAWING["sets before"]
        figure.legend(keys, labels, loc="outside lower center", ncols=2)
    return figure


def firing(
    shares: ArrayLike, labels: Sequence[str] | None = None, ax: Axes | None = None, top: int = 10
) -> Axes:
    """Draw a bar for each of the ``top`` rules that fire most for one sample, in rule order."""
    ax = ax or plt.gca()
    r = np.atleast_1d(as_numbers(shares, "shares").squeeze())
    if r.ndim != 1:
        raise ValueError(f"Give one sample's shares, such as firing(X)[0], not shape {r.shape}.")
    shown = np.sort(np.argsort(-r, kind="stable")[:top])
    ax.bar_label(ax.barh(range(len(shown)), r[shown], color=BLUE), fmt="%.2f", padding=3)
    words = [DRAWING["rule"].format(k + 1) if labels is None else labels[k] for k in shown]
    ax.set_yticks(range(len(shown)), words, parse_math=False)
    ax.set(xlim=(0, 1.12), ylim=(len(shown) - 0.4, -0.6), xlabel=DRAWING["firing share"])
    return ax


def control_surface(
    predict: Callable[[Any], Any],
    X: Any,
    ax: Axes | None = None,
    *,
    inputs: tuple[int, int] = (0, 1),
    output: int = 0,
    columns: Sequence[str] | None = None,
    target: str | None = None,
) -> Axes:
    """Shade an output over two inputs' ranges in X, with the other inputs at their medians.

    If X is a data frame, ``predict`` gets one too, and its column names label the axes.
    """
    ax = ax or plt.gca()
    table = as_numbers(X, "X")
    if table.ndim != 2 or len(set(inputs) & set(range(table.shape[1]))) != 2:
        raise ValueError(f"inputs must be two columns of X, whose shape is {table.shape}.")
    frame = hasattr(X, "columns")

    def height(pairs: Array) -> Array:
        rows = np.tile(np.median(table, axis=0), (len(pairs), 1))
        rows[:, inputs] = pairs
        answers = predict(type(X)(rows, columns=X.columns) if frame else rows)
        return np.reshape(answers, (len(rows), -1))[:, output]

    across, up = ((table[:, m].min(), table[:, m].max()) for m in inputs)
    shading = ax.contourf(*_over_plane(height, across, up), levels=14, cmap="viridis")
    ax.figure.colorbar(shading, ax=ax).set_label(
        target or DRAWING["fuzzy output"], parse_math=False
    )
    columns = X.columns if frame and columns is None else columns
    ax.set_xlabel(_column(columns, inputs[0]), parse_math=False)
    ax.set_ylabel(_column(columns, inputs[1]), parse_math=False)
    return ax


def _column(columns: Sequence[str] | None, m: Any) -> str:
    return DRAWING["fuzzy input"].format(m + 1) if columns is None else str(columns[m])
