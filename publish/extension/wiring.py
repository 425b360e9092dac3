"""The Sphinx extension that ``jupyter-book build .`` loads. It only wires the parts together."""

from typing import Any

from sphinx.application import Sphinx
from sphinxcontrib.bibtex.plugin import register_plugin

from publish.chinese import wording
from publish.exports import downloads
from publish.extension import (
    api,
    api_links,
    assets,
    captions,
    execution,
    glossary_table,
    links,
    rewriting,
    solutions,
)
from publish.search import index as search_index
from publish.search import scripts as search_scripts


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("publish_version", "", "env")
    app.add_config_value("lesson_cache", "", "env")
    app.add_config_value("show_solutions", True, "env")
    app.add_config_value("link_twins", False, "html")
    app.add_directive("api", api.Api)
    app.add_directive("caption", captions.Caption)
    app.add_directive("glossary-table", glossary_table.GlossaryTable)
    app.add_transform(captions.AttachPictures)
    register_plugin("sphinxcontrib.bibtex.style.referencing", "chinese", wording.Citations, True)

    # Starting
    app.connect("config-inited", execution.prepare)
    app.connect("config-inited", rewriting.prepare)
    app.connect("builder-inited", assets.copy_mathjax)
    app.connect("builder-inited", assets.add_scripts)
    app.connect("builder-inited", search_scripts.install)

    # Reading the sources
    app.connect("env-get-outdated", execution.outdated)
    app.connect("env-before-read-docs", execution.run_lessons)
    app.connect("env-before-read-docs", rewriting.mark_begun, priority=900)
    app.connect("doctree-read", assets.slim_plots)
    app.connect("env-get-updated", rewriting.outdated, priority=900)

    # Writing the pages
    app.connect("missing-reference", glossary_table.link)
    app.connect("doctree-resolved", api_links.add)
    app.connect("doctree-resolved", solutions.drop)
    app.connect("doctree-resolved", solutions.fold)
    app.connect("doctree-resolved", captions.store_frames)
    app.connect("doctree-resolved", links.add_notebook)
    app.connect("html-page-context", links.add_twin, priority=400)
    app.connect("html-page-context", search_scripts.choose)
    app.connect("html-page-context", wording.mend)

    # Finishing
    app.connect("build-finished", assets.remove_icon_script)
    app.connect("build-finished", rewriting.prune)
    app.connect("build-finished", search_index.write)
    app.connect("build-finished", downloads.write)
    app.connect("build-finished", execution.save_numbers)
    app.connect("build-finished", rewriting.mark_finished, priority=900)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
