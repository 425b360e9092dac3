"""Fuzzy neural networks (lessons "five-layer" and "anfis")."""

from annlab.core.fuzzy.anfis import ANFIS
from annlab.core.fuzzy.five_layer import FiveLayer
from annlab.core.fuzzy.memberships import bell, gaussian, trapezoid, triangle
from annlab.core.fuzzy.partitions import around, clusters, from_peaks, grid
from annlab.core.fuzzy.premises import ANY, Firing, Premises

__all__ = [
    "ANFIS",
    "ANY",
    "Firing",
    "FiveLayer",
    "Premises",
    "around",
    "bell",
    "clusters",
    "from_peaks",
    "gaussian",
    "grid",
    "trapezoid",
    "triangle",
]
