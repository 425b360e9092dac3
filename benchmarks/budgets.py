"""The book's budgets: the cold build, each notebook, each live lab, and each page's size."""

import json
import os
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from urllib.request import url2pathname

import nbformat
from nbclient import NotebookClient

from benchmarks.timing import Row, within
from publish import browser, pages
from publish.build import available, build

SLOWEST_REDRAW = """
import time
from ipywidgets.widgets.widget import _instances
from annlab.viz.live import LiveLab
seconds = [0]
for box in [widget for widget in _instances.values() if isinstance(widget, LiveLab)]:
    for widget in box.inputs:
        for index in [*range(len(widget.options)), widget.index]:
            start = time.perf_counter()
            widget.index = index
            seconds.append(time.perf_counter() - start)
print(max(seconds))
"""


def run_live(path: Path) -> tuple[float, float]:
    """Return the seconds to run a notebook, kernel start included, and its slowest redraw."""
    notebook = nbformat.read(path, 4)
    client, start = NotebookClient(notebook), time.perf_counter()
    with client.setup_kernel(env={**os.environ, "ANNLAB_LABS": "live"}):
        for index, cell in enumerate(notebook.cells):
            client.execute_cell(cell, index)
        seconds = time.perf_counter() - start
        notebook.cells.append(probe := nbformat.v4.new_code_cell(SLOWEST_REDRAW))
        client.execute_cell(probe, len(notebook.cells) - 1)
    return seconds, float(probe.outputs[-1].text)


def page_sizes(lesson: pages.Page) -> tuple[float, float]:
    """Megabytes, uncompressed: all that a first visit loads, and the page with every lab frame."""
    urls, path = set(), lesson.path
    with browser.chromium() as chromium:
        page = chromium.new_page()
        page.on("request", lambda request: urls.add(request.url))
        page.goto(path.as_uri(), wait_until="networkidle")
    loaded = {Path(url2pathname(urlsplit(url).path)) for url in urls if url.startswith("file:")}
    own = {path, *(file for file in loaded if file.parent.name == "_images")}
    for lab in lesson.article.select(".annlab-lab"):
        own |= {(path.parent / name).resolve() for name in json.loads(str(lab["data-frames"]))}
    first, whole = (sum(file.stat().st_size for file in files) / 1e6 for files in (loaded, own))
    return first, whole


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        start = time.perf_counter()
        editions = build(available(), Path(folder).resolve(), cache=Path(folder) / "cache")
        yield within(f"Cold build, {len(editions)} editions", time.perf_counter() - start, 600, "s")
        for twins in zip(*(edition.lessons for edition in editions), strict=True):
            name = twins[0].notebook_name
            seconds, redraw = run_live(editions[0].html / "notebooks" / name)
            yield within(f"{name}: run", seconds, 60 if name.startswith("6.") else 20, "s")
            yield within(f"{name}: slowest redraw", redraw, 0.5, "s")
            if browser.find_chromium():
                first, whole = map(max, zip(*map(page_sizes, twins), strict=True))
                yield within(f"{name}: page, first visit", first, 4, "MB")
                yield within(f"{name}: page with all frames", whole, 4, "MB")
            else:
                yield Row(f"{name}: page", "not measured: Chromium is not installed")
