"""Find the comments and strings of Python code, and put translations in their place."""

import ast
import inspect
import re
import tokenize
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from io import StringIO
from itertools import accumulate

from wcwidth import wcswidth

WIDTH = 80
CHINESE = "[\u3000-\u303f\u4e00-\u9fff\uff00-\uffef]"  # a character or a punctuation mark
# Arguments that are settings, whatever the same word may mean elsewhere in a lesson.
SETTINGS = {
    "activation", "arrowstyle", "aspect", "axis", "basis", "boxstyle", "centers", "cmap", "color",
    "colors", "ec", "edgecolor", "edgecolors", "facecolor", "fc", "ha", "init", "layout", "loc",
    "loss", "ls", "mec", "membership", "mfc", "origin", "textcoords", "trainer", "va", "xscale",
    "xycoords", "yscale",
}  # fmt: skip
# A line may break anywhere else, but not inside a word, an escape or a field, nor before a stop.
PIECE = re.compile(
    r"(?:[（“]*(?:\\.|\{\{|\}\}|\{[^{}]*\}|[!#-\[\]-z])+|[（“]*.)[，。；：、）”？！ ]*"
)


@dataclass
class Literal:
    """A comment, docstring or string: where it lies, and the text that a translator sees."""

    start: int
    end: int
    text: str
    kind: str
    fields: tuple[ast.FormattedValue, ...] = ()


def _field(node: ast.FormattedValue) -> str:
    conversion = f"!{chr(node.conversion)}" if node.conversion > 0 else ""
    spec = f":{_template(node.format_spec)}" if isinstance(node.format_spec, ast.JoinedStr) else ""
    return f"{{{ast.unparse(node.value)}{conversion}{spec}}}"


def _template(node: ast.JoinedStr) -> str:
    return "".join(
        _field(part)
        if isinstance(part, ast.FormattedValue)
        else re.sub(r"[{}]", r"\g<0>\g<0>", ast.literal_eval(part))
        for part in node.values
    )


def _is_setting(node: ast.AST) -> bool:
    """A call, such as a lab's Control, may hold a label whatever argument it is passed as."""
    named = isinstance(node, ast.keyword) and node.arg in SETTINGS
    return named and not any(isinstance(part, ast.Call) for part in ast.walk(node))


def _strings(node: ast.AST, parent: ast.AST | None = None) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.JoinedStr):
        yield node, "template"
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node, "docstring" if isinstance(parent, ast.Expr) else "string"
    elif not _is_setting(node):
        for child in ast.iter_child_nodes(node):
            yield from _strings(child, node)


@cache
def literals(code: str) -> list[Literal]:
    """In order. Comments on lines that follow each other count as one."""
    lines = code.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]

    def offset(row: int | None, size: int | None) -> int:
        assert row is not None
        return starts[row - 1] + len(lines[row - 1].encode()[:size].decode())

    found: list[Literal] = []
    for token in tokenize.generate_tokens(StringIO(code).readline):
        if token.type == tokenize.COMMENT:
            start, text = starts[token.start[0] - 1] + token.start[1], token.string.lstrip("# ")
            alone = not token.line[: token.start[1]].strip()
            last = found[-1] if found and found[-1].kind == "comment" else None
            if alone and last and re.fullmatch(r"\n *", code[last.end : start]):
                last.end, last.text = start + len(token.string), f"{last.text} {text}"
            else:
                kind = "comment" if alone else "remark"
                found.append(Literal(start, start + len(token.string), text, kind))
    for node, kind in _strings(ast.parse(code)):
        place = offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset)
        if isinstance(node, ast.JoinedStr):
            fields = tuple(part for part in node.values if isinstance(part, ast.FormattedValue))
            found.append(Literal(*place, _template(node), kind, fields))
        else:
            text = ast.literal_eval(node)
            found.append(
                Literal(*place, inspect.cleandoc(text) if kind == "docstring" else text, kind)
            )
    return sorted(found, key=lambda literal: literal.start)


def phrases(code: str) -> Iterator[str]:
    """The texts that hold a word or a colon, and so may need translating."""
    for literal in literals(code):
        words = literal.text
        for field in literal.fields:
            words = words.replace(_field(field), "0")
            yield from phrases(f"[{ast.unparse(field.value)}]")
        if re.search(r"[A-Za-z]{2}|(?<=0) s\b|(?<=0): ", re.sub(r"\$.*?\$", "", words)):
            yield literal.text


