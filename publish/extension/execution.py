"""How lessons are run during a build, and when their cached outputs may be reused."""

import os
import shutil
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn
from jupyter_cache.executors.utils import ExecutionResult, single_nb_execution
from myst_nb.core.read import read_myst_markdown_notebook
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

from publish import ROOT
from publish.site import lessons

KERNEL_ENVIRONMENT = {
    "ANNLAB_LABS": "frames",
    "PYTHONPATH": str(ROOT),  # the lessons run the very source that the cache is keyed on
    "TQDM_DISABLE": "1",
    "OPENBLAS_NUM_THREADS": "1",  # lessons run side by side, one to a core
    "OMP_NUM_THREADS": "1",
}


def sources(folder: Path) -> list[Path]:
    return sorted(p for p in folder.rglob("*") if p.is_file() and "__pycache__" not in p.parts)


def fingerprint(paths: Iterable[Path], *settings: str) -> str:
    digest = sha256(repr(settings).encode())
    for path in paths:
        digest.update(path.name.encode() + sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]


def prepare(app: Sphinx, config: Config) -> None:
    """Point the build at a cache that belongs to this version of annlab.

    jupyter-cache looks only at a lesson's own code. Sphinx rereads every page when the cache's
    path or ``publish_version`` changes, so neither outputs nor pages can outlive their source.
    """
    os.environ.update(KERNEL_ENVIRONMENT)
    # The kernel is started as plain "python", which must be this one.
    os.environ["PATH"] = str(Path(sys.executable).parent) + os.pathsep + os.environ["PATH"]
    inputs = [*sources(ROOT / "annlab"), ROOT / "requirements.txt"]
    key = fingerprint(inputs, config.language, KERNEL_ENVIRONMENT["ANNLAB_LABS"], sys.version)
    cache = Path(app.outdir).parent / ".jupyter_cache" / key
    for old in cache.parent.glob("*"):
        if old != cache:
            shutil.rmtree(old, ignore_errors=True)
    config.nb_execution_cache_path = str(cache)
    config.publish_version = fingerprint(sources(ROOT / "publish"))


def run_lessons(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    """Fill the cache with one lesson running on each core. MyST-NB would run them one by one."""
    cache, waiting = get_cache(app.config.nb_execution_cache_path), {}
    for name in lessons():
        path = Path(app.srcdir, "book", app.config.language[:2], name)
        skipped = any(map(path.match, app.config.nb_execution_excludepatterns))
        if env.path2doc(str(path)) in docnames and not skipped:
            notebook = read_myst_markdown_notebook(path.read_text(encoding="utf-8"))
            try:
                cache.match_cache_notebook(notebook)
            except KeyError:
                waiting[path] = notebook

    def run(path: Path) -> ExecutionResult:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            timeout = app.config.nb_execution_timeout
            return single_nb_execution(waiting[path], folder, timeout, allow_errors=False)

    failures = []
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        for path, result in zip(waiting, pool.map(run, waiting), strict=True):
            if result.err:
                failures.append(f"{path} failed:\n{result.exc_string}")
                continue
            print(f"Ran {env.path2doc(str(path))} in {result.time:.1f} s", flush=True)
            bundle = CacheBundleIn(result.nb, str(path), data={"execution_seconds": result.time})
            cache.cache_notebook_bundle(bundle, check_validity=False, overwrite=True)
    if failures:
        raise SystemExit("\n".join(failures))
