"""A lab: a drawing function, and the controls that choose its arguments."""

from collections.abc import Callable, Iterable, Mapping
from io import BytesIO
from numbers import Real
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from annlab.viz.tables import number

DPI = 125


class Control:
    """One control of a lab: its label, the values that it offers, and the value it starts at.

    Numbers make a slider and anything else a menu. A dict maps the names shown to the values.
    """

    def __init__(self, label: str, values: Iterable[Any], start: Any = None) -> None:
        if isinstance(values, str) or not isinstance(values, Iterable):
            raise TypeError(f"{label}: list the values to offer, as in [1, 2, 5], not {values!r}.")
        self.label = label
        shown = list(values.tolist() if isinstance(values, np.ndarray) else values)
        self.values = list(values.values()) if isinstance(values, Mapping) else shown
        if not shown:
            raise ValueError(f"{label}: give at least one value to offer.")
        self.is_slider = all(isinstance(v, Real) and not isinstance(v, bool) for v in shown)
        self.names = [number(v, "g") if self.is_slider else str(v) for v in shown]
        self.start = 0
        if start is not None:
            name = number(float(start), "g") if self.is_slider else str(start)
            if name not in self.names:
                raise ValueError(f"{label}: start={start!r} is not one of {', '.join(self.names)}.")
            self.start = self.names.index(name)


class Lab:
    """A drawing function and its controls."""

    def __init__(self, draw: Callable[..., Any], controls: dict[str, Control]) -> None:
        self.draw, self.controls = draw, controls
        self.start = tuple(control.start for control in controls.values())

    def picture(self, positions: Iterable[int]) -> bytes:
        """Draw with each control at its position, and return the picture as WebP."""
        pairs = zip(self.controls.items(), positions, strict=True)
        settings = {name: control.values[k] for (name, control), k in pairs}
        earlier = set(plt.get_fignums())
        try:
            with plt.ioff():
                plt.figure()  # so that bare plt.plot calls cannot land on the caller's figure
                result = self.draw(**settings)
                figure = result if isinstance(result, Figure) else plt.gcf()
            if not figure.axes:
                raise ValueError("The lab's function drew nothing. Plot, and leave out plt.show().")
            figure.set_dpi(DPI)
            canvas = FigureCanvasAgg(figure)
            canvas.draw()
        finally:
            for opened in set(plt.get_fignums()) - earlier:
                plt.close(opened)
        file = BytesIO()
        pixels = Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")
        pixels.save(file, "WEBP", quality=80, method=1)
        return file.getvalue()
