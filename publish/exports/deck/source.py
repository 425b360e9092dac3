"""A deck's source: what it takes from the lessons, and how it falls into slides and steps."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import yaml
from bs4 import Tag

from publish import pages, site
from publish.site import Site

TAKE = re.compile(r"^!\[\]\(lesson:([\w-]+)\)$", re.MULTILINE)
NUMBER = re.compile(r"(?<!!)\[\]\(lesson:([\w-]+)\)")
TAG = re.compile(r"\\tag\{(.*?)\}")
NOTES = re.compile(r"^::: notes\n.*?^:::$", re.MULTILINE | re.DOTALL)
PAUSE = "\n. . .\n"
# A slide runs to the next heading. A comment in a listing only looks like one.
SLIDE = re.compile(r"^(##? .*)((?:\n```(?s:.*?)\n```|\n(?!##? ).*)*)", re.MULTILINE)


@dataclass(frozen=True)
class Figure:
    """A lesson's plot or lab. Where it cannot move, a lab is shown by its starting frame."""

    page: pages.Page
    tag: Tag

    @property
    def number(self) -> str:
        return pages.only(self.tag, ".caption-number").text.strip()

    @property
    def still(self) -> Path:
        return (self.page.path.parent / str(pages.only(self.tag, "img")["src"])).resolve()

    @property
    def still_caption(self) -> str:
        return self.number + pages.lab_settings(self.page, self.tag)

    @property
    def alt(self) -> str:
        return str(pages.only(self.tag, "img")["alt"])


@dataclass(frozen=True)
class Slide:
    """Each part is Markdown. ``body`` has the pauses, and leaves out the notes."""

    heading: str
    body: str
    notes: str

    @property
    def title(self) -> str:
        return self.heading.lstrip("# ")

    @property
    def opens_a_part(self) -> bool:
        return self.heading.startswith("# ")

    @property
    def steps(self) -> list[str]:
        """All that the room sees before the first pause, before the second, and so on."""
        return list(accumulate(self.body.split(PAUSE)))


@dataclass(frozen=True)
class Deck:
    name: str
    front_matter: str
    slides: list[Slide]
    figures: dict[str, Figure]

    def setting(self, key: str) -> str:
        """Such as the title, from the front matter."""
        settings = next(yaml.safe_load_all(self.front_matter), None) or {}
        return str(settings.get(key, ""))

    def with_figures(self, text: str, show: Callable[[Figure], str]) -> str:
        """Each form of a deck shows a figure in a way of its own."""
        return TAKE.sub(lambda match: show(self.figures[match[1]]), text)


def untagged(text: str) -> str:
    """Make each equation's number a part of the equation, since PowerPoint has no tags."""
    return TAG.sub(r"\\qquad \\text{(\1)}", text)


def _labels(tag: Tag) -> list[str]:
    """A cell's result is labelled by a tag such as result-name, and anything else by its id."""
    if pages.has(tag, "cell"):
        classes = map(str, tag.get_attribute_list("class"))
        return [name.removeprefix("tag_") for name in classes if name.startswith("tag_result-")]
    can_be_taken = tag.name == "figure" or pages.has(tag, "math") or pages.has(tag, "proof")
    return [str(tag["id"]).removeprefix("equation-")] if can_be_taken and tag.get("id") else []


class Lessons:
    """Everything in the built lessons that has a label."""

    def __init__(self, edition: Site) -> None:
        self.labelled = {
            label: (page, tag)
            for page in edition.lessons
            for tag in page.article.find_all(["div", "figure"])
            for label in _labels(tag)
        }
        openings = [edition.read(name) for name in site.names() if name.stem == "index"]
        # A page's label is the id of its outermost section, or of a span at the top of that.
        self.numbers = {
            str(tag["id"]): page.number
            for page in (*openings, *edition.lessons)
            if page.number
            for section in page.article.find_all("section", recursive=False)
            for tag in (section, *section.find_all("span", id=True, recursive=False))
        }

    def deck(self, name: str, text: str) -> Deck:
        """Read a deck's Markdown, and fill in all that it asks of the lessons but the figures."""
        figures = {}

        def take(match: re.Match[str]) -> str:
            if match[1] not in self.labelled:
                raise SystemExit(f"{name}.md asks for {match[1]}, but no lesson has that label.")
            page, tag = self.labelled[match[1]]
            if tag.name == "figure":
                figures[match[1]] = Figure(page, tag)
                return match[0]
            if pages.has(tag, "cell"):
                return pages.Markdown(page)(pages.only(tag, ".cell_output table"))
            taken = re.sub(r"^> ?", "", pages.Markdown(page)(tag), flags=re.MULTILINE)
            if pages.has(tag, "math"):  # the lesson's sentence does not go on
                return re.sub(r",\s*(?=(\\end\{aligned\})?\s*\\tag)", " ", taken)
            return taken

        def number(match: re.Match[str]) -> str:
            if match[1] not in self.numbers:
                raise SystemExit(
                    f"{name}.md asks for the number of {match[1]}, but no lesson or chapter has "
                    "that label. Use the one above the page's title, such as sec-backprop."
                )
            return self.numbers[match[1]]

        text = TAKE.sub(take, NUMBER.sub(number, text))
        slides = [
            Slide(heading, NOTES.sub("", rest), "\n\n".join(NOTES.findall(rest)))
            for heading, rest in SLIDE.findall(text)
        ]
        return Deck(name, SLIDE.split(text, maxsplit=1)[0], slides, figures)
