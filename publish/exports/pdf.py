"""Typeset the built site as one PDF: pages → pandoc Markdown → Typst."""

import json
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst
from bs4 import Tag

from annlab.viz.style import chinese_family, chinese_font
from publish import pages, site
from publish.exports import listings, stills
from publish.exports.pandoc import pandoc
from publish.pages import Markdown, Page, has, only
from publish.site import Site
from publish.words import WORDS

TEMPLATE = Path(__file__).parent / "book.typ"
NOT_PRINTED = ".toctree-wrapper, #kit, .citation > .label, .citation > .backrefs"
Place = tuple[Path, str]  # a page, and an id on it or ""


def raw(code: str) -> str:
    return f"\n\n```{{=typst}}\n{code}\n```\n\n"


def call(function: str, body: str, *arguments: str | int) -> str:
    """Wrap Markdown in a call to one of the template's functions."""
    listed = ", ".join(json.dumps(argument, ensure_ascii=False) for argument in arguments)
    return raw(f"#{function}({listed})[") + body + raw("]")


def for_typst(tex: str) -> str:
    """Rewrite what pandoc translates badly: sized brackets, and the gaps between columns."""
    if "|" not in tex:  # pandoc spaces a bar between \left and \right as a relation
        tex = re.sub(r"\\[bB]igg?l\b", r"\\left", tex)
        tex = re.sub(r"\\[bB]igg?r\b", r"\\right", tex)
    tex = re.sub(r"\\[bB]igg?[lr]?\b", "", tex)
    if r"\begin{cases}" in tex:
        return tex.replace("&", r"& \quad ")
    if r"\begin{aligned}" in tex and "matrix}" not in tex:
        rows = (re.sub("(&[^&]*)&", r"\1 \\quad &", row) for row in tex.split(r"\\"))
        return r"\\".join(rows)
    return tex


def leads_in(paragraph: Tag) -> bool:
    """Whether a paragraph would be stranded at the foot of a page."""
    after = paragraph.find_next_sibling()
    if after is None or paragraph.find_parent(["li", "table", "figure"]):
        return False
    return has(after, "math") or after.name in ("ul", "ol") or paragraph.text.endswith(":")


def target(page: Page, link: Tag) -> Place:
    path, _, fragment = str(link["href"]).partition("#")
    return (page.path.parent / path).resolve() if path else page.path, fragment


class Print(Markdown):
    """``labels`` names every place that is linked to, and ``labs`` holds each lab's stills."""

    def __init__(
        self,
        page: Page,
        labels: dict[Place, str],
        labs: dict[str, list[stills.Positions]],
        images: Path,
    ) -> None:
        super().__init__(page)
        self.labels, self.labs, self.images = labels, labs, images
        self.depth = page.number.count(".")  # how many levels the headings sink

    def process_tag(self, node: Tag, parent_tags: Any = None) -> str:
        text = super().process_tag(node, parent_tags)
        # A heading has already claimed the labels of its section.
        label = self.labels.pop((self.page.path, str(node.get("id"))), None)
        return raw(f"#spot <{label}>") + text if label else text

    def convert_hN(self, n: int, el: Tag, text: str, parent_tags: Any) -> str:
        ids = [el.parent.get("id")] if el.parent else []
        places = [(self.page.path, str(name)) for name in ids + [""] * (n == 1)]
        spots = "".join(raw(f"#spot <{self.labels.pop(p)}>") for p in places if p in self.labels)
        return f"\n\n{'#' * (n + (self.depth or n > 1))} {text.strip()}\n\n{spots}"

    def convert_a(self, el: Tag, text: str, parent_tags: Any) -> str:
        if label := el.get("data-label"):
            return f"{' ' * text.startswith(' ')}[{text.strip()}](#{label})"
        return super().convert_a(el, text, parent_tags)

    def convert_span(self, el: Tag, text: str, parent_tags: Any) -> str:
        text = super().convert_span(el, text, parent_tags)
        return for_typst(text) if has(el, "math") else text

    def convert_div(self, el: Tag, text: str, parent_tags: Any) -> str:
        if has(el, "math"):
            tex, number = pages.formula(el)
            return call("formula", f"$${for_typst(tex)}$$", f"({number})" if number else "")
        if has(el, "admonition") and not has(el, "solution"):
            return call("exercise" if has(el, "exercise") else "callout", text)
        if has(el, "output", "stream") or has(el, "output", "text_plain"):
            return call("printed", f"```\n{el.text.rstrip()}\n```")
        return f"\n\n{text.strip()}\n\n"

    def convert_p(self, el: Tag, text: str, parent_tags: Any) -> str:
        text = super().convert_p(el, text, parent_tags)
        if has(el, "admonition-title"):
            return call("lead", text)
        return call("keep", text) if leads_in(el) else text

    def convert_pre(self, el: Tag, text: str, parent_tags: Any) -> str:
        language = "" if el.find_parent(class_="highlight-text") else "python"
        code = el.text.rstrip()
        listing = call("listing", f"```{language}\n{code}\n```", *listings.breaks(code))
        # A signature stays with its description.
        return call("signature", listing) if self.page.path.stem == "api" else listing

    def convert_figure(self, el: Tag, text: str, parent_tags: Any) -> str:
        image, more = only(el, "img"), []
        file = self.include(self.page.path.parent / str(image["src"]))
        for still in self.labs.get(str(el["id"]), []):
            picture, settings = stills.frame(self.page, el, still)
            more += [self.include(picture), settings]
        caption = self(only(el, "figcaption"))
        caption += self.escape(pages.lab_settings(self.page, el), set())
        figure = call("picture", caption, file, str(image["alt"]))
        if more:
            title = self.page.say("pdf other settings", only(el, ".caption-number").text.strip())
            figure += call("stills", title, *more)
        return figure

    def include(self, picture: Path) -> str:
        shutil.copyfile(picture, self.images / picture.name)
        return picture.name


