"""The output weights: a linear problem once the units are fixed (lesson "self-organised").

G has a row for each sample and a column for each unit, and D a column for each output. The ridge λ
is set against the *sum* of squared errors, so it is N times an optimiser's ``decay``.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np

from annlab.core.checks import Array
from annlab.core.moments import GRAM_ROUNDING, double_centred

MAX_CENTRES = 4000  # a square matrix of this size is 128 MB


def check_size(centres: int) -> None:
    if centres > MAX_CENTRES:
        raise ValueError(
            f"{centres:,} centres would need a {centres:,} × {centres:,} matrix, and the limit is "
            f"{MAX_CENTRES:,} centres. Use fewer, as in centers='kmeans' with n_centers=500."
        )


def interpolation_weights(G: Array, D: Array, ridge: float = 0.0) -> Array:
    """Return the W that solves (G + λI) W = D, with a centre on every sample."""
    A: Any = G + ridge * np.eye(len(G))
    if ridge > 1e-14 * np.abs(G).sum(axis=1).max():
        return np.linalg.solve(A, D)
    return np.linalg.lstsq(A, D, rcond=None)[0]  # A may be singular, so W = A⁺D


def pseudo_inverse_weights(G: Array, D: Array) -> tuple[Array, Array]:
    """Return the least-squares W and b, which is the weight on a column of ones."""
    G1 = np.column_stack([G, np.ones(len(G))])
    W = np.linalg.lstsq(G1, D, rcond=1e-14)[0]  # G1⁺ D
    return W[:-1], W[-1]


def ridge_weights(G: Array, D: Array, ridge: float) -> tuple[Array, Array]:
    """Return the W and b that minimise ‖D − GW − b‖² + λ‖W‖², for λ > 0."""
    g, d = G.mean(axis=0), D.mean(axis=0)
    G0, D0 = G - g, D - d
    if ridge > GRAM_ROUNDING * np.vdot(G0, G0):
        W = np.linalg.solve(G0.T @ G0 + ridge * np.eye(len(g)), G0.T @ D0)
    else:  # the same W, without forming G0ᵀG0, whose rounding would hide λ
        U, s, Vt = np.linalg.svd(G0, full_matrices=False)
        s[s < 1e-14 * np.linalg.norm(G)] = 0
        W = Vt.T * (s / (s**2 + ridge)) @ (U.T @ D0)
    return W, d - g @ W


def interpolation_with_bias(G: Array, D: Array, ridge: float) -> tuple[Array, Array]:
    """Solve (G + λI) W + b = D, with weights that sum to 0."""
    C = double_centred(G)
    C += np.trace(C) / len(C) ** 2  # centring left C singular along (1, …, 1), where D has no part
    W = interpolation_weights(C, D - D.mean(axis=0), ridge)
    W -= W.mean(axis=0)
    return W, (D - G @ W).mean(axis=0)


def shortened(blocks: Iterable[tuple[Array, Array]]) -> tuple[Array, Array]:
    """Return a G and D of few rows that give the same weights as all these blocks, for any λ."""
    triangle: list[Any] = []  # the R of a QR factorisation of the rows so far
    for G, D in blocks:
        rows = np.column_stack([np.ones(len(G)), G, D])
        triangle = [np.linalg.qr(np.vstack([*triangle, rows]), mode="r")]
    (R,) = triangle
    # A fit needs only the columns' means and their centred sums of products. R's first row holds
    # the means and its others the sums, and rows on either side of the means reproduce both.
    means, spread = R[0, 1:] / R[0, 0], R[1:, 1:] / np.sqrt(2)
    rows = np.vstack([means + spread, means - spread])
    return rows[:, : G.shape[1]], rows[:, G.shape[1] :]
