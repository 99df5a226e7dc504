import json
import math

import numpy as np
import oracles
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import BISHOP_T, BISHOP_X

from labreport import fit_least_squares, fit_polynomial
from labreport.errors import LabError
from labreport.fits import CollinearityWarning
from labreport.fits.polynomial import LN_PENALTIES, Polynomials
from labreport.fits.smoother import polynomial_smoother

NIST = ["Norris", "Pontius", "Filip", "Longley", *(f"Wampler{k}" for k in range(1, 6))]


@pytest.mark.parametrize("name", NIST)
def test_nist_sets_keep_13_digits(reference, name):
    certified = json.loads((reference / "nist/answers.json").read_text("utf-8"))[name]
    table = np.loadtxt(reference / f"nist/{name}.dat", skiprows=certified["first_data_line"] - 1)
    if name == "Longley":
        fit = fit_least_squares(table[:, 1:], table[:, 0])
    else:
        fit = fit_polynomial(table[:, 1], table[:, 0], len(certified["certified_coef"]) - 1)
    assert oracles.correct_digits(fit.coefficients, certified["certified_coef"]) >= 13


def test_prml_table_1_1():
    assert fit_polynomial(BISHOP_X, BISHOP_T, 3).coefficients.round(2).tolist() == [
        0.31, 7.99, -25.43, 17.37,
    ]  # fmt: skip
    assert fit_polynomial(BISHOP_X, BISHOP_T, 9).coefficients[6] == pytest.approx(
        -1061800.52, abs=0.15
    )


def test_penalty_is_prmls_and_not_half_of_it():
    assert round(fit_polynomial(BISHOP_X, BISHOP_T, 9, math.exp(-18)).coefficients[9], 2) == 162.20


@pytest.mark.parametrize("penalty", [0.0, math.exp(-18), 1.0])
@pytest.mark.parametrize(
    ("low", "high", "degree"),
    [
        (0, 1, 12),
        (0, 1, 20),
        (1990, 2020, 9),
        (1990, 2020, 20),
        (1.7e9, 1.7e9 + 600, 20),
        (0, 1e-6, 9),
    ],
)
def test_every_digit_is_right_where_float64_has_none(low, high, degree, penalty):
    x, t = np.linspace(low, high, 25), np.random.default_rng(1).normal(size=25)
    expected = oracles.polynomial(x, t, degree, penalty, digits=900)
    fit = fit_polynomial(x, t, degree, penalty)
    assert oracles.correct_digits(fit.coefficients, expected) >= 15
    between = (x[1:] + x[:-1]) / 2
    np.testing.assert_allclose(
        fit.predict(between), oracles.curve(expected, between, 900), atol=1e-10
    )


@given(st.lists(st.integers(-9, 9), min_size=1, max_size=7), st.integers(-20, 20))
def test_recovers_a_polynomial_exactly(weights, start):
    x = np.arange(start, start + 12.0)
    t = np.polynomial.polynomial.polyval(x, weights)
    assert fit_polynomial(x, t, len(weights) - 1).coefficients.tolist() == weights


@pytest.mark.parametrize("spread", ["even", "years", "skewed"])
def test_large_inputs_are_at_least_as_accurate_as_numpy(spread, monkeypatch):
    rng = np.random.default_rng(2)
    u = rng.random(30_000)
    x = {"even": u, "years": 1990 + 30 * u, "skewed": rng.lognormal(0, 2, len(u))}[spread]
    t = np.sin(6 * u) + rng.normal(0, 0.3, len(u))
    ours = fit_polynomial(x, t, 9).coefficients
    monkeypatch.setattr("labreport.fits.polynomial.EXACT_POINTS", 10**6)
    exact = fit_polynomial(x, t, 9).coefficients
    numpys = np.polynomial.Polynomial.fit(x, t, 9).convert().coef
    assert oracles.correct_digits(ours, exact) >= oracles.correct_digits(numpys, exact)


@pytest.mark.parametrize(("low", "high", "points"), [(0, 1, 10), (1990, 2020, 10), (0, 2, 120)])
def test_smoother_matches_refitting(low, high, points):
    x, t = np.linspace(low, high, points), np.random.default_rng(3).normal(size=points)
    smoother, grid = polynomial_smoother(x, 9), np.linspace(low, high, 7)
    errors = smoother.rms_by_degree(t[:, None], grid, np.ones((7, 1)))[:, 0]
    misses = [fit_polynomial(x, t, degree).predict(grid) - 1 for degree in range(10)]
    np.testing.assert_allclose(errors, np.sqrt(np.mean(np.square(misses), axis=1)), atol=1e-11)
    for penalty in np.exp([-30.0, -18.0, 0.0]):
        predicted = smoother.response(grid, penalty) @ smoother.Q.T @ t
        np.testing.assert_allclose(
            predicted, fit_polynomial(x, t, 9, penalty).predict(grid), atol=1e-11
        )


def left_out_error(x, t, degree, penalty):
    misses = [
        oracles.curve(
            oracles.polynomial(np.delete(x, n), np.delete(t, n), degree, penalty, 60), [x[n]]
        )
        - t[n]
        for n in range(len(x))
    ]
    return np.mean(np.square(misses))


def left_out_by_shortcut(degree, penalty):
    return np.mean(Polynomials(BISHOP_X, BISHOP_T).left_out(degree, penalty) ** 2)


def test_leave_one_out_matches_leaving_out():
    fits = [*((9, each) for each in np.exp([-30.0, -10.0, 0.0])), *((m, 0) for m in range(9))]
    for fit in fits:
        expected = left_out_error(BISHOP_X, BISHOP_T, *fit)
        assert left_out_by_shortcut(*fit) == pytest.approx(expected, rel=1e-9)
    assert left_out_by_shortcut(9, 0) == np.inf


def test_no_penalty_given_takes_the_lowest_leave_one_out_error():
    best = min(np.exp(LN_PENALTIES), key=lambda penalty: left_out_by_shortcut(9, penalty))
    assert fit_polynomial(BISHOP_X, BISHOP_T, 9, None).penalty == best


@pytest.mark.parametrize(("degree", "message"), [(-1, "whole"), (1.5, "whole")])
def test_impossible_degrees_are_named(degree, message):
    with pytest.raises(LabError, match=message):
        fit_polynomial([0, 1, 2, 2], [1, 2, 3, 4], degree)


@pytest.mark.parametrize("start", [-2, 1990])
def test_more_weights_than_points_give_the_shortest_solution(start):
    x, t = start + np.array([0, 1, 2.5, 4, 4, 7]), np.array([1.0, -2, 0.5, 3, 4, 1])
    with pytest.warns(CollinearityWarning, match="shortest"):
        fit = fit_polynomial(x, t, 20)
    # The shortest solution is the limit of ridge as λ goes to 0.
    expected = oracles.polynomial(x, t, 20, 1e-60, digits=900)
    assert oracles.correct_digits(fit.coefficients, expected) >= 15
    np.testing.assert_allclose(fit.predict(x), [1, -2, 0.5, 3.5, 3.5, 1], atol=1e-12)
    np.testing.assert_allclose(fit.predict(x + 0.3), oracles.curve(expected, x + 0.3, 900))
