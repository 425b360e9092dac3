"""The five-layer network: inputs, memberships, AND, OR and defuzzification (lesson "five-layer").

k counts rules, p outputs and j an output's sets. W[p, k, j] is the confidence with which rule k
says that output p is in set j, and beta[p, j] is that set's centre.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.activations import softmax
from annlab.core.checks import MAX_NUMBERS, Array, as_numbers, as_rows
from annlab.core.fuzzy import protection
from annlab.core.fuzzy.premises import Firing, Premises
from annlab.core.fuzzy.system import FuzzyNetwork, pack

DRIFT = 0.45  # how far a centre may move, as a share of the gap to its neighbour


def conclude(r: Array, W: Array, beta: Array) -> tuple[Array, Array]:
    """Layers 4 and 5 for one output, from the rules' shares r."""
    o = r @ W  # OR: o_j = Σ_k r_k w_kj
    return o, o @ beta  # y = Σ_j β_j o_j / Σ_j o_j, and that last sum is 1


def conclusion_gradient(
    g: Array, r: Array, W: Array, beta: Array, o: Array, y: Array
) -> tuple[Array, Array, Array]:  # fmt: skip
    """For one output, turn g = ∂E/∂y into ∂E/∂L, ∂E/∂θ and ∂E/∂β."""
    h = g[:, None] * (beta - y[:, None])  # h_j = ∂E/∂o_j
    by_L = r * (h @ W.T)  # λ_k = r_k Σ_j w_kj h_j
    by_W = r.T @ h  # ∂E/∂w_kj = r_k h_j
    by_theta = W * (by_W - (W * by_W).sum(axis=1, keepdims=True))  # w = softmax(θ)
    return by_L, by_theta, g @ o


def bracket(means: Array, beta: Array) -> Array:
    """Confidences with these means Σ_j w_kj β_j, on two neighbouring sets each."""
    return np.column_stack([np.interp(means, beta, one) for one in np.eye(len(beta))])


def ordered_bounds(centres: Array) -> tuple[Array, Array]:
    """The least and greatest values that keep these centres in their order."""
    order = np.argsort(centres)
    gaps = np.pad(np.diff(centres[order]), 1, mode="edge") if len(centres) > 1 else np.zeros(2)
    rank = np.argsort(order)
    return centres - DRIFT * gaps[rank], centres + DRIFT * gaps[rank + 1]


class Signals(NamedTuple):
    firing: Firing  # layers 2 and 3
    W: Array
    o: list[Array]  # layer 4: for each output, a row per sample and a column per set
    Y: Array  # layer 5


class FiveLayer(FuzzyNetwork):
    """Rules that each share their confidence among the sets of every output.

    Parameters
    ----------
    premises : the sets and rules, which are copied.
    beta : the rising centres of the output sets; one row of them for each output.
    means : what each rule concludes at first, of shape (rules, outputs). By default every rule
        has the same confidence in every set.
    ordered : after each step, clip centres to within 0.45 gaps of their start and widths to within
        a factor of two, so that "low" stays below "medium". False lets the inputs' sets cross.
    """

    constrained = True

    def __init__(
        self,
        premises: Premises,
        beta: ArrayLike,
        means: ArrayLike | None = None,
        *,
        ordered: bool = True,
    ) -> None:
        beta = np.atleast_2d(as_numbers(beta, "beta"))
        if beta.ndim > 2 or beta.shape[1] < 2 or (np.diff(beta) <= 0).any():
            raise ValueError("Give each output at least two set centres, in rising order.")
        if (count := beta.size * len(premises.rules)) > MAX_NUMBERS // 100:
            raise ValueError(
                f"That is {count:,} confidences, and the limit is {MAX_NUMBERS // 100:,}. "
                "Use fewer rules or output sets."
            )
        theta = np.zeros((len(beta), len(premises.rules), beta.shape[1]))
        super().__init__(premises, len(beta), theta, beta)
        if means is not None:
            self.set_means(means)
        (low, _, beta_low), (high, _, beta_high) = map(self.unpack, (self._low, self._high))
        for p, row in enumerate(beta):
            beta_low[p], beta_high[p] = ordered_bounds(row)
        self._limit_sizes(2 if ordered else 100)
        if ordered:
            for m in np.unique(premises.inputs):
                own = premises.inputs == m
                low[0, own], high[0, own] = ordered_bounds(premises.centres[own])

    def forward(self, X: Array) -> Signals:
        firing, W = self.premises.forward(X), self.confidences
        o, y = zip(*(conclude(firing.r, W[p], self.beta[p]) for p in range(len(W))), strict=True)
        return Signals(firing, W, list(o), np.column_stack(y))

    def backward(self, signals: Signals, D: Array) -> Array:
        firing, W, o, Y = signals
        G = (Y - D) / len(D)
        parts = [
            conclusion_gradient(G[:, p], firing.r, W[p], self.beta[p], o[p], Y[:, p])
            for p in range(self.n_outputs)
        ]
        by_L, by_theta, by_beta = map(np.array, zip(*parts, strict=True))
        return pack(self.premises.backward(firing, by_L.sum(axis=0)), by_theta, by_beta)

    @property
    def theta(self) -> Array:
        """The live parameters θ, whose softmax is the confidences."""
        return self._conclusions[0]

    @property
    def beta(self) -> Array:
        """The live centres of the output sets, with a row for each output."""
        return self._conclusions[1]

    @property
    def confidences(self) -> Array:
        """``confidences[p, k, j]`` is rule k's confidence that output p is in set j."""
        return softmax(self.theta)

    @property
    def means(self) -> Array:
        """What each rule would answer alone, of shape (rules, outputs). Only these reach y."""
        return np.einsum("pkj,pj->kp", self.confidences, self.beta)

    def set_means(self, means: ArrayLike, smoothing: float = 0.02) -> None:
        """Make the rules conclude these values, as nearly as the output sets allow.

        A confidence of 0 cannot learn, so the share ``smoothing`` is spread over all the sets.
        """
        means = as_rows(means, "means", self.n_outputs)
        if len(means) != self.n_rules:
            raise ValueError(f"means needs a row for each of {self.n_rules} rules.")
        for theta, beta, mean in zip(self.theta, self.beta, means.T, strict=True):
            sure = bracket((mean - smoothing * beta.mean()) / (1 - smoothing), beta)
            theta[...] = np.log((1 - smoothing) * sure + smoothing / len(beta) + 1e-300)

    def readable_confidences(self) -> Array:
        """Confidences that give the same outputs and name at most two sets for each rule."""
        return np.array([bracket(*pair) for pair in zip(self.means.T, self.beta, strict=True)])

    def rates(self, sets: float = 0.003, confidences: float = 0.1) -> Array:
        """Return a learning rate for each parameter, as in ``Adam(net.rates())``."""
        rates = np.empty_like(self._params)
        of_inputs, of_theta, of_beta = self.unpack(rates)
        of_inputs[...] = sets * protection.input_set_factors(self.protection, self.premises.uses)
        of_theta[...] = confidences * self.protection[..., None]
        of_beta[...] = sets * protection.output_set_factors(self.protection, self.confidences)
        return rates
