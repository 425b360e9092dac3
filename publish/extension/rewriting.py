"""Which pages a rebuild writes again, and which old files it removes."""

import re
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from publish.extension.execution import fingerprint


def outdated(app: Sphinx, env: BuildEnvironment) -> set[str]:
    """Every page, once a title or a number has changed: Sphinx misses their uses on other pages.

    Otherwise only the page for instructors, whose links to an older build's kit must go.
    """
    shared = (
        {name: title.astext() for name, title in env.titles.items()},
        env.domaindata["math"]["objects"],
        {label: (where["docname"], where["realtype"]) for label, where in _proofs(env).items()},
        env.toc_secnumbers,
        env.toc_fignumbers,
    )
    state = fingerprint([], *(repr(sorted(part.items())) for part in shared))
    changed, env.domaindata["std"]["annlab"] = env.domaindata["std"].get("annlab") != state, state
    return {name for name in env.found_docs if changed or name.endswith("instructors/index")}


def _proofs(env: BuildEnvironment) -> dict[str, dict[str, str]]:
    return getattr(env, "proof_list", {})


def prune_images(app: Sphinx, error: Exception | None) -> None:
    """Pictures are named by their contents, so every redrawn one leaves its forerunner behind."""
    if not error:
        html = Path(app.outdir)
        text = "".join(page.read_text(encoding="utf-8") for page in html.glob("book/**/*.html"))
        used = set(re.findall(r"_images/([\w.-]+)", text))
        for image in html.glob("_images/*"):
            if image.name not in used:
                image.unlink()
