"""A page's blocks of code, and how those of a Chinese page find their English originals.

A Chinese block holds no code of its own. It quotes a line of the English block that belongs there,
so a cell that is added, removed or moved can never slip under the wrong paragraph.
"""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from sphinx.pycode import ModuleAnalyzer

from publish import ROOT

BLOCK = re.compile(
    r"^```\{(?P<kind>code-cell|literalinclude|api)\} ?(?P<file>.*)\n"
    r"(?P<options>(?::.*\n)*)(?P<body>(?s:.*?))^```$",
    re.MULTILINE,
)


@cache
def _definitions(source: str) -> dict[str, tuple[str, int, int]]:
    return ModuleAnalyzer.for_string(source, "").find_tags()


@dataclass(frozen=True)
class Block:
    kind: str
    file: str
    options: str
    body: str

    @property
    def lines(self) -> list[str]:
        """The lines that a Chinese page may quote. A cell's tags are not among them."""
        text = self.options if self.kind == "literalinclude" else self.body
        return [line.strip() for line in text.splitlines() if line.strip()]

    def code(self) -> str:
        """A cell's code, or the lines that Sphinx would list for a literalinclude."""
        if self.kind == "code-cell":
            return self.body
        source = (ROOT / self.file.lstrip("/")).read_text(encoding="utf-8")
        name = self.options.split(":pyobject:")[1].split()[0]
        if name not in (definitions := _definitions(source)):
            raise ValueError(f"A lesson lists {name}, which {self.file} does not define.")
        _, first, last = definitions[name]
        return textwrap.dedent("\n".join(source.splitlines()[first - 1 : last])) + "\n"

    def quotes(self, english: "Block") -> bool:
        return self.kind == english.kind and {*self.lines} <= {*english.lines} and bool(self.lines)


def blocks(page: str) -> list[Block]:
    return [Block(**match.groupdict()) for match in BLOCK.finditer(page)]


def stand_in(block: Block, page: Sequence[Block]) -> str:
    """What a Chinese page holds in a block's place: its first line that no other block has."""
    elsewhere = {line for other in page if other != block for line in other.lines}
    own = [line for line in block.lines if line not in elsewhere]
    return "\n".join([f"```{{{block.kind}}}", *(own[:1] or block.lines), "```"])


def mismatches(english: Sequence[Block], chinese: Sequence[Block]) -> Iterator[str]:
    """Nothing, if the Chinese blocks quote the English ones, each once and in the same order."""
    waiting = list(english)
    for block in chinese:
        original = next((other for other in waiting if block.quotes(other)), None)
        if original is None:
            yield f"No English block at this place has the line {' / '.join(block.lines)!r}."
            continue
        place = waiting.index(original)
        yield from (_lacking(skipped, english) for skipped in waiting[:place])
        del waiting[: place + 1]
    yield from (_lacking(skipped, english) for skipped in waiting)


def _lacking(block: Block, page: Sequence[Block]) -> str:
    return f"Put this block where the English page has it:\n{stand_in(block, page)}"
