"""Which code is a cell, and what its options mean. Nothing runs here."""

import re
import subprocess
import sys

import pytest
from cells.typed import cell
from hypothesis import given
from hypothesis import strategies as st

from labreport.document.code import TOKEN, as_typed, filler, set_aside
from labreport.document.weave import weave
from labreport.document.wording import Passage
from labreport.errors import LabError
from labreport.project import cache
from labreport.project.source import load

PIECES = ["```{python}", "```", "````", "  ```{python}", "  ```", "~~~", "<!--", "-->", "x", "`"]


@given(st.lists(st.sampled_from([*PIECES, "`{python} 1`", "`{python} (1,", "2)`", "{% if", ""])))
def test_setting_code_aside_moves_no_line_and_loses_nothing(lines):
    text, cells = "\n".join(lines), {}
    rest = set_aside(Passage(text, "a"), cells).text
    assert rest.count("\n") == text.count("\n")
    assert TOKEN.sub(lambda token: cells[token[1]].text, rest) == text
    assert all(each.text.split("\n")[0] in lines[each.line - 1] for each in cells.values())
    assert not TOKEN.search(filler(rest, cells, as_typed)[0](rest))


def test_only_the_cells_that_reach_the_page_run_and_in_its_order(shared_writer):
    (shared_writer.folder / "part.md").write_text(cell("included"), "utf-8")
    tricky = "x = '''\n# Heading {study=lasso}\n{{< include gone.md >}}\n{% ridge <!-- `{lab} a`'''"
    shared_writer.write(
        f"{cell(tricky)}\n{{{{< include part.md >}}}}\n\n"
        f"<!--\n{cell('commented --> out')}-->\n<!-- {cell('toggled').strip()} -->\n"
        f"<!-- `{{python}} 0` -->{{% if false %}}\n{cell('false')}{{% endif %}}\n"
        "{% for _ in range(2) %}`{python} twice` {% endfor %}\n\n"
        f"````markdown\n{cell('quoted')}````\n\n```python\nplain\n```\n\n```{{.python}}\nb\n```\n\n"
        "```{{python}}\nescaped\n```\n\n`` `{python} shown` `` `{{python}} too`\n\n"
        f"{{% call discussion() %}}\n> Why?\n\n{cell('answer')}{{% endcall %}}\n"
        f"# Omitted {{study=size}}\n{cell('omitted')}"
    )
    source, ran = load(shared_writer.folder, {"omit": "size"}), []
    material = cache.material(source, "typst")
    woven = weave(source, material, "typst", "", lambda cells: ran.extend(cells) or as_typed(cells))
    twice = ["`{python} twice`"] * 2
    assert [each.text for each in ran] == [
        *(cell(code).strip() for code in (tricky, "included")),
        *twice,
        cell("answer").strip(),
    ]
    assert [(each.file, each.line) for each in ran[:2]] == [("report.qmd", 4), ("part.md", 1)]
    assert source.studies == ("data",) and not woven.unanswered


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (cell("#| label: a\n#| fig_cap: x\n1"), "line 6: Cells have no option 'fig_cap' here. Did"),
        (cell("#| echo: no\n1"), "line 5: The option echo takes true, false or fenced"),
        (cell("#| fig-width: 0\n1"), "line 5: The option fig-width takes a number above 0"),
        (cell("#| fig-cap: !expr f()\n1"), "line 5: The option fig-cap takes text"),
        (cell("#| fig-cap: Lab 1: fits\n1"), "line 5: mapping values"),
        (cell("#| echo:false\n1"), "line 5: expected lines of the form 'name: value'"),
        (cell("x = 1\n#| echo: false"), "line 6: An option has no effect below code"),
        ("```{python, echo=FALSE}\n1\n```", "line 4: 'echo=FALSE' has no effect in the braces"),
        ("\n```{r}\n1\n```", "line 5: Only {python} code runs here, not {r}"),
        ("a\nb `{r} 1`", "line 5: Only {python} code runs here, not {r}"),
        (f"```{{python}}\n1\n\n{cell('2')}", "line 4: This cell is not closed"),
    ],
)
def test_a_mistake_is_named_with_its_line(shared_writer, body, message):
    with pytest.raises(LabError, match=re.escape(f"report.qmd, {message}")):
        shared_writer.weave(body)


def test_a_cells_options_come_before_the_documents_and_those_before_the_projects(writer):
    with (writer.folder / "_quarto.yml").open("a", encoding="utf-8") as options:
        options.write("execute: {eval: false, echo: true}\n")
    writer.write(cell("hidden") + cell("#| echo: True\nshown"), "execute:\n  echo: false\n")
    markdown = writer.weave().markdown
    assert "shown" in markdown and "hidden" not in markdown
    writer.write(cell("1"), "execute:\n  ehco: false\n")
    with pytest.raises(LabError, match=r"line 4: Cells have no option 'ehco'.*'echo'"):
        writer.weave()


def test_a_document_without_cells_loads_nothing_for_them(shared_writer):
    shared_writer.weave("Only text.")
    script = (
        "import sys, pathlib; from labreport.project import engine as e;"
        "s = e.load(pathlib.Path(), {}); m = e.cache.material(s, 'typst');"
        "e.weave(s, m, 'typst', '', e.cells.runner(s, m, 'typst'));"
        "print([n for n in sys.modules if n in ('IPython', 'numpy') or 'project.cells.' in n])"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=shared_writer.folder, stdout=-1)
    assert done.stdout.strip() == b"[]"
