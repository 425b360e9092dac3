"""A page's links to its other forms: its notebook, and its twin in the other edition."""

from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from publish import site
from publish.words import say


def add_notebook(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    _, language, inside = docname.split("/", 2)
    name = Path(f"{inside}.md")
    if name in site.lessons():
        number = ".".join(map(str, app.env.toc_secnumbers.get(docname, {}).get("") or [0]))
        href = f"{'../' * docname.count('/')}notebooks/{number}-{name.stem}.ipynb"
        markup = (
            f'<p class="page-links"><a href="{href}" download>{say(language, "download")}</a></p>'
        )
        title = next(doctree.findall(nodes.title))
        title.parent.insert(title.parent.index(title) + 1, nodes.raw("", markup, format="html"))


def add_twin(app: Sphinx, page: str, template: str, context: dict[str, Any], _: Any) -> None:
    """Tell templates/twin-link.html where the page's twin is."""
    if app.config.link_twins and page in app.env.found_docs:
        _, language, inside = page.split("/", 2)
        other, way = ("zh", "zh/") if language == "en" else ("en", "../")
        href = f"{'../' * page.count('/')}{way}book/{other}/{inside}.html"
        context["twin"] = {"href": href, "language": other, "text": say(language, "twin")}
