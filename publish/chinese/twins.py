"""A Chinese page and its English twin, from which it takes its code."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import yaml
from sphinx.pycode import ModuleAnalyzer

from publish import ROOT
from publish.chinese import literals
from publish.extension import api

BLOCK = re.compile(
    r"^```\{(?P<kind>code-cell|literalinclude|api)\} ?(?P<file>.*)\n"
    r"(?P<options>(?::.*\n)*)(?P<body>(?s:.*?))^```$",
    re.MULTILINE,
)
STAMP = re.compile(r"\A<!-- english: (\w+) -->\n")
KEEP = "="  # stands for a translation that is the same as the English


def code_of(block: re.Match[str]) -> str:
    """A cell's code, or the lines that Sphinx would list for a literalinclude."""
    if block["kind"] == "code-cell":
        return block["body"]
    source = (ROOT / block["file"].lstrip("/")).read_text(encoding="utf-8")
    name = block["options"].split(":pyobject:")[1].split()[0]
    _, first, last = ModuleAnalyzer.for_string(source, "").find_tags()[name]
    return textwrap.dedent("\n".join(source.splitlines()[first - 1 : last])) + "\n"


@dataclass(frozen=True)
class Twin:
    """``name`` is the page's path inside either edition, such as 1-mlp/perceptron.md."""

    name: Path
    book: Path = ROOT / "book"

    @property
    def path(self) -> Path:
        return self.book / "zh" / self.name

    @property
    def catalogue_path(self) -> Path:
        return self.path.with_suffix(".yml")

    def english(self) -> str:
        return (self.book / "en" / self.name).read_text(encoding="utf-8")

    def chinese(self) -> str:
        return STAMP.sub("", self.path.read_text(encoding="utf-8"))

    def fingerprint(self) -> str:
        """Of the English page. Rewrapping its lines does not count as a change."""
        return sha256(" ".join(self.english().split()).encode()).hexdigest()[:12]

    def translated_from(self) -> str | None:
        stamp = STAMP.match(self.path.read_text(encoding="utf-8"))
        return stamp[1] if stamp else None

    def accept(self) -> None:
        """Record that the Chinese page says what the English one now says."""
        self.path.write_bytes(f"<!-- english: {self.fingerprint()} -->\n{self.chinese()}".encode())

    def phrases(self) -> Iterator[str]:
        for block in BLOCK.finditer(self.english()):
            if block["kind"] == "api":
                yield from api.descriptions(block["body"].splitlines())
            else:
                yield from (text for text in literals.phrases(code_of(block)) if text != "en")

    def entries(self) -> dict[str, str | None]:
        if not self.catalogue_path.exists():
            return {}
        listed = yaml.safe_load(self.catalogue_path.read_text(encoding="utf-8")) or []
        return {entry["en"]: entry["zh"] for entry in listed}

    def catalogue(self) -> dict[str, str]:
        return {"en": "zh"} | {en: zh for en, zh in self.entries().items() if zh and zh != KEEP}

    def refresh(self) -> None:
        """Start the page if it is missing, and make the catalogue list today's phrases."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists():
            self.path.write_bytes(BLOCK.sub(r"```{\g<kind>}\n```", self.english()).encode())
        old = self.entries()
        entries = [{"en": text, "zh": old.get(text)} for text in dict.fromkeys(self.phrases())]
        if entries:
            text = yaml.safe_dump(entries, allow_unicode=True, width=float("inf"))
            self.catalogue_path.write_bytes(text.replace("zh: '='\n", 'zh: "="\n').encode())

    def assemble(self) -> str:
        """The Chinese page with each empty block filled from the English page."""
        catalogue, text = self.catalogue(), self.chinese()
        blocks = list(BLOCK.finditer(self.english()))
        if [b["kind"] for b in blocks] != [b["kind"] for b in BLOCK.finditer(text)]:
            raise ValueError("Its code blocks are no longer those of the English page.")

        def fill(_: re.Match[str]) -> str:
            block = blocks.pop(0)
            if block["kind"] == "api":
                return api.markdown(block["body"].splitlines(), "zh", catalogue)
            code = literals.translate(code_of(block), catalogue)
            if block["kind"] == "literalinclude":
                return f"```{{code-block}} default\n{code}```"
            return f"```{{code-cell}}\n{block['options']}{code}```"

        return BLOCK.sub(fill, text)


def twins(book: Path = ROOT / "book") -> list[Twin]:
    """One for each English page and deck."""
    return [Twin(path.relative_to(book / "en"), book) for path in sorted(book.glob("en/**/*.md"))]
