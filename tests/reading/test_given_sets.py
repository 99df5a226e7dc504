"""Training, validation and test sets that the user gives."""

import json

import numpy as np
import pytest
from scipy.io import savemat

from labreport.cli import main
from labreport.data.problem import Problem
from labreport.errors import LabError
from labreport.settings import Settings


def rows(ks, more=lambda k: ""):
    return "".join(f"{k / 2},{k + 0.25}{more(k)}\n" for k in ks)


def marked(name, train, other):
    return f"x,y,{name}\n" + rows(range(10), lambda k: f",{other if k in (2, 5) else train}")


FILES = {
    "a.csv": "x,y\n" + rows(range(10)),
    "b.csv": "x,y\n" + rows(range(20, 23)),
    "turned.csv": "Y,note,X\n30.25,a,15\n31.25,b,15.5\n",
    "copy.csv": "x,y\n" + rows(range(3)),
    "bare.csv": rows(range(20, 23)),
    "other.csv": "z,y\n" + rows(range(20, 23)),
    "marked.csv": marked("train", "T", "F"),
    "typo.csv": marked("set", "train", "tset"),
    "X.csv": "No.,x\n" + "".join(f"{k + 1},{k / 2}\n" for k in range(10)),
    "T.csv": "No.,y\n" + "".join(f"{k + 1},{k + 0.25}\n" for k in range(10)),
    "sorted.csv": "No.,y\n" + "".join(f"{10 - k},{k + 0.25}\n" for k in range(10)),
    "x.txt": "".join(f"{k / 2}\n" for k in range(10)),
    "t.txt": "".join(f"{k + 0.25}\n" for k in range(10)),
    "x2.txt": "10.0\n10.5\n",
    "t2.txt": "20.25\n21.25\n",
}
TEN = list(range(10))


@pytest.fixture
def problem(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, "utf-8")
    sets = {"": np.arange(10), "val": np.arange(20, 23), "test": np.arange(30, 33)}
    variables = {f"X{name}": k[:, None] / 2 for name, k in sets.items()}
    savemat(tmp_path / "ex.mat", variables | {f"y{name}": k + 0.25 for name, k in sets.items()})

    def problem(data, target="y", **settings):
        typed = {name.replace("_", "-"): value for name, value in settings.items()}
        return Problem.of_file(
            Settings.from_text(typed | {"data": data, "target": target}), tmp_path
        )

    return problem


def members(problem):
    """The k of each set's rows, which have x = k / 2 and t = k + 0.25."""
    sets = [problem.train, problem.validation, problem.test]
    assert all((2 * each.x + 0.25 == each.t).all() for each in sets if each)
    return [sorted(2 * each.x) if each else [] for each in sets]


@pytest.mark.parametrize(
    ("data", "settings", "expected"),
    [
        ("a.csv", {"validation": "b.csv", "test": "turned.csv"}, [TEN, [20, 21, 22], [30, 31]]),
        ("a.csv", {"target": "2", "test": "turned.csv"}, [TEN, [], [30, 31]]),
        ("a.csv", {"validation": "b.csv"}, [TEN, [20, 21, 22], []]),
        ("ex.mat", {}, [TEN, [20, 21, 22], [30, 31, 32]]),
        ("ex.mat", {"validation": "none", "test": "ex.mat"}, [TEN, [], [30, 31, 32]]),
        ("ex.mat", {"test": "turned.csv"}, [TEN, [20, 21, 22], [30, 31]]),
        ("X.csv", {"target": "", "target_file": "T.csv", "test": "none"}, [TEN, [], []]),
        (
            "x.txt",
            {"target": "", "target_file": "t.txt, t2.txt", "test": "x2.txt"},
            [TEN, [], [20, 21]],
        ),
        (
            "marked.csv",
            {"split": "train", "validation": "b.csv"},
            [[0, 1, 3, 4, 6, 7, 8, 9], [20, 21, 22], [2, 5]],
        ),
    ],
)
def test_each_row_is_in_its_set(problem, data, settings, expected):
    assert members(problem(data, **settings)) == expected


