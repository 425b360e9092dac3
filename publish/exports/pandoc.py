"""Call pandoc, which the slides and the PDF need."""

import shutil
import subprocess
from pathlib import Path
from typing import Any


def have_pandoc() -> bool:
    if not shutil.which("pandoc"):
        return False
    return int(subprocess.check_output(["pandoc", "--version"]).split()[1].split(b".")[0]) >= 3


def pandoc(text: str, folder: Path, *options: Any) -> None:
    command = ["pandoc", "--fail-if-warnings", *options]
    result = subprocess.run(command, input=text.encode(), cwd=folder, capture_output=True)
    if result.returncode:
        raise SystemExit(f"pandoc failed:\n{result.stderr.decode()}")
