"""Save and load models as versioned JSON (docs/model-format.md). Loading runs no code.

Every release must open version 1 files, and give the same answers from them.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import is_classifier
from sklearn.utils.validation import check_is_fitted

from annlab import __version__
from annlab.estimators.base import Estimator
from annlab.estimators.fuzzy import ANFISRegressor, FNNRegressor
from annlab.estimators.mlp import MLPClassifier, MLPRegressor
from annlab.estimators.rbf import RBFClassifier, RBFRegressor
from annlab.estimators.scaling import Scaling
from annlab.tables import files
from annlab.tables import model_parts as parts
from annlab.tables.baseline import LinearClassifier, LinearRegressor
from annlab.tables.model import Category, Number, TableModel
from annlab.tables.model_parts import Part, array, texts

FORMAT, VERSION = "annlab model", 1
KINDS: dict[str, tuple[Any, Any, Any]] = {
    "linear_regressor": (LinearRegressor, parts.write_linear, parts.read_linear),
    "linear_classifier": (LinearClassifier, parts.write_linear, parts.read_linear),
    "mlp_regressor": (MLPRegressor, parts.write_mlp, parts.read_mlp),
    "mlp_classifier": (MLPClassifier, parts.write_mlp, parts.read_mlp),
    "rbf_regressor": (RBFRegressor, parts.write_rbf, parts.read_rbf),
    "rbf_classifier": (RBFClassifier, parts.write_rbf, parts.read_rbf),
    "fnn_regressor": (FNNRegressor, parts.write_fnn, parts.read_fnn),
    "anfis_regressor": (ANFISRegressor, parts.write_anfis, parts.read_anfis),
}
LABEL_TYPES: dict[str, Any] = {"text": str, "object": object} | {
    np.dtype(code).name: np.dtype(code) for code in "?bhiqBHIQefd"
}


def save(model: Estimator | TableModel, path: str | Path, *, overwrite: bool = False) -> None:
    """Write a fitted annlab estimator, or the ``model`` of a ``fit_table`` run, as JSON.

    An earlier model file is replaced. Any other file, or the model of a run that ``annlab fit``
    wrote, is replaced only if ``overwrite`` is true.
    """
    path = Path(path).expanduser()
    of_a_run = path.name == "model.json" and path.with_name("metrics.json").exists()
    if path.is_file() and not overwrite and not of_a_run:
        with path.open("rb") as file:
            start = file.read(100)
        overwrite = not start or f'"format": "{FORMAT}"'.encode() in start
    files.check([path], [], overwrite)
    files.write({path: dumps(model)})


def load(path: str | Path) -> Any:
    """Return the estimator or ``TableModel`` that ``save`` or ``annlab fit`` wrote."""
    try:
        document = json.loads(Path(path).expanduser().read_bytes())
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path} is damaged, or is not an annlab model file ({error}).") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ValueError(f"{path} is not an annlab model file. Those come from fit or save.")
    version, kind = document.get("version"), document.get("kind")
    if isinstance(version, int) and version > VERSION:
        raise ValueError(
            f"{path} is in version {version} of the format, which is newer than this annlab reads "
            f"(version {VERSION}). Update annlab."
        )
    if not isinstance(kind, str) or kind not in KINDS:
        raise ValueError(f"{path} is damaged, or needs a newer annlab: its kind is {kind!r}.")
    try:
        if version != VERSION:
            raise ValueError(f"its version is {version!r}")
        return _read(document)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error).rstrip(".")
        raise ValueError(f"{path} is damaged: {cause}. Save the model again.") from None


def dumps(model: Estimator | TableModel) -> str:
    estimator = model.estimator if isinstance(model, TableModel) else model
    kind = next((kind for kind, (cls, _, _) in KINDS.items() if type(estimator) is cls), None)
    if kind is None:
        raise TypeError(
            f"A {type(estimator).__name__} cannot be saved. Give one of annlab's estimators, or "
            "the .model of what fit_table returned."
        )
    check_is_fitted(estimator)
    document = {
        "format": FORMAT,
        "version": VERSION,
        "written_by": f"annlab {__version__}",
        "kind": kind,
        "settings": estimator.get_params(),
        "summary": {"rows": estimator.row_counts_, "choices": estimator.choices_},
        "table": _write_table(model) if isinstance(model, TableModel) else None,
        "inputs": {
            "names": getattr(estimator, "feature_names_in_", None),
            **estimator.x_scaling_._asdict(),
        },
        "outputs": _write_outputs(estimator),
        "network": KINDS[kind][1](estimator),
    }
    encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_plain).encode
    return "{\n" + ",\n".join(f'"{k}": {encode(v)}' for k, v in document.items()) + "\n}\n"


def _plain(value: Any) -> Any:
    if isinstance(value, np.random.RandomState | np.random.Generator):
        return None  # its state has moved on since the fit
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, np.ndarray | np.generic | pd.DataFrame | pd.Series | Sequence):
        return np.asarray(value).tolist()
    raise TypeError(f"{value!r} cannot be saved. Settings must be numbers, text, lists or dicts.")


def _read_scaling(part: Part) -> Scaling:
    centre = array(part["centre"], None)
    return Scaling(centre, array(part["factor"], len(centre)))


def _write_outputs(estimator: Any) -> Part:
    if not is_classifier(estimator):
        return {"shape": estimator.y_shape_, **estimator.y_scaling_._asdict()}
    several = estimator.multilabel_
    dtype = np.dtype(estimator.label_type_) if several else estimator.classes_.dtype
    name = "text" if dtype.kind == "U" else dtype.name
    if name not in LABEL_TYPES:
        raise TypeError(f"Classes of the type {name} cannot be saved. Use numbers or text.")
    return {"classes": estimator.classes_, "type": name, "multilabel": several}


def _read_outputs(estimator: Any, part: Part) -> int:
    """Return how many outputs the network has."""
    if not is_classifier(estimator):
        estimator.y_shape_ = tuple(array(part["shape"], None, whole=True).tolist())
        estimator.y_scaling_ = _read_scaling(part)
        return len(estimator.y_scaling_.centre)
    dtype, estimator.multilabel_ = LABEL_TYPES[part["type"]], bool(part["multilabel"])
    if not all(isinstance(label, str | int | float) for label in part["classes"]):
        raise ValueError("a class is neither a number nor text")
    estimator.classes_ = np.array(part["classes"], int if estimator.multilabel_ else dtype)
    if estimator.multilabel_:
        estimator.label_type_ = np.dtype(dtype).str
    return len(estimator.classes_)


def _write_table(model: TableModel) -> Part:
    types = {Number: "number", Category: "category"}
    columns = [{"type": types[type(column)], **vars(column)} for column in model.columns]
    return {"targets": model.targets, "columns": columns}


def _read_column(part: Part) -> Number | Category:
    (name,) = texts([part["name"]])
    if part["type"] == "number":
        return Number(name, *array([part["fill"], part["low"], part["high"]], 3).tolist())
    if part["type"] != "category" or part["fill"] not in texts(part["levels"]):
        raise ValueError(f"the column {name!r} is not described properly")
    return Category(name, part["fill"], part["levels"], bool(part["exact"]))


def _read(document: Part) -> Any:
    cls, _, read_network = KINDS[document["kind"]]
    settings, inputs, table = dict(document["settings"]), document["inputs"], document["table"]
    if isinstance(settings.get("hidden"), list):
        settings["hidden"] = tuple(settings["hidden"])
    estimator = cls(**settings)
    summary = document.get("summary", {"rows": {}, "choices": {}})
    estimator.row_counts_, estimator.choices_ = dict(summary["rows"]), dict(summary["choices"])
    estimator.x_scaling_ = _read_scaling(inputs)
    estimator.n_features_in_ = M = len(estimator.x_scaling_.centre)
    P = _read_outputs(estimator, document["outputs"])
    read_network(estimator, document["network"], M, P)
    answer = estimator.predict(estimator.x_scaling_.centre[None])  # the networks check the rest
    if inputs["names"] is not None:
        estimator.feature_names_in_ = np.array(texts(inputs["names"], M), dtype=object)
    if table is None:
        return estimator
    columns = [_read_column(part) for part in table["columns"]]
    if [name for column in columns for name in column.inputs] != inputs["names"]:
        raise ValueError("the columns do not match the network's inputs")
    return TableModel(columns, texts(table["targets"], answer.size), estimator)
