"""The commands ``annlab fit`` and ``annlab predict`` (docs/your-data.md)."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from annlab import __version__, words
from annlab.words import say


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="annlab", description="Neural networks for your own table.")
    top.add_argument("--version", action="version", version=f"annlab {__version__}")
    commands = top.add_subparsers(required=True, metavar="{fit,predict}")

    about = "Compare a linear baseline with the networks that suit a table, and keep the best."
    fit = commands.add_parser("fit", help=about, description=about)
    fit.set_defaults(run=_fit)
    columns: Any = {"action": "append", "metavar": "COLUMN", "default": []}
    add = fit.add_argument
    add("source", metavar="FILE", type=Path, help="a CSV, text, Excel or OpenDocument file")
    add("--target", **columns, help="the column to predict; repeat it for several quantities")
    add("--out", required=True, metavar="DIR", help="a folder for the model, metrics and report")
    add("--model", choices=["mlp", "rbf", "fnn", "anfis"], help="keep this network")
    add("--task", choices=["regression", "classification"], help="default: by the target's values")
    add("--ignore", **columns, help="leave out this column; may be repeated")
    add("--categorical", **columns, help="take this column as categories; may be repeated")
    add("--ordered", nargs="?", const=True, default=False, metavar="COLUMN",
        help="test on the latest rows: by this column, or by dates, or as they stand")  # fmt: skip
    add("--seed", dest="random_state", type=int, default=0, metavar="N", help="default: 0")

    about = "Add a model's predictions to the rows of a table."
    predict = commands.add_parser("predict", help=about, description=about)
    predict.set_defaults(run=_predict)
    add = predict.add_argument
    add("model", metavar="MODEL", type=Path, help="the model.json that fit wrote, or its folder")
    add("source", metavar="FILE", type=Path, help="a table with the model's input columns")
    add("--out", required=True, metavar="CSV", type=Path, help="the file to write")

    for add in (fit.add_argument, predict.add_argument):
        add("--sheet", help="a sheet's name or position; default: the largest")
        add("--header", type=int, metavar="ROW", help="the row of column names, or 0 for none")
        add("--decimal", choices=[".", ","], metavar="MARK", help="the decimal mark, . or ,")
        add("--lang", choices=words.LANGUAGES, default="en", help="en, or zh for Chinese (中文)")
        add("--overwrite", action="store_true", help="replace earlier output")
    return top


def _fit(**options: Any) -> None:
    from annlab.tables.run import OUTPUTS, fit_table

    print(fit_table(**options))
    print(say("wrote", say("and").join(str(Path(options["out"], name)) for name in OUTPUTS)))


def _predict(model: Path, source: Path, out: Path, overwrite: bool, **reading: Any) -> None:
    from annlab.tables import TableModel, files, load

    model = model / "model.json" if model.is_dir() else model
    if out.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise ValueError(f"Predictions are written as CSV. Use --out {out.with_suffix('.csv')}")
    (out,) = files.check([out], [model.expanduser(), source.expanduser()], overwrite)
    loaded = load(model)
    if not isinstance(loaded, TableModel):
        raise ValueError(
            f"{model} holds an estimator but does not describe a table's columns. Use annlab.load "
            "in Python, or make the model with annlab fit."
        )
    rows = loaded.annotate(source, **reading)
    files.write({out: files.as_csv(rows)})
    counts = say("predicted rows", len(rows), *(rows.iloc[:, -2:] != "").sum())
    print(*rows.attrs["notes"], counts, say("wrote", out), sep="\n")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a console may lack a column name's characters
        sys.stdout.reconfigure(errors="backslashreplace")
    options: dict[str, Any] = vars(parser().parse_args(arguments))
    try:
        with words.speaking(options.pop("lang")):
            options.pop("run")(**options)
    except KeyboardInterrupt:
        print("annlab: interrupted.", file=sys.stderr)
        return 130
    except OSError as error:
        name = error.filename2 or error.filename
        message = f"{name}: {error.strerror}." if name else str(error)
    except MemoryError:
        message = "There is not enough memory. Use fewer rows or columns."
    except (ValueError, ArithmeticError) as error:
        message = str(error)
    else:
        return 0
    print(f"annlab: {message}", file=sys.stderr)
    return 1
