"""The least-squares half of hybrid learning: ANFIS's conclusions, with its sets held fixed."""

from collections.abc import Iterable
from typing import Literal

import numpy as np

from annlab.core.checks import Array, as_size
from annlab.core.evidence import Spectrum, best_ridge
from annlab.core.moments import Moments

RENEW = 25  # an automatic ridge is chosen afresh once in this many solutions
Ridge = float | Literal["auto"]


class LeastSquares:
    """Minimises Σe² + ridge ‖A − prior‖², with no charge for a constant that all rules share."""

    def __init__(self, prior: Array, ridge: Ridge) -> None:
        self.prior, self.is_automatic, self.n_solved = prior, ridge == "auto", 0
        self.ridge = 1.0 if self.is_automatic else float(as_size(ridge, 'ridge, unless "auto",'))

    def solve(self, blocks: Iterable[tuple[Array, Array]], n_rows: int, factors: Array) -> Array:
        """Return A, from blocks of (design matrix, targets) and each rule's protection factor."""
        prior = self.prior.reshape(-1, self.prior.shape[-1])
        # Shrinking a protected rule's columns makes it costly to move that rule from its prior.
        shrink, is_protected = factors.repeat(self.prior.shape[1]), factors.min() < 1
        blocks = ((G * shrink if is_protected else G, D - G @ prior) for G, D in blocks)
        Q = None
        if 2 * n_rows < len(prior):  # the solution lies in the span of these few rows
            G, E = map(np.vstack, zip(*blocks, strict=True))
            Q, R = np.linalg.qr(G.T)
            blocks = [(R.T, E)]
        moments = Moments.of(blocks)
        if not np.isfinite(moments.GG).all():  # the training loop reports this as divergence
            return np.full(self.prior.shape, np.nan)
        if is_protected:  # a constant that all rules share would move the protected ones too
            moments = moments.without_bias()
        W, shared = moments.weights(self._ridge_for(moments))
        A = (prior + shrink[:, None] * (W if Q is None else Q @ W)).reshape(self.prior.shape)
        A[:, -1] += shared
        return A

    def _ridge_for(self, moments: Moments) -> float:
        if self.is_automatic and self.n_solved % RENEW == 0:
            self.ridge = best_ridge(Spectrum.of_moments(moments), least=1e-12)
        self.n_solved += 1
        # Some ridge is always needed: the shares add up to 1, so their columns are dependent.
        return max(self.ridge, 1e-14 * np.trace(moments.GG), 1e-100)
