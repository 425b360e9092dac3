"""The PowerPoint template: pandoc's own, restyled with large type and room for wide figures."""

import re
import subprocess
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from pptx import Presentation
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

WIDTH, HEIGHT, MARGIN = 960, 540, 40  # points
FULL = WIDTH - 2 * MARGIN
HALF = FULL // 2 - 10
TITLE = (MARGIN, 14, FULL, 66)
# Each layout's placeholders by index, as (left, top, width, height). Index 0 is the title.
LAYOUTS = {
    "Title Slide": {0: (MARGIN, 160, FULL, 110), 1: (MARGIN, 280, FULL, 130)},
    "Section Header": {0: (MARGIN, 200, FULL, 110), 1: (MARGIN, 320, FULL, 60)},
    "Title and Content": {0: TITLE, 1: (MARGIN, 95, FULL, 425)},
    "Two Content": {0: TITLE, 1: (MARGIN, 95, HALF, 425), 2: (WIDTH // 2 + 10, 95, HALF, 425)},
    "Content with Caption": {0: TITLE, 2: (MARGIN, 80, FULL, 66), 1: (MARGIN, 150, FULL, 385)},
}
TABLE_POINTS = 20
WITH_MATHS = (
    '<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">'
    '<mc:Choice xmlns:a14="http://schemas.microsoft.com/office/drawing/2010/main" Requires="a14">'
    "{}</mc:Choice></mc:AlternateContent>"
)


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


def write_template(path: Path) -> None:
    default = subprocess.check_output(["pandoc", "--print-default-data-file", "reference.pptx"])
    deck = Presentation(BytesIO(default))
    deck.slide_width, deck.slide_height = Pt(WIDTH), Pt(HEIGHT)
    for layout in deck.slide_layouts:
        boxes = LAYOUTS.get(layout.name, {})
        for shape in list(layout.placeholders):
            index = shape.placeholder_format.idx
            if index in boxes:
                shape.left, shape.top, shape.width, shape.height = map(Pt, boxes[index])
                title_size = 30 if boxes[0] == TITLE else 44
                text_size = 22 if layout.name == "Content with Caption" else 26
                _restyle(shape, text_size if index else title_size, title=index == 0)
            elif boxes:  # the date, footer and slide number
                shape.element.getparent().remove(shape.element)
    deck.save(str(path))


def unfold_pauses(deck: str) -> str:
    """Repeat a slide once for each ``. . .`` in it, showing a little more each time."""
    slides = []
    for slide in re.split(r"^(?=##? )", deck, flags=re.MULTILINE):
        body, marker, notes = slide.partition("::: notes")
        slides += [f"{shown}\n\n{marker}{notes}" for shown in accumulate(body.split("\n. . .\n"))]
    return "\n".join(slides)


def mend_tables(path: Path) -> None:
    """Give tables larger type, and the wrapper for maths that pandoc gives only to text boxes."""

    def mend(match: re.Match[str]) -> str:
        size = f'<a:lstStyle><a:lvl1pPr><a:defRPr sz="{TABLE_POINTS}00"/></a:lvl1pPr></a:lstStyle>'
        table = match[0].replace("<a:lstStyle />", size)
        table = table.replace("<a:rPr ", f'<a:rPr sz="{TABLE_POINTS}00" ')
        return WITH_MATHS.format(table) if "<a14:m>" in table else table

    with ZipFile(BytesIO(path.read_bytes())) as old, ZipFile(path, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            part = old.read(name)
            if name.startswith("ppt/slides/slide"):
                part = re.sub(r"<p:graphicFrame>.*?</p:graphicFrame>", mend, part.decode()).encode()
            new.writestr(name, part)


def title_of(path: Path) -> str:
    return Presentation(str(path)).core_properties.title
