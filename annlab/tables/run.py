"""The whole job in one call: read, prepare, compare, test and report."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any

import pandas as pd

from annlab import __version__, words
from annlab.core import History
from annlab.tables import files, model_file, report
from annlab.tables.cells import tidy, typed
from annlab.tables.comparison import compare
from annlab.tables.model import TableModel
from annlab.tables.preparation import prepare
from annlab.tables.reading import Source, read_cells
from annlab.words import say

OUTPUTS = ("model.json", "metrics.json", "report.html")
Names = str | Sequence[str]


@dataclass(repr=False)
class Run:
    """The result of ``fit_table``. ``print`` sums it up, and a notebook shows its whole report.

    Attributes
    ----------
    model : the ``TableModel`` that was kept. It has ``predict``, ``annotate`` and ``estimator``.
    metrics : what ``metrics.json`` holds, such as "task", "model", "left_out" and "notes".
    scores : a data frame of each model's validation score, and the test scores.
    actual, predicted : data frames of the test rows' targets. Their index is that of the data
        frame that was fitted, or of the one that ``read_table`` makes from the file.
    histories : each network's ``History``, if it was trained in epochs.
    """

    model: TableModel
    metrics: dict[str, Any]
    actual: pd.DataFrame
    predicted: pd.DataFrame
    histories: dict[str, History]
    source: Path | None
    language: str = field(default_factory=words.current)

    @property
    def scores(self) -> pd.DataFrame:
        with words.speaking("en"):  # code picks these columns by name
            return report.scores(self.metrics)

    def report(self) -> str:
        """Return the report, as one self-contained HTML page."""
        with words.speaking(self.language):
            return report.render("report.html", self)

    def write(self, out: str | Path, overwrite: bool = False) -> None:
        """Write ``model.json``, ``metrics.json`` and ``report.html`` into the folder ``out``."""
        paths = files.check([Path(out, name) for name in OUTPUTS], [self.source], overwrite)
        metrics = json.dumps(self.metrics, ensure_ascii=False, allow_nan=False, indent=2) + "\n"
        texts = model_file.dumps(self.model), metrics, self.report()
        files.write(dict(zip(paths, texts, strict=True)))

    def __repr__(self) -> str:
        with words.speaking(self.language):
            return report.render("summary.txt", self)

    def _repr_html_(self) -> str:
        style = "width: 100%; height: 40em; border: 0"
        page = escape(self.report())
        return f'<iframe title="{say("report")}" sandbox style="{style}" srcdoc="{page}"></iframe>'


def fit_table(
    source: Source,
    target: Names,
    *,
    out: str | Path | None = None,
    model: str | None = None,
    task: str | None = None,
    ignore: Names = (),
    categorical: Names = (),
    ordered: bool | str = False,
    random_state: int = 0,
    overwrite: bool = False,
    progress: bool = True,
    language: str | None = None,
    decimal: str | None = None,
    **reading: Any,
) -> Run:
    """Compare a linear baseline with the networks that suit a table, and return the ``Run``.

    A fifth of the rows is set aside first. Validation on the others chooses the model, which is
    then fitted on all of those and tested once. This is what ``annlab fit`` runs::

        run = fit_table(penguins_path(), "body_mass_g", ignore="year")

    Parameters
    ----------
    source : a file that ``read_table`` reads, or a data frame.
    target : the column to predict, or for regression a list of them.
    out : a folder for ``model.json``, ``metrics.json`` and ``report.html``. None writes nothing.
    model : "mlp", "rbf", "fnn" or "anfis" keeps that network, even if the baseline is better.
    task : "regression" or "classification". None goes by the target's values.
    ignore : columns to leave out, such as those not known until after the target is.
    categorical : columns to take as categories exactly as written, even if they hold numbers.
    ordered : test on the latest rows. Give the name of the time column, or True for the first
        column of dates, and failing that the rows' own order.
    random_state : the same value gives the same split and the same model.
    overwrite : whether to replace an earlier run in ``out``.
    progress : whether to show progress bars.
    language : "en" or "zh", for the summary and the report. None follows ``viz.use_style``.
    decimal, reading : ``decimal``, ``sheet`` and ``header`` are as for ``read_table``.
    """
    path = None if isinstance(source, pd.DataFrame) else Path(source).expanduser()
    if out is not None:
        files.check([Path(out, name) for name in OUTPUTS], [path], overwrite)
    with words.speaking(language):
        table = typed(read_cells(source, **reading), decimal)
        problem = prepare(table, target, ignore, categorical, task, ordered, random_state)
        kept, results, predicted, histories = compare(problem, model, progress)
        results["rows"]["read"] = len(table)
        metrics = {
            "annlab": __version__,
            "file": path and tidy(path.name),
            "columns": table.shape[1],
            **problem.description(),
            **results,
        }
        actual = problem.table[problem.targets].iloc[predicted.index]
        if path:
            actual.index = pd.Index(table.index.get_indexer(actual.index))
        run = Run(kept, metrics, actual, predicted.set_axis(actual.index), histories, path)
    if out is not None:
        run.write(out, overwrite)
    return run
