"""Validate each kind of model, keep the best, and test it once."""

from typing import Any

import numpy as np
import pandas as pd
from tqdm import tqdm

from annlab.core import DivergenceError, History
from annlab.estimators.fuzzy import ANFISRegressor, FNNRegressor
from annlab.estimators.mlp import MLPClassifier, MLPRegressor
from annlab.estimators.rbf import RBFClassifier, RBFRegressor
from annlab.progress import showing
from annlab.tables.baseline import LinearClassifier, LinearRegressor
from annlab.tables.model import TableModel
from annlab.tables.problem import Problem
from annlab.words import say

MODELS: dict[str, dict[str, type]] = {
    "regression": {
        "linear": LinearRegressor,
        "mlp": MLPRegressor,
        "rbf": RBFRegressor,
        "fnn": FNNRegressor,
        "anfis": ANFISRegressor,
    },
    "classification": {"linear": LinearClassifier, "mlp": MLPClassifier, "rbf": RBFClassifier},
}
FUZZY_INPUTS = 12  # with more, rules are too long to read
MARGIN = 0.01  # a network must cut the baseline's error by this share
FEW_TEST_ROWS = 30


def compare(
    problem: Problem, asked: str | None, progress: bool
) -> tuple[TableModel, dict[str, Any], pd.DataFrame, dict[str, History]]:
    """Return the kept model, the results for ``metrics.json``, its test answers, and the curves."""
    names, groups = _suitable(problem, asked), problem.groups()
    (fitted, tested), splits = problem.splits(groups)
    if repeats := int(len(groups) - groups.max() - 1):
        problem.notes.append(say("repeats", repeats))
    if len(tested) < FEW_TEST_ROWS:
        problem.notes.append(say("few rows", len(tested)))
    models: dict[str, TableModel] = {}  # the latest fit of each kind
    steps = len(names) * len(splits) + 2
    hidden = {} if progress else {"disable": True}  # otherwise TQDM_DISABLE has its say
    with showing(progress), tqdm(total=steps, unit=say("fits"), leave=False, **hidden) as bar:

        def answer(name: str, fit_on: np.ndarray, held: np.ndarray) -> pd.DataFrame:
            bar.set_description(say(name))
            models[name] = problem.fit(MODELS[problem.task][name], fit_on)
            bar.update()
            return problem.answers(models[name], held)

        validation = {}
        for name in names:
            try:
                validation[name] = pd.concat([answer(name, *split) for split in splits])
            except (ValueError, DivergenceError) as error:
                if name in ("linear", asked):
                    raise
                problem.notes.append(say("failed", say(name), error))
        losses = {name: problem.loss(answers) for name, answers in validation.items()}
        best = min(list(losses)[1:], key=losses.__getitem__, default="linear")
        beaten = losses[best] < (1 - MARGIN) * losses["linear"]
        kept = best if beaten or asked else "linear"
        test = {name: answer(name, fitted, tested) for name in dict.fromkeys(["linear", kept])}
    confirmed = problem.loss(test[kept]) < problem.loss(test["linear"])
    results = {
        "model": kept,
        "beats_baseline": {"validation": beaten, "test": confirmed},
        "rows": {"training": len(fitted), "test": len(tested)},
        "folds": len(splits),
        "validation": {name: problem.scores(answers) for name, answers in validation.items()},
        "test": {name: problem.scores(answers) for name, answers in test.items()},
    }
    curves = {name: getattr(models[name].estimator, "history_", None) for name in validation}
    return models[kept], results, test[kept], {name: h for name, h in curves.items() if h}


def _suitable(problem: Problem, asked: str | None) -> list[str]:
    """The baseline, and then the networks to compare with it."""
    names = list(MODELS[problem.task])
    if asked is None:
        return names if problem.width() <= FUZZY_INPUTS else names[:3]
    if asked not in names[1:]:
        choices = ", ".join(names[1:])
        raise ValueError(f"For {problem.task}, the model is one of {choices}, not {asked!r}.")
    return ["linear", asked]
