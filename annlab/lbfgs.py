"""SciPy's L-BFGS, plugged into the shared training loop (lesson "faster-training")."""

from collections.abc import Callable
from functools import cache
from typing import Any

from scipy.optimize import minimize
from threadpoolctl import ThreadpoolController

from annlab.core.checks import Array
from annlab.core.epochs import Optimiser, Task
from annlab.core.network import Network

_thread_pools = cache(ThreadpoolController)


class LBFGS(Optimiser):
    """Estimates curvature from its last few gradients. An epoch is one line search.

    After training, ``evaluations`` is the number of gradients that it computed.
    """

    whole_batches, stacks = True, False

    def run(self, net: Network, task: Task, report: Callable[[Array], bool]) -> None:
        def objective(w: Array) -> tuple[Any, Array]:
            net.params[...] = w
            signals = net.forward(task.X)
            error = net.mean_error(signals, task.D)
            return error + self.penalty(w), self.gradient(net, signals, task.D).copy()

        def after_epoch(intermediate_result: Any) -> None:  # SciPy looks for this very name
            accepted[...] = net.params[...] = intermediate_result.x
            if report(intermediate_result.fun - self.penalty(accepted)):
                raise StopIteration

        accepted = net.params.copy()
        limits = {"maxiter": 2**31 - 1, "maxfun": 2**31 - 1, "ftol": 0, "gtol": 1e-10}
        # NumPy and SciPy each bring a pool of BLAS threads. Used in turn, the two fight for the
        # cores, and training takes several times as long as on one thread.
        with _thread_pools().limit(limits=1, user_api="blas"):
            result = minimize(objective, accepted, jac=True, method="L-BFGS-B",
                              callback=after_epoch, options=limits)  # fmt: skip
        net.params[...], self.evaluations = accepted, result.nfev
