"""The checker must object when it is shown something false."""

from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest
from claims.checker import false_phrases, objections
from claims.findings import CLAIMS
from claims.prose import dangling_references, leaks
from claims.report import QUICK, Report, compute
from claims.run import check

# No choice of verdict makes these false. They quote a number, or depend on no setting.
FALSE_ONLY_WITH_OTHER_NUMBERS = {
    ("degree", "weights", "inconclusive"): ("largest_weight", 1.0),
    ("ridge", "strongest", "inconclusive"): ("strongest_test_rms", 9.0),
    ("optimisers", "gradient", "agrees"): ("gradient_mismatch", 2e-6),
    ("textbook", "table_1_1", "reproduced"): ("rounding_allowance", 0.01),
    ("textbook", "table_1_2", "mislabelled"): ("columns.0.matching", -16.0),
}


@pytest.fixture(scope="module")
def report(project):
    return compute(project, QUICK)


def altered(report, path, value):
    copy = Report(report.lab, report.plotted, report.decimals)
    copy.results = deepcopy(report.results)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    reduce(getitem, parents, copy.results)[last] = value
    return copy


def test_every_wording_is_refused_for_some_real_report(varied_reports):
    tried, refused = set(), set()
    for report in varied_reports:
        for study, verdict, _ in report.verdicts:
            for value in CLAIMS[study, verdict](report):
                tried.add((study, verdict, value))
                if false_phrases(report, study, verdict, value):
                    refused.add((study, verdict, value))
    assert tried - refused == set(FALSE_ONLY_WITH_OTHER_NUMBERS)


@pytest.mark.parametrize("wording", FALSE_ONLY_WITH_OTHER_NUMBERS, ids=".".join)
def test_the_other_wordings_are_refused_for_other_numbers(report, wording):
    path, value = FALSE_ONLY_WITH_OTHER_NUMBERS[wording]
    assert not false_phrases(report, *wording)
    assert false_phrases(altered(report, f"{wording[0]}.{path}", value), *wording)


@pytest.mark.parametrize(
    ("path", "value", "objection"),
    [
        ("degree.verdicts.training", "residual", "fewer weights than points"),
        ("data.verdicts.source", "noiseless", "is zero, apart from rounding"),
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
        ("early_stopping.stopping_rows", 5, "the other 20%"),
        ("comparison.main.leaders", ["least_squares"], "names the leaders"),
        ("comparison.main.test_rms.lasso", 9.0, "the same lasso"),
        ("repeated_comparison.main.gap.ridge", 9.0, "a gap is the mean difference"),
        ("optimisers.runs.0.condition", 9e9, "κ at M"),
        ("repeats.by_degree.variance.1", 9.0, "variance at M = 1"),
        ("repeats.by_degree.bias_squared.1", 9.0, "the root of their sum"),
    ],
)
def test_an_altered_result_draws_an_objection(report, path, value, objection):
    assert objection not in str(objections(report))
    assert objection in str(objections(altered(report, path, value)))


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


def test_the_script_counts_verdicts_and_false_claims(capsys, monkeypatch):
    monkeypatch.setitem(CLAIMS, ("data", "source"), lambda _: {"gaussian": {"untrue": False}})
    assert check(range(2), QUICK) == 2
    printed = capsys.readouterr().out
    assert "FALSE at seed 1: data.source = gaussian: “untrue”" in printed
    assert "2  data.source = gaussian" in printed
