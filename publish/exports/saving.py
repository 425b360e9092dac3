"""Let a page that is opened from disk save a notebook. The other half is web/page/download.js."""

import json
from pathlib import Path


def write_scripts(folder: Path) -> None:
    """Beside each notebook in folder, write a script that hands its text to the page."""
    for notebook in folder.glob("*.ipynb"):
        detail = json.dumps({"name": notebook.name, "text": notebook.read_text(encoding="utf-8")})
        event = f'new CustomEvent("notebook", {{ detail: {detail} }})'
        script = f"document.currentScript.dispatchEvent({event});\n"
        notebook.with_suffix(".ipynb.js").write_bytes(script.encode())
