"""The student's zip, the archive and a checkout, on other people's machines."""

import importlib.metadata
import re
import zipfile
from pathlib import PurePosixPath

from jupyterlab.commands import get_app_dir
from jupyterlab_server.settings_utils import get_settings
from jupyterlab_server.translation_utils import get_language_pack

from publish import ROOT
from publish.exports import kit

MAX_PATH = 259
# Windows allows a user name of 20 characters. "Extract all" adds a folder named after the zip, and
# a second download adds " (1)" to that.
DOWNLOADS = f"C:/Users/{'u' * 20}/Downloads"


def too_long(folder, names):
    return [name for name in names if len(f"{folder}/{name}") > MAX_PATH]


def environment():
    """The files of this environment, which holds all that a student's does, as on Windows."""
    for distribution in importlib.metadata.distributions():
        for file in distribution.files or []:
            inside = re.sub(r"^(\.\./)+", "", file.as_posix())
            yield f".venv/{inside}" if ".." in file.parts else f".venv/Lib/site-packages/{inside}"


def test_the_students_folder_fits_windows(bundles, edition):
    bundle = bundles(edition)
    own = [file.relative_to(bundle).as_posix() for file in bundle.rglob("*")]
    assert not too_long(f"{DOWNLOADS}/annlab-notebooks (1)/{bundle.name}", [*own, *environment()])


def test_the_archive_fits_windows(full_kit, html):
    with zipfile.ZipFile(html / kit.ARCHIVE) as archive:
        folder = f"{DOWNLOADS}/{PurePosixPath(kit.ARCHIVE).stem} (1)"
        assert not too_long(folder, archive.namelist())


def test_a_checkout_fits_windows(html):
    built = [file.relative_to(ROOT).as_posix() for file in html.parent.rglob("*")]
    assert not too_long(f"{DOWNLOADS}/annlab-main (1)/annlab-main", [*built, *environment()])


def test_pip_is_told_not_to_compile_and_finds_the_zips_wheels(bundles, edition):
    bundle = bundles(edition)
    lines = (bundle / "requirements.txt").read_text(encoding="ascii").splitlines()
    assert "--prefer-binary" in lines
    assert {bundle / line for line in lines if line.endswith(".whl")} == set(bundle.rglob("*.whl"))


def test_the_chinese_zip_makes_jupyterlab_speak_chinese(bundles, chinese, tmp_path):
    bundle = bundles(chinese)
    (wheel,) = bundle.glob("menus/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    (installed,) = importlib.metadata.distributions(path=[str(tmp_path)])
    assert [name.lower() for name in installed.requires] == ["jupyterlab-language-pack-zh-cn"]

    (folder,) = tmp_path.glob("*.data/data/share/jupyter/lab/settings")
    plugin = "@jupyterlab/translation-extension:plugin"
    settings, _ = get_settings(str(folder), f"{get_app_dir()}/schemas", str(tmp_path), plugin)
    pack, _ = get_language_pack(settings["schema"]["properties"]["locale"]["default"])
    (run_all,) = pack["jupyterlab"]["Run All Cells"]
    assert run_all in (bundle / "README.txt").read_text(encoding="utf-8")


def test_the_chinese_readme_explains_mirrors_and_names_none(bundles, chinese):
    readme = (bundles(chinese) / "README.txt").read_text(encoding="utf-8")
    assert "--index-url" in readme
    assert not re.findall(r"https?:|\w\.(?:cn|com|org)\b", readme)


def test_the_instructions_type_no_notebooks_number():
    for file in (*ROOT.glob("publish/exports/student-readme.*"), *ROOT.glob("book/*/index.md")):
        assert not re.findall(r"\d\.\d+-[\w-]+\.ipynb", file.read_text(encoding="utf-8")), file
