"""Chinese wording and punctuation, where extensions consult no catalogue."""

from dataclasses import dataclass, field
from typing import Any

from sphinx.application import Sphinx
from sphinxcontrib.bibtex.style.referencing import PersonStyle
from sphinxcontrib.bibtex.style.referencing.author_year import AuthorYearReferenceStyle

from publish.patching import patch_each

TITLE = '<p class="admonition-title">'
STOP = "[，。；：、）？！]"
# Each is the sign that a page has something to mend, then the pattern and its replacement.
MENDS = [
    (
        r'<div [^>]*\bid="proof"',
        r'(<div class="proof admonition"[^>]*>\s*<p>)Proof\. ',
        r"\1<strong>证明</strong>：",
    ),
    (r'<div class="[^"]*\bsolution\b', rf"({TITLE}解答)(<a [^>]*>) ", r"\1：\2"),
    (  # the brackets around an exercise's name
        r"admonition-title.*练习\s*\d.*\(",
        rf"({TITLE}.*?练习 [\d.]*\d) ?((?:</span>)?) ?\((.*)\)",
        r"\1\2（\3）",
    ),
    (  # the space after a theorem's number
        r'<div class="proof (?!admonition)[^>]*>\s*<p.*（',
        r" (</span>) ?(?=（)",
        r"\1",
    ),
    (  # A browser would break the line between a formula and its punctuation.
        rf"\\\)</\w+>{STOP}",
        rf'（?<span class="math [^>]*>[^<]*</span>{STOP}+',
        r'<span class="unbroken">\g<0></span>',
    ),
]


@dataclass
class Citations(AuthorYearReferenceStyle):
    person: PersonStyle = field(
        default_factory=lambda: PersonStyle(sep="、", sep2=" 和 ", last_sep=" 和 ", other=" 等")
    )


def mended(html: str) -> str:
    for sign, pattern, replacement in MENDS:
        html = patch_each(html, sign, pattern, replacement)
    return html


def mend(app: Sphinx, page: str, template: str, context: dict[str, Any], _: Any) -> None:
    if app.config.language == "zh_CN" and "body" in context:
        context["body"] = mended(context["body"])
