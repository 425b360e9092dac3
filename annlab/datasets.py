"""The book's data. Each set comes from a formula, or with annlab or scikit-learn: no downloads.

Inputs X have one sample per row. Targets D are a column, except for the digits' labels.
"""

from importlib.resources import files

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array, Seed, as_count, as_numbers, as_size, choose

GATES = {"and": (0, 0, 0, 1), "or": (0, 1, 1, 1), "nand": (1, 1, 1, 0), "xor": (0, 1, 1, 0)}


def logic(gate: str) -> tuple[Array, Array]:
    """Return X, D: the truth table of "and", "or", "nand" or "xor", in 0s and 1s."""
    X = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
    return X, np.array(choose(GATES, str(gate).lower(), "gate"), dtype=float)[:, None]


def separable(n: int = 40, margin: float = 0.1, seed: Seed = None) -> tuple[Array, Array]:
    """Return X, D: two classes in the unit disc, ``margin`` clear of a random line through 0."""
    if not 0 <= margin < 1:
        raise ValueError(f"margin must be at least 0 and below 1, not {margin!r}.")
    rng = np.random.default_rng(seed)
    d = rng.permutation(as_count(n, "n", least=2)) % 2
    across = (2 * d - 1) * rng.uniform(margin, 1, n)
    along = rng.uniform(-1, 1, n) * np.sqrt(1 - across**2)
    z = (across + 1j * along) * np.exp(2j * np.pi * rng.random())
    return np.column_stack([z.real, z.imag]), d[:, None].astype(float)


def moons(n: int = 200, noise: float = 0.1, seed: Seed = None) -> tuple[Array, Array]:
    """Return X, D: two interlocking half circles, centred on the origin, in random order."""
    upper, lower = (_arc(count, np.pi, endpoint=True) for count in _halves(n))
    X, D = _two_classes(upper, 1 - lower - [0, 0.5], noise, seed)
    return X - [0.5, 0.25], D


def circles(n: int = 200, noise: float = 0.08, seed: Seed = None) -> tuple[Array, Array]:
    """Return X, D: a ring of radius 0.4 (class 1) in one of radius 1 (class 0), in random order."""
    outer, inner = (_arc(count, 2 * np.pi, endpoint=False) for count in _halves(n))
    return _two_classes(outer, 0.4 * inner, noise, seed)


def _halves(n: int) -> tuple[int, int]:
    return as_count(n, "n") // 2, n - n // 2


def _arc(count: int, angle: float, endpoint: bool) -> Array:
    angles = np.linspace(0, angle, count, endpoint=endpoint)
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _two_classes(zeros: Array, ones: Array, noise: float, seed: Seed) -> tuple[Array, Array]:
    """Shuffle and add noise. NumPy's legacy generator gives the same draws as scikit-learn."""
    rng = np.random.RandomState(np.random.default_rng(seed).integers(2**32))
    order = rng.permutation(len(zeros) + len(ones))
    X, D = np.vstack([zeros, ones])[order], (order[:, None] >= len(zeros)).astype(float)
    return X + rng.normal(0, as_size(noise, "noise"), X.shape), D


def hermite_curve(x: ArrayLike) -> Array:
    """Return 1.1 (1 − x + 2x²) exp(−x²/2), the book's standard curve to fit."""
    x = np.asarray(x, dtype=float)
    return 1.1 * (1 - x + 2 * x**2) * np.exp(-(x**2) / 2)


def hermite(n: int = 100, noise: float = 0.1, seed: Seed = None) -> tuple[Array, Array]:
    """Return X, D: random points of that curve on [−4, 4], with Gaussian noise.

    ``noise`` is its standard deviation.
    """
    rng = np.random.default_rng(seed)
    X = rng.uniform(-4, 4, (as_count(n, "n"), 1))
    return X, hermite_curve(X) + rng.normal(0, as_size(noise, "noise"), X.shape)


def sinc_surface(X: ArrayLike) -> Array:
    """Return sin(x₁)/x₁ × sin(x₂)/x₂ for each row, as a column."""
    return np.sinc(np.asarray(X, dtype=float) / np.pi).prod(axis=-1, keepdims=True)


def sinc(n: int = 400, noise: float = 0.0, seed: Seed = None) -> tuple[Array, Array]:
    """Return X, D: random points of that surface on [−10, 10]², with Gaussian noise added."""
    rng = np.random.default_rng(seed)
    X = rng.uniform(-10, 10, (as_count(n, "n"), 2))
    return X, sinc_surface(X) + rng.normal(0, as_size(noise, "noise"), (n, 1))


