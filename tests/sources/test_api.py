"""The API page covers what the book uses, and annlab names lessons without their numbers."""

import ast
import inspect
import pkgutil
import re

import pytest

from publish import ROOT, site
from publish.chinese.twins import Twin
from publish.extension import api, api_links

ENTRIES = api.all_entries()
SOURCES = [p for p in (ROOT / "annlab").rglob("*") if p.suffix in (".py", ".toml", ".html", ".txt")]


def names_used(code):
    """What the code imports from annlab or takes from its modules, and their classes' members.

    We cannot tell which object a member is taken from, so any entry of that name will do.
    """
    attributes = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Attribute)]
    unlisted = {a.attr for a in attributes} - {entry.name for entry in ENTRIES}
    for alias, path in api_links.imports(code).items():
        thing = pkgutil.resolve_name(path)
        if inspect.ismodule(thing):
            yield from (f"{path}.{a.attr}" for a in attributes if ast.unparse(a.value) == alias)
            continue
        yield path
        if inspect.isclass(thing):
            yield from (f"{path}.{name}" for name in unlisted if needs_entry(thing, name))


def needs_entry(kind, name):
    """A public method or property of annlab's own, which the class's description leaves out."""
    member = getattr(kind, name, None)
    module = getattr(getattr(member, "fget", member), "__module__", "")
    return (
        module.startswith("annlab") and name[0] != "_" and f"\n{name} :" not in inspect.getdoc(kind)
    )


@pytest.mark.parametrize("lesson", site.lessons(), ids=lambda lesson: lesson.stem)
def test_every_name_that_a_lesson_uses_has_an_entry(lesson):
    described = [entry.thing for entry in ENTRIES]
    used = set(names_used(Twin(lesson).code()))
    assert not {name for name in used if pkgutil.resolve_name(name) not in described}


def test_names_are_found_however_they_are_used():
    code = "from annlab import (MLP,  # a net\n  viz as v)\nv.table(MLP([1, 1]).outputs(0).T)"
    assert set(names_used(code)) == {"annlab.MLP", "annlab.MLP.outputs", "annlab.viz.table"}


def test_every_entry_has_a_description_and_an_anchor_of_its_own():
    assert not [entry.path for entry in ENTRIES if not entry.description()]
    assert len({entry.anchor for entry in ENTRIES}) == len(ENTRIES)


def test_every_function_says_what_it_returns():
    functions = [entry for entry in ENTRIES if inspect.isroutine(entry.thing)]
    said = re.compile(r"\b[Rr]eturns? ")
    assert not [f.path for f in functions if not (f.stock_return() or said.search(f.description()))]


def test_a_record_that_is_returned_has_an_entry():
    described = [entry.thing for entry in ENTRIES]
    returned = {
        inspect.signature(f).return_annotation for f in filter(inspect.isroutine, described)
    }
    records = {kind for kind in returned if getattr(kind, "__module__", "").startswith("annlab")}
    assert records and not [kind for kind in records if kind not in described]


def test_a_description_with_no_translation_stays_in_english():
    text = api.markdown(["MLP step"], "zh", {})
    assert "A multilayer perceptron" in text and "{numref}`sec-by-hand`" in text


@pytest.mark.parametrize(
    ("text", "code", "path"),
    [
        ("GradientDescent(rate, momentum)", "", "GradientDescent"),
        ("design_matrix", "", "core.rbf.design_matrix"),
        ("datasets.moons()", "", "datasets.moons"),
        ("model.rules()", "", "FNNRegressor.rules"),
        ("clusters(X, 3)", "from annlab.core.fuzzy import clusters", "core.fuzzy.clusters"),
        ("Clustering", "Clustering(centres, labels)", "core.rbf.Clustering"),
        ("load", "", None),
        ("design_matrix", "def design_matrix(X): ...", None),
        ("np.linalg.solve", "", None),
        ("train + 1", "from annlab import train", None),
    ],
)
def test_inline_code_is_linked_only_if_it_means_the_entry(text, code, path):
    entry = api_links.entry_for(text, code, ENTRIES)
    assert (entry and entry.path) == path


def test_annlab_names_lessons_that_exist_and_never_by_number():
    named = set()
    for source in SOURCES:
        text = source.read_text(encoding="utf-8")
        assert not re.search(r"(?i)\b(lesson|chapter)s?[\s#]+\d|第 ?[\d.]+ ?[课章]", text), source
        named.update(re.findall(r'"(.+?)"', " ".join(api.LESSONS.findall(text))))
    assert named and named <= {lesson.stem for lesson in site.lessons()}
