"""A patch to another tool's output stops the build once that output has changed."""

from types import SimpleNamespace

import pytest
from docutils import nodes

from publish.chinese import wording
from publish.extension import assets, captions, theme

MISSES = pytest.raises(ValueError, match="Mend the pattern")
# What is written today, what it should become, and a change to it that an upgrade might bring.
WORDING = {
    "proof": (
        '<div class="proof admonition" id="proof">\n<p>Proof. 显然',
        "<strong>证明</strong>：显然",
        ("Proof. ", "<em>Proof.</em> "),
    ),
    "solution": (
        '<div class="solution"><p class="admonition-title">解答<a href="#a"> 练习 1.1.1</a></p>',
        '解答：<a href="#a">练习',
        ("> 练习", ">练习"),
    ),
    "exercise": (
        '<p class="admonition-title"><span>练习 1.1.1 </span> (异或)</p>',
        "练习 1.1.1</span>（异或）",
        ("</span>", "</b>"),
    ),
    "theorem": (
        '<div class="proof theorem">\n<p><span>定理 1.1.1 </span> （收敛）</p>',
        "1.1.1</span>（收敛）",
        (" </span>", "&nbsp;</span>"),
    ),
    "formula": (
        r'<span class="math inline">\(x\)</span>。',
        '<span class="unbroken"><span',
        ("math inline", "formula"),
    ),
}
PAGE = """<script defer src="_static/scripts/fontawesome.js?digest=1"></script>
<script src="_static/searchtools.js"></script><script src="_static/language_data.js"></script>
<script src="searchindex.js"></script>
<button class="primary-toggle" title="Toggle primary sidebar">
<button class="secondary-toggle" title="Toggle secondary sidebar">
<nav class="bd-docs-nav" aria-label="Main">
<li class="has-children"><details><summary><span class="toctree-toggle">
<div id="jb-print-toc"><div></div><nav aria-label="Page">
<details class="admonition hide"><summary aria-label="Toggle hidden content">
<div class="citation" role="doc-biblioentry">"""


@pytest.mark.parametrize("name", WORDING)
def test_chinese_wording(name):
    today, wanted, change = WORDING[name]
    assert wanted in wording.mended(today)
    with MISSES:  # even beside another that is mended
        wording.mended(f"{today}\n{today.replace(*change)}")


def test_a_page_with_nothing_to_mend_is_left_alone():
    page = '<p class="admonition-title">要点</p><p>Proof of this is in 练习 1.1.1 (a).</p>'
    assert wording.mended(page.replace("</p>", "</p>\n")) == page.replace("</p>", "</p>\n")


@pytest.mark.parametrize(
    "written",
    [
        "fontawesome", "searchtools", "language_data", "searchindex", *theme.LABELS,
        "toctree-toggle", "Toggle hidden content", "doc-biblioentry",
    ],
)  # fmt: skip
def test_the_theme(written):
    assert "<script" not in theme.mended(PAGE, "lesson")
    with MISSES:
        theme.mended(PAGE.replace(written, "changed"), "lesson")


def test_a_plot_is_slimmed():
    slim = assets.slim('d="M 0 0\nL 1.234567 -20\nL 3.5 4.567891\nz"')
    assert slim == 'd="M 0 0\nL 1.23 -20\nL 3.5 4.56\nz"' == assets.slim(slim)
    with MISSES:
        assets.slim('d="M0,0 L1.234567,-20z"')


def test_a_labs_description():
    assert captions.described('<img alt="">', r'\1 "a"') == r'<img alt="\1 &quot;a&quot;">'
    with MISSES:
        captions.described("<img alt=''>", "A curve")


def test_a_labs_frames(tmp_path):
    lab = nodes.raw("", '<div class="annlab-lab"><img src="data:image/png;base64,AAAA">')
    with MISSES:
        captions.store_frames(SimpleNamespace(outdir=tmp_path), nodes.section("", lab), "lesson")
