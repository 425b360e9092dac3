"""The reader's language, and the catalogue of words for each (``en.toml`` and ``zh.toml``)."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

LANGUAGES = ("en", "zh")
IN_FILE = "row of the file"  # the name of an index that holds a spreadsheet's row numbers
_HAN, _MARK = "[\u3400-\u9fff]", "[\u3000-\u303f\uff00-\uffef“”]"
_NEEDLESS_SPACE = re.compile(f"(?<={_HAN})\0(?={_HAN})|(?<={_MARK})\0|\0(?={_MARK})")
_language = "en"


def current() -> str:
    return _language


def choose(language: str) -> None:
    """Set the language for the whole process."""
    global _language
    if language not in LANGUAGES:
        raise ValueError(f'The language must be "en" or "zh" (Chinese), not {language!r}.')
    _language = language


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Use this language for a while. None keeps the current one."""
    before = _language
    choose(before if language is None else language)
    try:
        yield
    finally:
        choose(before)


@cache
def phrases(language: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(files(__name__).joinpath(f"{language}.toml").read_text(encoding="utf-8"))


class Catalogue:
    """One section of the catalogue, in whichever language is current when a phrase is asked for."""

    def __init__(self, section: str) -> None:
        self.section = section

    def __getitem__(self, phrase: str) -> str:
        return phrases(_language)[self.section][phrase]

    def say(self, phrase: str, *values: Any) -> str:
        """Fill in a phrase. Chinese keeps a space beside a Latin word, but not within itself."""
        if _language == "en":
            return self[phrase].format(*values)
        text = self[phrase].replace(" ", "\0").format(*values)  # the values keep their own spaces
        return _NEEDLESS_SPACE.sub("", text).replace("\0", " ")


DRAWING, PROGRESS, RULES = Catalogue("viz"), Catalogue("progress"), Catalogue("rules")
SUMMARY = Catalogue("summary")
say = Catalogue("tables").say  # for the report, the summary and the commands


def listed(items: Iterable[Any], most: int = 80) -> str:
    """Names in quotation marks, or numbers, parted by commas."""
    shown = [say("quoted", item) if isinstance(item, str) else str(item) for item in items]
    return say("and").join(shown[:most] + ["…"] * (len(shown) > most))


def rows_at(index: "pd.Index") -> str:
    """A file's rows go by the numbers that a spreadsheet shows, and a data frame's by its index."""
    return say("in file" if index.name == IN_FILE else "in frame", listed(index, 10))
