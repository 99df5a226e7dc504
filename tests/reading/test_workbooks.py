import datetime
import io
import zipfile

import openpyxl
import pytest

from labreport.data.files import Given
from labreport.data.reading import read_measurements
from labreport.errors import LabError

TABLE = [["x", "y"], [1, 1.234], [2, 0.1 + 0.7], [4, 1e-7]]
Y = [1.234, 0.1 + 0.7, 1e-7]


def workbook(hidden=(), far=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        if far:
            sheet[far] = 1
    book.save(content := io.BytesIO())
    return content.getvalue()


def test_a_plain_sheet(read):
    data = read(workbook(Data=TABLE), "y")
    assert (data.X.tolist(), data.y.tolist(), data.sheet) == ([[1], [2], [4]], Y, None)


def test_a_sheet_as_people_fill_it(read):
    day = datetime.date(2024, 1, 31)
    rows = [
        ["Run of 31 January"],
        [],
        [None, "day", "x", "y", "note"],
        [None, day, "1,5", 1.234, "two\nlines"],
        [None, day, 2, "#DIV/0!", True],
        [None, day, " 4 ", 5],
        [None, "Total", 7.5, 6.234],
    ]
    data = read(workbook(Data=rows), "y")
    assert (data.X.tolist(), data.y.tolist()) == ([[1.5], [4]], [1.234, 5])
    assert (data.missing, data.skipped_lines) == ({"y": 1}, (1, 7))
    assert data.left_out == {"day": "constant", "note": "text"}


def test_a_typo_is_named_by_its_row(read):
    with pytest.raises(LabError, match="row 6: '3o'"):
        read(workbook(Data=[[], *TABLE, [5, "3o"]]), "y")


@pytest.mark.parametrize("other", [[], [["Notes on y"], ["y"]], [["a", "b"], [1, 2], [3, 4]]])
def test_the_one_sheet_that_fits_is_read_and_named(read, other):
    data = read(workbook(Other=other, Data=TABLE), "y")
    assert (data.y.tolist(), data.sheet) == (Y, "Data")


def test_rival_sheets_are_refused_until_one_is_hidden(read):
    with pytest.raises(LabError, match=r"'May', 'June'\. Hide"):
        read(workbook(May=TABLE, June=TABLE), "y")
    assert read(workbook(hidden=["May"], May=TABLE, June=TABLE), "y").sheet == "June"


@pytest.mark.parametrize(("far", "message"), [("XFD9", "16,384 columns"), ("ZZ999999", "cells")])
def test_one_far_cell_is_refused_before_the_sheet_is_laid_out(read, far, message):
    with pytest.raises(LabError, match=message):
        read(workbook(Data=TABLE, far=far), "y")


def test_an_archive_that_unpacks_to_gigabytes_is_refused_unopened(read):
    content = io.BytesIO(workbook(Data=TABLE))
    with zipfile.ZipFile(content, "a") as archive:
        archive.writestr("xl/worksheets/sheet2.xml", "")
        archive.filelist[-1].file_size = 2 * 10**9
    with pytest.raises(LabError, match="unpacked, holds 2,000 MB"):
        read(content.getvalue(), "y")


def test_a_file_of_targets_may_have_an_empty_second_sheet(tmp_path):
    book = openpyxl.Workbook()
    for row in ["y"], [2], [3], [5]:
        book.active.append(row)
    book.create_sheet("Sheet2")
    book.save(tmp_path / "T.xlsx")
    (tmp_path / "X.csv").write_text("a,b\n1,4\n2,3\n3,9\n", "utf-8")
    given = Given(target_files=(tmp_path / "T.xlsx",))
    assert read_measurements(tmp_path / "X.csv", "y", (), given).y.tolist() == [2, 3, 5]