def _fill(text: str, width: int) -> list[str]:
    """Break text into lines of a given width on screen, where a Chinese character takes two."""
    lines = [""]
    for piece in PIECE.findall(text):
        if lines[-1] and wcswidth(lines[-1] + piece) > width:
            lines.append("")
        lines[-1] += piece
    return lines


def _quoted(literal: Literal, text: str, catalogue: Mapping[str, str]) -> tuple[str, str]:
    """Return a string's prefix, and what stands between its quotation marks."""
    fields = {_field(field): field for field in literal.fields}
    marks = re.compile("(" + "|".join([r"\{\{", r"\}\}", *map(re.escape, fields)]) + ")")
    parts = marks.split(text) if literal.kind == "template" else [text]
    same = Counter(parts[1::2]) == Counter(marks.findall(literal.text))
    if literal.kind == "template" and (not same or re.search("[{}]", "".join(parts[::2]))):
        raise ValueError(f"{text!r} must have the same {{fields}} as {literal.text!r}.")
    raw = "\\" in text and not re.search(r'["\n]', text)
    for k, part in enumerate(parts):
        if k % 2 and part in fields:
            inner = ast.unparse(fields[part].value)
            changed = _replaced(f"[{inner}]", catalogue)
            parts[k] = part.replace(inner, ast.unparse(ast.parse(changed))[1:-1], 1)
        elif not raw:
            parts[k] = part.replace("\\", r"\\").replace('"', r"\"").replace("\n", r"\n")
    return "r" * raw + "f" * (literal.kind == "template"), "".join(parts)


def _replaced(code: str, catalogue: Mapping[str, str]) -> str:
    done, position = "", 0
    for literal in literals(code):
        old = code[literal.start : literal.end]
        done, position = done + code[position : literal.start], literal.end
        text, column = catalogue.get(literal.text, literal.text), wcswidth(done.rpartition("\n")[2])
        inner = [p for field in literal.fields for p in phrases(f"[{ast.unparse(field.value)}]")]
        indent = "\n" + " " * column
        if text == literal.text and all(catalogue.get(p, p) == p for p in inner):
            done += old
        elif literal.text not in (text, "en") and not re.search(CHINESE, text):
            # It could be another setting that a library accepts, as "tanh" is for "logistic".
            raise ValueError(
                f"{text!r} is no Chinese translation of {literal.text!r}. "
                'To keep the English, write "=".'
            )
        elif literal.kind == "remark":
            done += f"# {text}"
        elif literal.kind == "comment":
            done += indent.join(f"# {line.rstrip()}" for line in _fill(text, WIDTH - column - 2))
        elif literal.kind == "docstring":
            lines = [line for row in text.split("\n") for line in _fill(row, WIDTH - column - 6)]
            body = indent.join(line.rstrip() for line in lines) + indent * (len(lines) > 1)
            done += re.sub(r" +\n", "\n", "r" * ("\\" in text) + f'"""{body}"""')
        else:
            prefix, body = _quoted(literal, text, catalogue)
            # Only a string that was spread over lines is sure to stand inside brackets.
            spread = "\n" in old and not old.endswith('"""')
            lines = _fill(body, WIDTH - column - 7) if spread else [body]
            done += indent.join(
                f'{prefix if "{" in line or "}" in line else prefix.rstrip("f")}"{line}"'
                for line in lines
            )
    return done + code[position:]


class _Wordless(ast.NodeTransformer):
    """Blanks every string, and puts the fields of an f-string in one order."""

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return ast.Constant("") if isinstance(node.value, str) else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        fields = [self.visit(part) for part in node.values if isinstance(part, ast.FormattedValue)]
        return ast.JoinedStr(sorted(fields, key=ast.dump)) if fields else ast.Constant("")


def structure(code: str) -> str:
    """All of the code but its words."""
    return ast.dump(_Wordless().visit(ast.parse(code)))


def translate(code: str, catalogue: Mapping[str, str]) -> str:
    """Replace each text that the catalogue holds. Refuse to change anything else."""
    if (translated := _replaced(code, catalogue)) == code:
        return code
    with suppress(SyntaxError):
        if structure(translated) == structure(code) and not re.search("(?m)^ *```", translated):
            return translated
    raise ValueError(
        f"A translation spills out of its comment or string in the code that begins "
        f"{code.splitlines()[0]!r}. Look for a line break or quotation marks in the catalogue."
    )
