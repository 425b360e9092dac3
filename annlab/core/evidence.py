"""Judge a ridge fit by leave-one-out, or by the evidence (lesson "choosing-centres")."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array
from annlab.core.moments import Moments, double_centred


def leave_one_out(G: Array, D: Array, ridge: float) -> Array:
    """Return each sample's error under the ridge fit to all the others, for λ > 0."""
    U, s, _ = np.linalg.svd(G - G.mean(axis=0), full_matrices=False)
    kept = s**2 / (s**2 + ridge)  # how much of each direction the fit keeps
    centred = D - D.mean(axis=0)
    e = centred - (U * kept) @ (U.T @ centred)
    h = 1 / len(G) + U**2 @ kept  # leverage: the pull of d_k on its own y_k
    return (e.T / (1 - h)).T


class Spectrum(NamedTuple):
    """A linear read-out, seen along the directions in which it falls apart into single weights."""

    c: Array  # the curvature along each direction
    z2: Array  # the square of the targets' part along it, with a column for each output
    rest: Array  # the squared error that no weights can remove
    n: int  # the number of samples

    @classmethod
    def of(cls, G: Array, D: Array) -> "Spectrum":
        """For ``ridge_weights``."""
        return cls.of_moments(Moments.of([(G, D.reshape(len(D), -1))]))

    @classmethod
    def of_moments(cls, m: Moments) -> "Spectrum":
        c, V = np.linalg.eigh(m.GG)
        real = c > max(1e-15 * c[-1], 1e-26 * m.n * (m.g @ m.g), 1e-200)
        z2 = (V.T @ m.GD)[real] ** 2 / c[real, None]
        return cls(c[real], z2, np.maximum(m.DD - z2.sum(axis=0), 1e-13 * m.DD), m.n)

    @classmethod
    def of_interpolation(cls, G: Array, D: Array) -> "Spectrum":
        """For ``interpolation_with_bias``."""
        c, U = np.linalg.eigh(double_centred(G))
        z2 = (U.T @ (D - D.mean(axis=0))) ** 2
        return cls(np.maximum(c, 0), z2, np.zeros(D.shape[1]), len(D))


def log_evidence(spectrum: Spectrum, ridge: ArrayLike) -> Array:
    """Return ln p(D | λ) for each λ, up to a constant, at each output's likeliest noise level."""
    c, z2, rest, n = spectrum
    ratio = c / np.asarray(ridge)[..., None]
    misfit = rest + (1 / (1 + ratio)) @ z2  # the least ‖e‖² + λ‖w‖², per output
    complexity = np.log1p(ratio).sum(axis=-1, keepdims=True)
    varies = rest + z2.sum(axis=0) > 0  # a constant output says nothing about λ
    return -0.5 * np.sum((n - 1) * np.log(misfit[..., varies]) + complexity, axis=-1)


def best_ridge(spectrum: Spectrum, least: float = 1e-14) -> float:
    """The λ with most evidence, from ``least`` to 100 times the top curvature."""
    top = spectrum.c.max(initial=0) or 1.0
    ridges = top * 10 ** np.arange(2, np.log10(least) - 0.1, -0.25)
    return float(ridges[log_evidence(spectrum, ridges).argmax()])
