"""The whole report, through real Quarto."""

import re
import shutil
import zipfile

import pypdfium2
import pytest
from driving import CHECKOUT, QUICK, WITH_BAYES, edit, labreport, pdf_text, quarto, results

from labreport.project.init import init

OUTPUTS = ["report.pdf", "report.html", "results.json"]


def outputs(project):
    return [(project / "_output" / name).read_bytes() for name in OUTPUTS]


@pytest.mark.slow
def test_a_seed_fixes_the_bytes_in_any_folder_and_by_either_command(project, tmp_path):
    assert labreport("render", project, "--seed", "7").stderr == ""
    other = init(tmp_path / "别处 else", "en").parent
    report = other / "report.qmd"
    report.write_bytes(b"\xef\xbb\xbf" + report.read_bytes().replace(b"\n", b"\r\n"))
    (tmp_path / "matplotlibrc").write_text("lines.linewidth: 9\nfont.size: 20", "utf-8")
    elsewhere = {
        "TZ": "Asia/Shanghai",
        "LC_ALL": "C",
        "SOURCE_DATE_EPOCH": "1800000000",
        "OPENBLAS_NUM_THREADS": "1",
        "MATPLOTLIBRC": str(tmp_path / "matplotlibrc"),
    }
    assert "WARN" not in quarto(other, "render", "-P", "seed:7", environment=elsewhere).stderr
    assert outputs(other) == outputs(project)

    text, page = pdf_text(project / "_output/report.pdf"), outputs(project)[1].decode()
    assert not re.search(r"\?@|\[@|@(fig|tbl|eq)-|\{lab\}|\{%|1970-", text)
    assert not re.search(r"\?@|\[@|quarto-unresolved-ref|(src|href)=\"https?:", page)
    assert "Technometrics" in text
    assert "Technometrics" in page
    assert str(tmp_path) not in page + outputs(project)[2].decode()
    assert len(page.encode()) < 4_000_000
    seven = results(project)
    assert f"{seven['degree']['coefficients']['9'][5]:.2f}".replace("-", "−") in text
    with pypdfium2.PdfDocument(project / "_output/report.pdf") as document:
        assert 10 <= len(document) <= 14
        assert [round(side) for side in document[0].get_size()] == [595, 842]

    labreport("render", project, "--seed", "8", "--to", "pdf")
    assert results(project)["data"]["t"] != seven["data"]["t"]
    assert f"{seven['degree']['largest_weight']:.0f}" not in pdf_text(
        project / "_output/report.pdf"
    )
    assert not (project / "_output/report.html").exists()
    assert (project / "_output/previous/report.html").read_bytes() == page.encode()


@pytest.mark.slow
def test_the_textbooks_data_give_the_textbooks_table(project):
    quarto(project, "render", "-P", "data:bishop", "--to", "typst", *QUICK)
    text = pdf_text(project / "_output/report.pdf")
    for row in "0.19 0.82 0.31 0.35", "−1.27 7.99 232.37", "−25.43 −5321.83", "17.37 48568.31":
        assert row in text
    last_row = re.search(r"w9 (125201\.\d\d) 162\.20 ", text)
    assert float(last_row[1]) == pytest.approx(125201.43, abs=0.15)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-P", "sede:3"], "Did you mean 'seed'?"),
        (["-P", "noise-level:.nan"], "Give a number"),
        (["-P", "seed"], "Write -P name:value"),
        (["--to", "pdf"], "quarto render --to typst"),
        (["-P", "student-name:张😀", "--to", "typst", *QUICK], "'😀' (U+1F600)"),
    ],
)
def test_quarto_refuses_bad_input_in_one_line(project, arguments, message):
    [line] = quarto(project, "render", *arguments, fails=True).stderr.strip().splitlines()
    assert message in line
    assert not (project / "_output/report.pdf").exists()


def test_a_students_latex_and_html_do_not_vanish(project):
    text = r"A \textbf{bold} B<br>C \(q+z\) [@nobody] <!-- `{lab} oops` -->"
    edit(project / "report.qmd", "engine: labreport\n", "")
    edit(
        project / "report.qmd",
        "# Task\n",
        f"# Task\n\n{text}\n\n\\begin{{equation}}k=mc\\end{{equation}}\n",
    )
    [warning] = labreport("render", project, "--to", "pdf", *QUICK).stderr.splitlines()
    assert "nobody" in warning
    shown = pdf_text(project / "_output/report.pdf")
    assert "A bold B C q + z" in shown
    assert "k = mc" in shown


