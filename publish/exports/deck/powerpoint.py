"""A deck for PowerPoint, on pandoc's template restyled with large type and room for figures."""

import json
import re
import subprocess
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from PIL import Image
from pptx import Presentation
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.shapes.graphfrm import GraphicFrame
from pptx.util import Pt
from wcwidth import wcswidth

from publish.exports.deck import fallback
from publish.exports.deck.source import TAKE, Deck, Figure, untagged
from publish.exports.deck.typeset import Typesetter, block
from publish.exports.pandoc import pandoc
from publish.patching import patch

WIDTH, HEIGHT, MARGIN = 960, 540, 40  # points
FULL = WIDTH - 2 * MARGIN
TITLE = (MARGIN, 14, FULL, 66)
# Each layout's placeholders by index, as (left, top, width, height). Index 0 is the title.
LAYOUTS = {
    "Title Slide": {0: (MARGIN, 160, FULL, 110), 1: (MARGIN, 280, FULL, 130)},
    "Section Header": {0: (MARGIN, 200, FULL, 110), 1: (MARGIN, 320, FULL, 60)},
    "Title and Content": {0: TITLE, 1: (MARGIN, 95, FULL, 425)},
    "Content with Caption": {0: TITLE, 2: (MARGIN, 80, FULL, 66), 1: (MARGIN, 150, FULL, 385)},
}
TABLE_POINTS = 20
ABOVE_TABLE = (MARGIN, 85, FULL, 85)
TABLE_UNDER_TEXT = (MARGIN, 175, FULL, 345)
TABLE = re.compile(r"(?:^\|.*\n?)+", re.MULTILINE)
EXHIBIT = re.compile(f"{TAKE.pattern}|{TABLE.pattern}", re.MULTILINE)
TEMPLATE = "template.pptx"
NOTES_FILTER = Path(__file__).with_name("notes.lua")


def _points(layout: str, title: bool) -> int:
    """The size of the type in a layout's title, or in its text."""
    if title:
        return 30 if LAYOUTS[layout][0] == TITLE else 44
    return 22 if layout == "Content with Caption" else 26


def _restyle(shape: Any, points: int, title: bool) -> None:
    colour = '<a:solidFill><a:srgbClr val="005A8C"/></a:solidFill>' if title else ""
    style = parse_xml(
        f'<a:lstStyle {nsdecls("a")}><a:lvl1pPr algn="l">'
        '<a:spcBef><a:spcPts val="1800"/></a:spcBef>'
        f'<a:defRPr sz="{points}00" b="{title:d}" cap="none">{colour}</a:defRPr>'
        "</a:lvl1pPr></a:lstStyle>"
    )
    (frame,) = shape.element.xpath(".//a:bodyPr")
    frame.set("anchor", "ctr" if title else "t")
    (old,) = shape.element.xpath(".//a:lstStyle")
    old.getparent().replace(old, style)


def write_template(folder: Path) -> None:
    default = subprocess.check_output(["pandoc", "--print-default-data-file", "reference.pptx"])
    deck = Presentation(BytesIO(default))
    deck.slide_width, deck.slide_height = Pt(WIDTH), Pt(HEIGHT)
    for layout in deck.slide_layouts:
        boxes = LAYOUTS.get(layout.name, {})
        for shape in list(layout.placeholders):
            index = shape.placeholder_format.idx
            if index in boxes:
                shape.left, shape.top, shape.width, shape.height = map(Pt, boxes[index])
                _restyle(shape, _points(layout.name, title=index == 0), title=index == 0)
            elif boxes:  # the date, footer and slide number
                shape.element.getparent().remove(shape.element)
    deck.save(str(folder / TEMPLATE))


def _check_layouts(deck: Deck) -> None:
    """pandoc would split a slide that fits none of the layouts."""
    for slide in deck.slides:
        body = slide.steps[-1].strip()
        if slide.opens_a_part and body:
            fault = "opens a part, and can hold no text. Put the text under a ## heading"
        elif (exhibit := EXHIBIT.search(body)) and body[exhibit.end() :]:
            fault = "goes on after a figure or table. Give it only one, and put it last"
        else:
            continue
        raise SystemExit(f"In {deck.name}.md, the slide “{slide.title}” {fault}.")