def test_a_fifth_is_held_out_beside_a_validation_set_only_if_asked(problem):
    train, validation, test = members(problem("a.csv", validation="b.csv", test="random"))
    assert (sorted(train + test), len(test), validation) == (TEN, 2, [20, 21, 22])


@pytest.mark.parametrize(
    ("name", "train", "other", "place"),
    [
        ("train", "T", "F", 2),
        ("is_test", "0", "1", 2),
        ("part", "1", "0", 2),
        ("validation", "no", "yes", 1),
        ("set", "Training", "valid", 1),
        ("用途", "训练", "测试", 2),
        ("用途", "訓練集", "驗證集", 1),
    ],
)
def test_spellings_of_a_split(problem, tmp_path, name, train, other, place):
    (tmp_path / "c.csv").write_text(marked(name, train, other) + "50,7,\n", "utf-8")
    found = problem("c.csv", split=name)
    assert (members(found)[place], len(found.train)) == ([2, 5], 8)
    assert (found.inputs, found.read.missing, found.read.left_out) == (("x",), {name: 1}, {})


def test_levels_and_the_first_date_are_shared(problem, tmp_path):
    train = "".join(f"{'bc'[k % 2]},2026-03-1{k},{k}\n" for k in range(6))
    (tmp_path / "c.csv").write_text("kind,day,y\n" + train, "utf-8")
    (tmp_path / "d.csv").write_text("day,kind,y\n2026-03-08,C,1\n2026-03-20,c,2\n", "utf-8")
    found = problem("c.csv", test="d.csv")
    assert found.test.x.tolist() == [[1, 0], [1, 12]]
    assert found.train.x[found.train.t.argsort()].tolist() == [[k % 2, k + 2] for k in range(6)]
    (tmp_path / "d.csv").write_text("day,kind,y\n2026-03-08,0,1\n2026-03-20,1,2\n", "utf-8")
    with pytest.raises(LabError, match=r"d\.csv, line 2: '0' .* not among"):
        problem("c.csv", test="d.csv")


@pytest.mark.parametrize(
    ("data", "settings", "message"),
    [
        ("a.csv", {"test": "./a.csv"}, "data and test both name a.csv"),
        ("a.csv", {"validation": "b.csv", "test": "b.csv"}, "validation and test both name"),
        ("a.csv", {"test": "copy.csv"}, "Every test row of copy.csv is also a training row"),
        ("a.csv", {"test": "other.csv"}, "other.csv has no column 'x'"),
        ("a.csv", {"test": "bare.csv"}, "bare.csv has no column 'y'"),
        ("bare.csv", {"target": "2", "test": "a.csv"}, "Only one of .* names its columns"),
        ("a.csv", {"validation": "random"}, "Give a file"),
        ("b.csv", {"test": "random"}, "needs 7 different rows"),
        ("marked.csv", {"split": "train", "test": "b.csv"}, "Remove split or test"),
        ("marked.csv", {"split": "train", "test": "none"}, "Remove split or test"),
        ("marked.csv", {"split": "train", "features": "x,train"}, "chosen twice"),
        ("typo.csv", {"split": "set"}, "line 4: 'tset' in column 'set' marks no set"),
        ("X.csv", {"target": "T.csv"}, "Give it as target-file"),
        ("X.csv", {"target_file": "b.csv"}, "10 rows and b.csv has 3"),
        ("X.csv", {"target_file": "sorted.csv"}, "line 2: '10' .* one order"),
        ("X.csv", {"target_file": "a.csv", "target": ""}, "column of a.csv to predict"),
        ("X.csv", {"target_file": "T.csv", "test": "b.csv"}, "for each of X.csv, b.csv"),
    ],
)
def test_refusals(problem, data, settings, message):
    with pytest.raises(LabError, match=message):
        problem(data, **settings)


@pytest.mark.parametrize("files", [["X.csv", "--target-file", "T.csv"], ["ex.mat", "--target=y"]])
def test_fit_takes_a_target_file_and_only_training_variables(
    problem, tmp_path, monkeypatch, capsys, files
):
    monkeypatch.chdir(tmp_path)
    assert main(["fit", *files, "--json"]) == 0
    fit = json.loads(capsys.readouterr().out)
    assert (fit["coefficients"], fit["rows_used"]) == (pytest.approx([0.25, 2]), 10)