def test_an_authors_filter_meets_every_word_singly(project):
    (project / "own.lua").write_text(
        'function Str(word) if word.text == "quokka" then return pandoc.Str("wombat") end end',
        "utf-8",
    )
    edit(project / "report.qmd", "lang: en\n", "lang: en\nfilters: [own.lua]\n")
    edit(project / "report.qmd", "# Task\n", "# Task\n\nOne small quokka sleeps here.\n")
    labreport("render", project, "--to", "pdf", *QUICK)
    assert "One small wombat sleeps here." in pdf_text(project / "_output/report.pdf")


def test_a_failure_of_typst_is_one_line_and_the_next_render_works(project):
    (project / "a.png").write_bytes(b"not an image")
    edit(project / "report.qmd", "# Task\n", "# Task\n\n![](a.png)\n")
    [line] = labreport("render", project, "--to", "pdf", *QUICK, fails=True).stderr.splitlines()
    assert "a.png" in line
    edit(project / "report.qmd", "![](a.png)", r"\newpage")
    labreport("render", project, "--to", "pdf", *QUICK)
    assert "newpage" not in pdf_text(project / "_output/report.pdf")


def test_what_users_type_stays_text(project):
    typed = 'a*b* _c_ #x $y$ <b>z</b> -- ... "q" \\n @bishop2006 {{< env PATH >}} `{lab} 1` 张'
    columns = ["cost_$", "a|b", "<b>", "面积", "- x -- y", "= {{< env PATH >}}", "1. `q` @fig-a"]
    rows = [",".join(str((7 * n + 3 * k) ** 2 % 31) for k in range(7)) for n in range(20)]
    (project / "d $a.csv").write_text("\n".join([",".join(columns), *rows]), "utf-8")
    edit(project / "report.qmd", 'student-id: ""', "student-id: 0012345")
    settings = ["data:d $a.csv", "target:cost_$", f"student-name:{typed}", "date:= z", "course:- y"]
    formats = ["--to", "pdf", "--to", "html", "--to", "docx"]
    labreport("render", project, *formats, *(word for each in settings for word in ("-P", each)))
    text = pdf_text(project / "_output/report.pdf")
    for expected in typed, "0012345", "= z", "- y":
        assert expected in text
    for name in columns:
        assert re.search(rf"{re.escape(name)} \d+\.\d+ ", text)
    page = (project / "_output/report.html").read_text("utf-8")
    with zipfile.ZipFile(project / "_output/report.docx") as word:
        document = word.read("word/document.xml").decode()
    for markup in page, document:
        assert "&lt;b&gt;z&lt;/b&gt;" in markup
        assert "/bin" not in re.sub(r"base64,[^\"]*", "", markup)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_word_has_real_equations_figures_and_tables(tmp_path, language):
    project = init(tmp_path, language).parent
    labreport("render", project, "--to", "docx", *WITH_BAYES)
    with zipfile.ZipFile(project / "_output/report.docx") as word:
        document = word.read("word/document.xml").decode()
        pictures = [name for name in word.namelist() if name.endswith(".png")]
    assert document.count("<m:oMathPara>") == 7
    assert document.count("<w:tbl>") == 4
    assert len(pictures) == 7
    assert not re.search(r"\?@|\[@", document)
    assert "Technometrics" in document


@pytest.mark.slow
def test_chinese_on_a_file_uses_its_own_fonts_and_never_mentions_a_sine(tmp_path):
    project = init(tmp_path, "zh").parent
    shutil.copy(CHECKOUT / "examples/cooling.csv", project)
    on_file = ["--to", "pdf", "-P", "data:cooling.csv", "-P", "target:temperature"]
    labreport("render", project, *on_file, "-P", "listings:appendix")
    pdf = project / "_output/report.pdf"
    text = pdf_text(pdf)
    assert "正弦" not in text
    assert text.index("参考文献") < text.index("def solve")
    for expected in "图 1", "表 1", "BISHOP C M. Pattern Recognition and Machine Learning[M]":
        assert expected in text
    assert b"NotoSerifSC" in pdf.read_bytes()
    assert b"NotoSansSC" in pdf.read_bytes()
