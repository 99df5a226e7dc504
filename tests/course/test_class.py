"""The simulated class, and how its parts behave at full size."""

import random

import pytest
from course import classroom, voices

from labreport.marking.numbers import Quoting, quoted_numbers
from labreport.marking.similar_answers import runs_of, similar_answers

QUESTION = {
    "en": "Before you read the results: what do you expect a more flexible model to do to the "
    "error on the training points, and to the error on new ones? Why?",
    "zh": "在看结果之前，你预计模型变得更灵活时，"
    "训练点上的误差和新数据上的误差各会怎样变化？为什么？",
}


def pairs(alike):
    return {frozenset(side.student for side in each.sides) for each in alike}


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_fault_is_flagged_and_no_honest_student(tmp_path, language):
    students = classroom.simulate(tmp_path, language, len(classroom.FAULTS) + 5)
    classroom.mark(tmp_path)
    assert classroom.outcome(tmp_path, language, students) == ([], [])
    names = {row["name"] for row in classroom.read_marks(tmp_path / "marking/marks.csv")}
    assert names == {each.name for each in students}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_copies_stand_out_among_200_formulaic_answers(language):
    rng, question = random.Random(1), QUESTION[language]
    answers = {
        str(k): voices.honest(rng, language, "held out", 1, question, []) for k in range(200)
    }
    original = classroom.ORIGINALS[language]
    answers |= {"original": original, "disguised": voices.disguised(rng, original)}
    answers["inside"] = " ".join([answers["0"], answers["1"], original])
    del answers["0"], answers["1"]
    found = pairs(similar_answers("Q1", answers, runs_of([question])))
    assert {frozenset(["original", other]) for other in ("disguised", "inside")} <= found
    assert len({key for pair in found for key in pair if key.isdigit()}) <= 2


@pytest.mark.parametrize("language", ["en", "zh"])
def test_an_echo_of_the_question_and_a_derivation_are_no_likeness(language):
    derivation = r"$$\nabla E = \Phi^T \Phi w - \Phi^T t = 0, \quad w = (\Phi^T\Phi)^{-1}\Phi^T t$$"
    answers = dict.fromkeys("ab", f"{QUESTION[language]}\n\n{derivation * 5}")
    assert not list(similar_answers("Q1", answers, runs_of([QUESTION[language]])))
    assert list(similar_answers("Q1", answers, set()))


def test_a_ring_of_six_is_found():
    rng = random.Random(2)
    answers = {str(k): voices.honest(rng, "en", "held out", 1, "", []) for k in range(30)}
    answers |= dict.fromkeys("abcdef", classroom.ORIGINALS["en"])
    assert set("abcdef") <= set().union(*pairs(similar_answers("Q1", answers, set())))


def test_numbers_that_match_by_chance_are_passed_over():
    rng, students = random.Random(3), {}

    def errors(count):
        return [f"{rng.lognormvariate(-0.8, 0.5):.3f}" for _ in range(count)]

    for k in range(200):
        printed, worked_out = errors(60), errors(rng.randint(0, 4))
        typed = " and ".join(printed[:2] + worked_out)
        students[str(k)] = Quoting(printed + typed.split(" and "), {1: typed}, {1: typed}, {})
    taken = " then ".join(students["7"].printed[10:17])
    students["quoter"] = Quoting(errors(60) + taken.split(" then "), {1: taken}, {1: taken}, {})
    found = [[side.student for side in each.sides] for each in quoted_numbers(students)]
    assert ["quoter", "7"] in found
    assert len(found) <= 2
