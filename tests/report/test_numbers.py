"""The numbers that a report stores and prints."""

import csv
import io
import math
import platform
from dataclasses import replace
from pathlib import Path

import numpy as np
import oracles
import pytest
from driving import CHECKOUT, labreport, results
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import Ridge
from studying import stored_results

from labreport.data.sample import Sample
from labreport.exhibits import numbers
from labreport.project.init import init
from labreport.settings import Settings
from labreport.studies import study
from labreport.studies.common.lab import prepare


def test_the_random_stream_is_pinned():
    """A change here changes every student's data, and stops their hand-ins from verifying."""
    assert prepare(Settings(seed=1), Path()).train.t[:3].tolist() == [0.465772, 0.24248, 0.274941]


def test_the_classroom_variant():
    given = {"domain": "0,2", "noise": "uniform", "noise-level": "0.5", "ridge-degrees": "4,9"}
    lab = prepare(Settings.from_text(given | {"points": "2000"}), Path())
    noise = lab.train.t - np.sin(np.pi * lab.train.x)
    assert lab.train.x[[0, -1]].tolist() == [0, 2]
    assert 0.24 < np.abs(noise).max() <= 0.250001
    assert {degree for degree, _ in study("ridge").run(lab).curves} == {4, 9}


@pytest.mark.parametrize("domain", ["0,1", "1990,2020"])
def test_tables_are_right_to_the_last_digit_at_degree_20(domain):
    lab = prepare(Settings.from_text({"points": "21", "degrees": "3,20", "domain": domain}), Path())
    stored = stored_results(lab, ["degree", "ridge"])
    for weights, penalty in (
        (stored["degree"]["coefficients"]["20"], 0),
        (stored["ridge"]["coefficients"]["-18"], math.exp(-18)),
    ):
        assert (
            oracles.correct_digits(
                weights, oracles.polynomial(lab.train.x, lab.train.t, 20, penalty)
            )
            >= 15
        )


def test_a_files_ridge_table_is_in_its_own_units():
    lab = prepare(Settings(data="examples/cooling.csv", target="temperature"), CHECKOUT)
    x = lab.train.x
    Z, _ = oracles.standardised(np.vander((x - x.min()) / np.ptp(x), 10)[:, :-1])
    printed = study("ridge").run(lab).coefficients["0"]
    expected = Ridge(alpha=1).fit(Z, lab.train.t).predict(Z)
    np.testing.assert_allclose(np.polynomial.polynomial.polyval(x, printed), expected, rtol=1e-9)


def test_tuning_never_sees_the_test_set():
    lab = prepare(Settings(), Path())
    scrambled = replace(
        lab, problem=replace(lab.problem, test=Sample(lab.test.x, lab.test.t[::-1] * 3))
    )
    names = ["degree", "ridge", "lasso", "early_stopping", "comparison"]
    one, other = (stored_results(each, names) for each in (lab, scrambled))
    assert one["degree"]["best"] != other["degree"]["best"]
    for name, key in (
        ("degree", "chosen"),
        ("ridge", "chosen"),
        ("lasso", "coefficients"),
        ("early_stopping", "stop"),
    ):
        assert one[name][key] == other[name][key]
    assert one["comparison"]["main"]["train_rms"] == other["comparison"]["main"]["train_rms"]


def test_bias_and_variance_match_their_closed_forms():
    lab = prepare(Settings(draws=100), Path())
    parts = study("repeats").run(lab).by_degree
    for degree in 0, 3, 9:
        smoother = np.vander(lab.test.x, degree + 1) @ np.linalg.pinv(
            np.vander(lab.train.x, degree + 1)
        )
        bias = smoother @ np.sin(2 * np.pi * lab.train.x) - np.sin(2 * np.pi * lab.test.x)
        assert parts.bias_squared[degree] == pytest.approx(np.mean(bias**2), abs=1e-9)
        assert parts.variance[degree] == pytest.approx(0.09 * np.sum(smoother**2) / 100, rel=1e-8)


@pytest.mark.parametrize(("points", "degrees"), [(10, (1, 3, 9)), (21, (5, 20))])
def test_iteration_counts_match_a_plain_descent(points, degrees):
    lab = prepare(Settings(points=points, degrees=degrees), Path())
    v, t = 2 * lab.train.x - 1, lab.train.t
    for run in study("optimisers").run(lab).runs:
        design, w = np.vander(v, run.degree + 1), np.zeros(run.degree + 1)
        fitted, shares = oracles.curve(oracles.polynomial(v, t, run.degree), v), []
        step = 1 / np.linalg.norm(design, 2) ** 2
        while len(shares) <= 2000 and min(shares, default=1) > 1e-10:
            shares.append(np.sum((design @ w - fitted) ** 2) / np.sum(fitted**2))
            w -= step * design.T @ (design @ w - t)
        assert run.descent == (len(shares) - 1 if shares[-1] <= 1e-10 else None)


@pytest.mark.slow
@pytest.mark.skipif(platform.machine() not in ("x86_64", "AMD64"), reason="names x86 features")
@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_results_and_figures_do_not_depend_on_the_processor(tmp_path, seed):
    dispatched = np.show_config(mode="dicts")["SIMD Extensions"].get("found", [])
    old = {"NPY_DISABLE_CPU_FEATURES": " ".join(dispatched), "OPENBLAS_CORETYPE": "Nehalem"}
    built = []
    for name, environment in ("new", {"OPENBLAS_NUM_THREADS": "4"}), ("old", old):
        project = init(tmp_path / name, "en").parent
        labreport("build", project, "--seed", seed, environment=environment)
        built.append({path.name: path.read_bytes() for path in project.glob("_output/**/*.*")})
    assert len(built[0]) > 20
    assert built[0] == built[1]


@pytest.mark.slow
def test_a_sweep_row_equals_that_seeds_report_whatever_the_workers(project):
    one, three = (
        labreport("sweep", project, "--seeds", "3:12", "--workers", n).stdout for n in (1, 3)
    )
    assert one == three
    rows = list(csv.DictReader(io.StringIO(one)))
    assert [row["seed"] for row in rows] == [str(seed) for seed in range(3, 12)]
    labreport("build", project, "--seed", 5)
    stored = results(project)
    for path, cell in list(rows[2].items())[1:]:
        value = stored
        for key in path.split("."):
            value = value[int(key) if key.isdigit() else key]
        assert cell == (
            " ".join(value) if isinstance(value, list) else "" if value is None else str(value)
        )
    assert "degree.verdicts.overfit" in rows[0]


@given(st.lists(st.floats(-1e30, 1e30).filter(lambda v: v == 0 or abs(v) > 1e-30), min_size=1))
def test_a_printed_column_keeps_three_digits_of_every_value(values):
    for value, cell in zip(values, numbers.column(values), strict=True):
        read = float(cell.markdown().replace("−", "-").replace("\u00a0×\u00a010^", "e").rstrip("^"))
        assert read == float(cell.text())
        assert read == pytest.approx(value, rel=0.00501, abs=0)


def test_rounding_never_shows_a_negative_zero_or_a_false_certainty():
    assert numbers.fixed(-0.001, 2) == "0.00"
    assert [numbers.percent(share) for share in (0, 0.001, 0.999, 1)] == [
        "0%",
        r"\<1%",
        r"\>99%",
        "100%",
    ]
