"""Rules as IF–THEN sentences, which hold every number that the model computes with."""

from collections.abc import Sequence
from functools import partial, reduce

import numpy as np

from annlab.core.checks import Array
from annlab.core.fuzzy import ANY, Premises
from annlab.words import RULES

say = RULES.say


def number(value: float, digits: int, scale: float | None = None) -> str:
    """Round so that a number the size of ``scale`` would keep this many digits.

    A year of 2021.37 that matters to within a few months thus keeps its decimals.
    """
    size = abs(scale or value)
    if not size:
        return "0"
    return f"{round(float(value), digits - 1 - int(np.floor(np.log10(size)))) + 0.0:.15g}"


def sentence(condition: str, conclusions: Sequence[str]) -> str:
    return say("rule", condition, _joined("and", conclusions))


def _joined(by: str, parts: Sequence[str]) -> str:
    return reduce(partial(say, by), parts) if parts else say("anything")


def conditions(
    premises: Premises, columns: Sequence[str], names: Sequence[str], digits: int
) -> list[str]:
    """The IF half of each rule."""
    clauses, steepness = [], premises.steepness
    for s, (c, width) in enumerate(zip(premises.centres, premises.widths, strict=True)):
        centre = number(c, digits, min(width, max(abs(c), width / 10)))
        sizes = [width] if steepness is None else [width, steepness[s]]
        shape = say(premises.membership, *(number(size, digits) for size in sizes))
        words = (
            say("named set", names[s], centre, shape)
            if names[s]
            else say("unnamed set", centre, shape)
        )
        clauses.append(say("is", columns[premises.inputs[s]], words))
    return [_joined("and", [clauses[s] for s in rule if s != ANY]) for rule in premises.rules]


def shared(
    target: str, names: Sequence[str], beta: Array, confidences: Array, digits: int
) -> str:  # fmt: skip
    """Such as "y is low (2) with confidence 0.8, medium (5) with confidence 0.2"."""
    if not np.ptp(beta):
        return f"{target} = {beta[0]:.15g}"
    parts = [
        say("confidence", names[j], number(beta[j], digits, np.diff(beta).min()), share)
        for j in np.argsort(-confidences)
        if (share := number(confidences[j], digits + 1, 1)) != "0"
    ]
    return say("is", target, _joined("comma", parts))


def linear(
    target: str, columns: Sequence[str], slopes: Array, through: tuple[Array, float, float],
    digits: int,
) -> str:  # fmt: skip
    """Such as "y = 3 + 2 × x1 - 5 × x2". ``through`` is a typical x, its y, and y's spread.

    The constant makes up for the rounding of the slopes at that x, which may be far from 0.
    """
    x, y, spread = through
    rounded = np.array([float(number(slope, digits)) for slope in slopes])
    terms = [
        f" {'-' if slope < 0 else '+'} {abs(slope):.15g} × {column}"
        for slope, column in zip(rounded, columns, strict=True)
        if slope
    ]
    return f"{target} = {number(y - rounded @ x, digits if spread else 15, spread)}{''.join(terms)}"
