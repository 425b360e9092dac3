"""From a table as it was read to clean rows, with a note of everything that was changed."""

from typing import Any

import numpy as np
import pandas as pd

from annlab.tables import columns
from annlab.tables.model import words
from annlab.tables.problem import Problem
from annlab.words import listed, rows_at, say

MAX_INPUTS, MAX_NUMBERS = 2000, 20_000_000  # once categories are coded


def prepare(
    table: pd.DataFrame,
    targets: Any,
    ignore: Any,
    categorical: Any,
    task: str | None,
    ordered: bool | str,
    seed: int,
) -> Problem:
    """Check the arguments of ``fit_table``, and apply them to the table."""
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise ValueError(f"The seed must be a whole number from 0 up, not {seed!r}.")
    notes = list(table.attrs["notes"])
    targets, ignore, categorical = (
        columns.find_all(names, table) for names in (targets, ignore, categorical)
    )
    if ordered:
        dates = (name for name in table.columns if columns.is_date(table[name]))
        time = columns.find(ordered, table) if isinstance(ordered, str) else next(dates, None)
        notes.append(say("file order") if time is None else say("time order", time))
        table = table if time is None else table.iloc[columns.time_order(table[time])]
    if not targets or set(targets) & set(ignore):
        raise ValueError(f"Name a target that is not ignored, among {listed(table.columns)}.")
    for name in targets:
        if table[name].nunique() < 2:
            state = "has the same value in every row" if table[name].count() else "is empty"
            raise ValueError(f"The target {name!r} {state}, so there is nothing to learn.")
        if columns.is_date(table[name]) and table[name].dtype.kind not in "if":
            raise ValueError(f"The target {name!r} holds dates. Turn them into a number of days.")
    known = table[targets].notna().all(axis=1).to_numpy()
    if not known.all():
        notes.append(say("no target", (~known).sum(), rows_at(table.index[~known])))
    table = table[known]
    task = _task(table[targets], categorical, task, notes)
    inputs, left_out = columns.choose_inputs(table, targets, ignore, categorical)

    clean, categories = {}, {}
    for name in inputs + targets:
        column, exact = table[name], name in categorical
        if task == "regression" if name in targets else columns.is_quantity(column) and not exact:
            cure = " If it holds categories, name it with --categorical; to drop it, with --ignore."
            clean[name] = columns.numbers(column, cure * (name in inputs))
            continue
        clean[name], categories[name] = words(column, exact), exact
        if clean[name].nunique() < column.nunique():
            notes.append(say("spellings", name))
        if name in targets and column.dtype.kind in "if" and (column % 1 == 0).all():
            clean[name] = column.astype("int64")
        if (count := clean[name].nunique()) > columns.MAX_LEVELS:
            raise ValueError(
                f"{name!r} has {count:,} different values, and the limit for classes or categories "
                f"is {columns.MAX_LEVELS}. Is it a quantity, or an identifier?"
            )
    table = pd.DataFrame(clean)
    notes += columns.cautions(table, inputs, targets)
    problem = Problem(
        table, inputs, targets, categories, task, bool(ordered), int(seed), left_out, notes
    )
    if (count := problem.width()) > MAX_INPUTS or count * len(table) > MAX_NUMBERS:
        raise ValueError(
            f"That is {len(table):,} rows of {count:,} inputs. The limits are {MAX_INPUTS:,} "
            f"inputs and {MAX_NUMBERS:,} for rows × inputs. Use fewer rows, or --ignore columns."
        )
    return problem


def _task(targets: pd.DataFrame, categorical: list[str], task: str | None, notes: list[str]) -> str:
    first = targets.iloc[:, 0]
    if task is None:
        classes = first.name in categorical or columns.looks_like_classes(first)
        task = "classification" if classes and targets.shape[1] == 1 else "regression"
        few = first.nunique() <= min(10, len(first) / 2)
        if few and first.dtype.kind in "if" and targets.shape[1] == 1:
            notes.append(say(f"guessed {task}", first.name, first.nunique()))
    if task not in ("regression", "classification"):
        raise ValueError(f"The task must be 'regression' or 'classification', not {task!r}.")
    if task == "classification" and targets.shape[1] > 1:
        raise ValueError("Classification takes one target. Fit each of them in turn.")
    return task
