"""What Typst makes for a deck: its PDF, and the pictures in its PowerPoint file."""

import re
import shutil
from pathlib import Path
from typing import Any

import matplotlib
import typst

from annlab.viz.style import chinese_family, chinese_font
from publish.exports.deck.source import TAG, Deck, Figure
from publish.exports.pandoc import pandoc
from publish.exports.pdf import call, for_typst

TEMPLATE = Path(__file__).with_name("deck.typ")
CODE_OR_MATHS = re.compile(r"(`+).*?\1|\\\$|\$\$(?P<display>.*?)\$\$|\$.*?\$", re.DOTALL)
SHAPE_PPI = 144  # a slide is then 1920 pixels wide
PLOT_PPI = 216  # a plot is shown at about one and a half times its size


def _maths(match: re.Match[str]) -> str:
    if tex := match["display"]:
        number = "".join(f"({tag})" for tag in TAG.findall(tex))
        return call("formula", f"$${for_typst(TAG.sub('', tex))}$$", number)
    return for_typst(match[0]) if match[0].startswith("$") else match[0]


def block(function: str, markdown: str, *arguments: str) -> str:
    """Hand a part of a deck to one of the template's functions."""
    return call(function, CODE_OR_MATHS.sub(_maths, markdown), *arguments)


class Typesetter:
    """It works in ``folder``, and looks for the fonts only once."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.chinese_family = folder, chinese_family() or "none"
        # matplotlib brings DejaVu Sans, in which the figures are lettered too.
        folders = [Path(matplotlib.get_data_path()) / "fonts" / "ttf"]
        folders += [font.parent] if (font := chinese_font()) else []
        self.fonts = typst.Fonts(include_system_fonts=False, font_paths=list(map(str, folders)))

    def _compile(self, deck: Deck, blocks: list[str], **options: Any) -> Any:
        dialect = "--from=markdown-auto_identifiers-citations"
        pandoc("".join(blocks), self.folder, dialect, "--columns=10000", "-o", "body.typ")
        source = b"\n".join(file.read_bytes() for file in (TEMPLATE, self.folder / "body.typ"))
        inputs = {
            "title": deck.setting("title"),
            "language": deck.setting("lang")[:2] or "en",
            "chinese font": self.chinese_family,
        }
        compiler = typst.Compiler(source, self.folder, font_paths=self.fonts, sys_inputs=inputs)
        return compiler.compile(**options)

    def write_pdf(self, deck: Deck, out: Path) -> None:
        """One page to a slide, with all its steps. PDF/A makes a missing glyph an error."""

        def picture(figure: Figure) -> str:
            shutil.copyfile(figure.still, self.folder / figure.still.name)
            return call("picture", "", figure.still.name, figure.alt, figure.still_caption)

        blocks = [block("opening", f"# {deck.setting('title')}\n\n{deck.setting('subtitle')}")]
        for slide in deck.slides:
            kind = "opening" if slide.opens_a_part else "slide"
            text = block(kind, f"{slide.heading}\n\n{slide.steps[-1]}")
            blocks.append(deck.with_figures(text, picture))
        self._compile(deck, blocks, output=out, pdf_standards=["a-2b"])

    def draw_shapes(self, deck: Deck, blocks: list[str]) -> list[bytes]:
        """One PNG for each of the blocks, which call the template's ``shape``."""
        if not blocks:
            return []
        drawn = self._compile(deck, blocks, format="png", ppi=SHAPE_PPI)
        return drawn if isinstance(drawn, list) else [drawn]

    def draw_plot(self, svg: Path, png: Path) -> None:
        sheet = f'#set page(width: auto, height: auto, margin: 0pt)\n#image("{svg.name}")'
        compiler = typst.Compiler(sheet.encode(), svg.parent, font_paths=self.fonts)
        compiler.compile(output=png, format="png", ppi=PLOT_PPI)
