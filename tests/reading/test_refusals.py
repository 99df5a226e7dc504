"""What cannot be read with certainty is refused in one line that says where and why."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from labreport.data.reading import limits, read_measurements
from labreport.errors import LabError

CLEAN = "x,z,y\n1,5,2\n2,3,4\n3,8,7\n4,1,8\n"


@pytest.mark.parametrize(
    ("text", "features", "message"),
    [
        (CLEAN.replace("3,8", "3,8o"), [], "line 4: '8o' in column 'z' is not a finite number"),
        (CLEAN.replace("1,5", "1,about 5"), [], "line 2: 'about 5' in column 'z'"),
        (CLEAN.replace("1,5,2", "one,five,2"), [], "line 2: 'one'"),
        (CLEAN.replace("4,1,8", "4,1,eight"), [], "line 5: 'eight' in column 'y'"),
        ("x,y\n1,5,2,5\n2,5,4,5\n", [], "line 2 has 4 values where the table has 2"),
        (CLEAN.replace("3,8", "3,inf"), [], "line 4: 'inf'"),
        (CLEAN.replace("3,8", "3,1e999"), [], "line 4: '1e999'"),
        (CLEAN.replace("3,8", "3,10²"), [], "line 4: '10²'"),
        (CLEAN.replace("3,8", "3,8%"), [], "line 4: '8%' .* same unit"),
        (CLEAN.replace("3,8", "3,1,234"), [], "line 4 has 4 values where the table has 3"),
        (CLEAN.replace("3,8", '3,"1,234"'), [], "line 4: '1,234' .* Write 1234, or 1,2340"),
        ("x;y\n1;852\n2;2.104\n", [], "line 3: '2.104' .* Write 2104, or 2.1040"),
        ("x;y\n1;0.125\n2;2,104\n3;2.105\n", [], "line 3: '2,104'"),
        (CLEAN.replace("3,8", '3,"8'), [], "line 4: a quotation mark"),
        ('x,y,note\n1,2,a\n2,3,"\n3,5,"\n4,6,b\n', [], "line 3: a quotation mark"),
        ("x z y\n1 5 2\n2   4\n3 8 7\n4 1 8\n", [], "line 3 has 2 values .* Write NA"),
        ('x,n,y\n1,"a\nb",2\n2,c,4\n3,d,5x\n', [], "line 5: '5x'"),
        (CLEAN.replace("z", "x"), [], "columns 1 and 2 are both named 'x'"),
        (CLEAN.replace("z", "y"), ["x"], "columns 2 and 3 are both named 'y'"),
        ("t,y\n1/1/2024,2\n1/2/2024,3\n", [], "line 3: '1/2/2024' .* day or its month first"),
        ("t,y\n2024-01-01,2\n2024-02-30,3\n", ["t"], "line 3: '2024-02-30' .* not a whole date"),
        ("x,y\n1,2024-01-01\n2,2024-01-02\n", [], "line 2: '2024-01-01' .* is a date"),
        ("t,y\na,2\nb,3\n", ["t"], "line 2: 'a' in column 't' is text"),
        ("t,y\na,2\nb,3\n", [], "no numeric column to predict 'y' from"),
        ("x,y\n1,2\n1,3\n", [], "'x' has the same value"),
        ("x,y\n1,\n2,\n", [], "'y' has no values"),
        ("x,y\n1,\n2,\n,3\n", [], "no complete row. Column 'y' lacks a value in 2 of 3"),
        (CLEAN, ["zz"], "no column 'zz'. Did you mean 'z'"),
        (CLEAN, ["0"], "position from 1: 1 'x', 2 'z', 3 'y'"),
        (CLEAN, ["3"], "'y' is chosen twice"),
        ("x,y\n", [], "no rows of numbers"),
        ("", [], "no rows of numbers"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", [], "not text, nor an xlsx"),
        (b"PK\x03\x04 cut short", [], "not a readable workbook"),
    ],
)
def test_refusals(read, text, features, message):
    with pytest.raises(LabError, match=message) as caught:
        read(text, "y", features)
    assert str(caught.value).isprintable()


@pytest.mark.parametrize("first", ["1,abc,2", "about 1,5,2", "1,5x,2"])
def test_a_typo_in_the_first_row_does_not_make_it_a_header(read, first):
    with pytest.raises(LabError, match="line 1: "):
        read(first + "\n2,3,4\n3,8,7\n", "3")


def test_a_fault_in_an_unused_column_does_no_harm(read):
    data = read('x,x,n,y\n1,"1,234",3o,2\n2,5,4,4\n3,6,5,7\n', "y", ["1"])
    assert data.X.tolist() == [[1], [2], [3]]
    assert data.left_out == {"x (column 2)": "not chosen", "n": "not chosen"}


def test_an_empty_target_lists_the_columns(read):
    with pytest.raises(LabError, match="1 'x', 2 'z', 3 'y'"):
        read(CLEAN, "")


def test_messages_name_the_file_and_not_its_folder(tmp_path):
    with pytest.raises(LabError, match=r"'absent\.csv'") as caught:
        read_measurements(tmp_path / "absent.csv", "y")
    assert str(tmp_path) not in str(caught.value)


def test_the_current_folder_is_no_file():
    with pytest.raises(LabError, match=r"no file named '\.'"):
        read_measurements(Path(), "y")


def test_limits(read, tmp_path):
    with pytest.raises(LabError, match="5,000,001 rows"):
        read(b"1,2\n" * 5_000_001, "2")
    with pytest.raises(LabError, match="2,001 columns"):
        read(("1," * 2000 + "1\n") * 3, "2")
    with (tmp_path / "huge.csv").open("wb") as huge:
        huge.truncate((limits.LIMITS["MB"] + 1) * 10**6)
    with pytest.raises(LabError, match="1,001 MB"):
        read_measurements(tmp_path / "huge.csv", "y")


def test_five_hundred_columns(read):
    values = np.random.default_rng(0).normal(size=(20, 500))
    data = read("\n".join(",".join(map(repr, row)) for row in values.tolist()), "500")
    np.testing.assert_array_equal(data.X, values[:, :-1])


CELLS = [
    "1",
    "2",
    "3.5",
    "1,234",
    "1.234",
    "x",
    "y",
    "",
    " ",
    "NA",
    '"',
    "#",
    "Total",
    "\x1b",
    "5%",
]


@settings(max_examples=150)
@given(
    rows=st.lists(st.lists(st.sampled_from(CELLS), min_size=1, max_size=4), max_size=6),
    separator=st.sampled_from(",;\t "),
    target=st.sampled_from(["y", "2"]),
)
def test_any_jumble_is_read_or_refused(read, rows, separator, target):
    try:
        data = read("\n".join(map(separator.join, rows)), target)
    except LabError as error:
        assert str(error).isprintable()
    else:
        assert np.isfinite(data.X).all() and data.X.shape == (len(data.y), len(data.features))
        sideways = data.target.startswith("row")
        most = 2 * max(map(len, rows)) if sideways else len(rows) - len(data.skipped_lines)
        assert len(data.y) + data.rows_dropped <= most


def test_parsers_load_only_when_a_file_is_read():
    code = "import sys, labreport.data.reading; print('polars' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_the_column_that_dropped_the_rows_is_named(read):
    rows = [f"{k},{k * k if k < 2 else ''},{k % 7 if k < 59 else ''}" for k in range(60)]
    text = "\n".join(["x,note,y", *rows])
    assert "'note' lacks a value in 58 of 60 rows" in read(text, "y").why_few_rows()
    assert read(CLEAN, "y").why_few_rows() == ""
