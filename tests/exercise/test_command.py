"""`labreport check`, as a student meets it."""

import ast
import re

import numpy as np
import pytest
from calling import command
from driving import edit, labreport
from exercise.submissions import Submission

from labreport.bundled import LANGUAGES
from labreport.exercise.judge import PARAMETERS
from labreport.exercise.messages import stubs, wording
from labreport.project.init import init

FINISHED = Submission("ridge").code()


@pytest.mark.parametrize("language", LANGUAGES)
def test_new_stubs_have_the_signatures_and_are_not_written(tmp_path, language):
    functions = [f for f in ast.parse(stubs(language)).body if isinstance(f, ast.FunctionDef)]
    assert {f.name: tuple(each.arg for each in f.args.args) for f in functions} == PARAMETERS
    init(tmp_path, language)
    (tmp_path / "solvers.py").write_text(stubs(language), "utf-8")
    shown = command("check", tmp_path, fails=True)
    assert shown.count(wording(language)["statuses"]["unwritten"]) == 7


def test_a_finished_exercise_passes_and_one_slip_fails_with_a_case_to_work_by_hand(project):
    (project / "solvers.py").write_text(FINISHED, "utf-8")
    shown = labreport("check", "--seed", 7, cwd=project).stdout
    assert re.search(r"ridge +right +It keeps \d+ digits at M = 9", shown)
    assert "7 of 7 right, on the problems of seed 7" in shown

    edit(project / "solvers.py", "+ penalty *", "+ penalty / 2 *")
    shown = labreport("check", project, "-P", "seed:8", fails=True).stdout
    assert "ridge: These are the weights for half the penalty" in shown
    case = re.search(r"Phi = (.*)t = (.*)penalty = (.*)It returned.*be (.*?\])", shown, re.DOTALL)
    Phi, t, penalty, w = (np.array(ast.literal_eval(part.strip())) for part in case.groups())
    assert Phi.shape == (3, 2)
    assert Phi.T @ (t - Phi @ w) == pytest.approx(penalty * w, abs=1e-3)


def test_a_removed_function_is_not_judged_but_an_empty_file_does_not_pass(project):
    (project / "solvers.py").write_text(FINISHED.split("def lasso")[0], "utf-8")
    shown = command("check", project)
    assert shown.count("not in the file") == 5
    assert "2 of 2 right" in shown
    (project / "solvers.py").write_text("", "utf-8")
    assert "has none of these functions" in command("check", project, fails=True)


def test_a_missing_or_unreadable_file_gets_one_message(project):
    assert "There is no solvers.py" in labreport("check", project, fails=True).stderr
    (project / "solvers.py").write_text("def ridge(Phi, t, penalty)\n    pass", "utf-8")
    assert command("check", project, fails=True).count("solvers.py, line 1") == 1
