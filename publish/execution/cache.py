"""The lessons' outputs, in the jupyter-cache from which MyST-NB reads them.

jupyter-cache sees only a lesson's own code. So each entry also holds a hash of every file of annlab
that the lesson used, and the cache's folder is named by whatever else could change an output.
"""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

import nbformat
from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn
from nbformat import NotebookNode

from publish import PACKAGE
from publish.execution.lesson import Run
from publish.fingerprints import environment, files_under, fingerprint

ENTRIES = 150  # several versions of every lesson, so that going back to a branch is quick


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def folder_for(caches: Path, language: str, font: Path | None) -> Path:
    """Return an edition's folder, and remove any that another Python or other packages made."""
    key = fingerprint(files_under(Path(__file__).parent), environment(), font)
    folder = caches / f"{language}-{key}"
    for old in set(caches.glob(f"{language}-*")) - {folder}:
        shutil.rmtree(old, ignore_errors=True)
    return folder


class Cache:
    """Make it before any lesson runs: a file that is edited meanwhile must count as changed."""

    def __init__(self, folder: Path) -> None:
        self.store = get_cache(folder)
        self.store.change_cache_limit(ENTRIES)
        self.hashes = {str(path): fingerprint([path]) for path in files_under(PACKAGE)}

    def holds(self, used: dict[str, str]) -> bool:
        return used.items() <= self.hashes.items()

    def find(self, notebook: NotebookNode) -> dict[str, Any] | None:
        """What is known of the notebook's last run, if running it again would change nothing."""
        with suppress(KeyError):
            entry = self.store.match_cache_notebook(notebook)
            if self.holds(entry.data["used"]):
                return entry.data
        return None

    def add(self, name: str, notebook: NotebookNode, run: Run) -> None:
        for count, (cell, outputs) in enumerate(
            zip(code_cells(notebook), run.outputs, strict=True), 1
        ):
            cell.execution_count, cell.outputs = count, nbformat.from_dict(outputs)
        notebook.metadata["language_info"] = {"name": "python", "pygments_lexer": "ipython3"}
        data = {
            "execution_seconds": run.seconds,
            "used": {path: self.hashes[path] for path in map(str, run.used) if path in self.hashes},
            "computed": run.computed,
        }
        bundle = CacheBundleIn(notebook, name, data=data)
        self.store.cache_notebook_bundle(bundle, check_validity=False, overwrite=True)
