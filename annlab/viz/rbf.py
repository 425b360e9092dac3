"""Pictures of RBF networks. Each draws on ``ax``, or on the current axes, and returns it."""

from typing import TYPE_CHECKING, Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle
from numpy.typing import ArrayLike

from annlab.core.checks import as_numbers, as_rows, as_samples
from annlab.viz.style import BLUE, COLOURS, GREY, MARKERS, ORANGE
from annlab.words import DRAWING

# Every lesson imports viz. The build reruns a lesson when any module that it imported changes.
if TYPE_CHECKING:
    from annlab.core.rbf import RBF

GRID = 400


def basis_functions(
    net: "RBF",
    X: ArrayLike,
    D: ArrayLike | None = None,
    ax: Axes | None = None,
    *,
    weighted: bool = True,
) -> Axes:
    """Draw a one-input network over the range of X: each unit times its weight, and their sum.

    Given the targets D, the samples are drawn too. ``weighted=False`` draws the bare responses.
    """
    if (net.n_inputs, net.n_outputs) != (1, 1):
        raise ValueError(f"This needs one input and one output, not {net}. Try viz.regions.")
    ax = ax or plt.gca()
    X = as_rows(X, "X", 1)
    x = np.linspace(X.min(), X.max(), GRID)
    if D is not None:
        X, D = as_samples(X, D, 1, 1)
        ax.scatter(X, D, s=12, color=GREY, label=DRAWING["rbf samples"])
    units = net.hidden(x) * (net.weights.T if weighted else 1)
    lines = ax.plot(x, units, color=ORANGE, linewidth=1.2)
    lines[0].set_label(DRAWING["rbf weighted units" if weighted else "rbf units"])
    if weighted:
        ax.plot(x, net.predict(x), color=BLUE, linewidth=2.5, label=DRAWING["rbf sum"])
    ax.plot(net.centres, np.full(net.n_centres, 0.025), "^", color="black", markersize=6,
            transform=ax.get_xaxis_transform(), label=DRAWING["rbf centres"])  # fmt: skip
    ax.set(xlabel="$x$", ylabel="$y$" if weighted else r"$\varphi$")
    return ax


def clusters(
    X: ArrayLike,
    centres: ArrayLike,
    ax: Axes | None = None,
    *,
    path: ArrayLike | None = None,
    widths: ArrayLike | None = None,
    size: float = 16,
) -> Axes:
    """Scatter two-input samples, with a colour and a shape for their nearest centre.

    ``path`` adds each centre's trail, as in ``kmeans(…).path[: step + 1]``, and ``widths`` a
    circle of radius σ.
    """
    from annlab.core.distances import nearest
    from annlab.core.rbf.widths import as_widths

    ax = ax or plt.gca()
    X, T = as_rows(X, "X", 2), as_rows(centres, "centres", 2)
    labels = nearest(X, T)
    for i in range(len(T)):
        look: dict[str, Any] = {"marker": MARKERS[i % len(MARKERS)], "linewidths": 0}
        x1, x2 = X[labels == i].T
        ax.scatter(x1, x2, s=size, color=COLOURS[i % len(COLOURS)], alpha=0.7, **look)
    if path is not None:
        trail = as_numbers(path, "path")
        if trail.shape[1:] != T.shape:
            raise ValueError(f"path must have shape (steps, {len(T)}, 2), not {trail.shape}.")
        ax.plot(trail[..., 0], trail[..., 1], ".-", color="black", linewidth=1, markersize=3)
    if widths is not None:
        for t, sigma in zip(T, as_widths(widths, len(T)), strict=True):
            ax.add_patch(Circle(t, sigma, fill=False, color=GREY, linewidth=1))
    ax.scatter(T[:, 0], T[:, 1], s=110, marker="X", color="black", edgecolors="white", zorder=3,
               label=DRAWING["rbf centres"])  # fmt: skip
    ax.set(xlabel="$x_1$", ylabel="$x_2$", aspect="equal")
    return ax
