"""Each way of saving a table gives the numbers that were written."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from labreport.data.reading import read_measurements
from labreport.errors import LabError

HEADER = ["area", "age", "price"]
ROWS = [
    ["50.5", "3", "1200.25"],
    ["61", "-12", "1350.5"],
    ["72.25", "7", "990"],
    ["80.125", "21", "21000.75"],
    ["95.5", "2", "1800"],
    ["110", "15", "2100.5"],
]
VALUES = np.array([[float(cell) for cell in row] for row in ROWS])


def table(separator=",", header=HEADER, cell=str, end="\n"):
    rows = [header] * bool(header) + [[cell(text) for text in row] for row in ROWS]
    return "".join(separator.join(row) + end for row in rows)


def comma(text):
    return text.replace(".", ",")


def grouped(thousands, decimal):
    return lambda text: f"{float(text):,}".translate({ord(","): thousands, ord("."): decimal})


def with_line(number, line, text=None):
    lines = (text or table()).splitlines()
    return "\n".join([*lines[: number - 1], line, *lines[number - 1 :]]) + "\n"


def with_column(name, cells, separator=",", first=False):
    pairs = zip(table(separator).splitlines(), [name, *map(str, cells)], strict=True)
    return "".join(separator.join(pair[::-1] if first else pair) + "\n" for pair in pairs)


def assert_clean(data):
    np.testing.assert_array_equal(np.column_stack([data.X, data.y]), VALUES)


@pytest.mark.parametrize(
    "text",
    [
        table(),
        table().rstrip(),
        table(";"),
        table("\t"),
        table("\t\t"),
        table("|"),
        table(" "),
        table(", "),
        table(end="\r\n"),
        table(end="\r"),
        table(end="\r\r\n"),
        table(end=",\n"),
        table(";", cell=comma),
        table("\t", cell=comma),
        table(" ", cell=comma),
        table(cell=lambda text: f'"{comma(text)}"'),
        table(cell=lambda text: f'"{grouped(",", ".")(text)}"'),
        table(";", cell=grouped(".", ",")),
        table(";", cell=grouped("\u00a0", ",")),
        table(";", cell=grouped("'", ".")),
        table("", header=[name.rjust(10) for name in HEADER], cell=lambda text: text.rjust(10)),
        table(header=['"area"', '"age"', '"price"']),
        table(header=[" Area", "AGE ", " Price "]),
        table(cell=lambda text: f"{float(text):.8E}"),
        table(cell=lambda text: f"${text}"),
        table(cell=lambda text: f"{text} %"),
        table(cell=lambda text: f"{text} kg"),
        table(";", cell=lambda text: f"{comma(text)}°C"),
        table().replace("-12", "−12"),
        table().replace("-12", "(12)"),
        table().replace("95.5", "９５．５"),
        "# " + table(),
        "# " + table(" "),
        with_line(4, ""),
        "\n\n" + table() + ",,\n,,\n",
    ],
)
def test_dialects_and_spellings(read, text):
    data = read(text, "price")
    assert_clean(data)
    assert [name.lower() for name in data.features] == ["area", "age"]
    assert (data.rows_dropped, data.skipped_lines, data.left_out) == (0, (), {})


@pytest.mark.parametrize("separator", [",", ";", "\t", " "])
def test_no_header(read, separator):
    data = read(table(separator, header=None, cell=str if separator == "," else comma), "3")
    assert_clean(data)
    assert (data.target, data.features) == ("column 3", ("column 1", "column 2"))


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *((e, ["面积", "房龄", "价格"]) for e in ["utf-8", "utf-8-sig", "utf-16", "gbk"]),
        *((e, ["Fläche", "Âge", "Preis €"]) for e in ["utf-8", "utf-16", "cp1252"]),
        ("cp1252", ["Größe", "Temp °C", "µm"]),
        ("cp1252", ["durée", "température", "coût"]),
        ("utf-8", ["durée", "température", "coût"]),
        ("utf-8", ["x^2", "λ", "T/℃"]),  # starts with the bytes that open a zlib stream
        ("utf-8", ["cost_$", "a|b", "<b>"]),
    ],
)
def test_encodings(read, encoding, names):
    data = read(table(header=names).encode(encoding), "3")
    assert_clean(data)
    assert [*data.features, data.target] == names


@pytest.mark.parametrize("target", ["price", "3"])
@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("Houses sold, by street\n\n" + table(), (1,)),
        ("Houses sold,,\n,,\n" + table(), (1,)),
        ("Houses sold in 2024\n" + table(" "), (1,)),
        ("Houses we sold\n" + table(" "), (1,)),
        ("sep=;\n" + table(";", cell=comma), (1,)),
        ("# Exported: 2024-01-31\n# by, me, today\n" + table(), (1, 2)),
        ("Samples,6\nRange,0,100\nOperator,Li\n" + table(), (1, 2, 3)),
        ("House,,Sale\n" + table(), (1,)),
        (with_line(2, "m2,years,EUR"), (2,)),
        (with_line(2, "-,-,-"), (2,)),
        (with_line(2, "---- --- -----", table(" ")), (2,)),
        (with_line(4, "#70,5,1000"), (4,)),
        (with_line(4, "area,age,price"), (4,)),
        (with_line(4, "Second street"), (4,)),
        (table() + "Total,36,28441\n", (8,)),
        (table() + "合计,36,28441\nMax,21,21000.75\n", (8, 9)),
        (table() + "469.375,36,28442\n", (8,)),
        (table() + "\nSource: the town hall, 2024\n", (9,)),
    ],
)
def test_lines_that_are_not_data_are_skipped_and_listed(read, text, skipped, target):
    data = read(text, target)
    assert_clean(data)
    assert (data.target, data.skipped_lines, data.rows_dropped) == ("price", skipped, 0)


@pytest.mark.parametrize("label", ["", "Total sales", "Average"])
def test_a_summary_of_a_short_table(read, label):
    data = read(f"shop,x,y\na,1,2\nb,2,4\nc,4,7\n{label},7,13\n", "y")
    assert (data.y.tolist(), data.skipped_lines) == ([2, 4, 7], (5,))


def test_a_total_under_a_text_column_is_skipped_and_max_is_a_name(read):
    text = with_column("owner", ["Al", "Bo", "Cy", "Di", "Ed", "Max"], first=True)
    assert_clean(read(text, "price"))
    data = read(with_line(5, "Subtotal,1,2,3", text), "price")
    assert_clean(data)
    assert data.skipped_lines == (5,)


@pytest.mark.parametrize(
    ("name", "cells", "reason"),
    [
        ("", range(6), "index"),
        ("Unnamed: 0", [5, 2, 0, 1, 4, 3], "index"),
        ("house_id", [17, 4, 99, 23, 8, 61], "index"),
        ("#", range(1, 7), "index"),
        ("序号", range(1, 7), "index"),
        ("street", ['"Elm, upper"', '"a ""b"""', '"two\nlines"', '5" pipe', "O'Neil", ""], "text"),
        ("code", ["#1", "#2", "#3", "#4", "#5", "#6"], "text"),
        ("model", ["320", "A4", "C3", "911", "X5", "Golf"], "text"),
        ("class", ["1A", "2A", "1B", "2B", "3A", "3C"], "text"),
        ("flag", [1, "", "", 1, "", ""], "constant"),
        ("sold", [f"0{day}/01/2024" for day in range(1, 7)], "unclear date"),
        ("sold", [f"0{hour}:30" for hour in range(1, 7)], "unclear date"),
        ("date", range(45300, 45306), "date"),
        ("notes", [""] * 6, "empty"),
        ("batch", [7] * 6, "constant"),
    ],
)
@pytest.mark.parametrize("first", [True, False])
def test_unusable_columns_are_left_out_with_the_reason(read, name, cells, reason, first):
    data = read(with_column(name, cells, first=first or not name), "price")
    assert_clean(data)
    assert data.left_out == {name or "column 1": reason}


