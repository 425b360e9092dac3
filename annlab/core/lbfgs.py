"""L-BFGS: Newton's step, with the curvature estimated from gradients (lesson "faster-training")."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from annlab.core.checks import Array
from annlab.core.network import Network
from annlab.core.optimiser_base import Searcher

MEMORY = 10  # steps
MAX_TRIALS = 30  # in one line search
FLAT = 1e-10  # a gradient with no entry above this counts as zero

Secant = tuple[Array, Array, float]  # a step s, the change y that it made to the gradient, and s·y


def newton_direction(g: Array, secants: Sequence[Secant]) -> Array:
    """Return −H⁻¹g for a Hessian H that agrees with these steps, by the two-loop recursion."""
    if not secants:
        return -g / np.linalg.norm(g)
    p, amounts = -g, []
    for s, y, sy in reversed(secants):
        amounts.append(s @ p / sy)
        p -= amounts[-1] * y
    _, y, sy = secants[-1]
    p *= sy / (y @ y)  # the latest curvature stands in for all that the steps have not shown
    for s, y, sy in secants:
        p += (amounts.pop() - y @ p / sy) * s
    return p


class LBFGS(Searcher):
    """Estimates curvature from its last few gradients. An epoch is one line search.

    After training, ``evaluations`` is the number of gradients that it computed.
    """

    one_network_only = True

    def start(self, net: Network) -> None:
        self.secants: deque[Secant] = deque(maxlen=MEMORY)
        self.evaluations = 0

    def search(self, net: Network, X: Array, D: Array) -> None:
        if self.error is None:
            self.error, self.g = self.evaluate(net, X, D)
            self.evaluations += 1
        while np.abs(self.g).max() > FLAT:
            if self._line_search(net, X, D, self.error):
                return
            if not self.secants:
                break
            self.secants.clear()  # the estimate has misled, so try straight downhill
        self.converged = True

    def _line_search(self, net: Network, X: Array, D: Array, error: Array) -> bool:
        """Step to where the error has fallen and its slope has eased: the Wolfe conditions."""
        w, p = net.params.copy(), newton_direction(self.g, self.secants)
        before, slope = error + self.penalty(w), float(self.g @ p)
        too_short, too_long, length = 0.0, np.inf, 1.0
        for _ in range(MAX_TRIALS):
            net.params[...] = w + length * p
            error, g = self.evaluate(net, X, D)
            self.evaluations += 1
            if not error + self.penalty(net.params) < before + 1e-4 * length * min(slope, 0):
                too_long = length
            elif g @ p <= 0.9 * slope:
                too_short = length
            else:
                s, y = length * p, g - self.g
                self.secants.append((s, y, float(s @ y)))
                self.error, self.g = error, g
                return True
            length = min(4 * length, too_short + 0.4 * (too_long - too_short))
        net.params[...] = w
        return False
