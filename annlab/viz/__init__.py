"""Plots, network diagrams, tables and labs. Each draws what it is handed.

Names load on first use, so that ``table`` works where there is no matplotlib.
"""

from annlab.lazy import loader

_CONTENTS = {
    "diagram": ("network", "step_diagram", "step_stages"),
    "exploring": ("explore",),
    "fuzzy": ("control_surface", "firing", "memberships"),
    "lab": ("Control",),
    "plots": ("curves", "images", "points", "regions", "surface"),
    "rbf": ("basis_functions", "clusters"),
    "style": ("BLUE", "GREEN", "GREY", "ORANGE", "PURPLE", "RED", "SKY", "use_style"),
    "tables": ("MarkdownTable", "table"),
}
_HOMES = {name: module for module, names in _CONTENTS.items() for name in names}
__all__ = list(_HOMES)
__getattr__ = loader(__name__, _HOMES)


def __dir__() -> list[str]:
    return __all__
