"""Keep a five-layer network's rules true to the model, and its sets distinct.

Left alone, gradient descent finds rules that cancel each other: the answers are right, but no
single rule says anything true.
"""

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array
from annlab.core.fuzzy import ANY, FiveLayer, Premises
from annlab.core.fuzzy.five_layer import Signals

TOLERANCE = 0.1  # of the targets' range: how far a rule may be from the answer where it leads
PULL = 3.0  # the weight of any gap beyond that, counted in rows


class ReadableFiveLayer(FiveLayer):
    """Its output sets stay put, and its input sets do not wander out of the range of X."""

    pull = PULL

    def __init__(self, premises: Premises, beta: ArrayLike, X: Array, ordered: bool) -> None:
        super().__init__(premises, beta, ordered=ordered)
        (low, _, beta_low), (high, _, beta_high) = map(self.unpack, (self._low, self._high))
        beta_low[...] = beta_high[...] = self.beta
        low[0] = np.maximum(low[0], np.minimum(X.min(axis=0)[premises.inputs], premises.centres))
        high[0] = np.minimum(high[0], np.maximum(X.max(axis=0)[premises.inputs], premises.centres))

    def backward(self, signals: Signals, D: Array) -> Array:
        """Add a penalty on the gap between each rule and the answer, in the row where it leads."""
        leads, means = signals.firing.r.argmax(axis=0), self.means
        gap, allowed = means - signals.Y[leads], TOLERANCE * np.ptp(self.beta, axis=1)
        pull = self.pull * (gap - np.clip(gap, -allowed, allowed))
        D = D.copy()
        np.add.at(D, leads, pull)  # this draws those answers towards the rules ...
        gradient = super().backward(signals, D)
        by_mean = pull.T[..., None] / len(D)  # ... and this the rules towards those answers
        self.unpack(gradient)[1] += by_mean * signals.W * (self.beta[:, None] - means.T[..., None])
        return gradient


def close_gaps(net: FiveLayer, X: Array) -> None:
    """Move any rule that training has left too far from the answer where it leads."""
    r = net.premises.forward(X[:: len(X) // 5000 + 1]).r
    shares, means = r[r.argmax(axis=0)], net.means
    allowed = 1.5 * TOLERANCE * np.ptp(net.beta, axis=1)
    for _ in range(30):  # moving a rule moves the answer too
        answers = shares @ means
        means = np.clip(means, answers - allowed, answers + allowed)
    net.set_means(means, smoothing=0)


def with_shared_sets(
    net: FiveLayer, X: Array, alike: float, kept_rules: np.ndarray | slice = np.s_[:]
) -> FiveLayer:
    """Merge the sets whose memberships never differ by ``alike``, and drop those always near 1."""
    old = net.premises
    curves = np.exp(old.forward(np.linspace(X.min(axis=0), X.max(axis=0), 50)).log_mu).T
    is_needed = (curves.min(axis=1) < 1 - alike) & old.uses[:, kept_rules].any(axis=1)
    kept: list[int] = []
    new_number = np.full(len(curves) + 1, ANY)  # the last entry is for ANY itself
    for s in np.flatnonzero(is_needed):
        difference = np.abs(curves[kept] - curves[s]).max(axis=1)
        difference[old.inputs[kept] != old.inputs[s]] = 1
        if difference.min(initial=1) < alike:
            new_number[s] = difference.argmin()
        else:
            new_number[s] = len(kept)
            kept.append(int(s))
    rules, first = np.unique(new_number[old.rules[kept_rules]], axis=0, return_index=True)
    premises = Premises("gaussian", old.inputs[kept], old.centres[kept], old.widths[kept], rules)
    shared = ReadableFiveLayer(premises, net.beta, X, ordered=False)
    shared.theta[...] = net.theta[:, kept_rules][:, first]
    return shared
