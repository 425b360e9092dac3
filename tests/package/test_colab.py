"""Colab cannot upgrade some of its packages. The workflow also runs this file with those."""

import tomllib
from pathlib import Path

import matplotlib.pyplot as plt
from packaging.requirements import Requirement

from annlab.viz.lab import Control, Lab
from annlab.viz.live import LiveLab

PINNED = {"ipython": "7.34.0", "ipywidgets": "7.7.1", "pandas": "2.2.2"}


def test_annlab_accepts_the_versions_that_colab_pins():
    text = (Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8")
    wanted = map(Requirement, tomllib.loads(text)["project"]["dependencies"])
    accepted = {requirement.name: requirement.specifier for requirement in wanted}
    for name, version in PINNED.items():
        assert version in accepted[name], name


def test_a_live_lab_follows_its_slider_and_its_menu():
    controls = {"slope": Control("slope", [1, 2]), "style": Control("style", ["-", ":"])}
    box = LiveLab(Lab(lambda slope, style: plt.plot([0, slope], style), controls))
    pictures = {bytes(box.image.value)}
    for widget in box.inputs:
        widget.index = 1
        pictures.add(bytes(box.image.value))
    assert len(pictures) == 3
    assert not box.problem.value
