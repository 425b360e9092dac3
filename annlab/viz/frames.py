"""A lab as pictures drawn in advance, with a small script to switch between them."""

from base64 import b64encode
from importlib.resources import files
from itertools import product
from math import prod

from jinja2 import Template

from annlab.viz.lab import Lab
from annlab.words import DRAWING

MAX_FRAMES = 400


class Frames:
    """``frames`` holds one WebP picture per combination, the last control varying fastest."""

    def __init__(self, lab: Lab) -> None:
        counts = [len(control.values) for control in lab.controls.values()]
        if prod(counts) > MAX_FRAMES:
            raise ValueError(
                f"This lab has {prod(counts):,} combinations, and at most {MAX_FRAMES} are drawn "
                "in advance. Offer fewer values, or run it live in Jupyter."
            )
        positions = list(product(*map(range, counts)))
        self.frames = [lab.picture(position) for position in positions]
        template = files("annlab.viz").joinpath("frames.html").read_text(encoding="utf-8")
        self.html = Template(template, autoescape=True).render(
            controls=lab.controls.values(),
            frames=[f"data:image/webp;base64,{b64encode(frame).decode()}" for frame in self.frames],
            start=positions.index(lab.start),
            alt=DRAWING["lab picture"],
        )

    def _repr_html_(self) -> str:
        return self.html
