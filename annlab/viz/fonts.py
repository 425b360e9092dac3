"""Supply what a Chinese font may lack and every figure asks for: two weights, and a minus sign."""

import os
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import matplotlib as mpl
from fontTools.ttLib import TTFont
from matplotlib import font_manager
from matplotlib.font_manager import FontEntry

NORMAL, BOLD = 400, 700
MINUS, EN_DASH, HYPHEN = map(ord, "−–-")


def nearest_face(family: str, weight: int) -> FontEntry:
    """Return the installed face of a family that is nearest to a weight, the lighter on a tie."""
    faces = [
        face
        for face in font_manager.fontManager.ttflist
        if face.name == family and Path(face.fname).is_file()
    ]
    return min(faces, key=lambda face: (abs(int(face.weight) - weight), int(face.weight)))


def _with_minus(face: FontEntry) -> FontEntry:
    """Return a face like this one, kept in matplotlib's cache, whose dash is also its minus."""
    index = getattr(face, "index", 0)  # before 3.11, matplotlib reads a collection's first face
    name = sha256(os.fsencode(f"{face.fname} {index}")).hexdigest()[:12]
    copy = Path(mpl.get_cachedir()) / f"annlab-{name}.ttf"
    if not copy.exists():
        partial = copy.with_suffix(f".{os.getpid()}")  # several notebooks may start at once
        with TTFont(face.fname, fontNumber=index, recalcBBoxes=False) as font:
            for table in font["cmap"].tables:
                if table.isUnicode() and HYPHEN in table.cmap:
                    table.cmap[MINUS] = table.cmap.get(EN_DASH, table.cmap[HYPHEN])
            font.save(partial)
        partial.replace(copy)
    return FontEntry(str(copy), name=face.name, weight=face.weight, size=face.size)


def complete(family: str) -> None:
    """Tell matplotlib which faces of a family serve as its normal and its bold.

    It warns of any weight that it cannot match exactly, and the Chinese fonts of macOS and
    WenQuanYi have other weights than these two. It also draws the labels of a logarithmic axis in
    this family alone, so SimHei and WenQuanYi Zen Hei would show 10⁻³ without its sign.
    """
    known = font_manager.fontManager.ttflist
    for weight in (NORMAL, BOLD):
        face = nearest_face(family, weight)
        if not font_manager.get_font(face.fname).get_char_index(MINUS):
            face = _with_minus(face)
        if (face := replace(face, weight=weight)) not in known:
            known.insert(0, face)  # of equally good matches, matplotlib takes the first
