"""A school's page, cover, headings and Word styles, with no template edited."""

import re
import subprocess
import zipfile

import pypdfium2
import pytest
from driving import QUICK, edit, labreport, pandoc, pdf_text

from labreport.document.layout import idle_options, layout
from labreport.document.options import read_options
from labreport.document.word import word_reference
from labreport.errors import LabError
from labreport.handin.inputs import with_settings
from labreport.project.init import init
from labreport.project.source import front_matter, load
from labreport.settings import Settings

BODY = """
# 目的 {#sec-aim}

见 @sec-data 和 @sec-end 。

# 过程

## 数据 {#sec-data}

`{lab} figure("fits", width="50%")`

# 结语 {#sec-end .unnumbered}
"""


def with_options(project, options, body=None):
    report = project / "report.qmd"
    edit(report, "engine: labreport\n", f"engine: labreport\n{options}\n")
    if body:
        edit(report, report.read_text("utf-8").split("\n---\n")[1], body)


def school_template(path):
    """As a Chinese Word saves one: its own ids for the styles, a header, and none of Pandoc's."""
    command = [pandoc(), "--print-default-data-file", "reference.docx"]
    path.write_bytes(subprocess.run(command, capture_output=True, check=True).stdout)
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    w = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/header"
    media = "application/vnd.openxmlformats-officedocument.wordprocessingml.header+xml"
    parts["word/header1.xml"] = f"<w:hdr {w}><w:p><w:r><w:t>某大学</w:t></w:r></w:p></w:hdr>"
    parts["word/styles.xml"] = (
        f'<w:styles {w}><w:style w:type="paragraph" w:default="1" w:styleId="a">'
        '<w:name w:val="Normal"/><w:rPr><w:rFonts w:eastAsia="KaiTi"/></w:rPr></w:style>'
        '<w:style w:type="paragraph" w:styleId="1"><w:name w:val="heading 1"/></w:style></w:styles>'
    )
    for name, end, added in [
        (
            "word/_rels/document.xml.rels",
            "</Relationships>",
            f'<Relationship Id="rId90" Type="{kind}" Target="header1.xml"/>',
        ),
        (
            "[Content_Types].xml",
            "</Types>",
            f'<Override PartName="/word/header1.xml" ContentType="{media}"/>',
        ),
        ("word/document.xml", "</w:sectPr>", '<w:headerReference w:type="default" r:id="rId90"/>'),
    ]:
        parts[name] = parts[name].replace(end, added + end)
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)


@pytest.mark.slow
def test_a_chinese_school_gets_its_headings_cover_contents_and_word_styles(tmp_path):
    project = init(tmp_path, "zh").parent
    school_template(project / "学校.docx")
    with_options(project, "toc: true\nreference-doc: 学校.docx", BODY)
    edit(project / "report.qmd", "fields: {}", 'fields: {专业: "物理 #1 <b>", 成绩: }')
    formats = ["--to", "pdf", "--to", "html", "--to", "docx"]
    done = labreport("render", project, *formats, "-P", "heading-numbers:chinese")
    assert done.stderr == ""
    with zipfile.ZipFile(project / "_output/report.docx") as word:
        document, styles = (word.read(f"word/{n}.xml").decode() for n in ("document", "styles"))
        assert "某大学" in word.read("word/header1.xml").decode()
    assert "<w:headerReference" in document and '<w:pStyle w:val="1"' in document
    assert (
        "KaiTi" in styles and "Image Caption" in styles and 'basedOn w:val="Normal"' not in styles
    )
    page = (project / "_output/report.html").read_text("utf-8").split("<body")[1]
    assert "width:50.0%" in page
    texts = [
        re.sub("<[^>]*>", "", each).replace("&lt;", "<").replace("&gt;", ">")
        for each in (page, document)
    ]
    for text in pdf_text(project / "_output/report.pdf"), *texts:
        text = "".join(text.replace("（", "(").replace("）", ")").split())
        assert "专业物理#1<b>成绩" in text
        assert text.index("成绩") < text.index("一、目的")
        assert [text.count(each) for each in ("一、目的", "二、过程", "(一)数据")] == [2, 2, 2]
        assert "见第二节(一)和“结语”" in text


