"""The IF halves of the rules: fuzzy sets, and how strongly each fires (lesson "five-layer")."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.activations import softmax
from annlab.core.checks import MAX_NUMBERS, Array, as_numbers, as_rows, choose
from annlab.core.fuzzy.memberships import SHAPES, positive

ANY = -1  # in a rule: no condition on this input
MAX_RULES = 2500
FARTHEST = 1e100  # an input is taken to be at most this large, so that z² stays finite


def fire(log_mu: Array, uses: Array) -> tuple[Array, Array]:
    """AND by product. uses[s, k] is 1 if rule k names set s, and 0 otherwise."""
    L = log_mu @ uses  # L_k = ln Π μ = Σ ln μ
    return L, softmax(L)  # r_k = exp(L_k) / Σ exp(L)


def set_gradient(Lambda: Array, z: Array, slope: Array, width: Array) -> list[Array]:
    """Return ∂E/∂c and ∂E/∂ ln width, from Λ = ∂E/∂ ln μ and slope = ∂ ln μ/∂z.

    A Gaussian's slope is −z, which gives Λ z / σ and Λ z².
    """
    by_z = Lambda * slope
    return [-by_z.sum(axis=0) / width, -(by_z * z).sum(axis=0)]


class Firing(NamedTuple):
    """How strongly the rules fire, with one row per sample.

    Attributes
    ----------
    z, log_mu : (x − c) / width and ln μ, with a column for each set.
    L : ln of each rule's firing strength. A very negative maximum means that no rule applies.
    r : the strengths as shares, which add up to 1.
    """

    z: Array
    log_mu: Array
    L: Array
    r: Array


class Premises:
    """Fuzzy sets, and which of them each rule names. ``grid`` and ``clusters`` build these.

    Parameters
    ----------
    membership : "gaussian", "bell" or "triangle".
    inputs : for each set, the input that it describes.
    centres, widths : for each set, c and its σ, its a, or the distance from peak to foot.
    rules : a row for each rule, giving for each input the number of a set, or ANY (−1).
    steepness : for bells, each one's b. The default is 2.
    """

    def __init__(
        self,
        membership: str,
        inputs: ArrayLike,
        centres: ArrayLike,
        widths: ArrayLike,
        rules: ArrayLike,
        steepness: ArrayLike | None = None,
    ) -> None:
        self.membership, self.shape = membership, choose(SHAPES, membership, "membership")
        self.inputs, self.rules = np.array(inputs, dtype=int), np.array(rules, dtype=int, ndmin=2)
        check_size(len(self.rules), len(self.inputs))
        more = self.shape.more if steepness is None else [steepness][: len(self.shape.more)]
        # What training adjusts: a column per set, holding c, ln width and for a bell ln b.
        self.table = np.zeros((2 + len(more), len(self.inputs)))
        if len(self.inputs):
            sizes = [np.log(positive(size, "Each width and steepness")) for size in (widths, *more)]
            for row, values in zip(self.table, [as_numbers(centres, "c"), *sizes], strict=True):
                if values.shape not in ((), row.shape):
                    raise ValueError(f"Give one number for each of the {len(row)} sets.")
                row[...] = values
        k, m = np.nonzero(self.rules != ANY)
        named = self.rules[k, m]
        if not np.isin(named, range(len(self.inputs))).all() or (self.inputs[named] != m).any():
            raise ValueError("rules[k, m] must be the number of one of input m's sets, or −1.")
        self.uses = np.zeros((len(self.inputs), len(self.rules)))
        self.uses[named, k] = 1

    @property
    def centres(self) -> Array:
        """Each set's centre c."""
        return self.table[0]

    @property
    def widths(self) -> Array:
        """A copy of each set's width."""
        return np.exp(self.table[1])

    @property
    def steepness(self) -> Array | None:
        return np.exp(self.table[2]) if self.shape.more else None

    def forward(self, X: Array) -> Firing:
        z = X.clip(-FARTHEST, FARTHEST).take(self.inputs, axis=1)
        z -= self.centres
        z *= 1 / self.widths
        log_mu = self.shape.log(z, *np.exp(self.table[2:]))
        return Firing(z, log_mu, *fire(log_mu, self.uses))

    def backward(self, firing: Firing, by_L: Array) -> Array:
        """Turn λ = ∂E/∂L, one row per sample, into a gradient laid out like ``table``."""
        Lambda = by_L @ self.uses.T  # a set collects from every rule that names it
        slope, *others = self.shape.slopes(firing.z, firing.log_mu, *np.exp(self.table[2:]))
        rows = set_gradient(Lambda, firing.z, slope, self.widths)
        return np.array(rows + [(Lambda * other).sum(axis=0) for other in others])

    def firing(self, X: ArrayLike) -> Firing:
        """Return the ``Firing`` of the rules for each row of X."""
        return self.forward(as_rows(X, "X", self.rules.shape[1]))

    def rescaled(self, shift: ArrayLike = 0.0, stretch: ArrayLike = 1.0) -> "Premises":
        """Return a copy that describes shift + stretch × x. Each may have one entry per input."""
        shifts, by = (
            np.broadcast_to(v, self.rules.shape[1])[self.inputs] for v in (shift, stretch)
        )
        moved = shifts + by * self.centres, by * self.widths
        return Premises(self.membership, self.inputs, *moved, self.rules, self.steepness)

    def __repr__(self) -> str:
        return f"<Premises: {len(self.inputs)} {self.membership} sets, {len(self.rules)} rules>"


def check_size(rules: int, sets: int) -> None:
    if rules > MAX_RULES or 10 * rules * sets > MAX_NUMBERS:
        raise ValueError(
            f"That is {rules:,} rules over {sets:,} sets. The limits are {MAX_RULES:,} rules and "
            f"{MAX_NUMBERS // 10:,} for rules × sets. Use fewer sets or inputs, or take a few "
            "rules from clusters in place of a grid (n_rules=10, without n_sets)."
        )
