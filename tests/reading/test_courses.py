"""Reports on courses' files, as they are, give the courses' least-squares answers."""

import json

import numpy as np
import pytest
from calling import DEGREE_ONLY, command
from driving import results


def build(project, **settings):
    command("build", project, *DEGREE_ONLY, *(f"-P{k}:{v}" for k, v in settings.items()))
    return results(project)


def answers(reference, course):
    sheets = json.loads((reference / "sheets/answers.json").read_bytes())
    return sheets[course]["least_squares_on_all_training_rows"].items()


def test_three_files_with_a_row_for_each_variable(reference, project):
    files = {"data": "train", "validation": "validate", "test": "test"}
    files = {name: reference / f"sheets/mit_{part}.txt" for name, part in files.items()}
    degree = build(project, **files, target=2, degrees="1,2,3,4")["degree"]
    for m, answer in answers(reference, "mit"):
        assert degree["coefficients"][m] == pytest.approx(answer["coef_intercept_first"])
        assert degree["test_rms"][int(m)] == pytest.approx(answer["test_rms"])
        assert degree["validation_rms"][int(m)] == pytest.approx(answer["validation_rms"])
    assert degree["chosen"] == 3


def test_a_training_and_a_test_file(reference, project):
    data, test = (reference / f"sheets/cs229_{part}.csv" for part in ("train", "test"))
    degree = build(project, data=data, test=test, target="y", degrees="3,10,20")["degree"]
    for m, answer in answers(reference, "cs229"):
        assert {key: degree[key][int(m)] for key in answer} == pytest.approx(answer)


def test_a_column_that_marks_the_split(reference, project):
    data = reference / "esl/prostate.data"
    record = build(project, data=data, target="lpsa", split="train", omit="lasso", resamples=10)
    answer = json.loads((reference / "esl/answers.json").read_bytes())["prostate"]
    assert record["data"]["file"]["features"] == answer["order"][1:9]
    assert (record["data"]["points"], record["data"]["test_points"]) == (67, 30)
    _, *weights, test_mse, _ = answer["computed_float64"]["ls"]
    # The book scales by the deviations of all 97 rows, and the report by those of the training set.
    scales = (
        np.std(record["data"]["x"], axis=0) / np.array(record["data"]["file"]["summary"])[1:, 1]
    )
    comparison = record["comparison"]
    assert comparison["standardised"]["least_squares"] == pytest.approx(weights * scales, rel=1e-6)
    assert comparison["main"]["test_rms"]["least_squares"] == pytest.approx(test_mse**0.5)
