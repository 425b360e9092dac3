"""What the site offers for download: each notebook, and the student's zip."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.wheel import WheelBuilder
from sphinx.application import Sphinx

from publish import ROOT
from publish.exports import kit, notebooks, saving
from publish.site import Site

BUNDLE = "annlab-notebooks"
NOTATION = Path("notation.md")
CHINESE_MENUS = Path(__file__).with_name("chinese-menus")
PREFER_BINARY = """\
# Take the newest release that is ready-made for this machine. Some newer ones would have to be
# compiled on an Intel Mac, or on Windows on ARM.
--prefer-binary"""


def _wheel(project: Path, bundle: Path, folder: str = "") -> str:
    """Build a project's wheel into a folder of the bundle, and return its line for pip."""
    (wheel,) = WheelBuilder(str(project)).build(
        directory=str(bundle / folder), versions=["standard"]
    )
    return f"./{Path(wheel).relative_to(bundle).as_posix()}"


def write(app: Sphinx, error: Exception | None) -> None:
    """Export the notebooks, and zip them with the wheel. An older build's kit is removed."""
    if error:
        return
    html = Path(app.outdir)
    kit.remove(html)
    shutil.rmtree(html / "notebooks", ignore_errors=True)
    edition = Site(app.config.language[:2], html)
    built = [edition.read(NOTATION), *edition.lessons]
    links = notebooks.addresses(built)
    (html / "notebooks").mkdir()
    for page in built:
        (html / "notebooks" / page.notebook_name).write_bytes(notebooks.export(page, links))

    with TemporaryDirectory() as staging:
        folder = Path(shutil.copytree(html / "notebooks", Path(staging) / BUNDLE))
        wanted = [_wheel(ROOT, folder), "jupyterlab>=4.2"]
        if edition.language == "zh":
            wanted.append(_wheel(CHINESE_MENUS, folder, "menus"))
        (folder / "requirements.txt").write_bytes("\n".join([PREFER_BINARY, *wanted, ""]).encode())
        readme = Path(__file__).with_name(f"student-readme.{edition.language}.txt")
        shutil.copy(readme, folder / "README.txt")
        for licence in ROOT.glob("LICENSE*"):
            shutil.copy(licence, folder)
        shutil.make_archive(str(html / "notebooks" / BUNDLE), "zip", staging, BUNDLE)
    saving.write_scripts(html / "notebooks")  # last, so that the zip has none
