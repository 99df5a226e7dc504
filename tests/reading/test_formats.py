"""Formats other than UTF-8 text and xlsx, and the small files in cases/."""

import io
import json
import subprocess
import sys
import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.io import savemat

from labreport.cli import main
from labreport.errors import LabError

LINE = [1.035469108, 1.997254005]
X, Y = np.array([0.5, 1.5, 2.0, 3.5]), np.array([2.1, 3.9, 5.2, 7.8])
ARFF = """% A comment
@RELATION r
@attribute 'the size' real
@attribute doors {2,4}
@attribute sold date "yyyy-MM-dd"
@attribute y numeric
@data
1.5,2,2026-03-01,1
?,4,2026-03-02,2
2.5,4,2026-03-04,3
4,2,2026-03-09,5
"""


def npy(array):
    np.save(content := io.BytesIO(), array)
    return content.getvalue()


def mat(**variables):
    savemat(content := io.BytesIO(), variables, do_compression=True)
    return content.getvalue()


def ods(rows):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'  # noqa: E501
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    table = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            '<office:document-content><office:body><office:spreadsheet><table:table table:name="A">'
            f"{table}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return content.getvalue()


@pytest.mark.parametrize(
    ("file", "target", "features", "weights"),
    [
        ("serial-no.csv", "y", ["x"], LINE),
        ("rows.txt", "2", ["row 1"], LINE),
        ("yes-no.csv", "y", ["x", "heated=yes"], [0.9889502762, 1.969060773, 5.30801105]),
        ("dates.csv", "y", ["date"], [2.03409611, 0.9986270023]),
        ("big5.csv", "價格", ["坪數"], LINE),
        ("big5.csv", "2", ["坪數"], LINE),
        ("chinese-comma.txt", "y", ["x"], LINE),
        ("names.arff", "y", ["x"], LINE),
        ("xy.xls", "y", ["x"], LINE),
        ("xy.mat", "y", ["x"], LINE),
        ("xy.npy", "2", ["column 1"], LINE),
    ],
)
def test_each_case_gives_its_answer(cases, capsys, file, target, features, weights):
    assert main(["fit", str(cases / file), "--target", target, "--json"]) == 0
    fit = json.loads(capsys.readouterr().out)
    assert (fit["features"], fit["rows_used"]) == (features, 8)
    assert fit["coefficients"] == pytest.approx(weights, rel=1e-9)


@pytest.mark.parametrize(
    ("file", "line"),
    [("yes-no.csv", "Levels:   heated (against no)"), ("dates.csv", "date (since 2026-03-01)")],
)
def test_fit_says_what_zero_stands_for(cases, capsys, file, line):
    main(["fit", str(cases / file), "--target", "y"])
    assert line in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "target"),
    [
        (ods([["Run 1"], ["x", "y"], *zip(X, Y, strict=True)]), "y"),
        (npy(np.array([X, Y])), "2"),
        (npy(np.rec.fromarrays([X, Y], names="x,y")), "y"),
        (mat(x=X, y=Y[:, None], title="SECRET", rate=0.1, grid=np.ones(9)), "y"),
        (mat(data=np.column_stack([X, Y])), "2"),
        (mat(strain=X, y=Y), "y"),
        (mat(X_train=X, y_train=Y, X_test=Y, y_test=X), "y"),
        ("x　y\n0.5　2.1\n1.5　 3.9\n2　　5.2\n3.5 7.8\n", "y"),
        ('"x"，y\n0.5，2.1\n1.5,3.9\n2， 5.2\n3.5，7.8\n', "y"),
        ("x,note,y\n0.5,好，对,2.1\n1.5,a，b,3.9\n2,c，d,5.2\n3.5,e，f,7.8\n", "y"),
    ],
    ids=range(10),
)
def test_other_ways_to_hold_the_same_rows(read, content, target):
    data = read(content, target)
    assert (data.X.T.tolist(), data.y.tolist()) == ([X.tolist()], Y.tolist())


def test_a_matrix_gives_a_feature_for_each_column_whichever_way_it_lies(read):
    for matrix in np.array([X, X**2]), np.array([X, X**2]).T:
        data = read(mat(X=matrix, y=Y, rate=0.1), "y")
        assert (data.features, data.X[:, 1].tolist()) == (("X(1)", "X(2)"), (X**2).tolist())
        assert data.left_out == {"rate": "other variable"}


def test_arff_declares_its_categories_and_dates(read):
    data = read(ARFF, "y")
    assert data.features == ("the size", "doors=4", "sold")
    assert (data.X.tolist(), data.rows_dropped) == ([[1.5, 0, 0], [2.5, 1, 3], [4, 0, 8]], 1)


@given(arrays(float, (7, 2), elements=st.floats(-1e300, 1e300), unique=True))
def test_every_bit_of_an_array_is_kept(read, table):
    data = read(npy(table), "2")
    np.testing.assert_array_equal(np.column_stack([data.X, data.y]), table)


def test_no_row_of_an_array_is_taken_for_a_header(read):
    assert read(npy([[0, 1], [0.5, 0.6], [1, 0.4], [1.5, 0.2]]), "2").y.tolist()[0] == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (npy(np.array([{"x": 1}, None])), "no Python objects"),
        (npy(np.ones((2, 2, 2))), r"shape \(2, 2, 2\)"),
        (npy(np.ones((3, 2), complex)), "no table of real numbers"),
        (npy(np.ones((3, 2001))), "2,001 columns"),
        (npy(np.ones((9, 2)))[:-20], "not a readable NumPy file"),
        (mat(x=X, y=Y)[:-20], "not a readable MATLAB file"),
        (mat(all={"x": X, "y": Y}), "no vector or matrix"),
        (b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM", "save -v7"),
        (ARFF.replace("4,2,2026", "4,3,2026"), "not a readable ARFF file"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "not a readable workbook"),
    ],
    ids=range(10),
)
def test_refusals(read, content, message):
    with pytest.raises(LabError, match=message) as caught:
        read(content, "y")
    assert str(caught.value).isprintable()


def test_scipy_loads_only_for_its_formats():
    code = "import sys, labreport.data.reading.reader; print('scipy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_fit_takes_no_powers_of_an_indicator(cases, capsys):
    assert main(["fit", str(cases / "yes-no.csv"), "--target=y", "--degree=2", "--json"]) == 0
    fit = json.loads(capsys.readouterr().out)
    x, heated, y = np.loadtxt(cases / "yes-no.csv", str, delimiter=",", skiprows=1, unpack=True)
    design = np.column_stack([np.vander(x.astype(float), 3, increasing=True), heated == "yes"])
    assert fit["terms"] == ["intercept", "x", "x^2", "heated=yes"]
    assert fit["coefficients"] == pytest.approx(np.linalg.lstsq(design, y.astype(float))[0])
