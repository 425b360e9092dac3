"""The RBF network: its parameters, and the bookkeeping around its equations."""

from collections.abc import Iterator
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.blocks import row_blocks
from annlab.core.checks import Array, as_count, as_size, choose
from annlab.core.distances import as_points, squared_distances
from annlab.core.moments import Moments
from annlab.core.network import Network, assign
from annlab.core.rbf import gradients, readout
from annlab.core.rbf.bases import BASES, design_matrix, respond
from annlab.core.rbf.widths import as_widths

WHOLE_G = 2**20  # numbers; a larger G is worked through in blocks of rows, to save memory
LEARNED = {"weights": 2, "centres": 3, "all": 4}  # how many of W, b, T and ln σ are in params


class Signals(NamedTuple):
    X: Array
    r2: Array
    G: Array
    Y: Array


class RBF(Network):
    """y = b + Σ w φ(‖x − t‖). The weights start at 0: call ``solve``, or ``train``.

    Parameters
    ----------
    centres : one per row.
    widths : one σ for all the units, or one for each.
    basis : "gaussian", "multiquadric" or "inverse_multiquadric".
    normalised : divide each response by the sum of them all.
    learn : what ``params`` holds and ``train`` changes. "weights" (W and b, which gives LMS),
        "centres" (those and the centres) or "all" (those and ln σ).
    """

    def __init__(
        self,
        centres: ArrayLike,
        widths: ArrayLike,
        n_outputs: int = 1,
        basis: str = "gaussian",
        *,
        normalised: bool = False,
        learn: str = "all",
    ) -> None:
        T = as_points(centres, "centres")
        choose(BASES, basis, "basis")
        self.basis, self.normalised, self.learn = basis, bool(normalised), learn
        self.n_centres, self.n_inputs = T.shape
        self.n_outputs = as_count(n_outputs, "n_outputs")
        self.width = max(*T.shape, self.n_outputs)
        W, b = np.zeros((len(T), self.n_outputs)), np.zeros(self.n_outputs)
        parts = [W, b, T.copy(), np.log(as_widths(widths, len(T)))]
        count = choose(LEARNED, learn, "learn")
        self._params = np.concatenate([part.ravel() for part in parts[:count]])
        self._shapes, self._fixed = [part.shape for part in parts[:count]], parts[count:]
        self._ends = np.cumsum([0] + [part.size for part in parts[:count]]).tolist()

    @classmethod
    def interpolating(
        cls,
        X: ArrayLike,
        D: ArrayLike,
        width: float,
        ridge: float = 0.0,
        basis: str = "gaussian",
        *,
        bias: bool = False,
    ) -> Self:
        """Return the regularisation network: a centre on every sample, and (G + λI) W = D.

        The multiquadric grows with distance, so for it the system is (G − λI) W = D.
        """
        net = cls(X, width, as_points(D, "D").shape[1], basis)
        readout.check_size(net.n_centres)
        X, D = net.samples(X, D)
        ridge, sign = float(as_size(ridge, "ridge")), BASES[basis].sign
        G = sign * net.hidden(X)
        if bias:
            W, b = readout.interpolation_with_bias(G, D, ridge)
        elif sign < 0 and ridge >= (limit := -G.sum() / len(G)):  # below G's positive eigenvalue
            raise ValueError(
                f"A ridge of {ridge:g} can make the multiquadric's system singular. Keep it well "
                f"below {limit:.3g}, or use bias=True."
            )
        else:
            W, b = readout.interpolation_weights(G, D, ridge), net.bias
        return net.set_weights(sign * W, b)

    def _part(self, k: int) -> Array:
        if k >= len(self._shapes):
            return self._fixed[k - len(self._shapes)]
        return self._params[self._ends[k] : self._ends[k + 1]].reshape(self._shapes[k])

    @property
    def weights(self) -> Array:
        """The live matrix W. ``weights[i, p]`` runs from unit i to output p."""
        return self._part(0)

    @property
    def bias(self) -> Array:
        """The live vector b, with an entry for each output."""
        return self._part(1)

    @property
    def centres(self) -> Array:
        """The live centres, one per row."""
        return self._part(2)

    @property
    def widths(self) -> Array:
        """A copy of each unit's σ."""
        return np.exp(self._part(3))

    def set_weights(self, W: ArrayLike, b: ArrayLike) -> Self:
        """Copy in W, of shape (n_centres, n_outputs), and b, of shape (n_outputs,)."""
        assign(self.weights, W, "W")
        assign(self.bias, b, "b")
        return self

    def hidden(self, X: ArrayLike) -> Array:
        """Return G: each unit's response to each sample."""
        return design_matrix(X, self.centres, self.widths, self.basis, self.normalised)

    def design_blocks(self, X: Array, D: Array) -> Iterator[tuple[Array, Array]]:
        """Yield G and D a few rows at a time, for data that ``samples`` has already checked."""
        T, sigma = self.centres, self.widths
        for rows in row_blocks(len(X), 2 * len(T), least=max(2 * len(T), 256)):
            r2 = squared_distances(X[rows], T)
            yield respond(r2, sigma, self.basis, self.normalised), D[rows]

    def solve(self, X: ArrayLike, D: ArrayLike, ridge: float = 0.0) -> Self:
        """Set the weights that minimise Σe² + λΣw². The bias is not penalised."""
        readout.check_size(self.n_centres)
        X, D = self.samples(X, D)
        ridge = float(as_size(ridge, "ridge"))
        if len(X) * self.n_centres <= WHOLE_G or len(X) <= 2 * self.n_centres:
            G = self.hidden(X)
        elif ridge and (moments := Moments.of(self.design_blocks(X, D))).resolves(ridge):
            return self.set_weights(*moments.weights(ridge))  # the equation of ridge_weights
        else:
            G, D = readout.shortened(self.design_blocks(X, D))
        if ridge:
            return self.set_weights(*readout.ridge_weights(G, D, ridge))
        return self.set_weights(*readout.pseudo_inverse_weights(G, D))

    def forward(self, X: Array) -> Signals:
        r2 = squared_distances(X, self.centres)
        G = respond(r2, self.widths, self.basis, self.normalised)
        return Signals(X, r2, G, G @ self.weights + self.bias)

    def outputs(self, signals: Signals) -> Array:
        return signals.Y

    def backward(self, signals: Signals, D: Array) -> Array:
        X, r2, G, Y = signals
        parts = [*gradients.weight_gradients(G, D - Y)]
        if self.learn != "weights":
            delta = gradients.unit_deltas(G, self.weights, D - Y, self.normalised)
            by_r2, by_width = BASES[self.basis].log_slopes(r2, self.widths)
            parts.append(gradients.centre_gradient(X, self.centres, delta, by_r2))
            parts.append(gradients.width_gradient(delta, by_width))
        return np.concatenate([part.ravel() for part in parts])[: self._params.size]

    def jacobian(self, signals: Signals) -> Array:
        X, r2, G, _ = signals
        by_r2, by_width = BASES[self.basis].log_slopes(r2, self.widths)
        rows = []
        for output in np.eye(self.n_outputs):
            e = np.tile(output, (len(X), 1))  # with this error, −∂E/∂w is one output's ∂y/∂w
            parts = [G[:, :, None] * output, e]
            if self.learn != "weights":
                delta = gradients.unit_deltas(G, self.weights, e, self.normalised)
                parts.append(2 * (delta * by_r2)[:, :, None] * (self.centres - X[:, None]))
                parts.append(delta * by_width)
            rows.append(np.hstack([part.reshape(len(X), -1) for part in parts]))
        return np.stack(rows, axis=1).reshape(len(X) * self.n_outputs, -1)[:, : self._params.size]

    def __repr__(self) -> str:
        kind = f"normalised {self.basis}" if self.normalised else self.basis
        return f"<RBF {self.n_inputs}-{self.n_centres}-{self.n_outputs}, {kind}>"
