"""The glossary: the book's terms, their other names, and the places that teach them.

A row of book/glossary.csv has five columns:

1. the English term, with any note in brackets;
2. the Chinese term;
3. its rivals, parted by 、: Chinese names that the Chinese edition must not use;
4. any other names, in either language, parted by semicolons;
5. the label of the lesson or section that teaches it.

Search copes by itself with hyphens, plurals and American spellings, so those need no listing.
"""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

from publish import ROOT

FILE = ROOT / "book" / "glossary.csv"


@dataclass(frozen=True)
class Term:
    english: str
    chinese: str
    rivals: list[str]
    synonyms: list[str]
    label: str

    def name(self, language: str) -> str:
        """What an edition calls it, without a note such as "(of a classifier)"."""
        return self.chinese if language == "zh" else re.sub(r" \(.*\)$", "", self.english)

    @property
    def names(self) -> list[str]:
        names = [self.name("en"), self.name("zh"), *self.rivals, *self.synonyms]
        return list(dict.fromkeys(names))


def _split(names: str) -> list[str]:
    return [name.strip() for name in re.split("[、;]", names) if name.strip()]


def read(file: Path = FILE) -> list[Term]:
    terms = []
    # A spreadsheet that saves the file puts a byte-order mark before it.
    for row in filter(None, csv.reader(file.read_text(encoding="utf-8-sig").splitlines())):
        if len(row) != 5 or not (row[0] and row[1] and row[4]):
            raise ValueError(
                f"{file.name} has the row {','.join(row)!r}. Give it five columns: English, "
                "Chinese, rival Chinese names, other names and a lesson's label. "
                "Only the third and fourth may be empty."
            )
        english, chinese, rivals, synonyms, label = row
        terms.append(Term(english, chinese, _split(rivals), _split(synonyms), label))
    return terms
