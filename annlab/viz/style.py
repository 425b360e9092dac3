"""The book's look: Okabe and Ito's colour-blind-safe colours, and type that survives projection."""

from contextlib import suppress
from pathlib import Path

import matplotlib as mpl
from cycler import cycler
from IPython import get_ipython
from matplotlib import font_manager
from matplotlib.colors import LinearSegmentedColormap

from annlab import words
from annlab.viz import fonts

#: The book's main colours, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, RED = "#0072B2", "#E69F00", "#009E73", "#D55E00"
#: Three more, for a plot that needs them.
PURPLE, SKY, GREY = "#CC79A7", "#56B4E9", "#666666"
COLOURS = (BLUE, ORANGE, GREEN, RED, PURPLE, SKY, GREY)
MARKERS = "o^sDvP*"
TWO_CLASSES = LinearSegmentedColormap.from_list("two classes", ["#A6CEE8", "white", "#F8D898"])
# Best first. Before 3.11, matplotlib sees only the Japanese face of Noto's collection.
CHINESE_FAMILIES = (
    "Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Source Han Sans CN",
    "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Heiti SC", "SimHei",
    "WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "Noto Sans CJK JP",
)  # fmt: skip


def chinese_family() -> str | None:
    """Return the name of the best installed font for Chinese, or None if there is none."""
    manager = font_manager.fontManager
    known = {font.fname for font in manager.ttflist}
    for path in set(font_manager.findSystemFonts()) - known:  # installed since the cache was made
        with suppress(OSError, RuntimeError, ValueError):  # a font that matplotlib cannot use
            manager.addfont(path)
    installed = {font.name for font in manager.ttflist if Path(font.fname).is_file()}
    return next((family for family in CHINESE_FAMILIES if family in installed), None)


def chinese_font() -> Path | None:
    """Return the file of the font that Chinese is drawn in, or None if there is no such font."""
    if (family := chinese_family()) is None:
        return None
    return Path(fonts.nearest_face(family, fonts.NORMAL).fname)


def use_style(language: str = "en") -> None:
    """Give every later matplotlib figure the book's style, and make notebook figures vectors.

    ``language`` is "en" or "zh". It holds for all that annlab draws or prints from now on: labels,
    fuzzy rules, progress bars and reports. Chinese needs an installed font. In a label that holds
    $maths$, matplotlib draws the rest in that font alone, so write a subscript as maths, not as ₁.
    """
    if language == "zh":
        if (family := chinese_family()) is None:
            raise RuntimeError(
                "Chinese figures need a Chinese font, and none was found. On Debian or Ubuntu, run "
                "`sudo apt install fonts-noto-cjk`. On macOS, run `brew install --cask "
                "font-noto-sans-cjk-sc`. On Windows, add the optional feature Chinese (Simplified) "
                "Supplemental Fonts in Settings. Then restart Python."
            )
        fonts.complete(family)
        mpl.rcParams["font.family"] = [family, "DejaVu Sans"]
    elif language == "en" and words.current() == "zh":
        mpl.rcParams["font.family"] = mpl.rcParamsDefault["font.family"]
    words.choose(language)
    mpl.rcParams.update(
        {
            "axes.prop_cycle": cycler(color=COLOURS),
            "axes.spines.right": False,
            "axes.spines.top": False,
            "axes.titlesize": "medium",
            "figure.constrained_layout.use": True,
            "figure.facecolor": "white",  # so that a figure is the same in a dark theme
            "figure.figsize": (7.2, 3.6),
            "font.size": 12,
            "legend.fontsize": 11,
            "legend.frameon": False,
            "lines.linewidth": 2,
            "savefig.dpi": 150,
            "svg.hashsalt": "annlab",
        }
    )
    if hasattr(get_ipython(), "kernel"):
        from matplotlib_inline.backend_inline import set_matplotlib_formats

        set_matplotlib_formats("svg", metadata={"Date": None})
