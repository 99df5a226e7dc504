"""A byte-order mark, and characters that no font has."""

import codecs
import re
import shutil
import zipfile

import pytest
from driving import QUICK, edit, labreport, pdf_text, quarto, use_released_engine

from labreport.project.init import init


def texts(project):
    with zipfile.ZipFile(project / "_output/report.docx") as word:
        pages = [word.read("word/document.xml"), (project / "_output/report.html").read_bytes()]
    shown = [re.sub("<[^>]*>|&nbsp;", "", page.decode()) for page in pages]
    return ["".join(text.split()) for text in [*shown, pdf_text(project / "_output/report.pdf")]]


@pytest.mark.slow
@pytest.mark.parametrize("made_by", ["init", "0.1.0"])
def test_a_byte_order_mark_changes_nothing(tmp_path, made_by):
    project = init(tmp_path / "project", "zh").parent
    if made_by == "0.1.0":
        use_released_engine(project, tmp_path)
    report = project / "report.qmd"
    edit(report, "\n# ", "\n::: callout-note\n见 @fig-fits 。\n:::\n\n# ")
    report.write_bytes(saved := codecs.BOM_UTF8 + report.read_bytes())
    labreport("render", project, "--to", "pdf", "--to", "html", "--to", "docx", *QUICK)
    rendered = texts(project)
    for text in rendered:
        assert re.search(r"见图\d", text)
        assert "表1" in text
        assert not re.search(r"(Figure|Table|Equation)\d", text)
    assert "注记" in rendered[-1]
    shutil.rmtree(project / "_output")
    for to in "typst", "html", "docx":
        quarto(project, "render", "--to", to, *QUICK)
    assert texts(project) == rendered
    assert 'aria-label="目录"' in (project / "_output/report.html").read_text("utf-8")
    assert report.read_bytes() == saved


@pytest.mark.slow
def test_an_emoji_from_a_data_file_shows_as_its_code(project):
    rows = [f"{n},{n * n % 7},note {'abc'[n % 3]}" for n in range(20)]
    (project / "d📈.csv").write_text("\n".join(["x,y,mood😀", *rows]), "utf-8")
    on_file = ["-P", "data:d📈.csv", "-P", "target:y", *QUICK]
    labreport("render", project, *on_file)
    text = pdf_text(project / "_output/report.pdf")
    assert "mood‹U+1F600›" in text
    assert "d‹U+1F4C8›.csv" in text
    assert "mood😀" in (project / "_output/report.html").read_text("utf-8")
    edit(project / "report.qmd", "\n# ", "\nI typed 😀.\n\n# ")
    assert "No font has '😀'" in labreport("render", project, *on_file, fails=True).stderr
