"""The ways in which a Chinese page may have drifted from its twin, or from good typography."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from markdown_it import MarkdownIt
from wcwidth import wcswidth

from publish import glossary
from publish.chinese import literals
from publish.chinese.blocks import BLOCK, blocks, mismatches
from publish.chinese.twins import Twin

HAN = "\u4e00-\u9fff"
STOPS = "，。、；：？！（）“”《》"
SKELETON = re.compile(
    r"\$\$(?s:.*?)\$\$(?: *\([\w-]+\))?"  # an equation
    r"|^\([\w-]+\)=$|^#+(?= )|^:(?:label|class): .*"
    r"|^```\{(?:caption|solution-start)\}.*|^```\{[\w:-]+\}"
    r"|^!\[\]\(lesson:.*|^\. \. \.$|^:::.*",  # the parts of a deck
    re.MULTILINE,
)
MATHS = re.compile(r"\$\$.*?\$\$|\$.*?\$", re.DOTALL)
TYPOGRAPHY = {
    "a space or line break inside a sentence": rf"[{HAN}]\** +\**[{HAN}]|[{STOPS}] +[^ |\n]"
    rf"|[^ |\n.:*#>-] +[{STOPS}]|[{HAN}{STOPS}]\n *(?!\d+\. )[\w$*{{（“]",
    "Western punctuation": rf"[{HAN}][,;?!]|[{HAN}][.:] |[{HAN}] ?\([^)]*[{HAN}]",
    "italics": rf"(?<![*\w])\*[{HAN}][^*\n]*\*(?!\*)|(?<=[{HAN}])\*[{HAN}]",
}


def _prose(page: str) -> str:
    page = re.sub(r"\A---\n.*?\n---\n", "", page, flags=re.DOTALL)
    page = BLOCK.sub(r"```{\g<kind>}\n```", page)
    page = re.sub(r"^:stills: .*\n", "", page, flags=re.MULTILINE)  # English lists them for both
    return re.sub(r"^ *```(?:text|python)\n.*?```$", "", page, flags=re.DOTALL | re.MULTILINE)


def _bare(tex: str) -> str:
    """Without its spacing and its words."""
    return re.sub(r"\\text\{[^{}]*\}|\s", "", tex)


def _references(prose: str) -> set[str]:
    roles = re.findall(r"\{(?:eq|numref|prf:ref|cite:[tp])\}(`.*?`)", prose)
    return {*roles, *re.findall(r"\]\(((?:#|lesson:)[\w-]+)\)", prose)}


def _facts(prose: str) -> set[str]:
    """What a translation must carry over: references, inline equations and decimal numbers."""
    equations = [
        _bare(m).rstrip("$") + "$" for m in MATHS.findall(prose) if re.match(r"\$[^$]*=", m)
    ]
    return {*_references(prose), *equations, *re.findall(r"\d+\.\d+", prose)}


def differences(twin: Twin) -> Iterator[str]:
    english, chinese = _prose(twin.english()), _prose(twin.chinese())
    parts = (map(_bare, SKELETON.findall(text)) for text in (english, chinese))
    for wanted, found in zip_longest(*parts, fillvalue="nothing"):
        if wanted != found:
            yield f"The English page has {wanted} where this one has {found}"
            break
    for fact in sorted(_facts(english) - _facts(chinese)):
        yield f"The English page has {fact} and this one does not."
    # Such a reference would break the build once the English edition renamed its label.
    for reference in sorted(_references(chinese) - _references(english)):
        yield f"This page refers to {reference} and the English one does not."
    yield from mismatches(blocks(twin.english()), blocks(twin.chinese()))


def untranslated(twin: Twin) -> Iterator[str]:
    entries = twin.entries()
    for text in dict.fromkeys(twin.phrases()):
        if not entries.get(text):
            yield f"{twin.catalogue_path.name} has no translation of {text!r}."


def mistranslated(twin: Twin) -> Iterator[str]:
    catalogue = twin.catalogue()
    for block in blocks(twin.english()):
        if block.kind != "api":
            code = block.code()
            try:
                lines = literals.translate(code, catalogue).splitlines()
            except ValueError as error:
                yield str(error)
                continue
            for line in lines:
                if wcswidth(line) > literals.WIDTH and line not in code:
                    yield f"This line of code is now too wide: {line.strip()}"


def typography(twin: Twin) -> Iterator[str]:
    prose = re.sub(r"`[^`\n]+`", "`x`", MATHS.sub("$x$", _prose(twin.chinese())))
    prose = re.sub(r"^:header: .*", "", prose, flags=re.MULTILINE)  # a row of CSV
    for fault, pattern in TYPOGRAPHY.items():
        for match in re.finditer(pattern, prose):
            yield f"{prose[max(match.start() - 8, 0) : match.end() + 8]!r} has {fault}."
    markdown = MarkdownIt()
    for line in prose.splitlines():
        if "**" in line and "**" in markdown.renderInline(line):
            yield f"{line[:40]!r} would show its asterisks. Put punctuation outside the bold."


def terms(twin: Twin) -> Iterator[str]:
    """The glossary's word is used, and its rivals only inside brackets or quotation marks."""
    english = " ".join(
        re.sub(r"\S*\b(?:sec|eq|fig|lab|ex)-\S+", "", _prose(twin.english())).lower().split()
    )
    chinese = twin.chinese() + "\n".join(twin.catalogue().values())
    unquoted = re.sub("（.*?）|“.*?”", "", chinese)
    for term in glossary.read(twin.book / "glossary.csv"):
        word = term.chinese
        used = re.findall(rf"\b{re.escape(term.english.lower())}s?\b", english)
        if len(used) > 1 and word not in chinese:
            yield f"The glossary has {word} for {term.english}, and this page never uses it."
        for rival in term.rivals:
            if rival in unquoted.replace(word, "" if rival in word else word):
                yield f"The glossary has {word}, not {rival}."


def staleness(twin: Twin) -> Iterator[str]:
    if twin.is_behind():
        yield (
            f"book/en/{twin}.md has changed since it was translated. Bring the Chinese page up to "
            f"date, then run `python tasks.py translate {twin} --accept`."
        )


def faults(twin: Twin) -> list[str]:
    """All but staleness, which only a translator can judge to be mended."""
    if not twin.path.exists():
        return ["It has no Chinese page."]
    checks = (differences, untranslated, mistranslated, typography, terms)
    return [fault for check in checks for fault in check(twin)]
