"""Run lessons side by side, one to a core."""

import multiprocessing
import os
import sys
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor, as_completed

from publish import ROOT
from publish.execution import lesson

ENVIRONMENT = {
    "ANNLAB_LABS": "frames",
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    "PYTHONPATH": str(ROOT),  # the lessons run the very source that the cache is keyed on
    "TQDM_DISABLE": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
}
# Imported once, and inherited by every lesson. annlab is left out, so that what a lesson imports
# of it shows what the lesson depends on.
PRELOADED = [
    "publish.execution.lesson", "matplotlib.pyplot", "matplotlib.backends.backend_agg",
    "matplotlib.backends.backend_svg", "pandas", "scipy.optimize", "sklearn.datasets",
    "sklearn.linear_model", "sklearn.model_selection",
]  # fmt: skip


def run_all(
    lessons: Mapping[str, list[str]], timeout: int
) -> Iterator[tuple[str, Future[lesson.Run]]]:
    """Run each list of cells, and yield its name as it ends. This changes our own environment."""
    os.environ.update(ENVIRONMENT)
    if sys.platform == "linux":  # Windows cannot fork, and on macOS it is unsafe
        multiprocessing.set_forkserver_preload(PRELOADED)
    context = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")

    def run(cells: list[str]) -> lesson.Run:
        with ProcessPoolExecutor(1, context) as process:
            return process.submit(lesson.run, cells, timeout).result()

    threads = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        names = {threads.submit(run, cells): name for name, cells in lessons.items()}
        yield from ((names[future], future) for future in as_completed(names))
    finally:
        threads.shutdown(cancel_futures=True)  # so that Ctrl+C does not start the next lesson
