"""Words become indicators, and dates become days."""

import datetime

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from labreport.errors import LabError


def table(name, cells):
    rows = (f'{k * k % 11},"{cell}",{k + 0.5}\n' for k, cell in enumerate(cells))
    return f"x,{name},y\n" + "".join(rows)


@pytest.mark.parametrize(
    "cells", ["no yes YES No", "N y. Ｙ n", "FALSE TRUE true F", "否 是 是 否", "无 有 有 无"]
)
def test_yes_is_one(read, cells):
    data = read(table("on", cells.split()), "y")
    assert (data.features, data.baselines) == (("x", "on=yes"), {"on": "no"})
    assert data.X[:, 1].tolist() == [0, 1, 1, 0]


@given(st.permutations(["east", "F", "M", "None", "北", "east", "F", "M", "None", "北"]))
def test_indicators_are_those_of_pandas(read, cells):
    data = read(table("area", cells), "y")
    expected = pd.get_dummies(pd.Series(cells), prefix="area", prefix_sep="=")
    assert data.baselines == {"area": "east"}
    assert {*data.features[1:], "area=east"} == set(expected)
    np.testing.assert_array_equal(data.X[:, 1:], expected[list(data.features[1:])])


def test_a_level_of_dropped_rows_leaves_no_trace(read):
    data = read(table("kind", ["b", "C", "B", "c", "?"]) + "1,a,\n2,a,\n", "y")
    assert (data.features, data.baselines) == (("x", "kind=C"), {"kind": "B"})
    assert data.missing == {"y": 2, "kind": 1}


@pytest.mark.parametrize(
    ("name", "cells", "reason"),
    [
        *((name, ["Al", "Bo"] * 3, "text") for name in ["name", "Last Name", "姓名", "user_id"]),
        ("remark", ["good", "bad"] * 3, "text"),
        ("town", ["a", "b", "c", "d", "e", "e"], "text"),
        ("flag", ["odd", "", "", "redo", "", "", "odd", "redo"], "text"),
        ("why", ["the scale was knocked off the bench", "fine"] * 3, "text"),
        ("code", [f"c{k // 2}" for k in range(42)], "text"),
        ("site", ["A"] * 4, "constant"),
        ("train", "TFTT", "split"),
        ("is_test", "0100", "split"),
        ("split", "0120", "split"),
        ("use", ["Train", "val", "test", "train"], "split"),
        ("用途", ["训练集", "测试集"] * 2, "split"),
    ],
)
def test_what_stays_out(read, name, cells, reason):
    data = read(table(name, cells), "y")
    assert (data.features, data.left_out) == (("x",), {name: reason})


def test_a_column_that_stays_out_can_be_named(read):
    assert read(table("train", "TFTT"), "y", ["train"]).X.T.tolist() == [[1, 0, 1, 1]]
    assert read(table("name", ["Al", "Bo"] * 2), "y", ["name"]).features == ("name=Bo",)
    with pytest.raises(LabError, match="is text"):
        read(table("name", ["Al", "Bo", "Cy"]), "y", ["name"])


def test_a_count_is_still_the_x_beside_a_category(read):
    data = read("Fringe number,lamp,y\n1,a,2.5\n2,b,3.5\n3,a,7\n4,b,8\n", "y")
    assert data.features == ("Fringe number", "lamp=b")


@pytest.mark.parametrize(
    "form",
    [
        *["%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y年%m月%d日", "%d.%m.%Y", "%d.%m.%y", "%d/%m/%Y"],
        *["%m/%d/%Y", "%d-%b-%Y", "%d-%b-%y", "%d %B %Y", "%b %d, %Y", "%Y-%m-%d 00:00:00"],
    ],
)
def test_dates_become_days_from_the_first(read, form):
    days = [3, 0, 17, 400]
    cells = [(datetime.date(2024, 2, 10) + datetime.timedelta(d)).strftime(form) for d in days]
    data = read(table("sold", cells), "y")
    assert (data.X[:, 1].tolist(), data.first_dates) == (days, {"sold": "2024-02-10"})


@pytest.mark.parametrize(
    ("cells", "days"),
    [
        (["2024-1-1 6:00", "2024-01-01T18:00:00", "2024-01-02 6:00 PM"], [0, 0.5, 1.5]),
        (["2024-01-01T00:00:00Z", "2024-01-01T18:00:00+06:00", "2024-01-03"], [0, 0.5, 2]),
        (["2024-01", "2024-02", "2024-03"], [0, 31, 60]),
    ],
)
def test_times_zones_and_months(read, cells, days):
    assert read(table("when", cells), "y").X[:, 1].tolist() == days


def test_a_category_that_would_be_collinear_stays_out(read):
    rows = (f"{'ABCD'[k % 4]},{k % 4 * 3},{'ns'[k % 4 > 1]},{k**1.5}\n" for k in range(12))
    text = "job,grade,side,y\n" + "".join(rows)
    data = read(text, "y")
    assert (data.features, data.left_out) == (("grade", "side=s"), {"job": "redundant"})
    data = read(text.replace("grade", "id"), "y")
    assert (data.features, data.left_out["side"]) == (("job=B", "job=C", "job=D"), "redundant")
    assert len(read(text, "y", ["job", "grade"]).features) == 4
