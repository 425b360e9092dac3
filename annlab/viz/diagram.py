"""Networks drawn as units and connections, bare or with the numbers of one step on them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.patches import FancyBboxPatch, Rectangle

from annlab.core.checks import Array
from annlab.core.mlp import MLP, Step
from annlab.viz.style import BLUE, GREEN, GREY, RED
from annlab.viz.tables import number
from annlab.words import DRAWING

MAX_UNITS = 16  # in one layer of a diagram
MAX_NUMBERED = 5  # in one layer of a diagram that carries numbers
PALE = "#C8C8C8"
CENTRED: dict[str, Any] = {"ha": "center", "va": "center", "zorder": 4}
ACCENTS = {"error": RED, "delta": RED, "change": GREEN, "end": GREEN}  # the rest are blue

# A step diagram is measured in ems, so that its boxes fit their text in axes of any size.
LINE = 1.25  # the height of a line of text
DIGIT = 0.64  # the width of a digit
GAP = 0.7  # the least space between two boxes
FAN = 2.5  # the least width in which wires cross


def _check_room(sizes: Sequence[int], limit: int) -> None:
    if max(sizes) > limit:
        raise ValueError(
            f"This diagram has room for {limit} units in a layer, not {max(sizes)}. "
            "Draw a smaller network of the same form."
        )


def _place(ax: Axes, sizes: Sequence[int]) -> list[Array]:
    """Clear the axes' frame, and return the (x, y) of every unit, layer by layer."""
    _check_room(sizes, MAX_UNITS)
    ax.set_axis_off()
    ax.set(xlim=(-0.3, len(sizes) - 0.7), ylim=(-max(sizes) / 2, max(sizes) / 2))
    return [np.array([(k, (n - 1) / 2 - i) for i in range(n)]) for k, n in enumerate(sizes)]


def _connect(ax: Axes, below: Array, above: Array, **style: Any) -> None:
    ax.add_collection(LineCollection([(a, b) for a in below for b in above], zorder=1, **style))


def network(
    net: MLP | Sequence[int],
    ax: Axes | None = None,
    *,
    titles: Sequence[str] | None = None,
    labels: Sequence[Sequence[str]] | None = None,
) -> Axes:
    """Draw a network from its layer sizes. Unit i of layer k sits at (k, (size − 1)/2 − i).

    Given an MLP, a line's width shows its weight: solid blue if positive, dashed red if negative.
    ``titles`` go under the layers, and ``labels``, one list per layer, inside the units.
    """
    ax = ax or plt.gca()
    if isinstance(net, MLP) and net.params.ndim > 1:
        raise ValueError("This is a stack of networks. Draw one of them, such as net[0].")
    sizes = net.sizes if isinstance(net, MLP) else net
    units = _place(ax, sizes)
    for k, (below, above) in enumerate(pairwise(units)):
        if isinstance(net, MLP):
            w = net.weights[k].ravel()
            _connect(
                ax, below, above, colors=np.where(w >= 0, BLUE, RED),
                linestyles=np.where(w >= 0, "solid", "dashed").tolist(),
                linewidths=0.3 + 3 * np.abs(w) / (np.abs(net.params).max() or 1),
            )  # fmt: skip
        else:
            _connect(ax, below, above, colors=GREY, linewidths=0.9)
    if titles is None:
        hidden = [DRAWING["hidden layer"]] * (len(sizes) - 2)
        titles = [DRAWING["input layer"], *hidden, DRAWING["output layer"]]
    area = min(32, 150 / max(sizes)) ** 2
    for k, layer in enumerate(units):
        shape, fill = ("s", "#EEEEEE") if k == 0 else ("o", "#DCEEF8")
        ax.scatter(layer[:, 0], layer[:, 1], s=area * (0.7 if k == 0 else 1), marker=shape,
                   color=fill, edgecolors="black", zorder=3, clip_on=False)  # fmt: skip
        ax.text(k, -max(sizes) / 2, titles[k], ha="center", va="top")
        for (x, y), text in zip(layer, labels[k] if labels else (), strict=False):
            ax.text(x, y, text, **CENTRED)
    return ax


def step_stages(step: Step) -> list[tuple[str, int]]:
    """Return the stages of a step in the order of computing, as (quantity, layer index)."""
    layers = range(len(step.W))
    return [
        ("start", 0),
        *((quantity, k) for k in layers for quantity in ("u", "v")),
        ("error", layers[-1]),
        *((quantity, k) for quantity in ("delta", "change") for k in reversed(layers)),
        ("end", 0),
    ]


