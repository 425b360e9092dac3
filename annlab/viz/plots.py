"""The plots that lessons share. Each draws on ``ax``, or on the current axes, and returns it."""

from collections.abc import Callable, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from annlab.core import History
from annlab.core.checks import Array, as_numbers, as_rows, as_samples
from annlab.viz.style import COLOURS, GREY, MARKERS, TWO_CLASSES
from annlab.words import DRAWING

Span = tuple[float, float]
GRID = 120  # points along each side of a shaded plane


def points(X: ArrayLike, d: ArrayLike, ax: Axes | None = None, size: float = 30) -> Axes:
    """Scatter two-input samples, with a colour and a shape for each class 0, 1, 2, …"""
    ax = ax or plt.gca()
    X, D = as_samples(X, d, 2, 1)
    for k in np.unique(D).astype(int):
        ax.scatter(
            X[D[:, 0] == k, 0], X[D[:, 0] == k, 1], s=size, zorder=3,
            edgecolors="black", linewidths=0.5,
            color=COLOURS[k % len(COLOURS)], marker=MARKERS[k % len(MARKERS)],
            label=DRAWING["class"].format(k),
        )  # fmt: skip
    ax.set(xlabel="$x_1$", ylabel="$x_2$")
    return ax


def _over_plane(f: Callable[[Array], Any], xlim: Span, ylim: Span) -> tuple[Array, Array, Array]:
    x, y = np.meshgrid(np.linspace(*xlim, GRID), np.linspace(*ylim, GRID))
    z = np.asarray(f(np.column_stack([x.ravel(), y.ravel()])), dtype=float)
    if z.size != x.size:
        raise ValueError(f"The function must give one number per row, not shape {z.shape}.")
    return x, y, z.reshape(x.shape)


def regions(
    predict: Callable[[Array], Any],
    X: ArrayLike,
    d: ArrayLike | None = None,
    ax: Axes | None = None,
    *,
    span: Span = (0, 1),
    pad: float = 0.3,
    size: float = 30,
) -> Axes:
    """Shade the plane around X by ``predict(rows)``, from blue to orange over ``span``.

    A line marks the middle of the span. Given the classes d, the samples are drawn too.
    """
    ax = ax or plt.gca()
    X = as_rows(X, "X", 2)
    xlim, ylim = zip(X.min(axis=0) - pad, X.max(axis=0) + pad, strict=True)
    x, y, z = _over_plane(predict, xlim, ylim)
    ax.imshow(
        z, cmap=TWO_CLASSES, vmin=span[0], vmax=span[1], extent=(*xlim, *ylim), origin="lower"
    )
    if z.min() < (middle := sum(span) / 2) < z.max():
        ax.contour(x, y, z, [middle], colors="black", linewidths=1.5, linestyles="solid")
    if d is not None:
        points(X, d, ax, size)
    ax.set(xlim=xlim, ylim=ylim, xlabel="$x_1$", ylabel="$x_2$")
    return ax


def surface(
    error: Callable[[Array], Any],
    xlim: Span,
    ylim: Span,
    ax: Axes | None = None,
    *,
    path: ArrayLike | None = None,
    levels: int | Sequence[float] = 12,
) -> Axes:
    """Draw contours of ``error(rows)``, where each row is a pair of weights, and a path on them.

    Darker is higher. The path starts at a square.
    """
    ax = ax or plt.gca()
    x, y, z = _over_plane(error, xlim, ylim)
    if isinstance(levels, int):  # evenly spaced rings on a quadratic bowl
        levels = list(z.min() + np.ptp(z) * np.linspace(0, 1, levels + 1) ** 2)
    shades = plt.get_cmap("Blues")(np.linspace(0, 0.6, len(levels) - 1))
    ax.contourf(x, y, z, levels, colors=shades)
    ax.contour(x, y, z, levels, colors=GREY, linewidths=0.4)
    if path is not None:
        path = as_rows(path, "path", 2)
        ax.plot(*path.T, "o-", color=COLOURS[3], markersize=3.5, linewidth=1.3)
        ax.plot(*path[0], "s", color="black")
    ax.set(xlim=xlim, ylim=ylim)
    return ax


def curves(
    error: History | ArrayLike, ax: Axes | None = None, *, label: str | None = None, **style: Any
) -> Axes:
    """Plot a ``History``'s error, or a list of errors, by epoch, on a log scale.

    For many networks the line is the median, in a band from the 10th to the 90th percentile.
    """
    ax = ax or plt.gca()
    error = error.error if isinstance(error, History) else error
    error = np.nan_to_num(np.asarray(error, dtype=float), nan=1e100, posinf=1e100)  # diverged
    low, middle, high = np.percentile(error.reshape(len(error), -1), [10, 50, 90], axis=1)
    low, middle, high = (np.where(part < 1e50, part, np.nan) for part in (low, middle, high))
    (line,) = ax.plot(middle, label=label, **style)
    if error.ndim == 2:
        epoch, colour = np.arange(len(error)), line.get_color()
        ax.fill_between(epoch, low, high, color=colour, alpha=0.2, linewidth=0, rasterized=True)
    ax.set(yscale="log", xlabel=DRAWING["epoch"], ylabel=DRAWING["error"])
    return ax


def images(rows: ArrayLike, titles: Sequence[Any] | None = None, columns: int = 10) -> Figure:
    """Show each row as a square picture, dark where it is large, in a new figure."""
    rows = np.atleast_2d(as_numbers(rows, "rows"))
    side = round(rows.shape[1] ** 0.5)
    if rows.shape[1:] != (side * side,):
        raise ValueError(f"Each row must hold a square picture, but the shape is {rows.shape}.")
    lines = -(-len(rows) // columns)
    height = lines * (7.2 / columns + (0 if titles is None else 0.3))
    figure, axes = plt.subplots(lines, columns, figsize=(7.2, height), squeeze=False)
    for k, ax in enumerate(axes.flat):
        ax.set_axis_off()
        if k < len(rows):
            ax.imshow(rows[k].reshape(side, side), cmap="gray_r", interpolation="none")
            if titles is not None:
                ax.set_title(str(titles[k]), parse_math=False)
    return figure