def typeset(edition: Site, folder: Path, out: Path) -> None:
    """Set folder's body.typ. PDF/A forbids a missing glyph, so that one stops the build."""
    inputs = {key: edition.say(key, "#") for key in WORDS if key.startswith("pdf ")}
    font = chinese_font()
    inputs |= {"language": edition.language, "chinese font": chinese_family() or "none"}
    source = b"\n".join(file.read_bytes() for file in (TEMPLATE, folder / "body.typ"))
    fonts: list[Any] = [str(font.parent)] if font else []
    compiler = typst.Compiler(
        source, folder, font_paths=fonts, ignore_system_fonts=True, sys_inputs=inputs
    )
    compiler.compile(output=out, pdf_standards=["a-2b"])


def build(edition: Site) -> Path:
    book = [edition.read(name) for name in site.names() if name.parent.name != "instructors"]
    if not chinese_font():
        book = [page for page in book if page.path.stem != "glossary"]
    for page in book:
        listings.drop_folded(page.article)
        for tag in page.article.select(NOT_PRINTED):
            tag.decompose()
        for span in page.article.select("section > span[id]:has(~ :is(h1, h2, h3))"):
            span.find_next_siblings(["h1", "h2", "h3"])[0].insert_after(span)
    places = {(p.path, str(tag["id"])) for p in book for tag in p.article.select("[id]")}
    places |= {(page.path, "") for page in book}
    labels: dict[Place, str] = {}
    for page in book:
        for link in page.article.select("a.internal"):
            if (place := target(page, link)) in places:
                link["data-label"] = labels.setdefault(place, f"spot-{len(labels)}")

    labs = stills.chosen(edition if edition.language == "en" else Site("en", edition.html.parent))

    out = edition.html / "pdf" / "annlab.pdf"
    out.parent.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        folder, body = Path(scratch), []
        back: list[str] = []
        for page in book:
            printer = Print(page, labels, labs, folder)
            solutions: list[str] = []
            for solution in page.article.select("div.solution"):
                label = f"solution-{len(back)}-{len(solutions)}"
                solutions.append(raw(f"#spot <{label}>") + printer(solution))
                solution.clear()
                solution.append(f"SOLUTION-ON-PAGE-{label};")
            text = printer(page.article)
            for k in range(len(solutions)):
                label = f"solution-{len(back)}-{k}"
                text = text.replace(f"SOLUTION-ON-PAGE-{label};", raw(f"#see-solution(<{label}>)"))
            body.append(text)
            if solutions:
                back.append(call("part", "", page.title) + "\n\n".join(solutions))
        # The bibliography stays last.
        body[-1:-1] = [f"# {edition.say('solutions')}", *back] if back else []
        dialect = "--from=markdown-auto_identifiers-citations-fancy_lists"
        pandoc("\n\n".join(body), folder, dialect, "--columns=10000", "-o", "body.typ")
        typeset(edition, folder, out)
    return out
