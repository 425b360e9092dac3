from io import BytesIO
from itertools import combinations
from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np
import pytest
from numpy.testing import assert_allclose
from PIL import Image

from annlab import MLP, Control, datasets, explore, viz
from annlab.viz import exploring


@pytest.fixture
def in_jupyter(monkeypatch):
    monkeypatch.setattr(exploring, "get_ipython", lambda: SimpleNamespace(kernel=None))
    monkeypatch.delenv("ANNLAB_LABS", raising=False)


def paint(red, blue=0):
    plt.figure(figsize=(1, 1), facecolor=(red, 0, blue)).add_subplot().set_axis_off()


def colour(frame):
    return np.array(Image.open(BytesIO(frame)).getpixel((5, 5))) / 255


def test_frames_cover_every_combination_in_order():
    frames = explore(paint, red=[0, 0.5, 1], blue={"no": 0, "yes": 1}).frames
    expected = [(red, 0, blue) for red in (0, 0.5, 1) for blue in (0, 1)]
    assert_allclose([colour(frame) for frame in frames], expected, atol=0.03)


def test_a_lab_leaves_the_callers_figures_alone():
    mine = plt.figure()
    explore(lambda slope: plt.plot([0, slope]), slope=[1, 2])
    assert plt.get_fignums() == [mine.number]
    assert not mine.axes


def test_a_live_lab_redraws_and_shows_its_errors(in_jupyter):
    box = explore(paint, red=Control("red", [0, 1, 7], start=1))
    assert_allclose(colour(box.image.value), (1, 0, 0), atol=0.03)
    box.inputs[0].index = 2
    assert "ValueError" in box.problem.value
    box.inputs[0].index = 0
    assert_allclose(colour(box.image.value), (0, 0, 0), atol=0.03)
    assert not box.problem.value


def test_labels_stay_text():
    html = explore(paint, red=Control("<b>x</b>", {"'><i>": 0, "</script>": 1})).html
    assert "<b>" not in html
    assert "<i>" not in html
    assert html.count("</script>") == 1


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({}, "Give the lab a control"),
        ({"green": [1]}, "must match"),
        ({"red": 1}, "list the values"),
        ({"red": []}, "at least one"),
        ({"red": range(100), "blue": range(100)}, "10,000 combinations"),
    ],
)
def test_a_bad_lab_is_explained(choices, message):
    with pytest.raises((TypeError, ValueError), match=message):
        explore(paint, **choices)


def test_regions_draws_the_boundary_where_it_is():
    ax = viz.regions(lambda x: x @ [1, 2] - 1, *datasets.logic("or"))
    line = ax.collections[0].get_paths()[0].vertices
    assert_allclose(line @ [1, 2] - 1, 0.5, atol=1e-9)


def test_curves_draws_the_median_of_many_networks():
    ax = viz.curves([[1, 2, 9], [3, 5, np.nan]])
    assert_allclose(ax.lines[0].get_ydata(), [2, 5])


def test_table():
    text = viz.table([[-0.00001, -1.5, np.array([1.0, -2.0]), "a|b"]], list("wxyz"), ".2f").data
    cells = [cell.strip() for cell in text.splitlines()[-1].strip("|").split(" | ")]
    assert cells == ["0.00", "−1.50", "(1.00, −2.00)", r"a\|b"]


def test_the_stepper_shows_every_number_without_overlap():
    step = MLP([3, 4, 1], "logistic", "logistic", seed=0).step([1, 0.5, -1], 1, 0.5)
    shown = ""
    for stage in range(len(viz.step_stages(step))):
        figure = plt.figure(figsize=(7.2, 4.8), layout="constrained")
        texts = [text for text in viz.step_diagram(step, stage).texts if text.get_text()]
        figure.canvas.draw()
        boxes = [text.get_window_extent().padded(-1) for text in texts]
        assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
        shown += " ".join(text.get_text() for text in texts)
    for part in (*step.u, *step.v, *step.delta, *step.dW, *step.db):
        assert all(f"{abs(value):.4f}" in shown for value in part.flat)


def test_a_network_too_large_to_draw_is_refused():
    with pytest.raises(ValueError, match="room for"):
        viz.network([64, 32, 10])
