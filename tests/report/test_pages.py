"""The PDF's pages, measured."""

import itertools
import re
import shutil

import pypdfium2
import pytest
from driving import CHECKOUT, edit, labreport

from labreport.project.init import init

TOP, BOTTOM = 23, 272  # millimetres: where the text of a page begins and ends
FEW = ["-P", "resamples:10"]
LINE = "Line.\\\n"
DATA = {
    "sine": ["-P", "draws:100", "-P", "comparison-draws:10"],
    "cooling": ["-P", "data:cooling.csv", "-P", "target:temperature"],
    "houses": ["-P", "data:houses.csv", "-P", "target:price"],
}


def largest_hole(page):
    """The tallest band of a page's text area that has no ink, as a share of that area."""
    inked = (page.render(scale=25.4 / 72, grayscale=True).to_numpy()[TOP:BOTTOM] < 250).any(axis=1)
    holes = [len(list(rows)) for has_ink, rows in itertools.groupby(inked.ravel()) if not has_ink]
    return max(holes) / (BOTTOM - TOP)


def opens_with_an_equation(page):
    """Whether the text starts away from the margin, with an equation's number at the right."""
    (width, height), text = page.get_size(), page.get_textpage()
    corner = text.get_text_bounded(width - 110, height - 88, width, height)
    return text.get_charbox(0)[0] > 100 and bool(re.search(r"\(\d+\)", corner))


def faults(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        pages = list(enumerate(document, 1))
        found = [f"page {n} is a quarter empty" for n, p in pages[:-1] if largest_hole(p) >= 0.25]
        return found + [
            f"page {n} opens with an equation" for n, p in pages if opens_with_an_equation(p)
        ]


def rendered(project, *arguments):
    assert labreport("render", project, "--to", "pdf", *arguments).stderr == ""
    return project / "_output/report.pdf"


@pytest.mark.slow
@pytest.mark.parametrize("data", DATA)
@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("zh", 2)])
def test_no_page_is_a_quarter_empty_or_opens_with_an_equation(tmp_path, language, data, seed):
    project = init(tmp_path, language).parent
    shutil.copytree(CHECKOUT / "examples", project, dirs_exist_ok=True)
    assert faults(rendered(project, "--seed", seed, *FEW, *DATA[data])) == []


@pytest.mark.slow
def test_wherever_a_page_ends_an_equation_keeps_its_lead_in_and_a_figure_leaves_no_hole(project):
    """The rounds differ in length, so that the pages end at many points of one."""
    equations = [f"{LINE * (n * n % 5)}Hence\n$$x = {n}$$ {{#eq-n{n}}}\n\n" for n in range(60)]
    figures = [
        f"## Part\n\n{LINE * n}End.\n\n"
        f"::: {{#fig-n{n}}}\n```{{=typst}}\n#rect(height: 80mm, fill: gray)\n```\n\nBox.\n:::\n\n"
        for n in range(24)
    ]
    report = project / "report.qmd"
    edit(
        report, report.read_text("utf-8").split("\n---\n")[1], "".join(["\n", *equations, *figures])
    )
    assert faults(rendered(project)) == []
