"""Run Jupyter Book on one edition or both, with every lesson run or only some."""

import shutil
import subprocess
import sys
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import yaml

from annlab.viz.style import chinese_font
from publish import ROOT, site
from publish.chinese import staging
from publish.chinese.twins import twins
from publish.execution import numbers
from publish.exports.pandoc import require_pandoc
from publish.receipt import Receipt
from publish.site import Site

CACHE = ROOT / "_build" / ".jupyter_cache"  # one for the book, its previews and its other forms


def _edition(language: str, folder: Path, skipped: list[Path], settings: dict[str, Any]) -> Path:
    """Return the folder of the edition's HTML."""
    config = yaml.safe_load((ROOT / "_config.yml").read_text(encoding="utf-8"))
    config["sphinx"]["config"].update(settings)
    if skipped:
        config["execute"]["exclude_patterns"] = [name.as_posix() for name in skipped]
    source = ROOT
    if language == "zh":
        source = folder = folder / "_build" / "zh"
        config = staging.stage(folder, config)
    (file := folder / "_build" / "config.yml").parent.mkdir(parents=True, exist_ok=True)
    file.write_text(yaml.safe_dump(config), encoding="utf-8")

    jupyter_book = "from jupyter_book.cli.main import main; main()"
    command = [sys.executable, "-X", "utf8", "-c", jupyter_book, "build", str(source)]
    command += ["--path-output", str(folder), "--config", str(file)]
    if subprocess.call([*command, "-W", "--keep-going", "-n", "-q"], cwd=ROOT):
        raise SystemExit(f"book/{language} did not build cleanly. The cause is above.")
    return folder / "_build" / "html"


def _sites(languages: Sequence[str], folder: Path, *arguments: Any) -> None:
    chinese = folder / "_build" / "html" / "zh"
    shutil.rmtree(chinese, ignore_errors=True)
    with ThreadPoolExecutor() as pool:
        jobs = {code: pool.submit(_edition, code, folder, *arguments) for code in languages}
    built = {code: job.result() for code, job in jobs.items()}
    if len(built) > 1 and (faults := list(numbers.differences(built["en"], built["zh"]))):
        raise SystemExit("\n".join(faults))
    if "zh" in built:
        shutil.copytree(built["zh"], chinese)


def build(
    languages: Sequence[str],
    folder: Path = ROOT,
    run: Collection[Path] | None = None,
    solutions: bool = True,
    with_kit: bool = False,
    cache: Path = CACHE,
) -> list[Site]:
    """Build side by side into ``folder/_build/html``, with the Chinese edition in zh/ under it."""
    html = folder / "_build" / "html"
    editions = [Site(code, html if code == "en" else html / code) for code in languages]
    skipped = [name for name in site.lessons() if run is not None and name not in run]
    settings = {
        "show_solutions": solutions,
        "link_twins": len(languages) > 1,
        "lesson_cache": str(cache),
    }
    if with_kit:
        require_pandoc()
    if "zh" in languages and (behind := [str(twin) for twin in twins() if twin.is_behind()]):
        print(
            f"Shown in English until their Chinese is up to date: {', '.join(behind)}", flush=True
        )

    receipt = Receipt(html, list(languages), skipped, settings, chinese_font())
    done = receipt.steps()
    if "site" not in done:
        _sites(languages, folder, skipped, settings)
        receipt.record("site")
    if with_kit and "kit" not in done:
        from publish.exports import kit  # its libraries take seconds to load

        print("Making the slides, the assignments, the PDF and the archive", flush=True)
        kit.build(editions)
        receipt.record("site", "kit")
    return editions


def available() -> list[str]:
    """The editions that this machine can draw. Says what is missing, if anything is."""
    if chinese_font():
        return ["en", "zh"]
    print(
        "Building the English edition alone, because the Chinese one needs a Chinese font. Install "
        "Noto Sans CJK (on Debian or Ubuntu: apt install fonts-noto-cjk) and build again.",
        flush=True,
    )
    return ["en"]
