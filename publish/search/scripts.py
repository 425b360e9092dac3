"""Put the book's own search in place of Sphinx's, which knows neither synonyms nor Chinese."""

import json
from typing import Any

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from publish.words import WORDS, say


def install(app: Sphinx) -> None:
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False
    app.add_css_file("search/search.css")
    app.add_js_file("search/spelling.js", loading_method="defer")


def choose(app: Sphinx, page: str, template: str, context: dict[str, Any], _: Any) -> None:
    """The search page's template loads its own scripts. Any other page only marks the matches."""
    language, scripts = app.config.language[:2], context["script_files"]
    (highlighter,) = (s for s in scripts if str(s.filename).endswith("sphinx_highlight.js"))
    scripts.remove(highlighter)
    if page == "search":
        keys = [key for key in WORDS if key.startswith("search ")]
        words = {key.removeprefix("search "): say(language, key, "{}") for key in keys}
        context["search_words"] = json.dumps(words, ensure_ascii=False)
    else:
        hide = {"data-hide": say(language, "search hide")}
        app.add_js_file("search/arrival.js", loading_method="defer", priority=600, **hide)