@pytest.mark.parametrize(
    "name",
    [
        *["Serial No.", "serial_number", "SerialNo", "Sr. No.", "Sl.No", "S/N", "S.No.", "Row #"],
        *["Sample", "Observation", "Record number", "House No.", "N°", "Lfd. Nr.", "Seq"],
        *["序号", "样本序号", "序列号", "流水号", "样本号", "序號", "編號", "项次", "顺序"],
    ],
)
@pytest.mark.parametrize("cells", [range(1, 7), [1, 2, 4, 5, 7, 8], [3, 1, 6, 2, 5, 4]])
def test_a_column_that_counts_the_rows_is_no_feature(read, name, cells):
    data = read(with_column(name, cells, first=True), "price")
    assert_clean(data)
    assert data.left_out == {name: "index"}


def test_a_number_that_counts_something_else_is_a_feature(read):
    assert "Number" in read(with_column("Number", [4, 2, 4, 9, 1, 2]), "price").features
    assert read("Fringe number,y\n1,2.5\n2,3.5\n3,7\n", "y").features == ("Fringe number",)


def test_a_count_with_no_rival_is_the_feature_and_an_id_never(read):
    assert read("Serial No.,y\n1,2.5\n2,3.5\n3,7\n", "y").X.tolist() == [[1], [2], [3]]
    with pytest.raises(LabError, match="'id': index"):
        read("id,y\n1,2.5\n2,3.5\n3,7\n", "y")


