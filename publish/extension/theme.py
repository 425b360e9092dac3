"""Mend what the theme and the extensions write, where they offer no setting for it."""

from typing import Any

from sphinx.jinja2glue import BuiltinTemplateLoader
from sphinx.locale import get_translation

from publish.patching import patch, patch_each

translate = get_translation("sphinx")

# Labels that the theme writes without looking them up, each with the sign that a page has it.
LABELS = {
    "Toggle primary sidebar": r"<button [^>]*\bprimary-toggle\b",
    "Toggle secondary sidebar": r"<button [^>]*\bsecondary-toggle\b",
    "Main": r"<nav [^>]*\bbd-docs-nav\b",
    "Page": r'id="jb-print-toc">\s*<div',
}


def without_script(html: str, name: str) -> str:
    return patch(html, rf'<script [^>]*src="[^"]*\b{name}\.js\b[^>]*></script>', "")


def mended(html: str, page: str) -> str:
    # This is 1.5 MB of script, to redraw icons that the theme's web font already shows.
    html = without_script(html, "fontawesome")
    if page != "search":  # the theme loads the search index on every page
        for name in ("searchtools", "language_data", "searchindex"):
            html = without_script(html, name)

    for label, sign in LABELS.items():
        html = patch_each(html, sign, f'="{label}"', f'="{translate(label)}"')
    # The sidebar's arrows have no label.
    html = patch_each(
        html,
        r"<li [^>]*\bhas-children\b",
        r'<summary>(?=<span class="toctree-toggle")',
        f'<summary aria-label="{translate("Show or hide these pages")}">',
    )
    # A folded cell's label is always English, and hides "Show the code" from a screen reader.
    html = patch_each(
        html, r"<details [^>]*\bhide\b", '<summary aria-label="Toggle hidden content">', "<summary>"
    )
    # A list's children must be list items, and docutils gives citations an outdated role.
    return patch_each(html, r'class="citation"', 'role="doc-biblioentry"', 'role="listitem"')


class Templates(BuiltinTemplateLoader):
    """Mends whole pages. An overridden block would be skipped silently if the theme renamed it."""

    def render(self, template: str, context: dict[str, Any]) -> str:  # type: ignore[override]
        html = super().render(template, context)
        # The theme also renders its components one by one, to see which are empty.
        return mended(html, context["pagename"]) if "</html>" in html else html
