"""The commands behind tasks.py."""

import subprocess
import sys

import click

from annlab.words import LANGUAGES
from publish import ROOT, site, workspace
from publish.build import available, build
from publish.chinese import drift, twins
from publish.exports import kit

language = click.option("--lang", type=click.Choice(LANGUAGES), default="en", help="The edition.")
english_alone = click.option(
    "--lang", type=click.Choice(["en"]), help="Build the English edition alone."
)


@click.group()
def main() -> None:
    """Publish the book."""


@main.command()
@click.option("--no-solutions", is_flag=True, help="Leave them out, in _build/no-solutions.")
@english_alone
def book(no_solutions: bool, lang: str | None) -> None:
    """Build the site, with its notebooks."""
    folder = ROOT / "_build" / "no-solutions" if no_solutions else ROOT
    for edition in build([lang] if lang else available(), folder, solutions=not no_solutions):
        click.echo(f"Open {edition.html / 'index.html'}")


@main.command("all")
@english_alone
def everything(lang: str | None) -> None:
    """Build the site and the instructor's kit."""
    for edition in build([lang] if lang else available(), with_kit=True):
        click.echo(f"The kit is linked from {edition.path(kit.PAGE)}")


@main.command()
@click.argument("lesson", type=click.Choice([name.stem for name in site.lessons()]))
@language
def preview(lesson: str, lang: str) -> None:
    """Build one edition with only one lesson run."""
    run = [name for name in site.lessons() if name.stem == lesson]
    click.echo(f"Open {build([lang], ROOT / '_build' / 'preview', run)[0].path(run[0])}")


@main.command(context_settings={"ignore_unknown_options": True})
@language
@click.argument("options", nargs=-1, type=click.UNPROCESSED)
def lab(lang: str, options: tuple[str, ...]) -> None:
    """Bring my-notebooks up to date and open it. Other options go to JupyterLab."""
    fresh = build([lang], ROOT / "_build" / "lab", run=[])[0].html / "notebooks"
    folder = ROOT / "my-notebooks" / ("" if lang == "en" else lang)
    for name in workspace.update(folder, fresh):
        click.echo(f"Kept your {name}. The book's newer version is {fresh / name}")
    if lang == "zh":
        from publish.exports.downloads import CHINESE_MENUS  # slow to load, and only needed here

        options = (f"--LabApp.app_settings_dir={CHINESE_MENUS}", *options)
    raise SystemExit(subprocess.call([sys.executable, "-m", "jupyterlab", *options], cwd=folder))


@main.command()
@click.argument("pages", nargs=-1)
@click.option("--accept", is_flag=True, help="Record that the named pages are up to date.")
def translate(pages: tuple[str, ...], accept: bool) -> None:
    """Say what the Chinese edition lacks. PAGES are such as 1-mlp/perceptron; all by default."""
    known = {str(twin): twin for twin in twins.twins()}
    if unknown := set(pages) - set(known):
        raise click.UsageError(
            f"No such page: {', '.join(unknown)}. Choose from {', '.join(known)}."
        )
    if accept and not pages:
        raise click.UsageError("Name the pages that you have brought up to date.")
    clean = True
    for name in pages or known:
        (twin := known[name]).refresh()
        faults = drift.faults(twin)
        if accept and not faults:
            twin.accept()
        for fault in (*faults, *drift.staleness(twin)):
            click.echo(f"{name}: {fault}")
            clean = False
    raise SystemExit(0 if clean else 1)


if __name__ == "__main__":
    main()
