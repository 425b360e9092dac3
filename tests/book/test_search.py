"""Search and the glossary, in a real browser."""

import re
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from sphinx.errors import ConfigError

from publish import glossary, site
from publish.extension.glossary_table import teacher
from publish.search import formulas, sections

FIRST_HITS = """queries => queries.map(query => {
    const [hit] = Ranking.search(searchIndex, query).hits;
    return hit ? [hit.page.url, hit.section.labels] : ["nothing", []];
})"""
LINKS = "#search-results li > a"

# Written out by hand, so that they check the glossary's labels as well as the ranking.
TAUGHT_IN = {
    "derivation": "backpropagation, back propagation, Back-Propagation algorithm, BP, ＢＰ, "
    "反向传播, BP神经网络, BP算法推导, bp神经网络的原理, vanishing gradients, backpropogation",
    "self-organised": "k-means, kmeans, K means, K均值, k-means聚类, self-organizing",
    "gradient-descent": "loss function, 损失函数, cost functions, local minima, 梯度下降法",
    "fuzzy-sets": "隶属度函数, membership functions, center average, control surface",
    "perceptron": "learning rate, 学习率, 激活函数, 偏置, biases, perceptron convergence theorem",
    "practice": "SGD, stochastic gradient descent, minibatches, weight initialization",
    "generalisation": "regularization, generalization, over-fitting, what is overfitting?, 早停",
    "faster-training": "LM, Levenberg Marquardt, LM算法, Adam optimizer, bias correction, levenb",
    "choosing-centres": "OLS, Gram-Schmidt, leverage",
    "interpolation": "RBF, RBF networks, RBF神经网络",
    "hidden-layers": "MLP, multi-layer perceptrons, sigmoid函数",
    "rbf-against-mlp": "RBF vs MLP, forgetting",
    "anfis": "ANFIS, rule explosion",
    "classification": "nearest neighbors, confusion matrices",
    "matlab": "newff, trainlm, mapminmax, newrbe",
    "api": "MLPRegressor, design_matrix, CONVENTIONS, viz.curves, MLP.forward()",
}


@pytest.fixture
def disk_page(browser):
    with browser.new_page(viewport={"width": 1280, "height": 720}) as page:
        yield page


def ask(page, edition, query):
    page.goto(f"{(edition.html / 'search.html').as_uri()}?{urlencode({'q': query})}")
    return page.locator("#search-results")


def follow(link):
    link.click()
    link.page.wait_for_url(re.compile(r"/book/.*\.html#."))


def marks(parent):
    return {" ".join(text.lower().split()) for text in parent.locator("mark").all_text_contents()}


def test_from_the_front_door_to_the_section(visit, edition):
    page = visit(edition.html / "index.html", lands_on=edition.path(Path("index")))
    assert page.evaluate("typeof searchIndex") == "undefined"
    page.locator(".search-button__button:visible").click()
    page.keyboard.insert_text("softmax")
    page.keyboard.press("Enter")
    page.locator(LINKS).first.click()
    page.wait_for_url(re.compile(r"/derivation\.html#."))
    heading = page.locator("section:target > h2")
    expect(heading).to_be_in_viewport()
    expect(heading.locator("mark")).to_have_text(re.compile("softmax", re.IGNORECASE))
    page.locator("button.hide-matches").click()
    expect(page.locator("mark")).to_have_count(0)


def test_every_name_in_the_glossary_finds_its_lesson_first(disk_page, edition):
    labels = {name: term.label for term in glossary.read() for name in term.names}
    ask(disk_page, edition, "")
    hits = dict(zip(labels, disk_page.evaluate(FIRST_HITS, list(labels)), strict=True))
    assert {name: url for name, (url, found) in hits.items() if labels[name] not in found} == {}


def test_the_lesson_comes_first_however_a_reader_puts_it(disk_page, edition):
    wanted = {query: page for page, queries in TAUGHT_IN.items() for query in queries.split(", ")}
    ask(disk_page, edition, "")
    hits = disk_page.evaluate(FIRST_HITS, list(wanted))
    assert {query: Path(url).stem for query, (url, _) in zip(wanted, hits, strict=True)} == wanted


@pytest.mark.parametrize("term", ["反向传播", "梯度下降", "径向基", "隶属函数", "熵"])
def test_a_chinese_search_finds_every_lesson_that_has_the_term(disk_page, chinese, term):
    ask(disk_page, chinese, term)
    found = disk_page.locator(LINKS).evaluate_all("links => links.map(link => link.href)")
    wanted = [p for p in chinese.lessons if any(term in e.text for e in p.article.select("p"))]
    assert wanted
    assert {page.path.name for page in wanted} <= {Path(urlsplit(url).path).name for url in found}


