"""Least squares and ridge for several features."""

import json
from fractions import Fraction

import numpy as np
import oracles
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import Ridge, RidgeCV

from labreport import fit_least_squares, fit_ridge
from labreport.errors import LabError
from labreport.fits import CollinearityWarning, exact
from labreport.fits.ridge import LN_PENALTIES, leave_one_out
from labreport.fits.scaling import Standardised
from labreport.fits.spectrum import Spectrum

SHAPES = [(40, 5), (15, 40), (5000, 60)]


def sample(rows, features, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(rows, features)) * rng.uniform(0.1, 10, features) + 3
    return X, X[:, :3].sum(axis=1) + rng.normal(0, 3, rows)


def test_esl_table_3_2(reference):
    table = np.loadtxt(reference / "esl/prostate.data", skiprows=1, dtype=str)
    X, y, train = table[:, 1:9].astype(float), table[:, 9].astype(float), table[:, 10] == "T"
    X = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
    printed = json.loads((reference / "esl/answers.json").read_text("utf-8"))["prostate"]
    coefficients = fit_least_squares(X[train], y[train]).coefficients
    assert coefficients.round(2).tolist() == printed["printed_table_3_2"]["coef"]


def test_ill_conditioned_columns_keep_every_digit():
    x, t = np.arange(30.0) + 20, np.random.default_rng(0).normal(size=30)
    fit = fit_least_squares(np.vander(x, 10, increasing=True)[:, 1:], t)
    assert oracles.correct_digits(fit.coefficients, oracles.polynomial(x, t, 9)) >= 15


@given(st.integers(0, 1000))
def test_gram_matrix_has_no_rounding_error(seed):
    rng = np.random.default_rng(seed)
    A = rng.normal(size=(9, 2)) * 10.0 ** rng.integers(-6, 6, (9, 2))
    expected = sum(Fraction(a) * Fraction(b) for a, b in A)
    with exact.working_digits(40):
        assert abs(Fraction(exact.gram(A)[0, 1]) / expected - 1) < 1e-80


@pytest.mark.parametrize("shape", SHAPES)
def test_least_squares_is_the_shortest_solution(shape):
    X, y = sample(*shape)
    Z, scale = oracles.standardised(X)
    expected = np.linalg.lstsq(Z, y - y.mean(), rcond=1e-12)[0] / scale
    np.testing.assert_allclose(fit_least_squares(X, y).coefficients[1:], expected, atol=1e-11)


@pytest.mark.parametrize("rows", [30, 20_000])
def test_collinear_columns_are_named(rows):
    X, y = sample(rows, 5)
    X[:, 0] += 1.7e9
    X[:, 4] = X[:, 0] + X[:, 2]
    with pytest.warns(CollinearityWarning, match="columns: 0, 2, 4"):
        fit = fit_least_squares(X, y)
    np.testing.assert_allclose(
        fit.predict(X), fit_least_squares(X[:, :4], y).predict(X[:, :4]), atol=1e-5
    )


@pytest.mark.parametrize("shape", SHAPES)
def test_ridge_matches_scikit_learn(shape):
    X, y = sample(*shape)
    Z, scale = oracles.standardised(X)
    expected = Ridge(alpha=7.0, solver="svd").fit(Z, y).coef_ / scale
    np.testing.assert_allclose(fit_ridge(X, y, 7.0).coefficients[1:], expected, atol=1e-11)
    chosen, fit = RidgeCV(alphas=np.exp(LN_PENALTIES)).fit(Z, y), fit_ridge(X, y)
    assert fit.penalty == chosen.alpha_
    np.testing.assert_allclose(fit.predict(X), chosen.predict(Z), atol=1e-8)


@pytest.mark.parametrize("penalty", [-1, np.nan, np.inf, "1"])
def test_bad_penalties_are_named(penalty):
    with pytest.raises(LabError, match="penalty"):
        fit_ridge(*sample(10, 3), penalty)


@pytest.mark.parametrize("case", ["wide with copies", "rare dummies"])
def test_leave_one_out_where_the_fit_passes_through_many_rows(case):
    X, y = sample(*((30, 50) if case == "wide with copies" else (70, 3)))
    if case == "wide with copies":
        X, y = np.vstack([X, X[:4]]), np.append(y, y[:4])
    else:
        X = np.hstack([X, np.eye(70, 30)])
    Z, penalties = oracles.standardised(X)[0], np.exp([-20.0, 0.0])
    errors = leave_one_out(Spectrum.of(Standardised.of(X, y)), penalties)
    for penalty, error in zip(penalties, errors, strict=True):
        model = Ridge(penalty, solver="svd")
        misses = [model.fit(Z[y != t], y[y != t]).predict(Z[y == t])[0] - t for t in y]
        assert error == pytest.approx(np.mean(np.square(misses)), rel=1e-5)
