"""Radial basis function networks (lessons "interpolation" and "self-organised")."""

from annlab.core.clustering import Clustering, initial_centres, kmeans
from annlab.core.evidence import Spectrum, best_ridge, leave_one_out, log_evidence
from annlab.core.rbf.bases import BASES, design_matrix
from annlab.core.rbf.network import RBF
from annlab.core.rbf.ols import Selection, orthogonal_least_squares
from annlab.core.rbf.online import OnlineRun, online_kmeans
from annlab.core.rbf.readout import interpolation_weights, pseudo_inverse_weights, ridge_weights
from annlab.core.rbf.widths import CONVENTIONS, dmax_width, nearest_widths

__all__ = [
    "BASES",
    "CONVENTIONS",
    "RBF",
    "Clustering",
    "OnlineRun",
    "Selection",
    "Spectrum",
    "best_ridge",
    "design_matrix",
    "dmax_width",
    "initial_centres",
    "interpolation_weights",
    "kmeans",
    "leave_one_out",
    "log_evidence",
    "nearest_widths",
    "online_kmeans",
    "orthogonal_least_squares",
    "pseudo_inverse_weights",
    "ridge_weights",
]
