"""Accuracy with no arguments, on raw data."""

import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from joblib import Parallel, delayed
from sklearn.base import is_classifier
from sklearn.linear_model import RidgeCV
from sklearn.metrics import accuracy_score, root_mean_squared_error
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import annlab
from benchmarks import tables
from benchmarks.timing import Row

# The tuned back-propagation of Hernández-Lobato and Adams (2015), as test RMSE
TUNED_BP = {"concrete": 5.98, "energy": 1.10, "yacht": 1.18, "red wine": 0.645}


def _trial(model: Any, split: tables.Split) -> tuple[float, float]:
    X, y, X_test, y_test = split
    start = time.process_time()
    model.fit(X, y)
    seconds = time.process_time() - start
    metric = accuracy_score if is_classifier(model) else root_mean_squared_error
    return metric(y_test, model.predict(X_test)), seconds


def trials(name: str, splits: Iterable[tables.Split]) -> np.ndarray:
    """Return each split's score, and each one's CPU seconds. Split k uses random_state=k."""
    kind = getattr(annlab, name)
    jobs = (delayed(_trial)(kind(random_state=k), split) for k, split in enumerate(splits))
    return np.transpose(Parallel(n_jobs=-1)(jobs))


def against_ridge(name: str) -> Iterator[Row]:
    ridge = make_pipeline(StandardScaler(), RidgeCV(np.logspace(-3, 4, 30)))
    for kind, splits in tables.nearly_linear().items():
        baseline = [_trial(ridge, split)[0] for split in splits]
        worse = np.mean(trials(name, splits)[0] / baseline) - 1
        yield Row(f"{name}, {kind}", f"{worse:+.1%} RMSE against ridge", "+10%", worse <= 0.1)


def on_tables(name: str, targets: dict[str, Any], limit: float, data: Path | None) -> Iterator[Row]:
    """Mean RMSE or accuracy on the public tables. A target of None only reports the figure."""
    if data is None:
        return
    classify = name.endswith("Classifier")
    splits = (
        tables.classification(data)
        if classify
        else {
            table: list(tables.splits(*columns))
            for table, columns in tables.regression(data).items()
        }
    )
    for table, target in targets.items():
        score, seconds = trials(name, splits[table]).mean(axis=1)
        row = Row(f"{name}, {table}", f"{score:.4g} in {seconds:.1f} s")
        if target is not None:
            good = score >= target if classify else score <= target
            row = Row(*row[:2], f"{target:g} in {limit} s", good and seconds <= limit)
        yield row
