"""Splits, tuning and judgements that favour no method."""

from pathlib import Path

import numpy as np
import oracles
import pytest
from driving import CHECKOUT
from scipy.stats import ttest_rel
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from labreport.errors import LabError
from labreport.fits.ridge import PENALTIES
from labreport.fits.splits import folds
from labreport.settings import Settings
from labreport.studies import study
from labreport.studies.common.explorer import explorer
from labreport.studies.common.lab import prepare
from labreport.studies.common.methods import many_feature_problem

CASES = CHECKOUT / "tests/standalone"


@pytest.mark.parametrize("seed", range(2))
def test_ridge_is_tuned_on_the_lassos_folds_each_standardised_by_itself(seed):
    methods = many_feature_problem(Settings(seed=seed), "any")
    X, t = methods.problem.train.x, methods.problem.train.t
    squares = np.zeros(len(PENALTIES))
    for train in folds(np.arange(len(t)), methods.lasso.held) == 1:
        model = make_pipeline(StandardScaler(), Ridge(PENALTIES * train.mean(), solver="svd"))
        model.fit(X[train], np.tile(t[train, None], len(PENALTIES)))
        squares += np.sum((model.predict(X[~train]) - t[~train, None]) ** 2, axis=0)
    assert methods.fit("ridge").penalty == PENALTIES[squares.argmin()]


def test_no_test_row_has_a_copy_among_the_training_rows():
    lab = prepare(Settings(data="noise-four-times.csv", target="y"), CASES)
    assert (len(lab.train), len(lab.test), lab.problem.copies) == (96, 24, 90)
    assert not {*map(tuple, lab.train.x)} & {*map(tuple, lab.test.x)}


def test_a_file_is_judged_by_paired_standard_errors():
    lab = prepare(Settings(data="examples/houses.csv", target="price"), CHECKOUT)
    fits = [lab.methods.fit(name) for name in ("lasso", "least_squares")]
    gap, error = lab.judge.gap(*fits)
    squares = [(fit.predict(lab.test.x) - lab.test.t) ** 2 for fit in fits]
    assert gap / error == pytest.approx(ttest_rel(*squares).statistic)


def test_the_explorer_is_exact_beside_a_far_point():
    lab = prepare(Settings(data="one-far-x.csv", target="y"), CASES)
    assert lab.train.x.max() > 900
    curve = oracles.fraction_curve(
        oracles.fraction_weights(lab.train.x, lab.train.t, 9), lab.train.x
    )
    error = f"{np.sqrt(np.mean((curve - lab.train.t) ** 2)):.{lab.decimals}f}"
    states = explorer(lab, {"points": ""})["states"]
    assert (
        states[-1][9]["closed"][0][2][0]
        == error
        == f"{study('degree').run(lab).train_rms[9]:.{lab.decimals}f}"
    )


@pytest.mark.parametrize("seed", range(10))
def test_every_degree_that_the_text_discusses_is_shown(seed):
    result = study("degree").run(prepare(Settings(seed=seed, degrees=(9,)), Path()))
    assert {result.simple, result.previous, result.best, result.chosen} <= set(result.shown)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["1,2,3", "2,3,5", *["4,,6"] * 58], "'b' lacks a value in 58 of 60 rows"),
        (["1,2,3", "2,4,5"] * 20, "2 different rows"),
    ],
)
def test_too_few_rows_names_the_cause(tmp_path, rows, message):
    (tmp_path / "d.csv").write_text("\n".join(["a,b,y", *rows]), "utf-8")
    with pytest.raises(LabError, match=message):
        prepare(Settings(data="d.csv", target="y"), tmp_path)
