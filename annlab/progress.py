"""The core's training loop, with a progress bar that appears once training proves slow."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any

import numpy as np
from tqdm import tqdm

from annlab import core
from annlab.core.checks import Array
from annlab.words import PROGRESS

QUIET_SECONDS = 2.0
_shown = ContextVar("shown", default=True)


@contextmanager
def showing(shown: bool) -> Iterator[None]:
    """Allow or hide the bars of all the training within, such as an estimator's."""
    token = _shown.set(shown)
    try:
        yield
    finally:
        _shown.reset(token)


@wraps(core.train)
def train(*args: Any, progress: bool | Callable[..., None] = True, **options: Any) -> core.History:
    if progress is True:
        progress = _shown.get()
    if progress is not True:
        return core.train(*args, progress=progress or None, **options)

    with tqdm(
        desc=PROGRESS["training"], unit=PROGRESS["epochs"], delay=QUIET_SECONDS, leave=False
    ) as bar:

        def report(epoch: int, max_epochs: int, error: Array) -> None:
            bar.total = max_epochs
            if bar.update(epoch - bar.n):  # true only when the bar was redrawn
                bar.set_postfix_str(PROGRESS.say("error", np.median(error)))

        return core.train(*args, progress=report, **options)
