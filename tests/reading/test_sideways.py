"""Files with a row for each variable."""

import json

import numpy as np
import pytest

from labreport.data.reading import read_measurements
from labreport.errors import LabError

X, Y = "0.5 1.5 2.0 3.5 4.0 5.5 6.0 7.5", "2.1 3.9 5.2 7.8 9.1 12.2 12.8 16.1"
NAMED = f"x {X}\ny {Y}\n"


def assert_the_line(data):
    assert data.X.T.tolist() == [list(map(float, X.split()))]
    assert data.y.tolist() == list(map(float, Y.split()))


@pytest.mark.parametrize("separator", [" ", ",", ";", "\t"])
@pytest.mark.parametrize(
    ("text", "target", "features", "names"),
    [
        (f"{X}\n{Y}\n", "2", [], ("row 1", "row 2")),
        (f"{X}\n{Y}\n\n", "2", ["1"], ("row 1", "row 2")),
        (f"{X}\n{Y}", "row 2", ["row 1"], ("row 1", "row 2")),
        (NAMED, "y", [], ("x", "y")),
        (f"{NAMED}Total {Y}\n", "y", [], ("x", "y")),
        (f"x {X}\nTotal {Y}\n", "total", [], ("x", "Total")),
        (f"x: {X}\ny: {Y}\n", "y", [], ("x:", "y:")),
        (NAMED, "2", [], ("x", "y")),
        (f"价格 {Y}\n面积 {X}\n", "价格", ["面积"], ("面积", "价格")),
        (f"序号 1 2 3 4 5 6 7 8\nwho a b c d e f g h\n{NAMED}", "y", [], ("x", "y")),
    ],
)
def test_each_row_is_read_as_a_variable(read, separator, text, target, features, names):
    data = read(text.replace(" ", separator), target, features)
    assert_the_line(data)
    assert (*data.features, data.target) == names


def test_what_surrounds_the_rows_is_listed(read):
    text = f"Results\n\nx {X} 9 NA\ny {Y} NA 4\nEnd\n".replace(" ", ",")
    data = read(text, "y")
    assert_the_line(data)
    assert (data.skipped_lines, data.rows_dropped) == ((1, 5), 2)
    assert read(f"x,m,{X}\ny,s,{Y}".replace(" ", ","), "y").left_out == {"column 2": "text"}


def test_a_typo_is_named_by_its_column(read):
    with pytest.raises(LabError, match=r"column 4: '5.2x'"):
        read(NAMED.replace("5.2", "5.2x"), "y")


def test_a_misspelt_name_is_answered_with_the_names_of_the_rows(read):
    with pytest.raises(LabError, match="Choose from: x, y"):
        read(NAMED, "price")


def test_a_wide_table_is_refused_only_where_it_may_be_either(read):
    def table(rows, columns):
        values = np.random.default_rng(0).normal(size=(rows, columns))
        return "\n".join(",".join(map(str, row)) for row in values)

    for shape in (5, 13), (8, 100):
        with pytest.raises(LabError, match="each row may be a variable"):
            read(table(*shape), "1")
    assert read(table(8, 100), "column 1").X.shape == (8, 99)
    assert read(table(8, 100), "row 1").X.shape == (100, 7)
    assert read(table(5, 13), "13").X.shape == (5, 12)
    assert read(table(20, 50), "1").X.shape == (20, 49)
    assert read(",".join("abcdefgh") + "\n" + table(2, 8), "1").X.shape == (2, 7)


def test_a_label_that_is_also_a_header_turns_nothing(read):
    assert read("item,x,y\ny,1,2\nx,2,5\nz,4,6\n", "y").y.tolist() == [2, 5, 6]


def test_a_courses_files_give_its_answer(reference):
    answers = json.loads((reference / "sheets/answers.json").read_bytes())["mit"]
    line = answers["least_squares_on_all_training_rows"]["1"]
    train, test = (
        read_measurements(reference / f"sheets/mit_{part}.txt", "2") for part in ("train", "test")
    )
    weights = np.polyfit(train.X[:, 0], train.y, 1)
    assert weights[::-1] == pytest.approx(line["coef_intercept_first"])
    errors = np.polyval(weights, test.X[:, 0]) - test.y
    assert np.sqrt(np.mean(errors**2)) == pytest.approx(line["test_rms"])
