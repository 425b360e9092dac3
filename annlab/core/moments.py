"""Ridge regression on a long table, from sums that are gathered a block of rows at a time."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from annlab.core.checks import Array

GRAM_ROUNDING = 1e-11  # a ridge below this share of GᵀG's trace is lost in its rounding errors


def double_centred(G: Array) -> Array:
    """What is left of a square G when a bias takes care of every mean."""
    C = G - G.mean(axis=0)
    C -= C.mean(axis=1, keepdims=True)
    return C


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
        return bool(ridge > GRAM_ROUNDING * np.trace(self.GG))

    def weights(self, ridge: float) -> tuple[Array, Array]:
        """Return the W and b that minimise ‖D − GW − b‖² + λ‖W‖²."""
        W: Any = np.linalg.solve(self.GG + ridge * np.eye(len(self.g)), self.GD)
        return W, self.d - self.g @ W
