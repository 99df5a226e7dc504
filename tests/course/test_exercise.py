"""An assignment with solvers to write."""

import inspect
import json
import random
import re

import pytest
from calling import command
from course import classroom, coders
from driving import CHECKOUT, edit
from zips import contents, zipped

from labreport.course import sampling
from labreport.course.assign import assign
from labreport.errors import LabError
from labreport.fits import homotopy
from labreport.marking.mark import mark
from labreport.marking.similar_solvers import similar_solvers, solver_code
from labreport.project.init import init

NAMES = ["least_squares", "ridge", "lasso", "conjugate_gradient"]
KEY = """
from piccolo import piccolo

POINTS = {"ridge": 3}

def least_squares(Phi, t):
    "The piccolo's way."
    return piccolo(Phi, t, 0)

def ridge(Phi, t, penalty):
    return piccolo(Phi, t, penalty)
"""
HELPER = """
import numpy as np

def piccolo(Phi, t, penalty):
    stacked = np.vstack([Phi, np.sqrt(penalty) * np.eye(Phi.shape[1])])
    return np.linalg.lstsq(stacked, np.r_[t, np.zeros(Phi.shape[1])])[0]
"""
ANSWERS = {
    1: "The piccolo finds `{lab} degree.train_rms[3] | fixed(5)`.\n\n"
    "```{python}\nimport labreport\nprint('piccolo', labreport.load().settings.seed)\n```"
}


def found(students):
    codes = {key: solver_code([text], NAMES) for key, text in students.items()}
    return [(each.kind, *sorted(s.student for s in each.sides)) for each in similar_solvers(codes)]


@pytest.mark.parametrize("size", [12, 200])
def test_copied_solvers_stand_out_among_alike_ones(size):
    rng = random.Random(size)
    students = {str(k): coders.honest(rng) for k in range(size)}
    students["original"] = coders.honest(rng, coders.ORIGINAL)
    students["copy"] = coders.honest(rng, coders.disguised(coders.ORIGINAL))
    pairs = found(students)
    assert ("similar solver", "copy", "original") in pairs
    assert len({key for pair in pairs for key in pair if key.isdigit()}) <= 2


def test_a_solver_from_the_package_is_found_and_the_usual_methods_are_not():
    taken = inspect.getsource(homotopy.next_knot).replace("next_knot", "mine").replace("ends", "e")
    students = {"taker": f"{taken}\ndef lasso(Z, t, penalty):\n    return mine(Z, t, penalty)"}
    students |= {
        p.stem: p.read_text("utf-8") for p in CHECKOUT.glob("tests/exercise/students/*.py")
    }
    [(kind, function, student)] = found(students)
    assert (kind, student) == ("package solver", "taker")
    assert function.startswith("labreport/fits/")


@pytest.mark.slow
def test_from_the_teachers_solvers_to_the_students_points(tmp_path, monkeypatch):
    monkeypatch.setattr(sampling, "SAMPLE", sampling.SAMPLE[:2])
    report = init(tmp_path / "teacher", "en", exercise=True)
    edit(report, "omit: []", "omit: [descents, stopping, size, lasso, ridge, comparison]")
    report.write_text(classroom.answered(report.read_text("utf-8"), ANSWERS, "en"), "utf-8")
    (report.parent / "solvers.py").write_text(KEY, "utf-8")
    (report.parent / "piccolo.py").write_text(HELPER, "utf-8")
    handout = assign(report.parent, [])
    files = contents(handout)
    assert b"piccolo" not in b"".join([*files.values(), "".join(files).encode()])
    assert re.findall(rb"def (\w+)", files["solvers.py"]) == [b"least_squares", b"ridge"]

    right = re.sub(r"{(.*?)\|.*?}", r"\1", f"import numpy as np\n{coders.SHORT}")
    solvers = {"101": right, "102": "def least_squares(Phi, t):\n    return 0 * Phi[0]\n"}
    for student, code in solvers.items():
        command("init", tmp_path / student, "--from", handout, "--id", student)
        (tmp_path / student / "solvers.py").write_text(code, "utf-8")
        text = (path := tmp_path / student / "report.qmd").read_text("utf-8")
        cell = f"```{{python}}\nimport matplotlib.pyplot as plt\nplt.plot([{student}, 1])\n```"
        answers = dict.fromkeys(range(1, 30), "It is so.") | {
            1: f"Six is `{{python}} 2 * 3`.\n\n{cell}"
        }
        path.write_text(classroom.answered(text, answers, "en"), "utf-8")
        said = command("pack", tmp_path / student)
        assert ("failed solvers: least_squares, ridge" in said) == (student == "102")
        zipped(
            tmp_path / f"in/{student}.zip", contents(tmp_path / f"{student}/_output/{student}.zip")
        )

    def marked():
        mark(handout, [tmp_path / "in"], None, None, tmp_path / "out")
        rows = classroom.read_marks(tmp_path / "out/marks.csv")
        return [
            [row[name] for name in ("flags", "least_squares", "ridge", "total")] for row in rows
        ]

    assert marked() == [
        ["", "1", "3", "4"],
        ["failed solvers: least_squares, ridge", "0", "0", "0"],
    ]
    page = (tmp_path / "out/marking.html").read_text("utf-8")
    for student in json.loads(re.search('id="data">(.*)</script>', page)[1])["students"]:
        [handin] = student["handins"]
        # The key has the error of right solvers, whatever the student's gave.
        results = json.loads((tmp_path / student["id"] / "_output/results.json").read_bytes())
        shown = f"finds {results['degree']['train_rms'][3]:.5f}" in handin["posed"]["1"]["key"]
        assert shown == (student["id"] == "101")
        assert f"piccolo {results['settings']['seed']}" in handin["posed"]["1"]["key"]
        assert re.search(
            r"(?s)Six is 6\..*<img src=\"data:image/svg", handin["replies"]["1"]["html"]
        )
    edit(tmp_path / "out/marks.csv", ",0,0,102.zip", ",0.5,0,102.zip")
    assert marked()[1][1:] == ["0.5", "0", "0.5"]

    edit(report, "\n# Task", "\n```{python}\nimport piccolo\n```\n\n# Task")
    with pytest.raises(LabError, match=r"piccolo\.py, which is part of your solvers"):
        assign(report.parent, [])
