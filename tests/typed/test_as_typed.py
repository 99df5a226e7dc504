"""What students type, in the PDF, on the web page and in Word."""

import itertools
import re
import unicodedata

import pypdfium2
import pytest
from typed.conftest import CASES, LONG_NAME
from typed.prose import random_paragraphs

LITERAL = re.findall(r"(?m)^(?:P[1235]|\[1\]:|print).*", CASES)
MEANT = [
    "P4 这就是“过拟合”现象，“甲”和“乙”，所谓‘第1’名。",
    "P6 run --seed 3, a --> b, __init__.py, w[0](x), a^[l], (A)@B,",
    "fill ____ in, [1], $5 or $6, {%d}.",
    "P7 H2O, x2, 10−3倍, emph, strong, 注意：这里, both, gone, a.csv, b.c, d; link.e 见[2]。",
    "P8 结果见图3，由表2可知，见图2中。",
    "P9 10-3, w2, bold x, under, k, red, next. Ha Hb c2 y1 merged Centred",
    "1.1 Under text P14 a quote quoted P15 after a rule",
    "P16 {% for %} and <!-- stay.",
    "当 λ 很小, x and ERMS, w, 95% sure",
    "E = r2 (7)",
    "M2 see (1), (3), 2, (A), heavy and Figure 1, Table 1[1].",
    "王小明, 李小红, 陈大力. 甲文",
    "赵一, 钱二, 孙三, 等. 乙文",
    "周志华. 丙书",
    f"Named k {LONG_NAME}",
]


def visible(text):
    """Less the spaces. The PDF sets a hyphen before a number as a minus sign."""
    return re.sub(r"[\s\u200b]", "", unicodedata.normalize("NFKC", text)).replace("−", "-")


@pytest.fixture(params=["pdf", "html", "word"])
def text(rendered, request):
    return visible(rendered.texts[request.param])


def test_each_case_gives_what_its_author_meant(text):
    typed = [line for line in LITERAL if not re.match(r"P1\d", line)]
    assert len(typed) == 6
    assert [line for line in [*typed, *MEANT] if visible(line) not in text] == []
    assert "stilloff" not in text and "image-1" not in text


def test_random_prose_keeps_every_visible_character(text):
    straight = str.maketrans("“”‘’", "\"\"''")
    shown = text.translate(straight)
    changed = [each for each in random_paragraphs() if visible(each) not in shown]
    assert not changed, [(each, shown.partition(each.split()[0])[2][:150]) for each in changed[:5]]


def test_markup_is_set_as_markup(rendered):
    for markup in [
        "H<sub>2</sub>O, x<sup>2</sup>, 10<sup>−3</sup>倍, <em>emph</em>, <strong>strong</strong>",
        "<strong>注意：</strong>这里, <strong><em>both</em></strong>, <del>gone</del>",
        "<li>one</li>",
        "<li>first</li>",
        "<th>Ta</th>",
        "<blockquote>",
    ]:
        assert markup in rendered.html
    for place, script in ("superscript", "-3"), ("subscript", "2"):
        assert re.search(
            rf'"{place}" ?/></w:rPr><w:t [^>]*>{script}<', rendered.word.split("P9")[1]
        )
    assert re.search(r"<w:tbl>(?:(?!</w:tbl>).)*>Ha<.*?gridSpan", rendered.word, re.DOTALL)


@pytest.fixture(scope="module")
def pages(rendered):
    with pypdfium2.PdfDocument(rendered.pdf) as document:
        yield [page.get_textpage() for page in document]


def boxes(pages, text):
    """The page, and the box of each character, where a text first stands."""
    for number, page in enumerate(pages):
        if found := page.search(text, match_case=True).get_next():
            return number, [page.get_charbox(found[0] + k) for k in range(found[1])]
    raise AssertionError(f"{text} is not in the PDF")


def test_scripts_stand_beside_a_norm_and_rows_under_each_other(pages):
    page = pages[boxes(pages, "M1")[0]]
    start = page.search("M1").get_next()[0]
    chars = [(page.get_text_range(k, 1), page.get_charbox(k)) for k in range(start, start + 14)]
    bar = [box for char, box in chars if char == "‖" or char == "∥"][1]
    assert [box[0] > bar[2] for char, box in chars if char == "2"] == [True, True]
    assert boxes(pages, "= 1")[1][0][1] > boxes(pages, "= 3")[1][0][1] + 20


def test_a_long_table_goes_over_two_pages_with_its_header(pages):
    rows = [boxes(pages, f"r{n} {n * n}") for n in range(80)]
    for (page, above), (next_page, below) in itertools.pairwise(rows):
        assert next_page > page or above[0][1] - below[0][1] > 9
    used = {page for page, _ in rows}
    assert len(used) > 1 and all("Row Square" in pages[n].get_text_bounded() for n in used)


def test_every_cell_of_a_wide_table_is_legible_and_nothing_leaves_the_page(pages):
    cells = [boxes(pages, f"123450{column:02}.890")[1] for column in range(12)]
    for one, other in itertools.pairwise(cells):
        assert other[0][0] - one[-1][2] > 6 or abs(other[0][1] - one[0][1]) > 9
    assert min(cell[0][3] - cell[0][1] for cell in cells) > 4.5  # a digit of 8 pt
    for page in pages:
        assert not page.get_text_bounded(left=535).strip()


def test_every_image_is_shown_and_zoom_scales_it(rendered):
    with pypdfium2.PdfDocument(rendered.pdf) as document:
        kind = [pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]
        bounds = [image.get_bounds() for page in document for image in page.get_objects(kind)]
    widths = [round(right - left) for left, _, right, _ in bounds]
    assert widths == [45] * 5 + [75]  # a tenth of the text, and a quarter of 400 pixels
    assert rendered.word.count("<w:drawing>") == rendered.html.count('src="data:image') == 7
    assert f'cx="{75 * 12700}"' in rendered.word and 'width="100"' in rendered.html
