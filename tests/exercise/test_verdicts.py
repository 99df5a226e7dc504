"""Right solvers pass and wrong ones are named. exercise/run.py does the same for many seeds."""

import json
import string

import mpmath
import numpy as np
import pytest
from exercise.submissions import RIGHT, STUDENTS, WRONG, Submission
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import Lasso

from labreport.errors import LabError
from labreport.exercise import judge, messages

SEEDS = (0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2**64 - 1)))


@pytest.fixture(scope="module")
def recorded():
    return json.dumps(judge.record(STUDENTS / "textbook.py", 5), allow_nan=False)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_right_solver_passes(seed):
    assert [str(each) for each in RIGHT if each.verdict(seed).status != "right"] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_every_wrong_solver_is_caught_and_its_mistake_is_worded(seed):
    for each in WRONG:
        verdict = each.verdict(seed)
        assert (verdict.status, verdict.mistake) == ("wrong", each.mistake), str(each)
        assert f"{each.function}: " in messages.report([verdict], seed, "zh")


@pytest.mark.parametrize("student", ["textbook", "factorising"])
def test_digits_agree_with_an_answer_in_high_precision(student):
    Phi, t = judge.arguments(3, "least_squares", -1)
    with mpmath.workdps(60):
        powers = mpmath.matrix([[mpmath.mpf(x) ** m for m in range(10)] for x in Phi[:, 1]])
        exact = np.array(list(mpmath.lu_solve(powers, t.tolist())), float)
    submission = Submission("least_squares", student=student)
    error = abs(submission.solver()(Phi, t) - exact).max() / abs(exact).max()
    assert submission.verdict(3).digits == int(-np.log10(error))
    assert (error < 1e-8) == (student == "factorising")


def test_the_lasso_is_scikit_learns_with_the_penalty_over_the_rows():
    outcomes = [
        {"weights": Lasso(penalty / len(t), tol=1e-10).fit(Z, t).coef_.tolist()}
        for _, (Z, t, penalty) in judge.calls(4, "lasso")
    ]
    assert judge.verdict(4, "lasso", outcomes).status == "right"


def test_a_record_is_judged_from_json_and_only_for_its_own_seed(recorded):
    assert judge.passed(judge.judge(5, json.loads(recorded)))
    assert {each.status for each in judge.judge(6, json.loads(recorded))} == {"wrong"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"version": ', '"version": 9'),
        ('"ridge"', '"other"'),
        ('"ridge": [', '"ridge": [{"weights": []}, '),
        ('"weights": [', '"weights": ["1", '),
        ('"weights"', '"fault"'),
        ('"weights"', '"fault": "exception", "frames"'),
    ],
)
def test_a_damaged_record_is_refused(recorded, old, new):
    with pytest.raises(LabError, match="damaged"):
        judge.judge(5, json.loads(recorded.replace(old, new, 1)))


@given(st.sampled_from(list(judge.PARAMETERS)), st.integers(0, 2), st.floats(1e3) | st.none())
def test_one_wild_weight_never_passes_nor_breaks_the_judge(recorded, function, case, value):
    outcomes = json.loads(recorded)["outcomes"][function]
    outcomes[case]["weights"][0] = value
    assert judge.verdict(5, function, outcomes).status == "wrong"


def test_both_languages_word_the_same_things():
    def fields(language):
        return {
            (section, key): {name for _, name, _, _ in string.Formatter().parse(text) if name}
            for section, texts in messages.wording(language).items()
            for key, text in texts.items()
        }

    assert fields("en") == fields("zh")


def test_a_mistake_that_bagging_inherits_is_shown_once():
    edit = "patience", "waited >= 50", "waited >= 10"
    verdicts = [Submission(name, *edit).verdict(0) for name in ("early_stopping", "bagging")]
    shown = messages.report(verdicts, 0, "en")
    assert shown.count("The smallest case") == shown.count("Mend that first") == 1
