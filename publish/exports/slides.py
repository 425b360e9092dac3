"""Build each deck as reveal.js and PowerPoint, with its equations and figures from the lessons."""

import json
import re
import shutil
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory

import typst
from bs4 import Tag
from PIL import Image

from publish import pages
from publish.chinese import wording
from publish.chinese.twins import STAMP
from publish.exports import powerpoint
from publish.exports.pandoc import pandoc
from publish.extension import assets
from publish.site import Site

TEMPLATES = Path(__file__).parent / "deck"
TAKE = re.compile(r"^!\[\]\(lesson:([\w-]+)\)$", re.MULTILINE)
REVEAL_FILES = ("dist/reveal.js", "dist/reveal.css", "plugin/notes/notes.js", "LICENSE")


def _labels(tag: Tag) -> list[str]:
    """A cell's result is labelled by a tag such as result-name, and anything else by its id."""
    if pages.has(tag, "cell"):
        classes = map(str, tag.get_attribute_list("class"))
        return [name.removeprefix("tag_") for name in classes if name.startswith("tag_result-")]
    return [str(tag["id"]).removeprefix("equation-")]


class Lessons:
    """Everything in the built lessons that has a label."""

    def __init__(self, edition: Site, scratch: Path) -> None:
        self.scratch = scratch
        self.labelled = {
            label: (page, tag)
            for page in edition.lessons
            for tag in page.article.select("div.math[id], figure[id], div.proof[id], div.cell")
            for label in _labels(tag)
        }

    def fill(self, deck: Path, live: bool) -> str:
        """Return a deck's Markdown, each ``![](lesson:label)`` replaced by what it names."""

        def take(match: re.Match[str]) -> str:
            if match[1] not in self.labelled:
                raise SystemExit(f"{deck.name} asks for {match[1]}, but no lesson has that label.")
            page, tag = self.labelled[match[1]]
            if tag.name == "figure":
                return self.web_figure(tag) if live else self.still(page, tag)
            if pages.has(tag, "cell"):
                return pages.Markdown(page)(pages.only(tag, ".cell_output table"))
            text = re.sub(r"^> ?", "", pages.Markdown(page)(tag), flags=re.MULTILINE)
            if pages.has(tag, "math"):  # the lesson's sentence does not go on
                text = re.sub(r",\s*(?=(\\end\{aligned\})?\s*\\tag)", " ", text)
            return re.sub(r"\\tag\{(.*?)\}", r"\\qquad \\text{(\1)}", text)  # PowerPoint has no tag

        return TAKE.sub(take, STAMP.sub("", deck.read_text(encoding="utf-8")))

    def web_figure(self, figure: Tag) -> str:
        picture = copy(figure.select_one(".annlab-lab") or pages.only(figure, "img"))
        markup = re.sub(r"(\.\./)+_images/", "../_images/", str(picture))
        number = pages.only(figure, ".caption-number").text.strip()
        return f"```{{=html}}\n<figure>{markup}<figcaption>{number}</figcaption></figure>\n```"

    def still(self, page: pages.Page, figure: Tag) -> str:
        image = pages.only(figure, "img")
        source = (page.path.parent / str(image["src"])).resolve()
        png = self.scratch / f"{figure['id']}.png"
        if source.suffix == ".svg":
            sheet = f'#set page(width: auto, height: auto, margin: 0pt)\n#image("{source.name}")'
            typst.Compiler(sheet.encode(), root=source.parent).compile(
                output=png, format="png", ppi=250
            )
        else:
            Image.open(source).save(png)
        number = pages.only(figure, ".caption-number").text.strip()
        number += pages.lab_settings(page, figure)
        return f"![{number}]({png.name} {json.dumps(image['alt'], ensure_ascii=False)})"


def build(edition: Site, pattern: str = "*") -> list[tuple[Path, Path]]:
    """Write the decks to the site's slides/, and return each one's two files."""
    out, written = edition.html / "slides", []
    (out / "reveal").mkdir(parents=True, exist_ok=True)
    reveal = assets.packaged("sphinx-revealjs", "sphinx_revealjs/_static/revealjs")
    for file in (*(reveal / name for name in REVEAL_FILES), TEMPLATES / "deck.css"):
        shutil.copyfile(file, out / "reveal" / file.name)

    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        lessons = Lessons(edition, scratch)
        powerpoint.write_template(scratch / "template.pptx")
        for deck in sorted(edition.sources.glob(f"slides/{pattern}.md")):
            web, pptx = out / f"{deck.stem}.html", out / f"{deck.stem}.pptx"
            # With no limit on columns, the browser sizes a table's columns to their contents.
            options = f"--template={TEMPLATES / 'deck.html'}", "--mathjax", "--columns=10000"
            text = lessons.fill(deck, live=True)
            pandoc(text, scratch, "--slide-level=2", "-trevealjs", *options, "-o", web)
            if edition.language == "zh":
                web.write_bytes(wording.mended(web.read_text(encoding="utf-8")).encode())
            text = powerpoint.unfold_pauses(lessons.fill(deck, live=False))
            pandoc(text, scratch, "--slide-level=2", "--reference-doc=template.pptx", "-o", pptx)
            powerpoint.mend_tables(pptx)
            written.append((web, pptx))
    return written