class _Line(NamedTuple):
    """One line of a unit's box. Its value is None until it has been computed."""

    symbol: str
    value: str | None
    new: bool


def _given(value: float, fmt: str) -> str:
    """Write a number that was given, not computed: 0.5 stays 0.5, without trailing zeros."""
    return min(number(value, fmt), number(value, ".12g"), key=len)


def _unit_lines(step: Step, done: list[tuple[str, int]], k: int, j: int, fmt: str) -> list[_Line]:
    """Return the box of unit j in layer k, after the stages in ``done``."""
    now, is_output = done[-1][0], k == len(step.W) - 1

    def line(symbol: str, quantity: str, values: Array) -> _Line:
        known = (quantity, k) in done and now != "end"  # new weights make the signals stale
        value = number(values[j], fmt) if known else None
        return _Line(symbol, value, (quantity, k) == done[-1])

    if now == "end":
        bias = _Line("b", number(step.b[k][j] + step.db[k][j], fmt), True)
    elif ("change", k) in done:
        bias = line("Δb", "change", step.db[k])
    else:
        bias = _Line("b", _given(step.b[k][j], fmt), False)
    lines = [bias, line("u", "u", step.u[k]), line("y" if is_output else "v", "v", step.v[k])]
    if is_output:
        lines += [_Line("d", _given(step.d[j], fmt), False), line("e", "error", step.d - step.v[k])]
    return [*lines, line("δ", "delta", step.delta[k])]


def _wire_texts(step: Step, done: list[tuple[str, int]], k: int, fmt: str) -> tuple[str, list[str]]:
    """Return the heading over layer k's wires and their numbers, row by row of W."""
    if done[-1][0] == "end":
        return DRAWING["stage new w"], [number(w, fmt) for w in (step.W[k] + step.dW[k]).flat]
    if ("change", k) in done:
        return r"$\Delta w$", [number(change, fmt) for change in step.dW[k].flat]
    return "$w$", [_given(w, fmt) for w in step.W[k].flat]


def _stage_title(step: Step, quantity: str, k: int, fmt: str) -> str:
    last = len(step.W) - 1
    layer = DRAWING["stage output" if k == last else "stage hidden" if last == 1 else "stage deep"]
    if k == last and quantity == "v":
        quantity = "y"
    if k == last and quantity == "delta":  # linear outputs and cross-entropy leave no slope
        quantity = "delta e" if np.array_equal(step.delta[k], step.d - step.v[k]) else "delta out"
    return DRAWING[f"stage {quantity}"].format(
        layer=layer.format(k + 1),
        before=number(step.error, fmt),
        after=number(step.error_after, fmt),
    )


def _fit(ax: Axes, width: float, height: float) -> tuple[float, float, float]:
    """Give the axes at least this many ems. Return the font size, and the ems across and up."""
    figure = ax.figure.canvas.figure  # the whole figure, even from within a subfigure
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    across, up = (float(pixels) * 72 / figure.dpi for pixels in ax.bbox.size)
    size = min(plt.rcParams["font.size"], across / width, up / height)
    ax.set(xlim=(0, across / size), ylim=(0, up / size))
    return size, across / size, up / size


def _box(ax: Axes, left: float, y: float, width: float, height: float, **style: Any) -> None:
    corner = left, y - height / 2
    shape = "round,pad=0,rounding_size=0.3"
    box = FancyBboxPatch(corner, width, height, shape, zorder=2, clip_on=False, in_layout=False)
    ax.add_artist(box).set(**style)