def mackey_glass_series(n: int = 1200, delay: int = 17) -> Array:
    """Return x(0), …, x(n − 1) for dx/dt = 0.2 x(t − τ) / (1 + x(t − τ)¹⁰) − 0.1 x(t).

    τ is the ``delay``. x(0) is 1.2, and x is 0 before that. The method is Runge–Kutta with ten
    steps to a unit of time.
    """

    def slope(now: float, then: float) -> float:
        return 0.2 * then / (1 + then**10) - 0.1 * now

    x, h, lag = [1.2], 0.1, 10 * as_count(delay, "delay")
    past: list[tuple[float, float, float]] = []  # x at the start, middle and end of each step
    for step in range(10 * (as_count(n, "n") - 1)):
        first, middle, last = past[step - lag] if step >= lag else (0.0, 0.0, 0.0)
        k1 = slope(x[-1], first)
        k2 = slope(x[-1] + h / 2 * k1, middle)
        k3 = slope(x[-1] + h / 2 * k2, middle)
        k4 = slope(x[-1] + h * k3, last)
        x.append(x[-1] + h / 6 * (k1 + 2 * k2 + 2 * k3 + k4))
        past.append((x[-2], (x[-2] + x[-1]) / 2 + h / 8 * (k1 - k4), x[-1]))  # a cubic's middle
    return np.array(x[::10])


def mackey_glass(n: int = 1000, series: ArrayLike | None = None) -> tuple[Array, Array]:
    """Return X, D for Jang's task: predict x(t + 6) from x(t − 18), x(t − 12), x(t − 6) and x(t).

    The rows are in order of time, from t = 118, and he trained on the first 500. ``series``
    replaces the book's own.
    """
    t = np.arange(118, 118 + as_count(n, "n"), dtype=int)[:, None]
    x = mackey_glass_series(n + 124) if series is None else np.ravel(series).astype(float)
    if len(x) < n + 124:
        raise ValueError(f"{n} rows need a series of {n + 124} values, not {len(x)}. Lower n.")
    return np.take(x, np.subtract(t, [18, 12, 6, 0])), np.take(x, np.add(t, 6))


def sunspots() -> tuple[np.ndarray, Array]:
    """Return the years 1700 to 2008, and the mean sunspot number of each, as two flat arrays.

    The numbers are in the public domain. They come from the US National Geophysical Data Center,
    by way of statsmodels (``statsmodels.datasets.sunspots``).
    """
    lines = files("annlab").joinpath("sunspots.csv").read_text(encoding="utf-8").splitlines()
    years, numbers = np.loadtxt(lines, delimiter=",", skiprows=1, unpack=True)
    return years.astype(int), numbers


def tank_step(level: ArrayLike, valve: ArrayLike, leak: float = 0.0) -> Array:
    """Return the level h of a flared tank one minute later, with its valve held at the opening a.

    (0.1 + h²) dh/dt = 0.15 a − (0.1 + leak) √h, where a runs from 0 (shut) to 1. Arrays of levels
    and openings step many tanks at once. The method is Runge–Kutta with ten steps.
    """
    h, a = as_size(level, "level"), as_numbers(valve, "valve")
    if ((a < 0) | (a > 1)).any():
        raise ValueError("valve must lie between 0 (shut) and 1 (open). Use np.clip(valve, 0, 1).")
    if not 0 <= leak <= 0.1:
        raise ValueError(f"leak must lie between 0 and 0.1, the size of the drain, not {leak!r}.")
    inflow, drain, dt = 0.15 * a, 0.1 + leak, 0.1

    def slope(h: Array) -> Array:
        return (inflow - drain * np.sqrt(np.maximum(h, 0))) / (0.1 + h * h)

    for _ in range(10):
        k1 = slope(h)
        k2 = slope(h + dt / 2 * k1)
        k3 = slope(h + dt / 2 * k2)
        k4 = slope(h + dt * k3)
        h = np.maximum(h + dt / 6 * (k1 + 2 * k2 + 2 * k3 + k4), 0)
    return h


def digits() -> tuple[Array, np.ndarray]:
    """Return 1,797 handwritten digits as rows of 8 × 8 pixels from 0 to 16, and their labels.

    Collected by E. Alpaydin and C. Kaynak; scikit-learn ships this part of their UCI data set.
    """
    from sklearn.datasets import load_digits

    return load_digits(return_X_y=True)


def one_hot(labels: ArrayLike, classes: ArrayLike | None = None) -> Array:
    """Return a row for each label, with 1 in its class's column and 0 elsewhere.

    The columns follow ``classes``, by default the sorted labels. Code the labels before you split
    them, or pass ``classes``, so that a part that lacks a class still gets the same columns.
    """
    labels = np.asarray(labels)
    if labels.shape not in ((labels.size,), (labels.size, 1)):
        raise ValueError(f"Give one label per sample, not an array of shape {labels.shape}.")
    classes = np.unique(labels) if classes is None else np.asarray(classes)
    code = labels.reshape(-1, 1) == classes
    if (unknown := code.sum(axis=1) != 1).any():
        raise ValueError(
            f"The label {labels[unknown].ravel().tolist()[0]!r} is missing (NaN), or is not in "
            "classes exactly once. Drop that sample, or correct classes."
        )
    return code.astype(float)
