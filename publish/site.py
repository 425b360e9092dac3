"""An edition's sources, and its pages once they are built."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain
from pathlib import Path

from sphinx_external_toc.parsing import parse_toc_yaml

from publish import ROOT, pages, words

ENGLISH = ROOT / "book" / "en"
INSTRUCTORS = Path("instructors/index.md")  # the page that links the kit


@cache
def names() -> tuple[Path, ...]:
    """Every page in reading order, by its path inside either edition."""
    toc = parse_toc_yaml(ROOT / "_toc.yml")

    def walk(name: str) -> list[Path]:
        own = Path(f"{name}.md").relative_to("book/en")
        return [own, *chain(*map(walk, toc[name].child_files()))]

    return tuple(walk(toc.root.docname))


@cache
def lessons() -> tuple[Path, ...]:
    """Those of them that are notebooks."""
    return tuple(n for n in names() if b"file_format: mystnb" in (ENGLISH / n).read_bytes())


@dataclass(frozen=True)
class Site:
    """One edition, built into the folder ``html``."""

    language: str
    html: Path

    @property
    def sources(self) -> Path:
        return ROOT / "book" / self.language

    def path(self, name: Path) -> Path:
        return self.html / "book" / self.language / name.with_suffix(".html")

    def read(self, name: Path) -> pages.Page:
        return pages.read(self.path(name), self.language)

    @cached_property
    def lessons(self) -> list[pages.Page]:
        """Read once and shared, so leave them unchanged."""
        return [self.read(name) for name in lessons()]

    def say(self, phrase: str, *values: object) -> str:
        return words.say(self.language, phrase, *values)
