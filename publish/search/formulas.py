"""Turn a short formula's TeX into plain text, for an excerpt to show."""

import re
import unicodedata
from functools import cache

from docutils.utils.math import tex2unichar

OMITTED = "…"
FUNCTIONS = ("arg", "cos", "exp", "ln", "log", "max", "min", "sin", "tanh")
SYMBOLS = {
    **tex2unichar.mathalpha,
    **tex2unichar.mathbin,
    **tex2unichar.mathclose,
    **tex2unichar.mathopen,
    **tex2unichar.mathord,
    **tex2unichar.mathrel,
    **{name: f" {name} " for name in FUNCTIONS},
    "dots": "…",
    "sqrt": "√",
    "sum": "Σ",
    "top": "T",
    "|": "‖",
    ",": " ",
    ";": " ",
    " ": " ",
}
ACCENTS = {"bar": "\N{COMBINING MACRON}", "hat": "\u0302", "tilde": "\N{COMBINING TILDE}"}
STYLES = r"\\(?:math[a-z]+|boldsymbol|text|operatorname|big[lr]?|left|right)\b ?"
ARGUMENT = r" ?(\{[^{}]*\}|[^\s{}\\])"


def _small(forms: str) -> dict[str, str]:
    return {unicodedata.normalize("NFKC", form): form for form in forms}


SCRIPTS = {
    "_": _small("₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"),
    "^": _small("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱʲᵏˡᵐⁿᵖᵗᵘˣᴵᴶᴷᴸᴹᴺᴾᵀ*"),
}


def _script(match: re.Match[str]) -> str:
    forms, text = SCRIPTS[match[1]], match[2].strip("{}").replace(" ", "")
    return "".join(map(forms.__getitem__, text)) if set(text) <= set(forms) else match[0]


def _operand(argument: str) -> str:
    text = argument.strip("{}")
    return text if re.fullmatch(r"[\w.∂]+", text) else f"({text})"


@cache
def plain(tex: str) -> str:
    """Such as "η δⱼ" for ``\\eta \\delta_j``, or an ellipsis if plain text cannot say the same."""
    text = tex.replace("{,}", ",").replace("-", "−")
    text = re.sub("(?<=[_^])" + STYLES, "", text)  # its braces still hold the index together
    text = re.sub(STYLES + r"(?:\{([^{}]*)\})?", r"\1", text)
    text = re.sub(r"\\([A-Za-z]+|.)", lambda m: SYMBOLS.get(m[1], m[0]), text)
    text = re.sub(
        r"\\(bar|hat|tilde) ?(\{\w\}|\w)", lambda m: m[2].strip("{}") + ACCENTS[m[1]], text
    )
    text = re.sub("([∂Δ∇±]) ", r"\1", text)
    text = re.sub(r"([_^])" + ARGUMENT, _script, text)
    text = re.sub("√" + ARGUMENT, lambda m: "√" + _operand(m[1]) if "{" in m[1] else m[0], text)
    text = re.sub(
        r"\\t?frac" + ARGUMENT * 2, lambda m: f"({_operand(m[1])}/{_operand(m[2])})", text
    )
    return OMITTED if re.search(r"[\\{}_^&]", text) else " ".join(text.split())
