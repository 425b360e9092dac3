"""How each family's fitted network is laid out in a model file (docs/model-format.md).

The keys are a promise to every saved file. If an attribute is renamed, only this code changes.
"""

from typing import Any

import numpy as np

from annlab.core import MLP, History
from annlab.core.checks import Array
from annlab.estimators.fuzzy import ANFISRegressor, FNNRegressor
from annlab.estimators.fuzzy.base import FuzzyRegressor
from annlab.estimators.mlp.estimator import BaseMLP
from annlab.estimators.rbf.estimator import BaseRBF
from annlab.tables.baseline import LinearClassifier, LinearRegressor

Part = dict[str, Any]


def array(values: Any, *shape: int | None, whole: bool = False) -> Array:
    """Finite numbers of this shape. None stands for any length."""
    found = np.array(values)
    fits = found.ndim == len(shape) and all(
        n in (None, m) for n, m in zip(shape, found.shape, strict=True)
    )
    if not fits or (found.size and found.dtype.kind not in ("i" if whole else "if")):
        raise ValueError(f"expected numbers of the shape {shape}, but found {str(values)[:40]}")
    if not np.isfinite(found).all():
        raise ValueError("a number is not finite")
    return found.astype(int if whole else float)


def texts(values: Any, count: int | None = None) -> list[str]:
    listed = isinstance(values, list) and count in (None, len(values))
    if not listed or not all(isinstance(value, str) for value in values):
        raise ValueError(f"expected a list of names, but found {str(values)[:40]}")
    return list(values)


def _write_net(net: MLP) -> Part:
    return {
        "activation": net.activation.name,
        "output": net.output.name,
        "loss": net.loss.name,
        "members": [
            [{"weights": W, "biases": b} for W, b in zip(*net.unpack(params), strict=True)]
            for params in np.atleast_2d(net.params)
        ],
    }


def _read_net(part: Part, M: int, P: int) -> MLP:
    options = part["activation"], part["output"], part["loss"]
    members = [
        MLP.from_weights(
            [array(layer["weights"], None, None) for layer in layers],
            [array(layer["biases"], len(layer["weights"][0])) for layer in layers],
            *options,
        )
        for layers in part["members"]
    ]
    sizes = members[0].sizes
    if (sizes[0], sizes[-1]) != (M, P) or any(net.sizes != sizes for net in members):
        raise ValueError("the layers do not match the inputs and outputs")
    if len(members) == 1:
        return members[0]
    stack = MLP(sizes, *options, n_networks=len(members))
    stack.params = np.array([net.params for net in members])
    return stack


def _write_history(history: History) -> Part:
    def curve(errors: Any) -> Any:
        return None if errors is None else np.where(np.isfinite(errors), errors, None)

    return {
        "error": curve(history.error),
        "validation": curve(history.validation),
        "epochs": history.epochs,
        "best_epoch": history.best_epoch,
        "reason": history.reason,
    }


def _read_history(part: Part) -> History:
    held = None if part["validation"] is None else np.array(part["validation"], float)
    ends = (part[name] for name in ("epochs", "best_epoch", "reason"))
    each = (np.array(end) if isinstance(end, list) else end for end in ends)
    return History(np.array(part["error"], float), held, None, *each)


def write_linear(model: LinearRegressor | LinearClassifier) -> Part:
    return {"weights": model.network_.weights[0], "biases": model.network_.biases[0]}


def read_linear(model: LinearRegressor | LinearClassifier, part: Part, M: int, P: int) -> None:
    output = "softmax" if hasattr(model, "classes_") else "linear"
    W, b = array(part["weights"], M, P), array(part["biases"], P)
    model.network_ = MLP.from_weights([W], [b], output=output)


def write_mlp(model: BaseMLP) -> Part:
    share, linear = getattr(model, "mixture_", (1.0, None))
    return {
        "committee": _write_net(model.network_),
        "linear": None if linear is None else _write_net(linear),
        "committee_share": share,
        "trainer": model.trainer_,
        "history": _write_history(model.history_),
    }


def read_mlp(model: BaseMLP, part: Part, M: int, P: int) -> None:
    model.network_ = _read_net(part["committee"], M, P)
    if part["linear"] is not None:
        model.mixture_ = float(array(part["committee_share"])), _read_net(part["linear"], M, P)
    model.trainer_, model.history_ = part["trainer"], _read_history(part["history"])


def write_rbf(model: BaseRBF) -> Part:
    return {
        "basis": model.basis,
        "normalised": bool(model.normalize),
        "centres": model.scaled_centers_,
        "widths": model.widths_,
        "weights": model.weights_,
        "biases": model.bias_,
        "ridge": model.ridge_,
        "method": model.method_,
    }


def read_rbf(model: BaseRBF, part: Part, M: int, P: int) -> None:
    model.basis, model.normalize = part["basis"], bool(part["normalised"])
    model.scaled_centers_ = T = array(part["centres"], None, M)
    model.centers_, model.widths_ = model.x_scaling_.undo(T), array(part["widths"], len(T))
    model.weights_, model.bias_ = array(part["weights"], len(T), P), array(part["biases"], P)
    model.ridge_, model.method_ = float(array(part["ridge"])), part["method"]


SET_ROWS = ("centres", "log_widths", "log_steepness")


def _write_fuzzy(model: FuzzyRegressor) -> Part:
    return {
        "membership": model.membership_,
        "set_inputs": model.set_inputs_,
        "sets": dict(zip(SET_ROWS, model.sets_, strict=False)),
        "rules": model.antecedents_,
        "initial_sets": dict(zip(SET_ROWS, model.initial_sets_, strict=False)),
        "input_means": model.x_middle_,
        "names": {
            "inputs": model.input_names_,
            "outputs": model.target_names_,
            "sets": model.set_names_,
            "output_sets": model.output_set_names_,
        },
        "history": _write_history(model.history_),
    }


def _read_fuzzy(model: FuzzyRegressor, part: Part, M: int, P: int) -> None:
    model.membership_, names = part["membership"], part["names"]
    model.set_inputs_ = array(part["set_inputs"], None, whole=True)
    count, rows = len(model.set_inputs_), SET_ROWS[: 3 if model.membership_ == "bell" else 2]
    model.sets_, model.initial_sets_ = (
        np.array([array(part[which][row], count) for row in rows])
        for which in ("sets", "initial_sets")
    )
    model.antecedents_ = array(part["rules"], None, M, whole=True)
    model.x_middle_, model.history_ = array(part["input_means"], M), _read_history(part["history"])
    model.input_names_, model.target_names_ = texts(names["inputs"], M), texts(names["outputs"], P)
    model.set_names_ = texts(names["sets"], count)
    model.output_set_names_ = [texts(own) for own in names["output_sets"]]


def write_fnn(model: FNNRegressor) -> Part:
    own = {"output_sets": model.output_sets_, "conclusions": model.rule_means_}
    return own | _write_fuzzy(model)


def read_fnn(model: FNNRegressor, part: Part, M: int, P: int) -> None:
    _read_fuzzy(model, part, M, P)
    model.output_sets_ = array(part["output_sets"], P, None)
    model.rule_means_ = array(part["conclusions"], len(model.antecedents_), P)


def write_anfis(model: ANFISRegressor) -> Part:
    return {"coefficients": model.coefficients_} | _write_fuzzy(model)


def read_anfis(model: ANFISRegressor, part: Part, M: int, P: int) -> None:
    _read_fuzzy(model, part, M, P)
    model.coefficients_ = array(part["coefficients"], len(model.antecedents_), M + 1, P)
