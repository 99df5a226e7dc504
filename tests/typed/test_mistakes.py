"""What stays ambiguous or fails gets one line: the file, the line number, the cause, the remedy."""

import re

import pytest
from driving import edit, labreport, pandoc, quarto

from labreport.document.bibliography import bibliographies
from labreport.document.checks import check_text
from labreport.document.expressions import Expressions
from labreport.document.options import read_options
from labreport.errors import LabError
from labreport.project.source import load

FILES = {
    "gbk.bib": "@book{a, title={模式识别}}".encode("gbk"),
    "open.bib": b"\n@book{a, title={x}\n@book{b, title=}",
    "page.csl": b"<html>Not found</html>",
    "broken.lua": b"\nfunction Pandoc(document) return document.none.more end",
    "cut.png": b"\x89PNG\r\n\x1a\n",
}


def write(project, option="", body="", language="en"):
    """The option is on line 4, and the body starts on line 9."""
    text = f"---\nengine: labreport\nlang: {language}\n{option}\n---\n\n# A\n\n{body}\n"
    (project / "report.qmd").write_text(text, "utf-8")
    for name, content in FILES.items():
        (project / name).write_bytes(content)


@pytest.mark.parametrize(
    ("option", "body", "message"),
    [
        ("", "One\n<!-- open\n\n<!-- next -->", "line 10: This <!-- has no -->"),
        ("", "| a | b |\n|---|---|\n| |w| | 2 |", "line 11: The row '| |w| | 2 |' has more cells"),
        ("", "\\begin{equation}\\label{loss}1\\end{equation}\n\\eqref{los}", "line 10: @eq-los:"),
        ("", "$$1$$ {#eq-a}\n\n$$2$$ {#eq-a}\n\n@eq-a", "line 13: @eq-a: Two things"),
        ("", '\n<img src="images\\no.png">', "line 10: images\\no.png: There is no such file"),
        ("bibliography: gbk.bib", "", "line 4: gbk.bib is not UTF-8"),
        ("bibliography: [none.bib]", "", "line 4: bibliography names none.bib, and there is no"),
        ("csl: page.csl", "", "line 4: page.csl is not a complete CSL style"),
        ("csl: none.csl", "", "line 4: csl names none.csl"),
    ],
)
def test_a_mistake_in_the_text_is_found_before_quarto_runs(project, option, body, message):
    write(project, option, body)
    source = load(project, {})
    with pytest.raises(LabError, match=re.escape(f"report.qmd, {message}")):
        bibliographies(project, read_options(source, "typst"), "en")
        check_text(source, Expressions("en").render(source.body), pandoc())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("option", "body", "message"),
    [
        ("fig-align: middle", "", "report.qmd 第 4 行：Quarto 不接受这个选项：.*middle"),
        ("filters: [broken.lua]", "", "broken.lua 第 2 行：这个过滤器出错：.*'none'"),
        ("filters: [none.lua]", "", "report.qmd 第 4 行：文件 none.lua 不存在"),
        ("bibliography: open.bib", "[@a]", "open.bib 第 3 行：open.bib 中有无法读取的条目"),
        ("", "```{=typst}\n#oops(1)\n```", "report.qmd 第 10 行：Typst 无法排版.*oops"),
        ("", "![](cut.png)", "report.qmd 第 9 行：cut.png 已损坏"),
        ("", "---\nnote: [a\n---", "report.qmd 第 10 行：Quarto 把这里当作选项"),
    ],
)
def test_a_tools_failure_is_told_by_its_cause_in_chinese(project, option, body, message):
    write(project, option, body, "zh")
    [line] = labreport("render", project, "--to", "pdf", fails=True).stderr.splitlines()
    assert re.match(f"labreport: {message}", line)


def test_each_warning_has_its_line(project):
    write(project, body="$\\oops x$\n\n$a^$\n\n@property\n\n[^n]: Unused.\n\n{{< zip a >}}")
    said = labreport("render", project, "--to", "pdf").stderr
    found = sorted(re.findall(r"(?m)^labreport: warning: report.qmd, line (\d+): (\S+ \S+)", said))
    assert len(said.splitlines()) == 5
    assert dict(found) == {
        "9": "\\oops is",
        "11": "The formula",
        "13": "No bibliography",
        "15": "Nothing refers",
        "17": "Quarto has",
    }


SLIPS = [
    ("seed: 1 ", "seed:2 ", "Write it as seed: 2"),
    ('student-name: ""', "student-name：张三", "Write it as student-name: 张三"),
    ('lab-title: ""', "lab-title: Lab 1: overfitting", 'lab-title: "Lab 1: overfitting"'),
    ('lab-title: ""', "lab-title: Lab #1", 'lab-title: "Lab #1"'),
    ('logo: ""', 'logo: "images\\new.png"', 'logo: "images\\\\new.png"'),
    ("  points: 10", "\tpoints: 10", "plain spaces"),
    ("  points: 10", "  pionts: 10", "Did you mean 'points'?"),
    ("noise: gaussian", "noise: gausian", "Give gaussian or uniform"),
    ('logo: ""', "logo: none.png", "no such file"),
]


def slipped(project, old, new):
    """The start of the message."""
    text = (project / "report.qmd").read_text("utf-8")
    edit(project / "report.qmd", old, new)
    return f"report.qmd, line {len(text[: text.index(old) + 1].splitlines())}: "


@pytest.mark.parametrize(("old", "new", "remedy"), SLIPS)
def test_a_slip_in_a_setting_has_its_line_and_remedy(project, old, new, remedy):
    where = slipped(project, old, new)
    with pytest.raises(LabError, match=f"^{where}.*{re.escape(remedy)}"):
        load(project, {})


def test_plain_quarto_which_the_preview_runs_says_the_same(project):
    where = slipped(project, *SLIPS[2][:2])
    [line] = quarto(project, "render", "--to", "html", fails=True).stderr.strip().splitlines()
    assert where in line and SLIPS[2][2] in line


def test_a_setting_from_the_command_line_is_given_no_line(project):
    with pytest.raises(LabError, match=r"^The setting noise"):
        load(project, {"noise": "gausian"})
