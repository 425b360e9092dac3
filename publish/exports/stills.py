"""The frames that stand for a lab on paper, as its caption's ``:stills:`` option lists them.

Only the English caption lists them. The editions run the same code, so they share the positions.
"""

import json
import re
from pathlib import Path

from bs4 import Tag

from publish import site
from publish.pages import Page, only
from publish.site import Site

Positions = tuple[int, ...]  # for each control, which of its values is chosen


def _controls(figure: Tag) -> list[tuple[str, list[str]]]:
    """Each control's label, and the names of its values."""
    return [
        (only(control, "span").text, json.loads(str(control["data-names"])))
        for control in figure.select(".annlab-controls label")
    ]


def positions(figure: Tag, still: str) -> Positions:
    """Read one still, such as "0.5, XOR": a value for each control, as the lab shows it."""
    controls = _controls(figure)
    offered = [[name.replace("−", "-") for name in names] for _, names in controls]
    values = [value.strip().replace("−", "-") for value in still.split(",")]
    try:
        return tuple(names.index(value) for names, value in zip(offered, values, strict=True))
    except ValueError:
        choices = "; ".join(f"{label}: {', '.join(names)}" for label, names in controls)
        raise SystemExit(
            f'{figure["id"]} has no frame "{still.strip()}". In its :stills:, give one value for '
            f"each control, in order ({choices})."
        ) from None


def chosen(english: Site) -> dict[str, list[Positions]]:
    """The stills of every lab, by its label."""
    stills = {}
    for name in site.lessons():
        source = (site.ENGLISH / name).read_text(encoding="utf-8")
        listed = re.findall(r"\{caption\} (\S+)\n(?::.*\n)*?:stills: (.*)", source)
        for label, option in listed:
            figure = only(english.read(name).article, f"figure#{label}")
            stills[label] = [positions(figure, still) for still in option.split(";")]
    return stills


def frame(page: Page, figure: Tag, still: Positions) -> tuple[Path, str]:
    """Return a still's picture, and its settings in words."""
    number, settings = 0, []
    for (label, names), position in zip(_controls(figure), still, strict=True):
        number = number * len(names) + position  # the last control varies fastest
        settings.append(page.say("setting", label, names[position]))
    frames = json.loads(str(only(figure, ".annlab-lab")["data-frames"]))
    return page.path.parent / frames[number], page.say("comma").join(settings)
