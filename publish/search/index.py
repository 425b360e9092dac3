"""Write searchindex.js: the text of every section, and the glossary's terms.

It is a script because a page that was opened from disk cannot fetch data. Its shape is described
in publish/web/search/ranking.js. It is made from the built pages, so it holds just what they do.
"""

import json
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from publish import glossary, site
from publish.extension.glossary_table import teacher
from publish.search import sections
from publish.site import Site


def _page(edition: Site, name: Path) -> dict[str, Any]:
    found = sections.read(edition.path(name))
    return {
        "url": edition.path(name).relative_to(edition.html).as_posix(),
        "title": found[0].heading,
        "notebook": name in site.lessons(),
        "sections": [
            vars(section) | {"prose": "\n".join(section.prose), "code": "\n".join(section.code)}
            for section in found
        ],
    }


def write(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    edition = Site(app.config.language[:2], Path(app.outdir))
    terms = []
    for term in glossary.read():
        page, anchor, _ = teacher(app.env, term.label)
        name = term.name(edition.language)
        terms.append({"name": name, "names": term.names, "url": f"{page}.html", "label": anchor})
    index = {"pages": [_page(edition, name) for name in site.names()], "terms": terms}
    data = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    (edition.html / "searchindex.js").write_bytes(f"const searchIndex = {data};\n".encode())
