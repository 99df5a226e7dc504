"""One report with cells, through Quarto to each format and into a hand-in."""

import html
import re
import zipfile

import openpyxl
import pypdfium2
import pytest
from cells.typed import cell
from driving import edit, labreport, pdf_text, quarto

LITERAL = "{% x <!-- `{lab} a` {{< meta lang >}} &#65; #emph[a] *b* @fig-x $c$ <i> ::: ```{dot}"
MODULE = '@staticmethod\ndef double(x):\n    """{{< meta lang >}} ```"""\n    return 2 * x\n'
BODY = f"""
# 实验 `{{python}} 1 + 1`

{cell("import labreport, mine, pandas as pd, polars as pl, matplotlib.pyplot as plt")}
```{{python}}
#| echo: false
text = {LITERAL!r}
print("printed", text, chr(0x1F984))
```

Inline `{{python}} text` and $y = `{{python}} mine.double(labreport.load().train.x[-1])`$.
See @fig-mine, @fig-each-2, @tbl-long and @lst-code.

```{{python}}
#| label: fig-mine
#| fig-cap: 我的图
#| fig-alt: A "line"
#| lst-label: lst-code
#| lst-cap: Drawing
plt.rcParams["font.family"] = "SimHei"
plt.plot([1, 2], label="误差 $E$")
plt.legend(), plt.xlabel("阶数")
```

```{{python}}
#| label: fig-each
#| fig-cap: [One, Two]
for _ in range(2): plt.subplots(); plt.show()
```

```{{python}}
#| label: tbl-long
#| tbl-cap: Sixty rows
pd.DataFrame({{"square": [f"{{k * k}}." for k in range(60)]}})
```

{{% call discussion() %}}
> Why?

```{{python}}
#| echo: false
pl.read_csv("data/mine.csv").with_columns(said=pl.lit("*a* | @b"))
```
{{% endcall %}}

```{{python}}
#| label: tbl-pair
#| tbl-cap: A pair
#| tbl-subcap: [Left, Right]
display(pd.DataFrame([1]), pd.DataFrame([2]), pd.DataFrame())
print("z" * 300)
```

{cell("pd.DataFrame([[-1234567.5 - k for k in range(14)]])")}
`{{lab}} listing("mine.py", "double")`

`{{lab}} provenance()`
"""


@pytest.fixture(scope="module")
def output(shared_writer):
    folder = shared_writer.folder
    shared_writer.write(BODY, "execute:\n  timeout: 100\njupyter: python3\n")
    (folder / "data").mkdir()
    for name, text in {"mine.py": MODULE, "data/mine.csv": "n\n41\n", "unused.py": ""}.items():
        (folder / name).write_text(text, "utf-8")
    assert not labreport("render", folder, "--to", "pdf", "--to", "html", "--to", "docx").stderr
    return folder / "_output"


def words(markup):
    return " ".join(html.unescape(re.sub(r"</w:p>|<w:br />|</t[dh]>", " ", markup)).split())


def test_every_format_shows_the_outputs_as_they_were_printed(output):
    page = (output / "report.html").read_text("utf-8")
    with zipfile.ZipFile(output / "report.docx") as word:
        document = word.read("word/document.xml").decode()
        assert sum(name.endswith(".png") for name in word.namelist()) == 2  # two are alike
    texts = [words(re.sub("<(?!/w:p>|w:br |/t[dh]>).*?>", "", each)) for each in (page, document)]
    for text in pdf_text(output / "report.pdf"), *texts:
        assert f"printed {LITERAL}" in text and f"Inline {LITERAL}" in text
        assert "See Figure 1, Figure 3, Table 1 and Listing 1." in text and "我的图" in text
        assert "n said 41 *a* | @b" in text and "58 3364. 59 3481." in text
        assert " ".join(MODULE.split()) in text
        assert "The Python cells and expressions are the author’s" in text
        assert "under “实验 2”" in text and "The code in mine.py is the author’s" in text
    assert page.count("<table") == 5 and document.count("<w:tbl>") >= 5
    assert page.count("data:image/svg+xml") == 3 and 'alt="A &quot;line&quot;"' in page


def test_the_pdf_breaks_a_long_table_and_keeps_what_is_wide_on_the_page(output):
    assert "‹U+1F984›" in (text := pdf_text(output / "report.pdf")) and "y = 2.0" in text
    with pypdfium2.PdfDocument(output / "report.pdf") as document:
        pages = [page.get_textpage().get_text_bounded() for page in document]
    assert sum(bool(re.search(r"(?m)^square\s*$", page)) for page in pages) == 2
    assert "(b) Right" in text and "Empty DataFrame" in text
    assert sum(map(len, re.findall("z{9,}", text))) == 300
    assert all(f" −{1234567 + k}.5 " in text for k in range(14))


@pytest.mark.slow
def test_the_zip_remakes_the_pdf_under_plain_quarto(output, tmp_path):
    packed = labreport("pack", output.parent)
    assert "Packed whole, because your code reads them: data/mine.csv." in packed.stderr
    with zipfile.ZipFile(output / "report.zip") as archive:
        archive.extractall(tmp_path)
    assert not (tmp_path / "unused.py").exists()
    assert re.search(r"(?m)^pandas==\d", (tmp_path / "constraints.txt").read_text("utf-8"))
    assert '"pandas"' in (tmp_path / "code/pyproject.toml").read_text("utf-8")
    quarto(tmp_path, "render", "--to", "typst")
    assert (tmp_path / "_output/report.pdf").read_bytes() == (output / "report.pdf").read_bytes()
    verified = labreport("verify", output / "report.zip").stdout
    assert "match; cell outputs were not recomputed" in verified

    edit(tmp_path / "data/mine.csv", "41", "43")
    quarto(tmp_path, "render", "--to", "html")
    assert [path.name for path in tmp_path.glob("_output/**/report.pdf")] == ["report.pdf"]
    assert (tmp_path / "_output/previous/report.pdf").is_file()


@pytest.mark.slow
def test_a_data_file_is_packed_whole_only_if_a_cell_reads_it(writer):
    book = openpyxl.Workbook()
    for row in [["x", "y", "who"], *([k, k * k % 7, "张三丰"] for k in range(12))]:
        book.active.append(row)
    book.save(data := writer.folder / "class.xlsx")
    header = "params:\n  data: class.xlsx\n  target: y\n  student-name: 张三丰\n"

    def pack(code, *options, fails=False):
        writer.write(cell(code), header)
        said = labreport("pack", writer.folder, *options, fails=fails).stderr
        if fails:
            return said
        with zipfile.ZipFile(next(writer.folder.glob("_output/*.zip"))) as archive:
            return said, archive.read("class.xlsx") == data.read_bytes()

    said, is_whole = pack("import labreport\nlen(labreport.load().train)")
    assert not is_whole and "only the 12 rows used" in said
    reading = "import pandas\nlen(pandas.read_excel('class.xlsx'))"
    said, is_whole = pack(reading)
    assert is_whole and "whole, because your code reads them: class.xlsx" in said
    assert "only the 12 rows" not in said
    assert "class.xlsx has '张三丰'" in pack(reading, "-P", "anonymous:true", fails=True)
    (outside := writer.folder.parent / "notes.txt").touch()
    assert f"The report uses {outside.as_posix()}" in pack("open('../notes.txt');", fails=True)
