"""What the training loop needs from an optimiser."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array, Seed, as_size
from annlab.core.network import Network


class Optimiser:
    """A rule that lowers E_av + ½ λ ‖w‖², where λ is ``decay``. Write ``start`` and ``update``.

    It remembers its run, so a second call of ``train`` on the same network goes on from the first.
    """

    batch_mode_only = False
    one_network_only = False
    keeps_constraints = True  # whether a network may adjust its parameters between steps
    network: Network | None = None  # the one whose run it remembers

    def __init__(self, decay: ArrayLike = 0.0) -> None:
        self.decay = as_size(decay, "decay")
        self._has_decay = bool(self.decay.any())

    def start(self, net: Network) -> None:
        """Forget any earlier run."""

    def update(self, w: Array, gradient: Array) -> None:
        """Change the weights w in place, given the gradient of one batch's mean error."""
        raise NotImplementedError

    def with_decay(self, w: Array, gradient: Array) -> Array:
        """Return the gradient with the weight decay's part, λ w, added."""
        return gradient + self.decay * w if self._has_decay else gradient

    def penalty(self, w: Array) -> Array:
        """Return ½ λ ‖w‖², which weight decay adds to the error. Every optimiser has this."""
        return 0.5 * np.add.reduce(self.decay * w * w, axis=-1)

    def resume(self, net: Network, seed: Seed) -> np.random.Generator:
        """Go on with this network's run, or start one. Return the generator for shuffling."""
        is_new = net is not self.network
        if is_new:
            self.start(net)
        if is_new or not np.array_equal(seed, self._seed):  # type: ignore[arg-type]
            self._rng = np.random.default_rng(seed)
        self.network = net
        self._seed: Seed = seed
        return self._rng

    def check(self, net: Network, batch_mode: bool) -> None:
        """Refuse a job that this optimiser cannot do."""
        shape, kind = net.params.shape, type(self).__name__
        if self.batch_mode_only and not batch_mode:
            raise ValueError(f"{kind} needs every row for each update. Leave batch_size out.")
        if self.one_network_only and len(shape) > 1:
            raise ValueError(f"{kind} trains one network at a time. Loop: for net in stack: …")
        if net.constrained and not self.keeps_constraints:
            raise ValueError(
                f"{kind} cannot keep fuzzy sets in order or learn in the hybrid way. Use Adam, "
                "Rprop or GradientDescent."
            )
        for name in ("rate", "momentum", "decay"):
            given = np.shape(getattr(self, name, 0))
            if given not in ((), shape, shape[-1:], (*shape[:-1], 1)):
                raise ValueError(
                    f"{name} has shape {given}. Give one number, a column of shape "
                    f"(n_networks, 1), or one value per weight, of shape {shape}."
                )


class Searcher(Optimiser):
    """An optimiser that tries steps out before it takes one, and so makes its own passes."""

    batch_mode_only, keeps_constraints = True, False
    error: Array | None = None  # E_av after its last step, which saves measuring it again
    converged = False  # whether no step lowers the error any more

    def search(self, net: Network, X: Array, D: Array) -> None:
        """Take one step, changing ``net.params`` in place."""
        raise NotImplementedError

    def resume(self, net: Network, seed: Seed) -> np.random.Generator:
        self.error, self.converged = None, False  # the rows may have changed since the last call
        return super().resume(net, seed)

    def gradient(self, net: Network, signals: Any, D: Array) -> Array:
        """Return the gradient on one batch, weight decay included."""
        return self.with_decay(net.params, net.backward(signals, D).copy())

    def evaluate(self, net: Network, X: Array, D: Array) -> tuple[Array, Array]:
        """Return E_av and that gradient at the network's present weights."""
        signals = net.forward(X)
        return net.mean_error(signals, D), self.gradient(net, signals, D)


class Stepper(Searcher):
    """For a rule of your own that needs the layers' signals. Write ``start`` and ``step``."""

    batch_mode_only, keeps_constraints = False, True

    def step(self, net: Network, signals: Any, D: Array) -> None:
        """Change ``net.params`` in place, given the forward pass on a batch and its targets."""
        raise NotImplementedError

    def search(self, net: Network, X: Array, D: Array) -> None:
        self.step(net, net.forward(X), D)
