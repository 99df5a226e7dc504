"""The checker must object when it is shown something false."""

from copy import deepcopy
from functools import reduce
from operator import getitem

import numpy as np
import pytest
from claims.checker import objections
from claims.exact import design
from claims.findings import CLAIMS
from claims.prose import dangling_references, leaks
from claims.report import QUICK, Report, compute
from claims.run import check
from claims.skewed import skewed_file
from oracles import fraction_curve, fraction_weights, uneven


@pytest.fixture(scope="module")
def report(project):
    report = compute(project, QUICK)
    assert objections(report) == []
    return report


def altered(report, path, value):
    copy = Report(report.source, report.lab, report.plotted, report.decimals)
    copy.results = deepcopy(report.results)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    reduce(getitem, parents, copy.results)[last] = value
    return copy


@pytest.mark.parametrize(
    ("path", "value", "objection"),
    [
        ("degree.verdicts.training", "residual", "10 weights for 10 points"),
        ("data.verdicts.source", "noiseless", "is zero, apart from rounding"),
        ("degree.largest_weight", 1.0, "degree.weights, zh"),
        ("degree.shown", [0, 3, 9], "degree 1 is not shown"),
        ("degree.ends_share", 0.5, "the share of the two ends"),
        ("ridge.strongest_test_rms", 9.0, "ridge.strongest, en"),
        ("optimisers.gradient_mismatch", 2e-6, "one part in a million” is false"),
        ("textbook.rounding_allowance", 0.01, "can explain up to 0.0” is false"),
        ("textbook.columns.0.matching", -16.0, "in all ten entries"),
        ("early_stopping.single.test_rms", 9.0, "the single run's test error"),
        ("comparison.main.test_rms.ridge", 0.371, "test error of ridge"),
        ("repeats.by_penalty.variance.3", 9.0, "variance at ln λ"),
        ("data.noise_rms", 9.0, "size of the noise"),
        ("degree.train_rms.5", 9.0, "never raises the training error"),
        ("degree.test_rms.2", 9.0, "errors at M = 2"),
        ("degree.validation_rms.2", 9.0, "leave-one-out at M = 2"),
        ("degree.chosen", 8, "lowest leave-one-out error"),
        ("size.test_rms.0", 9.0, "test error with 15 points"),
        ("ridge.train_rms_path.0", 0.0, "the higher the training error"),
        ("ridge.test_rms_path.0", 9.0, "test error at ln λ"),
        ("lasso.standardised.0", 9.0, "optimality conditions"),
        ("lasso.plain_test_rms", 9.0, "least squares has one test error"),
        ("early_stopping.stopping_rows", 5, "holds out so many rows"),
        ("comparison.main.leaders", ["least_squares"], "comparison.main, en"),
        ("comparison.main.test_rms.lasso", 9.0, "the same lasso"),
        ("repeated_comparison.main.gap.ridge", 9.0, "a gap is the mean difference"),
        ("optimisers.runs.0.condition", 9e9, "κ at M"),
        ("repeats.by_degree.variance.1", 9.0, "variance at M = 1"),
        ("repeats.by_degree.bias_squared.1", 9.0, "the root of their sum"),
    ],
)
def test_an_altered_result_draws_an_objection(report, path, value, objection):
    assert objection in str(objections(altered(report, path, value)))


@pytest.mark.parametrize(
    ("case", "path", "value", "objection"),
    [
        ("given sets", "degree.validation_rms.2", 9.0, "validation error at M = 2"),
        ("given sets", "ridge.validation_rms_path.2", 9.0, "validation error at ln λ"),
        ("given sets", "data.file.copies", 0, "Copies of other rows of the same set"),
        ("given sets", "data.offers", ["a test set"], "roles, en"),
        ("more powers than points", "ridge.coefficients.-inf.7", 0.0, "weights at ln λ = -inf"),
        ("cosines, standardised", "ridge.train_rms_path.40", 9.0, "training error at ln λ"),
        ("Gaussians", "degree.verdicts.training", "interpolates", "as many weights as” is false"),
        ("6 rows", "lasso.train_rms", 9.0, "lasso, recomputed: “training error”"),
    ],
)
def test_so_does_one_of_another_problem(report_of, case, path, value, objection):
    assert objection in str(objections(altered(report_of(case), path, value)))


def test_a_paired_gap_is_recomputed(project):
    report = compute(project, QUICK | skewed_file(project, 2))
    name, (gap, error) = next(iter(report.comparison.main.gaps.items()))
    wrong = altered(report, f"comparison.main.gaps.{name}", [gap, error * 1.001])
    assert objections(wrong) == [f"comparison, recomputed: “paired gap of {name}”"]


@pytest.mark.parametrize("kind", ["far", "clustered", "skewed"])
def test_the_oracle_agrees_with_refitting_in_fractions(kind):
    rng = np.random.default_rng(0)
    x, t, rows = uneven(kind, rng, 9), rng.integers(-9, 9, 9) / 4, [0, 0, *range(9)]
    x, t, new = x[rows], t[rows], uneven(kind, rng, 3)
    oracle = design(x, new, 7, "raw")
    expected = fraction_curve(fraction_weights(x, t, 7), new)
    assert oracle.predict(t, 0) == pytest.approx(expected, rel=1e-13)
    misses = oracle.left_out(t, 0, np.array([rows.count(row) for row in rows], dtype=object))
    for n in 0, x.argmax():
        others = fraction_weights(x[x != x[n]], t[x != x[n]], 7)
        assert misses[n] == pytest.approx(t[n] - fraction_curve(others, [x[n]])[0], rel=1e-13)


def test_errors_that_print_alike_are_a_tie(report):
    assert not report.below(0.3001, 0.3004)
    assert report.below(0.3004, 0.3006)
    assert not report.above_by(report.rules.clearly, 0.5004, 0.3996)
    assert report.close(0.4204, 0.3996)


@pytest.mark.parametrize("leak", ["nan", "−inf", "None", "–", "`{lab} x`", "{% if x %}"])
def test_a_leak_in_the_text_is_found(leak):
    assert leaks(f"The error is {leak}.")
    assert not leaks("None of the 5–9 rows is infinite.")


def test_a_reference_without_a_label_is_found():
    assert dangling_references("@fig-a-b, @eq-c.\n::: {#fig-a-b}") == {"eq-c"}


@pytest.mark.slow
@pytest.mark.parametrize(("unit", "source"), [("seed", "gaussian"), ("file", "file")])
def test_the_script_counts_verdicts_and_false_claims(capsys, monkeypatch, unit, source):
    real, files = CLAIMS["ridge.effect"], unit == "file"
    untrue = [("Cross-validation", "", False)]
    monkeypatch.setitem(CLAIMS, "ridge.effect", lambda r, s: [*real(r, s), *untrue])
    assert check(range(2), QUICK, files) == 2
    printed = capsys.readouterr().out
    assert f"FALSE at {unit} 1: ridge.effect, en: “Cross-validation” is false" in printed
    assert f"2  data.source = {source}" in printed
