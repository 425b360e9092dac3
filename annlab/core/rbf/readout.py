"""The output weights: a linear problem once the units are fixed (lesson "self-organised").

G has a row for each sample and a column for each unit, and D a column for each output. The ridge λ
is set against the *sum* of squared errors, so it is N times an optimiser's ``decay``.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from annlab.core.checks import Array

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
    W = np.linalg.pinv(np.column_stack([G, np.ones(len(G))])) @ D
    return W[:-1], W[-1]


def ridge_weights(G: Array, D: Array, ridge: float) -> tuple[Array, Array]:
    """Return the W and b that minimise ‖D − GW − b‖² + λ‖W‖², for λ > 0."""
    g, d = G.mean(axis=0), D.mean(axis=0)
    C = G - g  # centring takes the bias out of the problem
    W = np.linalg.solve(C.T @ C + ridge * np.eye(len(g)), C.T @ (D - d))
    return W, d - g @ W


def double_centred(G: Array) -> Array:
    """What is left of a square G when a bias takes care of every mean."""
    C = G - G.mean(axis=0)
    C -= C.mean(axis=1, keepdims=True)
    return C


def interpolation_with_bias(G: Array, D: Array, ridge: float) -> tuple[Array, Array]:
    """Solve (G + λI) W + b = D, with weights that sum to 0."""
    C = double_centred(G)
    C += np.trace(C) / len(C) ** 2  # centring left C singular along (1, …, 1), where D has no part
    W = interpolation_weights(C, D - D.mean(axis=0), ridge)
    W -= W.mean(axis=0)
    return W, (D - G @ W).mean(axis=0)


class Moments(NamedTuple):
    """All that a ridge fit needs from G and D, once their means g and d are taken out."""

    n: int
    g: Array
    d: Array
    GG: Array  # GᵀG
    GD: Array  # GᵀD
    DD: Array  # the diagonal of DᵀD

    @classmethod
    def of(cls, blocks: Iterable[tuple[Array, Array]]) -> "Moments":
        """Add up blocks of rows of (G, D), so that G is never held whole."""
        n = 0
        for G, D in blocks:
            if n == 0:  # measuring from rough means keeps rounding out of the sums
                g0, d0 = G.mean(axis=0), D.mean(axis=0)
                g, d, DD = np.zeros_like(g0), np.zeros_like(d0), np.zeros_like(d0)
                GG, GD = np.zeros((len(g), len(g))), np.zeros((len(g), len(d)))
            G, D = G - g0, D - d0
            n += len(G)
            g += np.ones(len(G)) @ G
            d += D.sum(axis=0)
            GG += G.T @ G
            GD += G.T @ D
            DD += (D * D).sum(axis=0)
        g, d = g / n, d / n
        GG -= n * np.outer(g, g)
        return cls(n, g0 + g, d0 + d, GG, GD - n * np.outer(g, d), DD - n * d * d)

    def without_bias(self) -> "Moments":
        """The moments for a fit through the origin: the means are put back."""
        n, g, d, GG, GD, DD = self
        GG, GD, DD = GG + n * np.outer(g, g), GD + n * np.outer(g, d), DD + n * d * d
        return Moments(n, 0 * g, 0 * d, GG, GD, DD)

    def resolves(self, ridge: float) -> bool:
        """Whether this λ stands clear of the rounding error in GᵀG."""
        return bool(ridge > 1e-11 * np.trace(self.GG))

    def weights(self, ridge: float) -> tuple[Array, Array]:
        """The same W and b as ``ridge_weights``."""
        W: Any = np.linalg.solve(self.GG + ridge * np.eye(len(self.g)), self.GD)
        return W, self.d - self.g @ W


def careful_weights(blocks: Iterable[tuple[Array, Array]], ridge: float) -> tuple[Array, Array]:
    """The same again for any λ ≥ 0, by QR, which is slower but loses half as many digits."""
    R: Any = None
    for G, D in blocks:
        rows = np.column_stack([np.ones(len(G)), G, D])
        R = np.linalg.qr(rows if R is None else np.vstack([R, rows]), mode="r")
    last = 1 + G.shape[1]  # R's first row holds the means, and the others the centred problem
    U, s, Vt = np.linalg.svd(R[1:, 1:last], full_matrices=False)
    real = s > 1e-14 * np.linalg.norm(R[:, 1:last])
    gain = np.divide(s, s * s + ridge, out=np.zeros_like(s), where=real)
    W = Vt.T @ (gain[:, None] * (U.T @ R[1:, last:]))
    return W, (R[0, last:] - R[0, 1:last] @ W) / R[0, 0]
