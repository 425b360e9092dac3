"""Which pages a rebuild reads and writes again, and which old files it removes."""

import re
from pathlib import Path

from sphinx.application import ENV_PICKLE_FILENAME, Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

from publish import ROOT
from publish.fingerprints import files_under, fingerprint


def _mark(app: Sphinx) -> Path:
    """It exists only while the saved pages are those of a whole, clean build."""
    return Path(app.doctreedir) / "finished"


def prepare(app: Sphinx, config: Config) -> None:
    """Read every page again if this package has changed, or if the last build did not finish.

    Sphinx would skip the pages that it had read by then, and so seem to pass.
    """
    config.publish_version = fingerprint(files_under(ROOT / "publish"))
    if not _mark(app).exists():
        (Path(app.doctreedir) / ENV_PICKLE_FILENAME).unlink(missing_ok=True)


def mark_begun(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    _mark(app).unlink(missing_ok=True)


def mark_finished(app: Sphinx, error: Exception | None) -> None:
    if not error and not app._warncount:
        _mark(app).touch()


def outdated(app: Sphinx, env: BuildEnvironment) -> set[str]:
    """Every page, once a title, label or number has changed: Sphinx misses their other uses.

    Otherwise only the page for instructors, whose links to an older build's kit must go.
    """
    shared = (
        {name: title.astext() for name, title in env.titles.items()},
        env.domaindata["std"]["anonlabels"],
        env.domaindata["math"]["objects"],
        {label: (where["docname"], where["realtype"]) for label, where in _proofs(env).items()},
        env.toc_secnumbers,
        env.toc_fignumbers,
    )
    state = fingerprint([], *(sorted(part.items()) for part in shared))
    changed, env.domaindata["std"]["annlab"] = env.domaindata["std"].get("annlab") != state, state
    return {name for name in env.found_docs if changed or name.endswith("instructors/index")}


def _proofs(env: BuildEnvironment) -> dict[str, dict[str, str]]:
    return getattr(env, "proof_list", {})


def prune(app: Sphinx, error: Exception | None) -> None:
    """Sphinx leaves behind a page that has left the book, and every picture that was redrawn."""
    if not error:
        html = Path(app.outdir)
        for page in list(html.glob("book/**/*.html")):
            if page.relative_to(html).with_suffix("").as_posix() not in app.env.found_docs:
                page.unlink()
        text = "".join(page.read_text(encoding="utf-8") for page in html.glob("book/**/*.html"))
        used = set(re.findall(r"_images/([\w.-]+)", text))
        for image in html.glob("_images/*"):
            if image.name not in used:
                image.unlink()
