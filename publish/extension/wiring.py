"""The Sphinx extension that ``jupyter-book build .`` loads. It only wires the parts together."""

from typing import Any

from sphinx.application import Sphinx
from sphinxcontrib.bibtex.plugin import register_plugin

from publish.chinese import search, wording
from publish.exports import downloads
from publish.extension import (
    api,
    api_links,
    assets,
    captions,
    execution,
    links,
    rewriting,
    solutions,
)


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("publish_version", "", "env")
    app.add_config_value("lesson_cache", "", "env")
    app.add_config_value("show_solutions", True, "env")
    app.add_config_value("link_twins", False, "html")
    app.add_directive("api", api.Api)
    app.connect("doctree-resolved", api_links.add)
    app.connect("env-get-updated", api_links.outdated)
    app.add_directive("caption", captions.Caption)
    app.add_transform(captions.AttachPictures)
    app.add_search_language(search.SearchPairs)
    register_plugin("sphinxcontrib.bibtex.style.referencing", "chinese", wording.Citations, True)
    app.connect("config-inited", execution.prepare)
    app.connect("config-inited", rewriting.prepare)
    app.connect("builder-inited", assets.copy_mathjax)
    app.connect("env-get-outdated", execution.outdated)
    app.connect("env-before-read-docs", execution.run_lessons)
    app.connect("env-before-read-docs", rewriting.mark_begun, priority=900)
    app.connect("env-get-updated", rewriting.outdated, priority=900)
    app.connect("doctree-resolved", solutions.drop)
    app.connect("doctree-resolved", captions.store_frames)
    app.connect("doctree-resolved", links.add)
    app.connect("html-page-context", wording.mend)
    app.connect("html-page-context", assets.drop_unused, priority=900)
    app.connect("build-finished", assets.blank_icon_script)
    app.connect("build-finished", rewriting.prune)
    app.connect("build-finished", assets.slim_plots)
    app.connect("build-finished", wording.mend_script)
    app.connect("build-finished", downloads.write)
    app.connect("build-finished", execution.save_numbers)
    app.connect("build-finished", rewriting.mark_finished, priority=900)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
