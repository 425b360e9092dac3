"""Short hashes of files and settings, which tell whether earlier work can be reused."""

import sys
import sysconfig
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path


def files_under(folder: Path) -> list[Path]:
    return sorted(p for p in folder.rglob("*") if p.is_file() and "__pycache__" not in p.parts)


def environment() -> list[str]:
    """The version of Python, and of each installed package but our own."""
    installed = Path(sysconfig.get_path("purelib")).glob("*.dist-info")
    return [sys.version, *sorted(p.name for p in installed if not p.name.startswith("annlab-"))]


def fingerprint(paths: Iterable[Path], *settings: object) -> str:
    """Of the files' names and contents, and of the settings as they print."""
    digest = sha256(repr(settings).encode())
    for path in paths:
        digest.update(bytes(path) + sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]
