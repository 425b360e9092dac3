"""Call pandoc, which the slides and the PDF need."""

import re
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

OLDEST = (3, 1, 3)  # earlier releases write no Typst, or turn every s in a formula into a space
CURRENT = (3, 10)  # the first release whose formulas need no mending
MENDER = Path(__file__).with_name("older-pandoc.lua")


@cache
def _version(program: str) -> tuple[int, ...]:
    printed = subprocess.run([program, "--version"], capture_output=True).stdout
    found = re.search(rb"\d+(\.\d+)+", printed)
    return tuple(map(int, found[0].split(b"."))) if found else ()


def version() -> tuple[int, ...]:
    """That of the pandoc on the PATH, or () if there is none."""
    program = shutil.which("pandoc")
    return _version(program) if program else ()


def have_pandoc() -> bool:
    return version() >= OLDEST


def require_pandoc() -> None:
    if not have_pandoc():
        oldest, found = (".".join(map(str, numbers)) for numbers in (OLDEST, version()))
        raise SystemExit(
            f"The slides and the PDF need pandoc {oldest} or later, and the PATH has "
            f"{found or 'none'}. Install it from https://pandoc.org/installing.html. "
            "The site alone (the task `book`) needs no pandoc."
        )


def pandoc(text: str, folder: Path, *options: Any) -> None:
    command = ["pandoc", "--fail-if-warnings", *options]
    if version() < CURRENT:
        text = re.sub(r"(\\Bigg?)[lr]\b", r"\1", text)  # the oldest know \Big, but not \Bigl
        if any(str(option).endswith((".typ", "typst")) for option in options):
            command.append(f"--lua-filter={MENDER}")
    result = subprocess.run(command, input=text.encode(), cwd=folder, capture_output=True)
    if result.returncode:
        raise SystemExit(f"pandoc failed:\n{result.stderr.decode()}")
