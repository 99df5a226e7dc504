"""What is read from a report's text without evaluating it."""

import subprocess
import sys

import pytest
from driving import CHECKOUT

from labreport import studies
from labreport.document.outline import for_studies, sections, studies_used, tables_placed
from labreport.document.wording import Passage
from labreport.errors import LabError

REPORTS = ["report.qmd", "templates/zh/report.qmd"]


@pytest.mark.parametrize(
    ("text", "used"),
    [
        ("The lasso and ridge, in prose.", set()),
        ("## Mine {study=lasso}", {"lasso"}),
        ('## Mine {#sec-a study="early-stopping size"}', {"early_stopping", "size"}),
        ('## Theory {serves="lasso ridge"}', set()),
        ("`{lab} 2 * degree.best + data.degree`", {"degree"}),
        ("`{lab} data.degree` `{lab} comparison.main.test_rms.ridge`", {"comparison"}),
        ("{% if ridge or\n lasso %}{% endif %}", {"ridge", "lasso"}),
        ("`{lab} figure('fits')` `{lab} table(\"digits\")`", {"degree", "textbook"}),
        ('{% for name in ["sizes"] %}`{lab} figure(name)`{% endfor %}', {"size"}),
        ('`{lab} finding("size.effect")`', {"size"}),
        ('`{lab} finding("size.effect", "in conclusion")`', set()),
        ('`{lab} listing("fits/ridge.py", "ridge")` `{lab} code("lasso")`', set()),
        ("<!--\n## Mine {study=lasso}\n`{lab} ridge.chosen` -->", set()),
        ("{% raw %}`{lab} ridge.chosen`{% endraw %}", set()),
        ("```python\n# A comment {study=lasso}\n```", set()),
    ],
)
def test_the_studies_that_a_text_uses(text, used):
    assert set(studies_used(text)) == {"data", *used}


@pytest.mark.parametrize("name", REPORTS)
def test_the_reports_use_every_study(name):
    assert studies_used((CHECKOUT / name).read_text("utf-8")) == studies.NAMES


def test_reading_the_text_loads_no_numpy():
    code = (
        "import sys; from labreport.document.outline import studies_used;"
        "studies_used('`{lab} ridge.chosen`'); sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_sections_questions_and_answers():
    text = """---
# no heading
---
# One {.unnumbered}
```
# no heading
```
## Two $x^{2}$ {study=ridge}
{% call discussion() %}
> Why
> so?

<!-- Write your answer below this line. -->
# Because
> it is
{% endcall %}
"""
    found = sections(text)
    assert "".join(each.text for each in found) == text
    assert [(each.level, each.title) for each in found] == [(0, ""), (1, "One"), (2, "Two $x^{2}$")]
    assert found[2].discussions == [("Why\nso?", "# Because\n> it is")]


def test_a_section_vanishes_with_its_subsections_and_keeps_the_line_numbers():
    lines = ["# A", "## B {study=size}", "b", "### C", "{% if x %}", "## D", "{% endif %}"]
    lines += ['## E {serves="size lasso"}', "## F {serves=size}", "f", "# G"]
    kept = for_studies(Passage("\n".join(lines), "a.qmd"), ["lasso"]).text
    assert kept.splitlines() == ["# A", "", "", "", *lines[4:8], "", "", "# G"]
    with pytest.raises(LabError, match=r"a\.qmd, line 2: .*Did you mean 'ridge'"):
        for_studies(Passage("\n## B {study=rigde}", "a.qmd"), [])


def test_tables_are_placed_by_name_or_through_a_passage():
    text = '`{lab} table("a")` <!-- `{lab} table("b")` --> table("c") `{lab} passage("ridge fits")`'
    assert tables_placed(text) == {"a", "ridge-coefficients"}
    shipped = tables_placed((CHECKOUT / "report.qmd").read_text("utf-8"))
    assert {"coefficients", "ridge-coefficients", "lasso-weights", "weights"} <= shipped
