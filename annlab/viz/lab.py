"""Labs: a picture with controls. Live in Jupyter, and drawn in advance everywhere else."""

import inspect
import os
from collections.abc import Callable, Iterable, Mapping
from io import BytesIO
from numbers import Real
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from IPython import get_ipython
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


def explore(draw: Callable[..., Any], /, **choices: Control | Iterable[Any]) -> Any:
    """Return a lab that calls ``draw`` with one value from each of the choices.

    ``draw`` plots with matplotlib. Each choice is a list of values or a ``Control``::

        explore(draw, rate=[0.1, 1], n=Control("units", range(1, 9), start=4))

    End a cell with the call. In Jupyter the result is an ipywidgets box that redraws on demand.
    Elsewhere, or with ANNLAB_LABS=frames in the environment, every combination is drawn now and
    the result's ``html`` switches between the pictures with no Python behind it.
    """
    if not choices:
        raise ValueError("Give the lab a control, as in explore(draw, rate=[0.1, 1]).")
    try:
        inspect.signature(draw).bind(**choices)
    except TypeError as error:
        raise TypeError(f"The choices must match the drawing function: {error}.") from None
    controls = {
        name: values if isinstance(values, Control) else Control(name.replace("_", " "), values)
        for name, values in choices.items()
    }
    if hasattr(get_ipython(), "kernel") and os.environ.get("ANNLAB_LABS") != "frames":
        from annlab.viz.live import LiveLab

        return LiveLab(Lab(draw, controls))
    from annlab.viz.frames import Frames

    return Frames(Lab(draw, controls))