@pytest.mark.parametrize("name", ["Level", "x", "day", "Day No.", "n", "t", "s", "年龄", "次数"])
def test_a_count_under_a_meaningful_name_is_a_feature(read, name):
    data = read(with_column(name, range(1, 7), first=True), "price")
    assert data.features == (name, "area", "age")


def test_a_count_without_a_name_is_a_feature_only_if_there_is_no_other(read):
    assert read("1,2.5\n2,3.5\n3,7\n", "2").X.tolist() == [[1], [2], [3]]
    assert read("1,8,2.5\n2,4,3.5\n3,6,7\n", "3").left_out == {"column 1": "index"}


def test_row_names_that_the_header_omits(read):
    data = read(with_column("", range(6), "  ", first=True), "price")
    assert_clean(data)
    assert data.left_out == {"column 1": "index"}


def test_aligned_text_whose_cells_hold_spaces(read):
    data = read(
        "job title    years in   pay\nChief Cook   1   10\nAide   2   25\nTop Dog   4   31\n", "pay"
    )
    assert (data.features, data.y.tolist()) == (("years in",), [10, 25, 31])


@pytest.mark.parametrize(
    ("header", "target"), [("dose,10,20", "20"), ("2019,2020,2021", "2021"), ("0,1,2", "2")]
)
def test_numbers_as_column_names(read, header, target):
    data = read(f"{header}\n1.5,2.5,3.5\n4.5,5,6\n7,9.5,8\n", target)
    assert (data.target, data.y.tolist()) == (target, [3.5, 6, 8])


def test_a_name_wins_over_a_position(read):
    assert read("x,y,1\n1,5,7\n2,6,9\n3,4,8\n", "1", ["2"]).y.tolist() == [7, 9, 8]


@pytest.mark.parametrize("mark", ["?", "NA", "", "n/a", "NaN", "null", "-", "#DIV/0!"])
@pytest.mark.parametrize("line", [2, 5, 8])
def test_missing_values_drop_their_row_and_are_counted(read, mark, line):
    text = with_line(line, f"70,{mark},1000")
    data = read(text, "price")
    assert_clean(data)
    assert (data.rows_dropped, data.missing) == (1, {"age": 1})
    assert read(text, "price", ["area"]).rows_dropped == 0


@pytest.mark.parametrize(
    ("text", "y"),
    [
        ("x;y\n0,5;1,234\n1,5;2,345\n", [1.234, 2.345]),
        ("x;y\n0,5;1.234\n1,5;987\n", [1234, 987]),
        ('x,y\n0.5,"1,234"\n1.5,987\n', [1234, 987]),
        ('x,y\n1,"1,234"\n2,"1,234,567"\n', [1234, 1234567]),
        ("x,y\n1,1.234\n2,5\n", [1.234, 5]),
        ("x;y\n1;1.234\n2;5.678\n", [1.234, 5.678]),
    ],
)
def test_the_rest_of_the_file_settles_three_digits_after_a_mark(read, text, y):
    assert read(text, "y").y.tolist() == y


@given(
    rows=st.lists(
        st.tuples(*[st.floats(allow_nan=False, allow_infinity=False)] * 2),
        min_size=2,
        max_size=5,
        unique_by=lambda row: row[0],
    ),
    separator=st.sampled_from([",", ";", "\t", "   "]),
    decimal=st.sampled_from(".,"),
)
def test_every_float_is_read_back_exactly(read, rows, separator, decimal):
    decimal = "." if separator == "," else decimal
    lines = [separator.join(f"{v:.16e}".replace(".", decimal) for v in row) for row in rows]
    data = read("\n".join([f"x{separator}y", *lines]), "y")
    assert list(zip(data.X[:, 0], data.y, strict=True)) == rows


def test_reference_files_give_their_recorded_rows(reference):
    for name, answer in json.loads((reference / "files/answers.json").read_bytes()).items():
        target = str(answer["y"] + 1) if isinstance(answer["y"], int) else answer["y"]
        data = read_measurements(reference / "files" / name, target)
        assert len(data.y) == answer["rows_used"]
        assert len(data.y) + data.rows_dropped == answer["rows"]
