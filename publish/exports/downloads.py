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
        (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
        (folder / "requirements.txt").write_bytes(
            f"./{Path(wheel).name}\njupyterlab>=4.2\n".encode()
        )
        readme = Path(__file__).with_name(f"student-readme.{edition.language}.txt")
        shutil.copy(readme, folder / "README.txt")
        for licence in ROOT.glob("LICENSE*"):
            shutil.copy(licence, folder)
        shutil.make_archive(str(html / "notebooks" / BUNDLE), "zip", staging, BUNDLE)
    saving.write_scripts(html / "notebooks")  # last, so that the zip has none
