"""A Chinese page and its English twin, from which it takes its code."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import yaml

from publish import ROOT, words
from publish.chinese import literals
from publish.chinese.blocks import BLOCK, Block, blocks, mismatches, stand_in
from publish.extension import api

STAMP = re.compile(r"\A<!-- english: (\w+) -->\n")
KEEP = "="  # stands for a translation that is the same as the English
# Other ways to write code that MyST-NB would run, which the English page has not supplied.
OWN_CODE = re.compile(r"\{(?:code-cell|eval)[}:]")


def _filled(page: str, originals: list[Block], catalogue: Mapping[str, str]) -> str:
    """Put each English block, translated, in the place of the page's own."""
    remaining = iter(originals)

    def fill(_: re.Match[str]) -> str:
        block = next(remaining)
        if block.kind == "api":
            return api.markdown(block.body.splitlines(), "zh", catalogue)
        code = literals.translate(block.code(), catalogue)
        if block.kind == "literalinclude":
            return f"```{{code-block}} default\n{code}```"
        return f"```{{code-cell}}\n{block.options}{code}```"

    return BLOCK.sub(fill, page)


@dataclass(frozen=True)
class Twin:
    """``name`` is the page's path inside either edition, such as 1-mlp/perceptron.md."""

    name: Path
    book: Path = ROOT / "book"

    def __str__(self) -> str:
        return self.name.with_suffix("").as_posix()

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

    def code(self) -> str:
        """The English page's cells, one after another."""
        return "\n".join(b.body for b in blocks(self.english()) if b.kind == "code-cell")

    def fingerprint(self) -> str:
        """Of the English page. Rewrapping its lines does not count as a change."""
        return sha256(" ".join(self.english().split()).encode()).hexdigest()[:12]

    def is_behind(self) -> bool:
        """Whether the Chinese page is missing, or was translated from an older English one."""
        stamp = self.path.exists() and STAMP.match(self.path.read_text(encoding="utf-8"))
        if not stamp or stamp[1] != self.fingerprint():
            return True
        return any(mismatches(blocks(self.english()), blocks(self.chinese())))

    def accept(self) -> None:
        """Record that the Chinese page says what the English one now says."""
        self.path.write_bytes(f"<!-- english: {self.fingerprint()} -->\n{self.chinese()}".encode())

    def phrases(self) -> Iterator[str]:
        for block in blocks(self.english()):
            if block.kind == "api":
                yield from api.descriptions(block.body.splitlines())
            else:
                yield from (text for text in literals.phrases(block.code()) if text != "en")

    def entries(self) -> dict[str, str | None]:
        if not self.catalogue_path.exists():
            return {}
        listed = yaml.load(self.catalogue_path.read_bytes(), yaml.CSafeLoader) or []
        return {entry["en"]: entry["zh"] for entry in listed}

    def catalogue(self) -> dict[str, str]:
        return {"en": "zh"} | {en: zh for en, zh in self.entries().items() if zh and zh != KEEP}

    def refresh(self) -> None:
        """Start the page if it is missing, and make the catalogue list today's phrases."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists():
            english = self.english()
            page = BLOCK.sub(lambda m: stand_in(Block(**m.groupdict()), blocks(english)), english)
            self.path.write_bytes(page.encode())
        old = self.entries()
        entries = [{"en": text, "zh": old.get(text)} for text in dict.fromkeys(self.phrases())]
        if entries:
            text = yaml.safe_dump(entries, allow_unicode=True, width=float("inf"))
            self.catalogue_path.write_bytes(text.replace("zh: '='\n", 'zh: "="\n').encode())

    def assemble(self) -> str:
        """What the Chinese edition is built from. If this page is behind, that is the English."""
        originals = blocks(self.english())
        if self.is_behind():
            return self._with_notice(_filled(self.english(), originals, {}))
        if OWN_CODE.search(BLOCK.sub("", self.chinese())):
            raise ValueError("A Chinese page may have no code of its own.")
        return _filled(self.chinese(), originals, self.catalogue())

    def _with_notice(self, page: str) -> str:
        notice = words.say("zh", "behind")
        if self.name.parent.name == "slides":
            return re.sub(r"(?m)^subtitle: .*", f"subtitle: {notice}", page, count=1)
        box = f"```{{admonition}} {words.say('zh', 'behind title')}\n:class: warning\n{notice}\n```"
        return re.sub(r"(?m)^# .*", rf"\g<0>\n\n{box}", page, count=1)


def twins(book: Path = ROOT / "book") -> list[Twin]:
    """One for each English page and deck."""
    return [Twin(path.relative_to(book / "en"), book) for path in sorted(book.glob("en/**/*.md"))]
