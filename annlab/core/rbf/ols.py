"""Orthogonal least squares: keep adding the unit that helps most (lesson "choosing-centres")."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from annlab.core.checks import Array, as_count, as_size
from annlab.core.distances import as_points


class Selection(NamedTuple):
    """The centres that orthogonal least squares picked.

    Attributes
    ----------
    chosen : columns of G, in the order in which they were picked.
    ratios : a row for each pick, with the share of Σd² that each candidate would have removed.
    unexplained : the share of Σd² left at the start and after each pick.
    """

    chosen: np.ndarray
    ratios: Array
    unexplained: Array


def error_reductions(Q: Array, e: Array, floor: Array) -> Array:
    """Return by how much each column q would lower Σe²: (q·e)² / (q·q)."""
    size = np.einsum("ki,ki->i", Q, Q)
    new = size > floor  # otherwise the chosen columns already span this one
    return new * np.sum((e.T @ Q) ** 2, axis=0) / np.where(new, size, 1)


def remove_direction(A: Array, q: Array) -> Array:
    """One step of Gram–Schmidt: return A without its columns' parts along q."""
    return A - np.outer(q, q @ A / (q @ q))


def orthogonal_least_squares(
    G: ArrayLike, D: ArrayLike, n_centres: int, *, goal: float = 0.0, bias: bool = True
) -> Selection:
    """Pick up to ``n_centres`` columns of G, which has one for each candidate centre.

    Returns a ``Selection``.

    It stops sooner if the unexplained share falls to ``goal``, or if no candidate adds anything.
    With a ``bias``, the targets are measured from their mean.
    """
    Q, e = as_points(G, "G"), as_points(D, "D")
    if len(Q) != len(e):
        raise ValueError(f"G has {len(Q)} rows but D has {len(e)}. Give one target per sample.")
    count, goal = as_count(n_centres, "n_centres"), float(as_size(goal, "goal"))
    floor = 1e-20 * np.sum(Q * Q, axis=0) + 1e-200
    if bias:
        Q, e = Q - Q.mean(axis=0), e - e.mean(axis=0)
    total = np.sum(e * e) or 1.0
    chosen: list[int] = []
    ratios, unexplained = [], [np.sum(e * e) / total]
    while len(chosen) < count and unexplained[-1] > goal:
        gains = error_reductions(Q, e, floor)
        if not gains.any():
            break
        chosen.append(int(gains.argmax()))
        q = Q[:, chosen[-1]].copy()
        Q, e = remove_direction(Q, q), remove_direction(e, q)
        ratios.append(gains / total)
        unexplained.append(np.sum(e * e) / total)
    return Selection(
        np.array(chosen, dtype=int), np.reshape(ratios, (-1, Q.shape[1])), np.array(unexplained)
    )