def test_only_whole_terms_are_marked(disk_page, english):
    (term,) = (term for term in glossary.read() if term.english == "k-means")
    whole = {"kmeans", *(name.lower().replace("'", "’") for name in term.names)}
    assert {"k-means"} <= marks(ask(disk_page, english, "k-means")) <= whole
    follow(disk_page.locator(LINKS).first)
    assert {"k-means"} <= marks(disk_page) <= whole
    assert marks(ask(disk_page, english, "newrb")) == {"newrb"}  # and not newrbe


def test_every_section_has_an_anchor_and_text_without_tex(edition):
    for name in site.names():
        page = edition.path(name).read_text(encoding="utf-8")
        for section in sections.read(edition.path(name)):
            assert page.count(f' id="{section.anchor}"') == 1, (name, section.heading)
            text = "\n".join([section.heading, *section.prose])
            assert not re.findall(r".{0,20}(?:\\[a-zA-Z]{2}|\\[(\[]|[_^]\{).{0,20}", text), name


def test_every_hit_has_an_excerpt(disk_page, edition):
    results = ask(disk_page, edition, "learning rate")
    excerpts = results.locator("li > p").all_text_contents()
    assert len(excerpts) == results.locator("li").count() > 10
    assert all(0 < len(excerpt) < 400 for excerpt in excerpts)
    assert marks(results.locator("li > p").first)


def test_a_match_in_a_folded_cell_is_shown_on_arrival(disk_page, english):
    ask(disk_page, english, "set_xlabel")
    follow(disk_page.locator(LINKS).first)
    expect(disk_page.locator("details[open] mark").first).to_be_in_viewport()


def test_a_match_in_a_solution_leads_to_that_solution(disk_page, english):
    ask(disk_page, english, "sign test")
    follow(disk_page.locator(LINKS, has_text="Solution").first)
    expect(disk_page.locator(".solution:target")).to_be_in_viewport()
    assert "sign test" in marks(disk_page.locator(".solution:target"))


def test_odd_queries_get_a_plain_answer(disk_page, edition):
    errors = []
    disk_page.on("pageerror", lambda error: errors.append(error))
    for query in ("", "  ", "(*[\\", "$&", "🙂", "qzxv", "量子纠缠", "<qzxv>&amp;</qzxv>"):
        results = ask(disk_page, edition, query)
        expect(results.locator("*")).to_have_count(1)
        assert query.strip() in results.inner_text()
    assert ask(disk_page, edition, "the weights " * 300).locator("li").count()
    assert errors == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_search_page_on_a_phone(browser, edition, scheme):
    with browser.new_page(color_scheme=scheme, viewport={"width": 390, "height": 800}) as page:
        ask(page, edition, "newff")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        expect(page.locator(".bd-search-container input")).to_have_value("newff")
        icon, field = (
            page.locator(f".bd-search-container {part}").bounding_box() for part in ("i", "input")
        )
        assert icon["x"] + icon["width"] <= field["x"]
        result = Axe().run(page, options={"runOnly": ["wcag2a", "wcag2aa", "wcag21aa"]})
    assert result.violations_count == 0, result.generate_report()[:3000]


def test_each_row_of_the_glossary_links_to_its_lesson(edition):
    page = edition.read(Path("appendices/glossary"))
    rows = page.article.select("table.glossary tbody tr")
    for row, term in zip(rows, glossary.read(), strict=True):
        (link,) = row.select("a.internal")
        path, anchor = link["href"].split("#")
        assert anchor == term.label
        assert f'id="{anchor}"' in (page.path.parent / path).read_text(encoding="utf-8")
    lesson = edition.read(Path("2-backprop/derivation"))
    assert page.article.select_one("#term-back-propagation a").text == lesson.number


def test_an_unknown_label_stops_the_build():
    env = SimpleNamespace(domaindata={"std": {"labels": {}}})
    with pytest.raises(ConfigError, match=r"glossary\.csv names the label 'sec-gone'"):
        teacher(env, "sec-gone")


def test_a_row_without_a_label_is_refused(tmp_path):
    (file := tmp_path / "glossary.csv").write_text("bias,阈值,偏置\n", encoding="utf-8")
    with pytest.raises(ValueError, match=r"bias,阈值,偏置.*five columns"):
        glossary.read(file)


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\Delta w_{ij} = -\eta\, \mathbf{x}^\top", "Δwᵢⱼ = −η xᵀ"),
        (r"E_\mathrm{av}", "Eₐᵥ"),
        (r"\frac{a + b}{2}", "((a + b)/2)"),
        (r"\sqrt{2 \sigma^2}", "√(2 σ²)"),
        (r"\begin{pmatrix} 1 & 2 \end{pmatrix}", "…"),
    ],
)
def test_a_formula_becomes_plain_text_or_an_ellipsis(tex, text):
    assert formulas.plain(tex) == text