def step_diagram(step: Step, stage: int, ax: Axes | None = None, fmt: str = ".4f") -> Axes:
    """Draw ``net.step(...)`` as far as ``step_stages(step)[stage]``.

    Each unit is a box that fills with its numbers, and each wire carries its weight or its change.
    The newest numbers are bold, and the title gives their rule. The type shrinks to fit the axes:
    a figure of 7.2 by 4.6 inches suits a layer of four units.
    """
    stages = step_stages(step)
    if not -len(stages) <= stage < len(stages):
        raise ValueError(f"The stages of this step run from 0 to {len(stages) - 1}, not {stage}.")
    sizes = [len(step.x), *map(len, step.v)]
    _check_room(sizes, MAX_NUMBERED)
    done = stages[: stage % len(stages) + 1]
    now, now_layer = done[-1]
    accent, depth = ACCENTS.get(now, BLUE), len(step.W)
    ax = ax or plt.gca()
    ax.set_axis_off()
    ax.set_title(_stage_title(step, now, now_layer, fmt), linespacing=1.4, pad=10)

    # No measure depends on the stage, so nothing moves from one picture to the next.
    largest = max(np.abs(a).max() for a in (*step.W, *step.b, *step.u, *step.delta, *step.dW))
    digits = DIGIT * len(number(-max(largest, 1), fmt))
    inputs = [_given(x, fmt) for x in step.x]
    input_width, stub, box_width = 3.4 + DIGIT * max(map(len, inputs)), digits + 2.2, digits + 3
    heights = [
        LINE * max(len(_unit_lines(step, done, k, 0, fmt)), sizes[k]) + 0.3 for k in range(depth)
    ]
    tallest = max(n * (h + GAP) for n, h in zip(sizes, [2, *heights], strict=True))
    solid = input_width + depth * (stub + box_width)
    size, across, up = _fit(ax, solid + depth * FAN, tallest + LINE)
    fan = (across - solid) / depth
    levels = [(up - LINE) * (1 - (np.arange(n) + 0.5) / n) for n in sizes]

    def write(x: float, y: float, text: str, ha: str = "center", **style: Any) -> None:
        ax.text(x, y - 0.36, text, size=size, ha=ha, zorder=4, in_layout=False, **style)

    write(input_width / 2, up - LINE / 2, DRAWING["input layer"], color=GREY)
    for m, (y, value) in enumerate(zip(levels[0], inputs, strict=True), start=1):
        _box(ax, 0, y, input_width, 2, facecolor="#EEEEEE", edgecolor=GREY)
        write(input_width / 2, y, f"$x_{m}$ = {value}")

    for k, height in enumerate(heights):
        start = input_width + k * (fan + stub + box_width)
        bend, left = start + fan, start + fan + stub
        forwards, backwards = done[-1] == ("u", k), done[-1] == ("delta", k - 1)
        new = now == "end" or done[-1] == ("change", k)
        active = forwards or backwards or new
        ink = "black" if active or now == "start" else GREY
        heading, texts = _wire_texts(step, done, k, fmt)
        write(bend + stub / 2, up - LINE / 2, heading, color=ink)
        name = DRAWING["output layer" if k == depth - 1 else "hidden layer"]
        write(left + box_width / 2, up - LINE / 2, name, color=GREY)

        wires = []
        for (i, j), text in zip(np.ndindex(step.W[k].shape), texts, strict=True):
            # A unit's incoming wires end in parallel stubs, so that their numbers never collide.
            y = levels[k + 1][j] + height * (0.5 - (i + 0.5) / sizes[k])
            wires.append([(start, levels[k][i]), (bend, y), (left, y)])
            write(bend + stub / 2, y, text, color=ink, weight="bold" if new else "normal",
                  bbox={"fc": "white", "ec": "none", "pad": 1})  # fmt: skip
        ax.add_collection(
            LineCollection(wires, colors=accent if active else PALE, linewidths=1.2, zorder=1),
            autolim=False,
        )
        if forwards or backwards:
            x = left - 0.4 if forwards else bend + 0.6
            ys = [wire[-1][1] for wire in wires]
            ax.plot([x] * len(ys), ys, ">" if forwards else "<", color=accent, ms=size / 2)

        for j, middle in enumerate(levels[k + 1]):
            lines = _unit_lines(step, done, k, j, fmt)
            lit = any(line.new for line in lines)
            _box(ax, left, middle, box_width, height, facecolor="white",
                 edgecolor=accent if lit else GREY, linewidth=1.8 if lit else 1)  # fmt: skip
            for row, line in enumerate(lines):
                y = middle + LINE * ((len(lines) - 1) / 2 - row)
                if line.new:
                    band = Rectangle((left, y - LINE / 2), box_width, LINE, zorder=3)
                    ax.add_artist(band).set(facecolor=accent, alpha=0.2)
                shade = "black" if line.value else GREY
                write(left + 0.4, y, line.symbol, "left", style="italic", color=shade)
                if line.value:
                    weight = "bold" if line.new else "normal"
                    write(left + box_width - 0.4, y, line.value, "right", weight=weight)
    return ax
