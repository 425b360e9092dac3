"""Show a lab: live in Jupyter, and drawn in advance everywhere else."""

import inspect
import os
from collections.abc import Callable, Iterable
from typing import Any

from IPython import get_ipython

from annlab.viz.frames import Frames
from annlab.viz.lab import Control, Lab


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
        from annlab.viz.live import LiveLab  # ipywidgets is slow to load

        return LiveLab(Lab(draw, controls))
    return Frames(Lab(draw, controls))
