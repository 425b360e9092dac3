"""Pictures for the programs, such as LibreOffice, that cannot draw PowerPoint's equations.

A shape that holds maths is stored twice, as PowerPoint itself stores it: an ``mc:Choice`` has the
shape with its native equations, and an ``mc:Fallback`` has a picture of all of it.
"""

from io import BytesIO
from typing import Any

from lxml import etree
from PIL import Image
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml
from pptx.oxml.shapes.picture import CT_Picture

NAMESPACES = {
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "a14": "http://schemas.microsoft.com/office/drawing/2010/main",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
}
# LibreOffice takes any choice that requires exactly "a14", and then drops its equations. Requires
# is a list, so naming plain DrawingML too asks no more of PowerPoint, and turns LibreOffice away.
ALTERNATIVES = (
    '<mc:AlternateContent xmlns:mc="{mc}"><mc:Choice xmlns:a14="{a14}" Requires="a14 a"/>'
    "<mc:Fallback/></mc:AlternateContent>"
).format_map(NAMESPACES)
# What stands between the children of an element, and what before it, when it is read as one line.
BETWEEN = {"txBody": " ", "tbl": "; ", "tr": ", ", "m": "; ", "mr": " ", "eqArr": "; ", "nary": " "}
BEFORE = {"sub": "_", "sup": "^", "den": "/", "lim": "_", "rad": "√"}


def _find(element: Any, path: str) -> list[Any]:
    return element.findall(path, NAMESPACES)


def _setting(element: Any, name: str, default: str) -> str:
    """Such as the sign that opens a bracket."""
    found = _find(element, f"*/m:{name}")
    return found[0].get(f"{{{NAMESPACES['m']}}}val") if found else default


def in_one_line(element: Any) -> str:
    """A shape's words, with its maths as one would type it, such as (a+b)/2 or w_(ij)."""
    name = etree.QName(element).localname
    if name == "t":
        return element.text or ""
    if name == "f":  # a fraction ends with a space, to part it from the next factor
        return "".join(map(in_one_line, element)) + " "
    text = BETWEEN.get(name, "").join(filter(None, map(in_one_line, element)))
    if name == "eqArr":
        return text.replace("&", "")  # which only aligns the rows
    if name == "d":
        return _setting(element, "begChr", "(") + text + _setting(element, "endChr", ")")
    if name == "nary":
        return _setting(element, "chr", "∫") + text
    if name == "acc":
        return text + _setting(element, "chr", "\N{COMBINING CIRCUMFLEX ACCENT}")
    if not (text := text.replace("\N{ZERO WIDTH SPACE}", "")):
        return ""
    if len(text) > 1 and (name in BEFORE or name == "num"):
        text = f"({text})"
    return BEFORE.get(name, "") + text


def has_maths(shape: Any) -> bool:
    return bool(_find(shape.element, ".//a14:m"))


def unwrap(slide: Any) -> None:
    """Take shapes out of the choices with no fallback in which pandoc has put some of them."""
    for wrapper in _find(slide.element, ".//mc:AlternateContent"):
        (shape,) = _find(wrapper, "mc:Choice/*")
        wrapper.getparent().replace(wrapper, shape)


def _in_greys(png: bytes) -> bytes:
    """Black lettering needs only sixteen shades, and its file is then a third of the size."""
    picture = Image.open(BytesIO(png)).getchannel(0).point(lambda shade: shade // 16)
    picture.putpalette([17 * shade for shade in range(16) for _ in "RGB"])
    picture.save(file := BytesIO(), "PNG", bits=4)
    return file.getvalue()


def add(slide: Any, shape: Any, png: bytes) -> None:
    """Give a shape its picture, which is as wide as the shape and no taller."""
    columns, rows = Image.open(BytesIO(png)).size
    top, height = shape.top, shape.width * rows // columns
    if shape == slide.shapes.title:  # which is coloured, and centred in its box
        top += (shape.height - height) // 2
    else:
        png = _in_greys(png)

    # add_picture would search the whole file for a copy and for a free name, each time.
    name = PackURI(f"/ppt/media/fallback{slide.slide_id}-{shape.shape_id}.png")
    link = slide.part.relate_to(Part(name, "image/png", slide.part.package, png), RT.IMAGE)
    box = shape.left, top, shape.width, height
    picture = CT_Picture.new_pic(shape.shape_id, shape.name, "", link, *box)
    picture.nvPicPr.cNvPr.set("descr", " ".join(in_one_line(shape.element).split()))

    choice, fallback = alternatives = parse_xml(ALTERNATIVES)
    shape.element.addprevious(alternatives)
    choice.append(shape.element)
    fallback.append(picture)