def _open(path: Path) -> Any:
    """In a table or a title, pandoc forgets to declare the namespace of its equations."""
    declared = f'<a14:m xmlns:a14="{fallback.NAMESPACES["a14"]}">'
    with ZipFile(path) as written, ZipFile(file := BytesIO(), "w") as mended:
        for name in written.namelist():
            part = written.read(name)
            if name.startswith("ppt/slides/") and b"<a14:m" in part:
                part = patch(part.decode(), "<a14:m>", declared).encode()
            mended.writestr(name, part)
    return Presentation(file)


def _enlarge_table(frame: Any) -> None:
    """A table takes no size of type from the layout. Its equations go by each cell's list style."""
    style = f'<a:lvl1pPr {nsdecls("a")}><a:defRPr sz="{TABLE_POINTS}00"/></a:lvl1pPr>'
    for list_style in frame.element.xpath(".//a:lstStyle"):
        list_style.append(parse_xml(style))
    for run in frame.element.xpath(".//a:rPr"):
        run.set("sz", f"{TABLE_POINTS}00")


def _lay_out_table(slide: Any, frame: Any) -> None:
    """pandoc gives all columns one width, and may leave the table only half of the slide."""
    for shape in slide.placeholders:
        if shape not in (frame, slide.shapes.title):
            shape.left, shape.top, shape.width, shape.height = map(Pt, ABOVE_TABLE)
            frame.left, frame.top, frame.width, frame.height = map(Pt, TABLE_UNDER_TEXT)
    rows = [row.xpath("a:tc") for row in frame.element.xpath(".//a:tr")]
    # In characters, of which a cell's margins take about three.
    needs = [
        3 + max(wcswidth(fallback.in_one_line(cell)) for cell in cells)
        for cells in zip(*rows, strict=True)
    ]
    for column, need in zip(frame.table.columns, needs, strict=True):
        column.width = Pt(FULL * need / sum(needs))


def _stand_in(slide: Any, shape: Any, title: str, body: str) -> str:
    """The Markdown that pandoc put into one of a slide's shapes, set in a box of that size."""
    if isinstance(shape, GraphicFrame):
        kind, text, points = "table", "".join(TABLE.findall(body)), TABLE_POINTS
    elif shape == slide.shapes.title:
        kind, text, points = "title", title, _points(slide.slide_layout.name, title=True)
    else:
        kind, text = "text", EXHIBIT.sub("", body)
        points = _points(slide.slide_layout.name, title=False)
    return block("shape", text, kind, *map(str, (shape.width.pt, shape.height.pt, points)))


def _add_fallbacks(show: Any, deck: Deck, typesetter: Typesetter) -> None:
    sources = [(deck.setting("title"), deck.setting("subtitle"))]
    sources += [(slide.title, step) for slide in deck.slides for step in slide.steps]
    shapes, blocks = [], []
    for slide, (title, body) in zip(show.slides, sources, strict=True):
        for shape in filter(fallback.has_maths, slide.shapes):
            shapes.append((slide, shape))
            blocks.append(_stand_in(slide, shape, title, body))
    pictures = typesetter.draw_shapes(deck, blocks)
    for (slide, shape), png in zip(shapes, pictures, strict=True):
        fallback.add(slide, shape, png)


def write(deck: Deck, typesetter: Typesetter, out: Path) -> None:
    """The template must be in the typesetter's folder. A slide is repeated for each step."""

    def still(figure: Figure) -> str:
        png = typesetter.folder / f"{figure.tag['id']}.png"  # pandoc adds this to the alt text
        if figure.still.suffix == ".svg":
            typesetter.draw_plot(figure.still, png)
        else:
            Image.open(figure.still).save(png)
        return f"![{figure.still_caption}]({png.name} {json.dumps(figure.alt, ensure_ascii=False)})"

    _check_layouts(deck)
    steps = [f"{s.heading}\n\n{step}\n\n{s.notes}" for s in deck.slides for step in s.steps]
    text = deck.with_figures(untagged("\n\n".join([deck.front_matter, *steps])), still)
    options = "--slide-level=2", f"--reference-doc={TEMPLATE}", f"--lua-filter={NOTES_FILTER}"
    # An older pandoc lays a figure over the text, but it places a plain image well.
    pandoc(text, typesetter.folder, "--from=markdown-implicit_figures", *options, "-o", out)

    show = _open(out)
    for slide in show.slides:
        fallback.unwrap(slide)
        for shape in slide.shapes:
            if isinstance(shape, GraphicFrame):
                _enlarge_table(shape)
                _lay_out_table(slide, shape)
    _add_fallbacks(show, deck, typesetter)
    show.save(str(out))
