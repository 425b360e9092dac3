"""ANFIS: rules that conclude with a linear function, and hybrid learning (lesson "anfis").

A[k, :, p] holds rule k's slopes for output p, and then its constant.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array, as_count, as_size
from annlab.core.fuzzy.premises import Firing, Premises
from annlab.core.fuzzy.system import FuzzyNetwork, pack
from annlab.core.network import assign
from annlab.core.rbf.readout import Moments
from annlab.core.rbf.selection import Spectrum, best_ridge

MAX_COEFFICIENTS = 2000  # for each output; every epoch solves a system of this size
RENEW = 25  # an automatic ridge is chosen afresh once in this many refits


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
        ridge: float | str = 1e-9,
    ) -> None:
        rules, inputs = premises.rules.shape
        if hybrid and rules * (inputs + 1) > MAX_COEFFICIENTS:
            raise ValueError(
                f"{rules:,} rules on {inputs:,} inputs have {rules * (inputs + 1):,} coefficients, "
                f"and hybrid learning takes at most {MAX_COEFFICIENTS:,}. Use fewer sets, or a few "
                "rules from clusters in place of a grid (n_rules=10, without n_sets)."
            )
        self._prior = np.zeros((rules, inputs + 1, as_count(n_outputs, "n_outputs")))
        if coefficients is not None:
            assign(self._prior, coefficients, "coefficients")
        super().__init__(premises, n_outputs, self._prior)
        self.refits = self.projects = hybrid
        self._limit_sizes(100)
        self._rule_pace, self._protected = np.ones(rules), False
        self._automatic, self._count = ridge == "auto", 0
        self.ridge = 1.0 if self._automatic else float(as_size(ridge, 'ridge, unless "auto",'))

    @property
    def coefficients(self) -> Array:
        """The live A. ``A[k, :, p]`` holds rule k's slopes for output p, and then its constant."""
        return self._conclusions[0]

    def rates(self, sets: float = 0.01) -> Array:
        """Return a learning rate for each parameter, which leaves A to least squares."""
        rates = pack(np.full(self.premises.table.shape, sets), np.zeros(self._prior.shape))
        return rates * self._pace

    def _slow(self, pace: Array) -> None:
        self._rule_pace, self._protected = pace.min(axis=0), bool(pace.min() < 1)
        self._pace[...] = pace.min()  # any set could spread over a protected rule's ground

    def forward(self, X: Array) -> Signals:
        firing, X1 = self.premises.forward(X), with_ones(X)
        return Signals(firing, X1, *sugeno(firing.r, X1, self.coefficients))

    def backward(self, signals: Signals, D: Array) -> Array:
        firing, X1, F, Y = signals
        G = (Y - D) / len(D)
        by_sets = self.premises.backward(firing, firing_gradient(G, firing.r, F, Y))
        return pack(by_sets, X1.T @ (firing.r.T[:, :, None] * G))

    def refit(self, X: Array, D: Array) -> None:
        """Solve for A with the sets as they are. X and D must be 2-D arrays."""
        if 2 * len(X) < self._prior[..., 0].size:  # the solution lies in the span of these few rows
            G, E = self._problem(X, D)
            Q, R = np.linalg.qr(G.T)
            moments = Moments.of([(R.T, E)])
        else:
            blocks = (self._problem(X[rows], D[rows]) for rows in self.blocks(len(X)))
            Q, moments = None, Moments.of(blocks)
        if not np.isfinite(moments.GG).all():  # the training loop will report the divergence
            return
        W, b = self._solve(moments)
        change = (W if Q is None else Q @ W).reshape(self._prior.shape)
        self.coefficients[...] = self._prior + self._rule_pace[:, None, None] * change
        self.coefficients[:, -1] += b

    def _problem(self, X: Array, D: Array) -> tuple[Array, Array]:
        """The columns, each times its rule's pace, and what the first A leaves of D."""
        G = design_matrix(self.premises.forward(X).r, with_ones(X))
        E = D - G @ self._prior.reshape(-1, self.n_outputs)
        return G * self._rule_pace.repeat(self.n_inputs + 1) if self._protected else G, E

    def _solve(self, moments: Moments) -> tuple[Array, Array]:
        if self._protected:  # a constant that all rules share would move the protected ones too
            moments = moments.without_bias()
        if self._automatic and self._count % RENEW == 0:
            self.ridge = best_ridge(Spectrum.of_moments(moments), least=1e-12)
        self._count += 1
        # Some ridge is always needed: the shares add up to 1, so their columns are dependent.
        return moments.weights(max(self.ridge, 1e-14 * np.trace(moments.GG), 1e-100))
