import os
import threading
import zipfile
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from filelock import FileLock

from annlab.words import LANGUAGES
from publish import ROOT
from publish import browser as browsers
from publish.build import available, build
from publish.chinese.twins import twins
from publish.exports.pandoc import have_pandoc
from publish.site import Site


def need(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


@pytest.fixture(scope="session")
def languages(pytestconfig):
    return ["en"] if pytestconfig.option.lang else available()


@pytest.fixture(scope="session")
def html(languages, tmp_path_factory, worker_id):
    """The built site, with the instructor's kit where pandoc allows. One worker builds it."""
    shared = tmp_path_factory.getbasetemp() / ("" if worker_id == "master" else "..")
    with FileLock(shared / "build.lock"):
        if not (shared / "tried").exists():
            (shared / "tried").touch()
            build(languages, with_kit=have_pandoc())
            (shared / "built").touch()
    assert (shared / "built").exists(), "The book did not build. See the first error."
    return ROOT / "_build" / "html"


@pytest.fixture(scope="session")
def english(html):
    return Site("en", html)


@pytest.fixture(scope="session")
def font(languages, pytestconfig):
    if pytestconfig.option.lang:
        pytest.skip("--lang en leaves out the Chinese edition")
    need("zh" in languages, "A Chinese font")


@pytest.fixture(scope="session")
def chinese(font, html):
    # In CI a test of the sources fails for this reason, and names each page.
    if behind := [str(twin) for twin in twins() if twin.is_behind()]:
        pytest.skip(f"the Chinese edition is behind the English in {', '.join(behind)}")
    return Site("zh", html / "zh")


@pytest.fixture(params=LANGUAGES)
def edition(request):
    return request.getfixturevalue({"en": "english", "zh": "chinese"}[request.param])


@pytest.fixture(scope="session")
def any_pandoc():
    need(have_pandoc(), "pandoc 3.1.3 or later")


@pytest.fixture(scope="session")
def full_kit(any_pandoc, html):
    """Stands for the instructor's kit, which ``html`` has built."""


@pytest.fixture(scope="session")
def bundles(tmp_path_factory):
    """Unpack an edition's zip for students, outside the checkout."""

    @cache
    def unpack(edition):
        folder = tmp_path_factory.mktemp("学生 files")
        with zipfile.ZipFile(edition.html / "notebooks" / "annlab-notebooks.zip") as archive:
            archive.extractall(folder)
        return folder / "annlab-notebooks"

    return unpack


@pytest.fixture
def bundle(bundles, english):
    return bundles(english)


@pytest.fixture
def installed(bundle, tmp_path):
    """An environment in which annlab comes from the zip's wheel, and the folder that it is in."""
    (wheel,) = bundle.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "packages")
    environment = {k: v for k, v in os.environ.items() if k != "ANNLAB_LABS"}
    environment.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")  # two run side by side
    environment["PYTHONPATH"] = str(tmp_path / "packages")
    return environment, tmp_path / "packages"


@pytest.fixture(scope="module")
def browser():
    need(browsers.find_chromium(), "Chromium")
    with browsers.chromium() as running:
        yield running


@pytest.fixture(scope="session")
def server(html):
    """The site over HTTP, below a path as on GitHub Pages."""

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=html.parent)) as httpd:
        threading.Thread(target=httpd.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{httpd.server_port}/{html.name}"
        httpd.shutdown()


@pytest.fixture(params=["http", "disk"])
def base(request, html, server):
    return server if request.param == "http" else html.as_uri()


@pytest.fixture
def visit(browser, base, html):
    """Open a page, and fail the test on any outside request, failed request or console error."""
    problems, page = [], browser.new_page(viewport={"width": 1280, "height": 720})

    def outside(route):
        problems.append(f"outside request: {route.request.url}")
        route.abort()

    page.route(lambda url: not url.startswith((base, "data:", "blob:")), outside)
    page.on("console", lambda m: m.type == "error" and problems.append(f"{m.text} {m.location}"))
    page.on("pageerror", lambda error: problems.append(str(error)))

    def go(path, lands_on=None):
        page.goto(f"{base}/{path.relative_to(html).as_posix()}")
        page.wait_for_url(f"{base}/{(lands_on or path).relative_to(html).as_posix()}*")
        page.evaluate("window.MathJax?.startup?.promise")
        return page

    yield go
    page.close()
    assert not problems


@pytest.fixture
def raw_tex():
    """List the TeX that a reader would see untypeset in a page's prose."""
    script = r"""root => {
        const copy = document.querySelector(root).cloneNode(true);
        const bad = [...copy.querySelectorAll('[data-mjx-error], [data-mml-node=mtext][fill=red]')];
        const found = bad.map(e => e.closest('mjx-container').textContent);
        copy.querySelectorAll('pre, code, script, mjx-container').forEach(e => e.remove());
        const raw = /.{0,20}(\\[a-zA-Z(\[]|\$|\{\w+\}`).{0,20}/g;
        return found.concat(copy.textContent.match(raw) ?? []);
    }"""
    return lambda page, root: page.evaluate(script, root)


def pytest_collection_modifyitems(items):
    """Every Chinese page and deck is opened from disk. Over HTTP, a few stand for the rest."""

    def needless(item):
        params = getattr(getattr(item, "callspec", None), "params", {})
        page = params.get("name") or params.get("deck")
        over_http = params.get("base") == "http" and params.get("edition") == "zh"
        return over_http and page and not page.stem.startswith(("perceptron", "index", "01"))

    items[:] = [item for item in items if not needless(item)]
