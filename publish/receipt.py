"""What a build was made from and what it left, so that one with nothing to do ends at once."""

import json
from pathlib import Path

from publish import PACKAGE, ROOT
from publish.fingerprints import environment, files_under, fingerprint

LOOSE_SOURCES = ("_config.yml", "_toc.yml", "pyproject.toml", "README.md", "LICENSE*")


class Receipt:
    """Make it before the build: a file that is edited meanwhile must count as changed."""

    def __init__(self, html: Path, *settings: object) -> None:
        sources = [path for pattern in LOOSE_SOURCES for path in sorted(ROOT.glob(pattern))]
        for folder in (ROOT / "book", PACKAGE, ROOT / "publish"):
            sources += files_under(folder)
        self.html, self.file = html, html.parent / "receipt.json"
        self.inputs = fingerprint(sources, environment(), settings)

    def _outputs(self) -> str:
        states = ((path, path.stat()) for path in files_under(self.html))
        return fingerprint([], [(path, state.st_size, state.st_mtime_ns) for path, state in states])

    def steps(self) -> list[str]:
        """The steps that were done, provided that no source or output has changed since."""
        try:
            inputs, outputs, steps = json.loads(self.file.read_bytes())
        except (FileNotFoundError, ValueError):
            return []
        return steps if [inputs, outputs] == [self.inputs, self._outputs()] else []

    def record(self, *steps: str) -> None:
        self.file.write_text(json.dumps([self.inputs, self._outputs(), steps]), encoding="utf-8")
