"""Masks, data frames, dates, copies and tiny scales, through every solver."""

from functools import partial

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from labreport import fit_early_stopping, fit_lasso, fit_least_squares, fit_polynomial, fit_ridge
from labreport.errors import LabError
from labreport.fits.inputs import identical_rows
from labreport.fits.splits import bootstrap, folds

LINEAR = [fit_least_squares, fit_ridge, fit_lasso, fit_early_stopping]
EVERY = [*LINEAR, partial(fit_polynomial, degree=1)]
RNG = np.random.default_rng(0)
DAYS = RNG.permutation(90)[:30]
X = np.column_stack([DAYS, RNG.normal(size=(30, 2))])
Y = X @ [0.1, 2, -3] + RNG.normal(0, 0.1, 30)
GAP = np.arange(30) == 4
DATES = np.where(GAP, np.datetime64("NaT"), DAYS.astype("datetime64[D]"))
WITH_A_GAP = {
    "mask": np.ma.array(np.where(GAP, -999, DAYS), mask=GAP),
    "masked rows": list(np.ma.array(DAYS[:, None], mask=GAP[:, None])),
    "NaT": DATES,
    "NaT in nanoseconds": pd.Series(DATES.astype("datetime64[ns]")),
    "NaT in a frame": pd.DataFrame({"day": DATES}),
    "NaT in a duration": DATES - np.datetime64(0, "D"),
    "NA": pd.Series(DAYS, dtype="Int64").mask(GAP),
    "NA in a list": [pd.NA if gap else day for gap, day in zip(GAP, DAYS, strict=True)],
    "NA in a frame": pd.DataFrame({"day": pd.Series(DAYS, dtype=object).mask(GAP, pd.NA)}),
    "null": pl.DataFrame({"day": DAYS}).with_columns(pl.col("day").replace(DAYS[4], None)),
}


@pytest.mark.parametrize("solver", EVERY)
@pytest.mark.parametrize("kind", WITH_A_GAP)
def test_each_kind_of_missing_value_drops_its_row(solver, kind):
    for fit, clean in (
        (solver(WITH_A_GAP[kind], Y), solver(DAYS[~GAP], Y[~GAP])),
        (solver(Y, WITH_A_GAP[kind]), solver(Y[~GAP], DAYS[~GAP])),
    ):
        assert fit.rows_dropped == 1
        assert_array_equal(fit.coefficients, clean.coefficients)
        assert_array_equal(np.isnan(fit.predict(WITH_A_GAP[kind])), GAP)


@pytest.mark.parametrize("solver", LINEAR)
@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_a_frames_columns_are_found_by_name(solver, frame):
    table = frame(dict(zip("abc", X.T, strict=True)) | {"y": Y})
    fit = solver(table[["a", "b", "c"]], table["y"])
    assert_allclose(fit.predict(table[["c", "y", "a", "b"]]), fit.predict(X), rtol=1e-12)
    assert_allclose(fit.predict(pd.Series(X[0, ::-1], [*"cba"])), fit.predict(X[:1]), rtol=1e-12)
    with pytest.raises(LabError, match="no column 'c'"):
        fit.predict(table[["a", "b", "y"]])


@pytest.mark.parametrize("solver", EVERY)
@pytest.mark.parametrize(("x_unit", "y_unit"), [(1e-170, 1), (1, 1e-170), (1e-290, 1e-290)])
def test_tiny_scales_predict_as_ordinary_ones_do(solver, x_unit, y_unit):
    x = X if solver in LINEAR else X[:, 0]
    tiny = solver(x * x_unit, Y * y_unit).predict(x * x_unit)
    assert_allclose(tiny / y_unit, solver(x, Y).predict(x), atol=1e-9)


def test_a_tiny_target_gets_the_same_penalties():
    chosen = [fit_polynomial(DAYS / 90, Y * unit, 5, None).penalty for unit in (1e-200, 1)]
    assert chosen[0] == chosen[1]
    tiny = fit_lasso(X, Y * 1e-200, 5e-200).coefficients
    assert_allclose(tiny * 1e200, fit_lasso(X, Y, 5).coefficients, rtol=1e-9)


def test_complex_values_are_refused():
    with pytest.raises(LabError, match="complex"):
        fit_least_squares(X + 1j, Y)


@given(
    st.lists(st.tuples(*[st.sampled_from([0.0, -0.0, 1.0, 2.5])] * 3), min_size=2),
    st.integers(0, 99),
)
def test_identical_rows_are_on_one_side_of_every_split(rows, seed):
    table, different = np.array(rows), list(dict.fromkeys(rows))
    groups = identical_rows(table[:, :2], table[:, 2])
    assert groups.tolist() == list(map(different.index, rows))
    for uses in folds(groups, seed), bootstrap(groups, seed, 5):
        assert (uses == 0).any(axis=1).all() and uses.any(axis=1).all()
        if len(different) > 1:
            assert_array_equal(uses, uses[:, list(map(rows.index, rows))])


@pytest.mark.parametrize("solver", [fit_ridge, fit_lasso, fit_early_stopping])
@pytest.mark.parametrize("shape", [(30, 20), (40, 90)])
def test_copies_of_noise_are_not_learnt(solver, shape):
    rng = np.random.default_rng(1)
    X, y = rng.normal(size=shape), rng.normal(size=shape[0])
    fit = solver(np.tile(X, (4, 1)), np.tile(y, 4))
    once = solver(X, y).predict(X)
    assert np.std(fit.predict(X) - once) < 0.1 * y.std()
