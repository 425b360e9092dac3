"""Cut a built page into the places that a search can lead to.

This reads with lxml alone, which is ten times as fast as ``publish.pages``.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

from lxml import html
from lxml.html import HtmlElement

from publish.search import formulas

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
UNREAD_TAGS = {"script", "style", "button"}
UNREAD_CLASSES = {
    *("headerlink", "page-links", "toctree-wrapper", "annlab-controls"),
    *("collapsed", "expanded"),  # "Show the code" and "Hide the code"
    "label",  # a number in the bibliography
}
# These have anchors of their own, and mention terms that other places teach.
ASIDES = {"exercise", "solution", "citation"}


@dataclass
class Section:
    """A section without its subsections, or an exercise, a solution or an entry in a list."""

    anchor: str
    heading: str = ""
    aside: bool = False
    #: The labels of this section and of those around it.
    labels: list[str] = field(default_factory=list)
    #: Paragraphs, captions and rows of tables.
    prose: list[str] = field(default_factory=list)
    #: Lines of code and of its output.
    code: list[str] = field(default_factory=list)
    #: The terms in bold, which is how the book defines them.
    defined: list[str] = field(default_factory=list)


def _classes(element: HtmlElement) -> set[str]:
    return set(element.get("class", "").split())


def _is_unread(element: HtmlElement) -> bool:
    is_comment = not isinstance(element.tag, str)
    return is_comment or element.tag in UNREAD_TAGS or bool(_classes(element) & UNREAD_CLASSES)


def _text(element: HtmlElement) -> str:
    if _is_unread(element):
        return ""
    if "math" in _classes(element):
        return formulas.plain(element.text_content()[2:-2]) if element.tag == "span" else " "
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)


def _line(element: HtmlElement) -> str:
    if element.tag == "tr":
        return " · ".join(filter(None, map(_line, element)))
    return " ".join(_text(element).split())


def _code(listing: HtmlElement) -> list[str]:
    """A plot's labels may hold TeX, between dollar signs."""
    text = re.sub(r"\$(.+?)\$", lambda tex: formulas.plain(tex[1]), listing.text_content())
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def _definitions(block: HtmlElement) -> list[str]:
    """The Chinese edition follows a term with its English, in brackets."""
    found: list[str] = []
    for bold in block.iter("strong"):
        english = re.match("（([A-Za-z].*?)[，；）]", bold.tail or "")
        found += [_line(bold), english[1]] if english else [_line(bold)]
    return found


def _api_names(entry: HtmlElement, previous: str) -> str:
    """An entry opens with its signatures, one to a line. A method's comes after its class's."""
    if entry.tag == "p":
        return previous.partition(".")[0] + re.split(r"[^.\w]", entry.text_content().strip())[0]
    return ", ".join(re.findall(r"^\w+", entry.text_content(), re.MULTILINE))


def _gather(parent: HtmlElement, section: Section, found: list[Section]) -> None:
    """Add parent's text to section, and any places inside it to found."""
    for element in parent:
        if _is_unread(element):
            continue
        anchor, owner = element.get("id", ""), section
        if element.tag == "section" and any(child.tag in HEADINGS for child in element):
            labels = [anchor, *element.xpath("span/@id")]
            found.append(owner := Section(anchor, labels=section.labels + labels))
        elif anchor and (element.tag == "tr" or _classes(element) & ASIDES):
            found.append(owner := Section(anchor, aside=True))
        elif anchor.startswith("api-") and element.tag in ("div", "p"):
            # An entry has no box around it, so what follows is its own until the next one.
            section = owner = Section(anchor, _api_names(element, section.heading))
            found.append(section)

        is_title = "admonition-title" in _classes(element) and owner.aside and not owner.heading
        if element.tag in HEADINGS or is_title:
            owner.heading = _line(element)
        elif "math" in _classes(element):
            if owner.prose:  # the sentence that leads to a displayed equation
                owner.prose[-1] += f" {formulas.OMITTED}"
        elif element.tag == "pre":
            owner.code += _code(element)
        elif element.tag in ("p", "tr"):
            owner.prose += filter(None, [_line(element)])
            owner.defined += _definitions(element)
        else:
            _gather(element, owner, found)


def read(page: Path) -> list[Section]:
    """In the page's order. The first one's heading is the page's title."""
    (article,) = html.fromstring(page.read_text(encoding="utf-8")).find_class("bd-article")
    found: list[Section] = []
    _gather(article, Section(""), found)
    return found
