"""Hold rows out from each member of a committee, and use them to weigh it against a linear fit."""

import numpy as np

from annlab.core import History
from annlab.core.checks import Array


def folds(groups: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
    """Deal the rows into folds, each group evenly. A group's only row is in no fold: it gets −1."""
    order = rng.permutation(len(groups))
    order = order[np.argsort(groups[order], kind="stable")]
    _, index, sizes = np.unique(groups[order], return_inverse=True, return_counts=True)
    dealt = order[sizes[index] > 1]
    fold = np.full(len(groups), -1)
    fold[dealt] = np.arange(len(dealt)) % count
    return fold


def network_share(D: Array, network: Array, linear: Array, conservative: bool) -> float:
    """The a in [0, 1] for which linear + a (network − linear) best fits these held-out rows.

    If ``conservative``, it is the least-squares value less one standard error, which favours the
    simpler model. Probabilities need no such care, since they cannot be wildly wrong.
    """
    gain, missed = network - linear, D - linear
    size = np.sum(gain * gain)
    if not size > 0:
        return 0.0
    share = np.sum(gain * missed) / size
    standard_error = np.linalg.norm(np.sum(gain * (missed - share * gain), axis=1)) / size
    return float(np.clip(share - conservative * standard_error, 0, 1))


def join(histories: list[History]) -> History:
    """Lay separate runs side by side, as if their networks had trained together."""
    if len(histories) == 1:
        return histories[0]
    rows = max(len(history.error) for history in histories)

    def gather(name: str) -> Array | None:
        parts = [getattr(history, name) for history in histories]
        if parts[0] is None:
            return None
        if np.ndim(parts[0]):
            parts = [np.pad(part, (0, rows - len(part)), mode="edge") for part in parts]
        return np.stack(parts, axis=-1)

    return History(*map(gather, History.__dataclass_fields__))  # type: ignore[arg-type]
