"""The names of fuzzy sets, and rules that a user writes with them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from annlab.core.checks import Array, as_numbers
from annlab.core.fuzzy import ANY
from annlab.words import LANGUAGES, RULES, speaking

Vocabulary = dict[str, list[str]]  # for each column, its sets' names from lowest to highest
EXAMPLE = "IF x1 is low AND x2 is high THEN y is medium"
# A rule may be written in either language: the whole sentence, and its words for "is" and "and".
GRAMMARS = (
    (r"(?i)if\s+(.+?),?\s+then\s+(.+?)\.?", r"\s+(?i:is)\s+", r"\s+(?i:and)\s+"),
    (
        r"(?:如果|若)\s*(.+?)\s*(?:[，,]\s*(?:则|那么)|(?<![规准原法])则|那么)\s*(.+?)[。.]?",
        r"\s*[为是]\s*",
        r"[\s，,]*(?:并且|而且|且)\s*",
    ),
)


def set_names(count: int, language: str | None = None) -> list[str]:
    """low, medium, high and so on."""
    with speaking(language):
        if count > 7:
            return [RULES.say("level", n + 1) for n in range(count)]
        low, high = (RULES[side].split(", ")[: count // 2] for side in ("lows", "highs"))
        return low[::-1] + [RULES["medium"]] * (count % 2) + high


def own_sets(sets: Any, columns: Sequence[str]) -> tuple[Vocabulary, dict[str, Array]]:
    """Check the ``sets`` argument. Return the names that it gives, and the peaks."""
    names: Vocabulary = {}
    peaks = {}
    if sets is not None and not isinstance(sets, Mapping):
        raise ValueError('sets must be a dict, such as {"x1": ["cold", "warm", "hot"]}.')
    for column, given in (sets or {}).items():
        if column not in columns:
            raise ValueError(f"sets names {column!r}, but the columns are: {', '.join(columns)}.")
        words = list(given) if isinstance(given, Mapping | list | tuple) else []
        if len({word.casefold() for word in words if isinstance(word, str)}) < max(len(words), 2):
            raise ValueError(
                f"Give {column!r} two or more different set names, as in ['cold', 'hot'], or names "
                f"with their peaks, as in {{'cold': 10, 'hot': 30}}, not {given!r}."
            )
        if isinstance(given, Mapping):
            values = as_numbers(list(given.values()), f"The peaks of {column!r}")
            if len(np.unique(values)) < len(words):
                raise ValueError(f"Two sets of {column!r} share a peak. Move one.")
            words, peaks[column] = [words[n] for n in np.argsort(values)], np.sort(values)
        names[column] = words
    return names, peaks


def read_rules(text: Any, inputs: Vocabulary, outputs: Vocabulary) -> tuple[np.ndarray, np.ndarray]:
    """Return the set that each rule names for each input, and for each output, or ANY."""
    lines = text.splitlines() if isinstance(text, str) else list(np.ravel(text))
    halves = []
    for line in filter(None, (str(line).strip() for line in lines)):
        for sentence, *links in GRAMMARS:
            if match := re.fullmatch(sentence, line):
                halves.append(
                    (_read_half(match[1], inputs, *links), _read_half(match[2], outputs, *links))
                )
                break
        else:
            raise ValueError(
                f'Cannot read the rule "{line}". Write it like "{EXAMPLE}", or like '
                '"如果 x1 为低且 x2 为高，则 y 为中".'
            )
    if not halves:
        raise ValueError(f'start holds no rule. Leave it out, or write rules like "{EXAMPLE}".')
    conditions, conclusions = zip(*halves, strict=True)
    return np.array(conditions), np.array(conclusions)


def _read_half(text: str, vocabulary: Vocabulary, is_: str, and_: str) -> list[int]:
    """Columns are matched by their whole names, which may themselves hold "and" or "is"."""
    columns = "|".join(map(re.escape, sorted(vocabulary, key=len, reverse=True)))
    clause = re.compile(rf"({columns}){is_}(.+?)(?:{and_}(?=.+{is_})|$)")
    chosen = dict.fromkeys(vocabulary, ANY)
    while text:
        if not (match := clause.match(text)):
            raise ValueError(
                f'Cannot read "{text}". Write "COLUMN is SET", where COLUMN is one of: '
                f"{', '.join(vocabulary)}."
            )
        column, known = match[1], _places(vocabulary[match[1]])
        if (word := _plain(match[2])) not in known:
            raise ValueError(
                f'{column} has no set "{match[2]}". Its sets are: {", ".join(vocabulary[column])}. '
                "Name your own with sets=. In place of OR or NOT, write a rule for each case."
            )
        if chosen[column] != ANY:
            raise ValueError(f"A rule names {column} twice. Write a rule for each of its sets.")
        chosen[column], text = known[word], text[match.end() :]
    return list(chosen.values())


def _plain(name: str) -> str:
    return " ".join(name.casefold().split())


def _places(names: list[str]) -> dict[str, int]:
    """Each name's place. The default names are understood in every language."""
    defaults = [set_names(len(names), language) for language in LANGUAGES]
    spellings = defaults if names in defaults else [names]
    return {_plain(name): k for spelling in spellings for k, name in enumerate(spelling)}


def grid_conclusions(rules: np.ndarray, conditions: np.ndarray, values: Array) -> Array:
    """For each rule of a grid, the mean value that the written rules which cover it conclude.

    ``values`` has a row for each written rule. NaN, here or in the answer, means "unstated".
    """
    covers = np.array([((rules == row) | (row == ANY)).all(axis=1) for row in conditions], float)
    with np.errstate(invalid="ignore"):
        return covers.T @ np.nan_to_num(values) / (covers.T @ ~np.isnan(values))