def test_the_pdf_follows_the_page_options_and_names_the_others(project):
    options = (
        "papersize: letter\nmargin: {x: 1in, top: 2in}\nfontsize: 10\nlinestretch: 2\n"
        "columns: 2\nmainfont: New Computer Modern\nCJKmainfont: Nowhere\n"
        "number-sections: false\ngeometry: a5"
    )
    with_options(project, options, "\n# Aim\n\n" + "Word after word. " * 400)
    absent, idle = sorted(labreport("render", project, "--to", "pdf").stderr.splitlines())[::-1]
    assert absent.startswith("report.qmd, line 9: The font 'Nowhere' is not installed")
    assert idle.startswith("report.qmd, line 11: 'geometry' has no effect")
    pdf = project / "_output/report.pdf"
    assert "regression Aim Word" in pdf_text(pdf) and b"NewCM10" in pdf.read_bytes()
    with pypdfium2.PdfDocument(pdf) as document:
        assert document[1].get_size() == (612, 792)
        text = document[1].get_textpage()
        letters = [k for k in range(text.count_chars()) if text.get_text_range(k, 1).isalpha()]
        boxes = [text.get_charbox(k, loose=True) for k in letters]
    assert min(box[0] for box in boxes) == pytest.approx(72, abs=1)
    assert max(box[3] for box in boxes) == pytest.approx(792 - 144, abs=5)
    assert not any(302 < box[0] < 310 for box in boxes)  # the gutter
    lines = sorted({round(box[1], 1) for box in boxes if box[0] < 73})
    assert lines[1] - lines[0] == pytest.approx(2 * 12.8, abs=0.5)


@pytest.mark.slow
def test_pack_refuses_a_report_past_the_page_limit_and_does_not_count_the_cover(project):
    with_options(project, "", "\n# One\n\n{{< pagebreak >}}\n\n# Two\n")
    named = [*QUICK, "-P", "student-id:7"]
    refused = labreport("pack", project, *named, "-P", "page-limit:1", fails=True).stderr
    assert "has 2 pages" in refused and not list(project.glob("_output/*.zip"))
    labreport("pack", project, *named, "-P", "page-limit:2")


@pytest.mark.parametrize(
    "option",
    [
        "fontsize: big",
        "papersize: a44",
        "margin: {x: 2}",
        "margin: {middle: 1cm}",
        "columns: 0",
        "linestretch: 1) #evil(",
        "toc: maybe",
        "reference-doc: none.docx",
        "reference-doc: report.qmd",
    ],
)
def test_a_bad_option_is_refused_by_its_line(project, option):
    with_options(project, option)
    source = load(project, {})
    options = read_options(source, "typst")
    with pytest.raises(LabError, match=r"^report\.qmd, line 3: "):
        layout(options)
        word_reference(source, options.get("reference-doc"))


def test_an_option_that_the_projects_own_template_ignores_is_named(project):
    (project / "templates/style").mkdir(parents=True)
    (project / "templates/style/page.typ").write_text("$body$ $motto$")
    with_options(project, "fontsize: 10pt\nmotto: Onward\nformat: {pdf: {fontsze: 9pt}}")
    source = load(project, {})
    own, mistyped = idle_options(source, read_options(source, "typst"))
    assert "'fontsize'" in own and "page.typ" in own and "Did you mean 'fontsize'" in mistyped


@pytest.mark.parametrize(
    "typed", ["{A: 'x: y', B: }", "\n    - A: 'x: y'\n    - B", "['A：x: y', 'B:']"]
)
def test_cover_fields_survive_a_hand_in_and_leave_an_anonymous_one(typed):
    given = front_matter(f"---\nparams:\n  cover-fields: {typed}\n---\n")[1]
    settings = Settings.from_text(given)
    assert settings.cover_fields == ("A: x: y", "B: ")
    assert (
        Settings.from_text(front_matter(with_settings("---\nlang: en\n---\n", settings))[1])
        == settings
    )
    assert Settings.from_text(given | {"anonymous": "true"}).cover_fields == ()
