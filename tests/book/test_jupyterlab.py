"""A downloaded notebook in real JupyterLab."""

import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import urlopen

import nbformat
import pytest
from playwright.sync_api import expect

CELL_IS_SHOWN = """id => {
    const cell = jupyterapp.shell.currentWidget.content.widgets?.find(cell => cell.model.id === id);
    const box = cell?.node.getBoundingClientRect();
    return box?.height > 0 && box.top > 0 && box.top < innerHeight - 100;
}"""
BACK_TO_THE_MENU = """async path => {
    await (await jupyterapp.commands.execute("docmanager:open", {path})).content.scrollToItem(0);
}"""


@pytest.fixture
def opened(english):
    """The name of the notebook that JupyterLab starts on."""
    return english.read(Path("1-mlp/perceptron.md")).notebook_name


@pytest.fixture
def jupyterlab(bundle, installed, opened, tmp_path):
    for notebook in bundle.glob("*.ipynb"):
        shutil.copy(notebook, tmp_path)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token, home = secrets.token_hex(), str(tmp_path / "jupyter")
    options = [
        "--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}",
        f"--IdentityProvider.token={token}", "--expose-app-in-browser", "--LabApp.news_url=",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]  # fmt: skip
    environment = {**installed[0], "JUPYTER_CONFIG_DIR": home, "JUPYTER_DATA_DIR": home}
    command = [sys.executable, "-m", "jupyterlab", *options]
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as server:
        for _ in range(120):
            try:
                urlopen(f"http://127.0.0.1:{port}/api").close()
                break
            except OSError:
                time.sleep(0.5)
        yield f"http://127.0.0.1:{port}/lab/tree/{opened}?token={token}"
        server.terminate()


def test_a_notebook_reads_cleanly_and_its_lab_is_live(browser, jupyterlab, raw_tex):
    page = browser.new_page(viewport={"width": 1300, "height": 9000})
    page.set_default_timeout(90_000)
    page.goto(jupyterlab)
    page.get_by_text("| Idle").wait_for()
    expect(page.locator("p", has_text="With pencil and paper")).to_be_visible(timeout=30_000)
    expect(page.locator("p", has_text="NAND is the opposite of AND")).to_be_hidden()
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")

    picture = page.locator("img.widget-image")
    before = picture.get_attribute("src")
    page.locator(".noUi-handle").click()
    page.locator(".noUi-handle").press("ArrowLeft")
    expect(picture).not_to_have_attribute("src", before, timeout=30_000)
    assert picture.evaluate("async image => (await image.decode(), image.naturalWidth)") > 0
    assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0

    page.evaluate("""document.querySelectorAll(
        '.jp-Editor, .jp-InputPlaceholder, .jp-Cell.lm-mod-hidden').forEach(e => e.remove())""")
    assert raw_tex(page, ".jp-Notebook") == []


def test_a_link_lands_on_what_it_names(browser, jupyterlab, opened, tmp_path):
    """Follow the book's own links, to notebooks that are not open yet and within one that is."""
    prose = "\n".join(path.read_text(encoding="utf-8") for path in sorted(tmp_path.glob("*.ipynb")))
    links = re.findall(r"\]\(([\w.-]+\.ipynb)#cell-id=([\w-]+)\)", prose)
    first = nbformat.read(tmp_path / opened, 4)
    chosen = [[link for link in links if link[0] == opened][-1]]
    for kind in ("equation-", "fig-", "ex-", "thm-", "sec-"):
        unopened = [link for link in links if link[0] not in dict(chosen)]
        chosen.append([link for link in unopened if link[1].startswith(kind)][-1])
    menu = " ".join(f"[{cell}]({file}#cell-id={cell})" for file, cell in chosen)
    first.cells[0].source += f"\n\n{menu}"
    nbformat.write(first, tmp_path / opened)

    with browser.new_page() as page:
        page.set_default_timeout(90_000)
        page.goto(jupyterlab)
        for _, cell in chosen:
            page.get_by_role("link", name=cell, exact=True).click()
            page.wait_for_function(CELL_IS_SHOWN, arg=cell)
            page.evaluate(BACK_TO_THE_MENU, opened)
