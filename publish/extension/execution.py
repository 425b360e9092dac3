"""Run the lessons that an edit can affect, before Sphinx reads them."""

import json
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any

from myst_nb.core.read import read_myst_markdown_notebook
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

from publish import site
from publish.execution import numbers, pool
from publish.execution.cache import Cache, code_cells, folder_for
from publish.execution.shell import CellError


def prepare(app: Sphinx, config: Config) -> None:
    """Sphinx reads every page again when the cache's path changes."""
    language, font = config.language[:2], None
    if language == "zh":
        from annlab.viz.style import chinese_font  # only this edition need wait for matplotlib

        font = chinese_font()
    caches = Path(config.lesson_cache or Path(app.outdir).parent / ".jupyter_cache")
    config.nb_execution_cache_path = str(folder_for(caches, language, font))


def _runs(env: BuildEnvironment) -> dict[str, Any]:
    """For each lesson's page, the run whose outputs it shows. Sphinx saves this with the pages."""
    return vars(env).setdefault("lesson_runs", {})


def _lessons(app: Sphinx) -> dict[str, Path]:
    """Those that this build runs, by the names that Sphinx knows them by."""
    folder = Path("book", app.config.language[:2])
    return {
        (folder / name).with_suffix("").as_posix(): app.srcdir / folder / name
        for name in site.lessons()
        if not any(map((folder / name).match, app.config.nb_execution_excludepatterns))
    }


def outdated(app: Sphinx, env: BuildEnvironment, *_: set[str]) -> list[str]:
    """The lessons that used a file of annlab which has changed since."""
    cache, runs = Cache(Path(app.config.nb_execution_cache_path)), _runs(env)
    return [
        name for name in _lessons(app) if name not in runs or not cache.holds(runs[name]["used"])
    ]


def _run(app: Sphinx, cache: Cache, notebooks: dict[str, NotebookNode]) -> None:
    cells = {name: [c.source for c in code_cells(notebook)] for name, notebook in notebooks.items()}
    failures, timeout = [], app.config.nb_execution_timeout
    for count, (name, result) in enumerate(pool.run_all(cells, timeout), 1):
        try:
            run = result.result()
        except CellError as error:
            failures.append(f"{name} failed:\n{error}")
        except BrokenProcessPool:
            failures.append(f"{name} crashed, or one of its cells ran for more than {timeout} s.")
        else:
            cache.add(name, notebooks[name], run)
            print(f"Ran {name} in {run.seconds:.1f} s ({count} of {len(cells)})", flush=True)
    if failures:
        raise SystemExit("\n".join(failures))


def run_lessons(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    """Fill the cache with one lesson running on each core. MyST-NB would run them one by one."""
    cache, lessons = Cache(Path(app.config.nb_execution_cache_path)), _lessons(app)
    notebooks = {
        name: read_myst_markdown_notebook(path.read_text(encoding="utf-8"))
        for name, path in lessons.items()
        if name in docnames
    }
    if waiting := {name: book for name, book in notebooks.items() if not cache.find(book)}:
        print(f"Lessons to run in book/{app.config.language[:2]}: {len(waiting)}", flush=True)
        _run(app, cache, waiting)
    _runs(env).update({name: cache.find(notebook) for name, notebook in notebooks.items()})
    print(f"Pages to read in book/{app.config.language[:2]}: {len(docnames)}", flush=True)


def save_numbers(app: Sphinx, error: Exception | None) -> None:
    """Leave what each lesson computed where the editions' builds can be compared."""
    if not error:
        runs = _runs(app.env)
        computed = {name.split("/", 2)[2]: runs[name]["computed"] for name in _lessons(app)}
        (Path(app.outdir).parent / numbers.FILE).write_text(json.dumps(computed), encoding="utf-8")
