"""Levenberg–Marquardt and Bayesian regularisation.

See lessons "faster-training" and "generalisation".
"""

from contextlib import suppress

import numpy as np

from annlab.core.checks import Array, as_count, as_size
from annlab.core.network import Network
from annlab.core.optimiser_base import Searcher

MAX_WEIGHTS = 4000  # JᵀJ is then 128 MB, and solving with it takes about a second
JACOBIAN_NUMBERS = 2**18  # in one block of J
MIN_DAMPING, MAX_DAMPING = 1e-15, 1e10


def gauss_newton(net: Network, X: Array, D: Array) -> tuple[Array, Array]:
    """Return H = JᵀJ / N and g = −Jᵀe / N, from one block of J at a time."""
    n = net.params.size
    H, g = np.zeros((n, n)), np.zeros(n)
    rows = max(JACOBIAN_NUMBERS // n, n) // net.n_outputs + 1
    for k in range(0, len(X), rows):
        signals = net.forward(X[k : k + rows])
        e = (D[k : k + rows] - net.outputs(signals)).ravel()
        J = net.jacobian(signals)
        H += J.T @ J
        g -= J.T @ e
    return H / len(X), g / len(X)


def damped_step(H: Array, g: Array, damping: float) -> np.ndarray:
    """Return the Δw that solves (H + μ I) Δw = −g."""
    A = H.copy()
    A.flat[:: len(g) + 1] += damping  # the diagonal
    return np.linalg.solve(A, -g)


class LevenbergMarquardt(Searcher):
    """For one network with squared error. An epoch raises μ until a step lowers the error.

    After training, ``dampings`` lists the μ of each epoch's step.
    """

    one_network_only = True

    def __init__(self, damping: float = 0.001, *, decay: float = 0.0) -> None:
        super().__init__(float(decay))
        self.damping = max(float(as_size(damping, "damping")), MIN_DAMPING)

    def start(self, net: Network) -> None:
        check_size(net.params.size)
        self.dampings: list[float] = []
        self._next_damping = self.damping

    def search(self, net: Network, X: Array, D: Array) -> None:
        self.converged = not self._step(net, X, D, *gauss_newton(net, X, D), float(self.decay))

    def _present_error(self, net: Network, X: Array, D: Array) -> float:
        return float(net.measure(X, D) if self.error is None else self.error)

    def _step(self, net: Network, X: Array, D: Array, H: Array, g: Array, decay: float) -> bool:
        """Raise μ until a step lowers the penalised error. If none does, return False."""
        w, before, damping = net.params, net.params.copy(), self._next_damping
        to_beat = self._present_error(net, X, D) + 0.5 * decay * (w @ w)
        while damping <= MAX_DAMPING:
            with suppress(np.linalg.LinAlgError):  # singular: more damping cures it
                w += damped_step(H, g + decay * w, damping + decay)
                error = net.measure(X, D)
                if error + 0.5 * decay * (w @ w) < to_beat:
                    self.dampings.append(damping)
                    self.error, self._next_damping = error, max(damping / 10, MIN_DAMPING)
                    return True
            w[...], damping = before, damping * 10
        return False


def check_size(weights: int) -> None:
    if weights > MAX_WEIGHTS:
        raise ValueError(
            f"Levenberg–Marquardt would need a {weights:,} × {weights:,} matrix for this network, "
            f"and takes at most {MAX_WEIGHTS:,} weights. Use fewer units, or Adam or L-BFGS "
            "(trainer='adam' or 'lbfgs')."
        )


def evidence_update(
    H: Array,
    w: Array,
    error: float,
    decay: float,
    n_targets: int,
) -> tuple[float, float]:
    """Return γ, the number of weights that the data determine, and the new λ."""
    curvatures = np.maximum(np.linalg.eigvalsh(H), 0)
    gamma = np.sum(curvatures / (curvatures + decay))
    return gamma, gamma / max(n_targets - gamma, 1) * 2 * error / (w @ w)


class BayesianRegularisation(LevenbergMarquardt):
    """Levenberg–Marquardt that re-estimates its weight decay from the training rows alone.

    ``decay`` is the first λ. It is held for ``warm_up`` epochs, because a network that has learned
    nothing yet makes all the data look like noise, and then renewed ``every`` so many epochs.
    After training, ``decays`` and ``gammas`` list λ and γ for each epoch (γ is NaN at first).
    """

    def __init__(
        self, damping: float = 0.001, *, decay: float = 1e-4, warm_up: int = 10, every: int = 3
    ) -> None:
        super().__init__(damping, decay=max(float(as_size(decay, "decay")), MIN_DAMPING))
        self.warm_up, self.every = as_count(warm_up, "warm_up", 0), as_count(every, "every")

    def start(self, net: Network) -> None:
        super().start(net)
        self.decays: list[float] = []
        self.gammas: list[float] = []
        self._gamma, self._next_decay, self._stuck = np.nan, float(self.decay), False

    def search(self, net: Network, X: Array, D: Array) -> None:
        H, g = gauss_newton(net, X, D)
        since_warm_up = len(self.decays) - self.warm_up
        is_due = self._stuck or (since_warm_up >= 0 and since_warm_up % self.every == 0)
        if is_due and net.params.any():
            error, old = self._present_error(net, X, D), self._next_decay
            self._gamma, new = evidence_update(H, net.params, error, old, D.size)
            new = min(max(new, MIN_DAMPING), MAX_DAMPING)
            if self._stuck and abs(new - old) <= 1e-4 * old:
                self.converged = True
                return
            self._next_decay = new
        self._stuck = not self._step(net, X, D, H, g, self._next_decay)
        self.gammas.append(float(self._gamma))
        self.decays.append(float(self._next_decay))
