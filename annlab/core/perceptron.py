"""One threshold unit and Rosenblatt's rule (lesson "perceptron")."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array, Seed, as_count, as_numbers, as_samples, as_size

Unit = tuple[Array, float]  # weights and bias


def perceptron_step(w: Array, b: float, x: Array, d: float, rate: float) -> Unit:
    """Show the unit one sample, and return its new weights and bias."""
    y = 1 if x @ w + b > 0 else 0
    e = d - y
    return w + rate * e * x, b + rate * e


class PerceptronRun(NamedTuple):
    """Every correction that the perceptron rule made.

    Attributes
    ----------
    w, b : row n is the unit after n corrections, so row −1 is the result.
    rows : the row of X that caused each correction.
    mistakes : the number of corrections in each epoch.
    converged : whether the last epoch had none.
    """

    w: Array
    b: Array
    rows: list[int]
    mistakes: list[int]
    converged: bool


def train_perceptron(
    X: ArrayLike, d: ArrayLike, rate: float = 1.0, *, max_epochs: int = 100, seed: Seed = None
) -> PerceptronRun:
    """Apply the perceptron rule, from zero weights, until an epoch passes with no mistake.

    Returns a ``PerceptronRun``.

    Targets are 0 or 1. Rows are taken in order, or, given a seed, in a fresh order each epoch.
    """
    X = as_numbers(X, "X")
    X, D = as_samples(X, d, X.shape[1] if X.ndim > 1 else 1, 1)
    if not np.isin(D, (0, 1)).all():
        raise ValueError("The perceptron's targets must be 0 or 1. For ±1 targets, pass d > 0.")
    if not as_size(rate, "rate") > 0:
        raise ValueError("rate must be above 0, or the unit would never learn.")
    rng = None if seed is None else np.random.default_rng(seed)
    targets = D[:, 0].tolist()
    weights, biases, rows, mistakes = [np.zeros(X.shape[1])], [0.0], [], []
    for _ in range(as_count(max_epochs, "max_epochs")):
        mistakes.append(0)
        for k in range(len(X)) if rng is None else rng.permutation(len(X)).tolist():
            w, b = perceptron_step(weights[-1], biases[-1], X[k], targets[k], rate)
            if b != biases[-1]:  # every correction moves the bias
                weights.append(w)
                biases.append(b)
                rows.append(k)
                mistakes[-1] += 1
        if not mistakes[-1]:
            break
    return PerceptronRun(np.array(weights), np.array(biases), rows, mistakes, not mistakes[-1])
