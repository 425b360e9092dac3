"""Run one lesson, in a process that runs nothing else."""

import faulthandler
import gc
import sys
import time
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from publish import PACKAGE
from publish.execution import numbers
from publish.execution.shell import Output, RecordingShell


@dataclass
class Run:
    outputs: list[list[Output]]  # for each cell
    seconds: float
    used: set[Path]  # the files of annlab that it imported or read
    computed: list[dict[str, str]]  # for each cell, a hash of each variable that it changed


def run(cells: list[str], timeout: int) -> Run:
    """A cell that takes more than ``timeout`` seconds prints where it is, and ends the process."""
    start, opened = time.perf_counter(), set()

    def note_opened(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            opened.add(str(arguments[0]))

    sys.addaudithook(note_opened)
    # matplotlib makes objects so fast that the collector would take a tenth of the time.
    gc.freeze()
    gc.set_threshold(100_000)

    shell, outputs, computed, timed = RecordingShell.start(), [], [], False
    before: dict[str, str] = {}
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        for code in cells:
            faulthandler.dump_traceback_later(timeout, exit=True)
            outputs.append(shell.run(code))
            timed = timed or bool(numbers.CLOCK.search(code))
            own = {k: v for k, v in shell.user_ns.items() if k not in shell.user_ns_hidden}
            after = numbers.digests(own, timed)
            computed.append(dict(after.items() - before.items()))
            before = after
    faulthandler.cancel_dump_traceback_later()

    opened |= {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}
    used = {path for path in map(Path, opened) if path.is_relative_to(PACKAGE)}
    return Run(outputs, time.perf_counter() - start, used, computed)
