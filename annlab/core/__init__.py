"""The mathematics of the book, in NumPy alone."""

from annlab.core.activations import ACTIVATIONS
from annlab.core.diagnosis import DivergenceError
from annlab.core.gradcheck import check_gradient, numerical_gradient
from annlab.core.history import History
from annlab.core.lbfgs import LBFGS
from annlab.core.marquardt import BayesianRegularisation, LevenbergMarquardt
from annlab.core.mlp import MLP, Step
from annlab.core.network import Network
from annlab.core.optimiser_base import Optimiser, Stepper
from annlab.core.optimisers import Adam, AdaptiveRate, GradientDescent, Rprop
from annlab.core.perceptron import PerceptronRun, train_perceptron
from annlab.core.training import train

__all__ = [
    "ACTIVATIONS",
    "LBFGS",
    "MLP",
    "Adam",
    "AdaptiveRate",
    "BayesianRegularisation",
    "DivergenceError",
    "GradientDescent",
    "History",
    "LevenbergMarquardt",
    "Network",
    "Optimiser",
    "PerceptronRun",
    "Rprop",
    "Step",
    "Stepper",
    "check_gradient",
    "numerical_gradient",
    "train",
    "train_perceptron",
]
