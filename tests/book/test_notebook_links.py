"""A link in a notebook arrives at the thing that it names."""

import re

import nbformat

from publish import site

LINK = re.compile(r"\[([^\[\]]*)\]\(([\w.-]+\.ipynb)(?:#cell-id=([\w-]+))?\)")


def test_every_reference_links_to_the_cell_that_holds_its_number(edition):
    folder = edition.html / "notebooks"
    notebooks = {path.name: nbformat.read(path, 4).cells for path in folder.glob("*.ipynb")}
    kinds = set()
    for name, cells in notebooks.items():
        nbformat.validate(nbformat.v4.new_notebook(cells=cells))
        prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        for text, file, cell_id in LINK.findall(prose):
            number = re.search(r"\d+\.\d+\.\d+", text)
            assert cell_id or not number, f"{name}: {text} links to the top of {file}"
            if not cell_id:
                continue
            (index,) = [k for k, cell in enumerate(notebooks[file]) if cell.id == cell_id]
            landing = notebooks[file][index]
            if landing.cell_type == "code":  # it draws the figure, and the caption follows
                landing = notebooks[file][index + 1]
            if number:
                assert number[0] in landing.source, f"{name}: {text}"
            kinds.add((cell_id.partition("-")[0], file == name))
    wanted = {(kind, own) for kind in ("equation", "fig", "ex") for own in (True, False)}
    assert wanted | {("sec", False)} <= kinds


def test_no_reference_to_a_lesson_loses_its_link(edition):
    paths = {edition.path(name).resolve() for name in site.lessons()}
    for page in edition.lessons:
        references = [
            link
            for link in page.article.select("a.internal")
            if page.target(link)[0] in paths and not link.find_parent("summary")
        ]
        cells = nbformat.read(edition.html / "notebooks" / page.notebook_name, 4).cells
        assert sum(cell.source.count(".ipynb") for cell in cells) >= len(references), page.path
