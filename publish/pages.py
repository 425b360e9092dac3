"""Read the built site back, and lower parts of it to plain Markdown.

Notebooks and slides are made from the built pages, where every reference, citation and listing is
already resolved, so their numbers cannot differ from the site's.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, SoupStrainer, Tag
from markdownify import MarkdownConverter

from publish import words

Place = tuple[Path, str]  # a page, and an id on it or ""


@dataclass
class Page:
    path: Path
    article: Tag
    language: str

    def say(self, phrase: str, *values: object) -> str:
        return words.say(self.language, phrase, *values)

    @property
    def title(self) -> str:
        return only(self.article, "h1").text

    @property
    def number(self) -> str:
        """Such as "2.3", or "" for an unnumbered page."""
        number = self.article.select_one("h1 .section-number")
        return number.text.strip(" .") if number else ""

    @property
    def notebook_name(self) -> str:
        return f"{self.number or 0}-{self.path.stem}.ipynb"

    def target(self, link: Tag) -> Place:
        path, _, fragment = str(link["href"]).partition("#")
        return (self.path.parent / (path or self.path.name)).resolve(), fragment


def read(path: Path, language: str) -> Page:
    soup = BeautifulSoup(
        path.read_text(encoding="utf-8"), "lxml", parse_only=SoupStrainer("article")
    )
    article = only(soup, "article.bd-article")
    for extra in article.select(".headerlink, .page-links, article > script"):
        extra.decompose()
    return Page(path, article, language)


def only(parent: Tag, selector: str) -> Tag:
    found = parent.select_one(selector)
    if found is None:
        raise ValueError(f"Expected {selector} in: {str(parent)[:200]}")
    return found


def has(tag: Tag, *classes: str) -> bool:
    return set(classes) <= set(tag.get_attribute_list("class"))


def code(cell: Tag) -> str:
    return only(cell, ".cell_input pre").text.strip("\n")


def lab_settings(page: Page, figure: Tag) -> str:
    """Where a lab's controls start, in brackets, or "" for a plain figure."""
    settings = [
        page.say("setting", only(c, "span").text, only(c, ".annlab-value, option[selected]").text)
        for c in figure.select(".annlab-controls label")
    ]
    return page.say("brackets", page.say("comma").join(settings)) if settings else ""


def formula(tag: Tag) -> tuple[str, str]:
    """Return a formula's TeX on one line, and its number or ""."""
    text = " ".join("".join(tag.find_all(string=True, recursive=False)).split())[2:-2].strip()
    # Sphinx wraps any formula that has a line break.
    text = re.sub(r"^\\begin\{split\}(.*)\\end\{split\}$", r"\1", text).strip()
    number = tag.select_one(".eqno")
    return text, number.text.strip("()") if number else ""


class Markdown(MarkdownConverter):
    """Markdown that JupyterLab and pandoc both read. ``links`` gives each place its address."""

    def __init__(self, page: Page, links: dict[Place, str] | None = None) -> None:
        super().__init__(
            heading_style="atx", bullets="-", code_language="python", wrap=True, wrap_width=None
        )
        self.page, self.links = page, links or {}

    def __call__(self, tag: Tag) -> str:
        return self.process_tag(tag, parent_tags=set()).strip()

    def convert_span(self, el: Tag, text: str, parent_tags: Any) -> str:
        if has(el, "math"):
            return f"${formula(el)[0]}$"
        if has(el, "caption-number") and el.find_parent("figcaption"):
            return self.page.say("figure number", text.strip())
        return text

    def convert_div(self, el: Tag, text: str, parent_tags: Any) -> str:
        if has(el, "math"):
            tex, number = formula(el)
            return f"\n\n$${tex}" + (rf" \tag{{{number}}}" if number else "") + "$$\n\n"
        if has(el, "admonition"):
            return self.convert_blockquote(el, text, parent_tags) + "\n"
        return f"\n\n{text.strip()}\n\n"

    def convert_p(self, el: Tag, text: str, parent_tags: Any) -> str:
        if has(el, "admonition-title"):
            return f"\n\n**{' '.join(text.split())}**\n\n"
        return super().convert_p(el, text, parent_tags)

    def convert_figure(self, el: Tag, text: str, parent_tags: Any) -> str:
        return self(only(el, "figcaption"))  # the cell above draws the picture

    def convert_a(self, el: Tag, text: str, parent_tags: Any) -> str:
        if has(el, "external"):
            return super().convert_a(el, text, parent_tags)
        target = self.page.target(el)
        return f"[{text}]({self.links[target]})" if target in self.links else text
