"""Skewed, clustered and outlying x, against exact arithmetic."""

import math

import mpmath
import numpy as np
import oracles
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from labreport import fit_polynomial
from labreport.fits.polynomial import Polynomials
from labreport.fits.ridge import leave_one_out
from labreport.fits.scaling import Standardised
from labreport.fits.smoother import polynomial_smoother
from labreport.fits.spectrum import Spectrum
from labreport.fits.splits import cross_validation, folds

pytestmark = pytest.mark.parametrize("kind", ["far", "clustered", "skewed"])
SEEDS, PENALTIES = st.integers(0, 10**6), st.sampled_from([0, 2.0**-26, 1])


def sample(kind, seed, points):
    rng = np.random.default_rng(seed)
    return oracles.uneven(kind, rng, points), rng.integers(-99, 99, points) / 32


@settings(max_examples=15)
@given(seed=SEEDS, degree=st.integers(1, 9), penalty=PENALTIES)
def test_predictions_are_as_exact_as_the_weights(kind, seed, degree, penalty):
    x, t = sample(kind, seed, 30)
    expected = oracles.fraction_curve(oracles.fraction_weights(x[6:], t[6:], degree, penalty), x)
    predicted = fit_polynomial(x[6:], t[6:], degree, penalty).predict(x)
    np.testing.assert_allclose(predicted, expected, rtol=1e-10, atol=1e-11)


@settings(max_examples=8)
@given(seed=SEEDS, degree=st.integers(1, 7), penalty=PENALTIES, copies=st.integers(0, 3))
def test_leave_one_out_leaves_out_a_row_and_its_copies(kind, seed, degree, penalty, copies):
    x, t = (np.append(each, each[:copies]) for each in sample(kind, seed, 12))
    expected = np.empty(len(x))
    for held in ((x == x[n]) & (t == t[n]) for n in range(12)):
        weights = oracles.fraction_weights(x[~held], t[~held], degree, penalty)
        expected[held] = t[held] - oracles.fraction_curve(weights, x[held])
    np.testing.assert_allclose(Polynomials(x, t).left_out(degree, penalty), expected, rtol=1e-8)


def test_many_points_take_the_quick_way_without_losing_the_far_ones(kind, monkeypatch):
    x, t = sample(kind, 0, 600)
    x, t = np.append(x, np.linspace(0, 10, 12_000)), np.append(t, np.tile(t, 20))
    quick = fit_polynomial(x, t, 9)
    monkeypatch.setattr("labreport.fits.polynomial.EXACT_POINTS", 10**6)
    exact = fit_polynomial(x, t, 9)
    assert quick.code != exact.code
    np.testing.assert_allclose(quick.predict(x), exact.predict(x), atol=1e-10)


def test_the_condition_number(kind):
    x = sample(kind, 0, 15)[0]
    x = 2 * (x - x.min()) / np.ptp(x) - 1
    with mpmath.workdps(150):
        design = mpmath.matrix([[mpmath.mpf(v) ** k for k in range(8)] for v in x])
        values = mpmath.eigsy(design.T * design, eigvals_only=True)
    assert polynomial_smoother(x, 7).condition() == pytest.approx(
        float(max(values) / min(values)), rel=1e-9
    )


def ridge_misses(X, t, train, penalty, scaled_by):
    """Of the rows outside `train`, in 120 digits, with the columns scaled by some rows."""
    with mpmath.workdps(120):
        X, t = (np.vectorize(mpmath.mpf)(each) for each in (X, t))
        spread = ((X[scaled_by] - X[scaled_by].mean(axis=0)) ** 2).mean(axis=0) ** 0.5
        Z, y = (X - X[train].mean(axis=0)) / spread, t - t[train].mean()
        A = mpmath.matrix(Z[train].T @ Z[train] + penalty * np.eye(Z.shape[1]))
        w = np.array(list(mpmath.lu_solve(A, list(Z[train].T @ y[train]))))
        return (Z[~train] @ w - y[~train]).astype(float)


@settings(max_examples=4)
@given(seed=SEEDS, copies=st.integers(0, 2))
def test_standardised_ridge_is_validated_exactly(kind, seed, copies):
    x, t = (np.append(each, each[:copies]) for each in sample(kind, seed, 14))
    X = np.vander((x - x.min()) / np.ptp(x), 7, increasing=True)[:, 1:]
    data, every, penalties = Standardised.of(X, t), np.ones(len(x), bool), np.exp([-20.0, -5, 2])
    for penalty, error in zip(penalties, leave_one_out(Spectrum.of(data), penalties), strict=True):
        misses = [ridge_misses(X, t, (x != x[n]) | (t != t[n]), penalty, every) for n in range(14)]
        assert error == pytest.approx(np.mean(np.concatenate(misses) ** 2), rel=1e-5)
    splits, penalty = cross_validation([data], [0]), math.exp(-3)
    misses = [
        ridge_misses(X, t, train, penalty * train.mean(), train)
        for train in folds(data.rows.groups, 0) == 1
    ]
    [[error]] = splits.errors(splits.training.ridge(splits.shared_out(np.array([penalty]))))
    assert error == pytest.approx(np.mean(np.concatenate(misses) ** 2), rel=1e-6)
