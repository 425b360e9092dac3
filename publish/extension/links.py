"""The links under a page's title: to its notebook, and to its twin in the other edition."""

from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from publish import site
from publish.words import say


def add(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    _, language, inside = docname.split("/", 2)
    name, top, links = Path(f"{inside}.md"), "../" * docname.count("/"), []
    if name in site.lessons():
        number = ".".join(map(str, app.env.toc_secnumbers.get(docname, {}).get("") or [0]))
        href = f"{top}notebooks/{number}-{name.stem}.ipynb"
        links.append(f'<a href="{href}" download>{say(language, "download")}</a>')
    if app.config.link_twins:
        other, way = ("zh", "zh/") if language == "en" else ("en", "../")
        href = f"{top}{way}book/{other}/{inside}.html"
        links.append(
            f'<a href="{href}" hreflang="{other}" lang="{other}">{say(language, "twin")}</a>'
        )
    if links:
        markup = f'<p class="page-links">{"".join(links)}</p>'
        title = next(doctree.findall(nodes.title))
        title.parent.insert(title.parent.index(title) + 1, nodes.raw("", markup, format="html"))
