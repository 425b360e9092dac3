"""ANFIS: rules that conclude with a linear function, and hybrid learning (lesson "anfis").

A[k, :, p] holds rule k's slopes for output p, and then its constant.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array, as_count
from annlab.core.fuzzy.hybrid import LeastSquares, Ridge
from annlab.core.fuzzy.premises import Firing, Premises
from annlab.core.fuzzy.system import FuzzyNetwork, pack
from annlab.core.network import assign

MAX_COEFFICIENTS = 2000  # for each output; every epoch solves a system of this size


def sugeno(r: Array, X1: Array, A: Array) -> tuple[Array, Array]:
    """Return each rule's answer and their blend. X1 is X with a column of ones."""
    F = np.tensordot(X1, A, axes=(1, 1))  # y_k = a_k · x + b_k
    return F, np.einsum("nk,nkp->np", r, F)  # y = Σ_k r_k y_k


def design_matrix(r: Array, X1: Array) -> Array:
    """With the shares r fixed, y is linear in A. These are its columns, r_k x_m."""
    return np.einsum("nk,nm->nkm", r, X1).reshape(len(r), -1)


def firing_gradient(G: Array, r: Array, F: Array, Y: Array) -> Array:
    """Turn G = ∂E/∂y into λ_k = ∂E/∂L_k = r_k Σ_p g_p (y_kp − y_p)."""
    return r * np.einsum("np,nkp->nk", G, F - Y[:, None, :])


def with_ones(X: Array) -> Array:
    return np.column_stack([X, np.ones(len(X))])


class Signals(NamedTuple):
    firing: Firing
    X1: Array
    F: Array  # (samples, rules, outputs)
    Y: Array


class ANFIS(FuzzyNetwork):
    """A first-order Sugeno system as a network.

    Parameters
    ----------
    premises : the sets and rules, which are copied.
    coefficients : the first A, of shape (rules, inputs + 1, outputs). The default is 0.
    hybrid : solve for A by least squares after each epoch, and keep each width and steepness
        within a factor of 100 of its start. If False, gradients alone train everything.
    ridge : that solution minimises Σe² + ridge ‖A − first A‖², with no charge for a constant that
        all rules share. "auto" goes by the evidence (lesson "choosing-centres").

    After ``protect``, least squares too leaves alone the rules that the data hardly reach.
    """

    def __init__(
        self,
        premises: Premises,
        n_outputs: int = 1,
        coefficients: ArrayLike | None = None,
        *,
        hybrid: bool = True,
        ridge: Ridge = 1e-9,
    ) -> None:
        rules, inputs = premises.rules.shape
        if hybrid and rules * (inputs + 1) > MAX_COEFFICIENTS:
            raise ValueError(
                f"{rules:,} rules on {inputs:,} inputs have {rules * (inputs + 1):,} coefficients, "
                f"and hybrid learning takes at most {MAX_COEFFICIENTS:,}. Use fewer sets, or a few "
                "rules from clusters in place of a grid (n_rules=10, without n_sets)."
            )
        A = np.zeros((rules, inputs + 1, as_count(n_outputs, "n_outputs")))
        if coefficients is not None:
            assign(A, coefficients, "coefficients")
        super().__init__(premises, n_outputs, A)
        self.least_squares, self.constrained = LeastSquares(A, ridge), hybrid
        if hybrid:
            self._limit_sizes(100)

    def forward(self, X: Array) -> Signals:
        firing, X1 = self.premises.forward(X), with_ones(X)
        return Signals(firing, X1, *sugeno(firing.r, X1, self.coefficients))

    def backward(self, signals: Signals, D: Array) -> Array:
        firing, X1, F, Y = signals
        G = (Y - D) / len(D)
        by_sets = self.premises.backward(firing, firing_gradient(G, firing.r, F, Y))
        return pack(by_sets, X1.T @ (firing.r.T[:, :, None] * G))

    def after_epoch(self, X: Array, D: Array) -> None:
        if self.constrained:
            self.refit(X, D)

    def refit(self, X: Array, D: Array) -> None:
        """Solve for A with the sets as they are. X and D must be 2-D arrays."""
        blocks = (
            (design_matrix(self.premises.forward(X[rows]).r, with_ones(X[rows])), D[rows])
            for rows in self.blocks(len(X))
        )
        factors = self.protection.min(axis=0)
        self.coefficients[...] = self.least_squares.solve(blocks, len(X), factors)

    @property
    def coefficients(self) -> Array:
        """The live A. ``A[k, :, p]`` holds rule k's slopes for output p, and then its constant."""
        return self._conclusions[0]

    @property
    def ridge(self) -> float:
        """The ridge of the latest least-squares solution."""
        return self.least_squares.ridge

    def rates(self, sets: float = 0.01) -> Array:
        """Return a learning rate for each parameter, which leaves A to least squares."""
        # Any set could spread over a protected rule's ground, so all go by the least factor.
        of_sets = np.full(self.premises.table.shape, sets * self.protection.min())
        return pack(of_sets, np.zeros_like(self.coefficients))
