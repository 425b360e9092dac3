"""Assemble the Chinese edition as a Jupyter Book of its own."""

from pathlib import Path
from typing import Any

import yaml

from publish import ROOT, site
from publish.chinese.twins import Twin

HERE = Path(__file__).parent


def _merge(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return base | {
        key: _merge(base.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in changes.items()
    }


def _write(path: Path, text: str) -> None:
    """Leave an unchanged file alone, so that Sphinx does not read it again."""
    if not path.exists() or path.read_bytes() != text.encode():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())


def stage(folder: Path, config: dict[str, Any]) -> dict[str, Any]:
    """Write the edition's sources into folder, and return the English config adapted to them."""
    for twin in map(Twin, site.names()):
        try:
            _write(folder / "book" / "zh" / twin.name, twin.assemble())
        except (ValueError, yaml.YAMLError) as error:
            raise SystemExit(f"Cannot assemble book/zh/{twin}.md. {error}") from None
    for name in ("book/references.bib", "book/glossary.csv"):
        _write(folder / name, (ROOT / name).read_text(encoding="utf-8"))
    theme = (HERE / "theme.po").read_text(encoding="utf-8")
    _write(folder / "locales/zh_CN/LC_MESSAGES/sphinx.po", theme)

    changes = yaml.safe_load((HERE / "config.yml").read_text(encoding="utf-8"))
    toc = (ROOT / "_toc.yml").read_text(encoding="utf-8").replace("book/en/", "book/zh/")
    for english, chinese in changes.pop("captions").items():
        toc = toc.replace(f"caption: {english}", f"caption: {chinese}")
    _write(folder / "_toc.yml", toc)

    config = _merge(config, changes)
    sphinx = config["sphinx"]
    sphinx["local_extensions"] = dict.fromkeys(sphinx["local_extensions"], str(ROOT))
    for key in ("html_static_path", "templates_path"):
        sphinx["config"][key] = [str(ROOT / path) for path in sphinx["config"][key]]
    return config
