"""The command's numbers against high precision, scikit-learn and published answers."""

import json
from pathlib import Path

import mpmath
import numpy as np
import oracles
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from labreport.data.sample import Sample
from labreport.errors import LabError
from labreport.fits.splits import folds
from labreport.standalone.request import METHODS, Request


def sample(rows=60, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.normal([5, -2, 40], [1, 2, 10], size=(rows, 3))
    return X, X @ [2, -1, 0.1] + 0.3 * X[:, 0] ** 2 + rng.normal(size=rows)


def exact(X, y, degree):
    """Coefficients and standard errors from the normal equations, in 300 digits."""
    with mpmath.workdps(300):
        rows = [[mpmath.mpf(v) ** k for v in row for k in range(1, degree + 1)] for row in X]
        A, t = mpmath.matrix([[1, *row] for row in rows]), mpmath.matrix(y.tolist())
        inverse = (A.T * A) ** -1
        w = inverse * (A.T * t)
        variance = mpmath.norm(t - A * w) ** 2 / (A.rows - A.cols)
        errors = [mpmath.sqrt(variance * inverse[k, k]) for k in range(A.cols)]
        return np.array([[float(v) for v in w], [float(v) for v in errors]])


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    seed=st.integers(0, 1000),
    features=st.integers(1, 3),
    degree=st.integers(0, 4),
    offset=st.sampled_from([0, 2000, 1.7e9]),
)
def test_least_squares_is_right_far_from_zero(fit, save, seed, features, degree, offset):
    X, y = sample(30, seed)
    X = X[:, :features] + offset
    result = fit(save(*X.T, y), degree=degree)
    coefficients, errors = exact(X, y, degree)
    assert_allclose(result["coefficients"], coefficients, rtol=1e-9)
    assert_allclose(result["standard_errors"], errors, rtol=1e-9)


@pytest.mark.parametrize(
    ("method", "penalty", "peer"),
    [
        ("least-squares", None, LinearRegression()),
        ("ridge", 6.0, Ridge()),
        ("lasso", 6.0, Lasso(alpha=6 / 60, tol=1e-14, max_iter=100_000)),
    ],
)
def test_fits_and_scores_match_scikit_learn(fit, save, method, penalty, peer):
    X, y = sample()
    result = fit(save(*X.T, y), method=method, penalty=penalty, degree=2, seed=4)
    raw = np.column_stack([x**k for x in X.T for k in (1, 2)])

    def predictions(train, test):
        U = (X - X[train].min(axis=0)) / np.ptp(X[train], axis=0)
        design = np.column_stack([u**k for u in U.T for k in (1, 2)])
        if method == "ridge":
            peer.set_params(alpha=penalty * train.mean())
        model = make_pipeline(StandardScaler(), peer).fit(design[train], y[train])
        return model.predict(design[test])

    fitted, held_out = predictions(*np.ones((2, 60), bool)), np.empty(60)
    for train in folds(np.arange(60), 4) == 1:
        held_out[~train] = predictions(train, ~train)
    intercept, *slopes = result["coefficients"]
    assert result["terms"] == ["intercept", "a", "a^2", "b", "b^2", "c", "c^2"]
    assert result["penalty"] == penalty
    assert_allclose(intercept + raw @ slopes, fitted, rtol=1e-8)
    for prefix, predicted in (("", fitted), ("cv_", held_out)):
        error = np.mean((y - predicted) ** 2)
        assert result[prefix + "rmse"] == pytest.approx(np.sqrt(error), rel=1e-8)
        assert result[prefix + "r2"] == pytest.approx(1 - error / y.var(), rel=1e-8)


@pytest.mark.parametrize("method", METHODS)
def test_held_out_targets_reach_neither_the_fit_nor_its_tuning(method):
    X, y = sample(30)
    held = np.arange(30) % 5 == 0

    def predicted(targets):
        request, uses = Request(method), np.array([~held, held])
        return request.chosen_method.held_out(Sample(X, targets), request.basis, uses)[held]

    assert_allclose(predicted(y + 100 * held), predicted(y), rtol=1e-10)


def test_a_feature_seen_in_one_row_is_still_cross_validated(fit, save):
    x, rare = np.arange(10.0), np.arange(10) == 3
    result = fit(save(x, rare, 2 * x + 5 * rare))
    # Each row is predicted exactly, except the one whose effect of 5 no other row shows.
    assert result["cv_rmse"] == pytest.approx(np.sqrt(25 / 10))


def test_an_interpolating_fit_has_no_errors_and_no_validation(fit, save):
    result = fit(save([0, 1, 2], [1, 2, 5]), degree=2)
    assert result["coefficients"] == [1, 0, 1]
    assert result["standard_errors"] is result["cv_rmse"] is None


@pytest.mark.parametrize("method", METHODS)
def test_a_constant_target_has_no_r2(fit, save, method):
    result = fit(save(np.arange(12), np.full(12, 0.1)), method=method)
    assert result["coefficients"] == pytest.approx([0.1, 0], abs=1e-15)
    assert result["r2"] is result["cv_r2"] is None


def test_reference_files_give_their_recorded_answers(fit, reference):
    def column(name):
        return str(name + 1) if isinstance(name, int) else name

    for name, answer in json.loads((reference / "files/answers.json").read_bytes()).items():
        features = list(map(column, answer["x"]))
        file = reference / "files" / name
        result = fit(file, column(answer["y"]), features, degree=answer["degree"])
        expected = list(map(float, answer["coef_intercept_first"]))
        assert_allclose(result["coefficients"], expected, rtol=1e-13)
        assert result["r2"] == pytest.approx(float(answer["r2"]), rel=1e-13)
        assert result["rows_used"] == answer["rows_used"]


@pytest.mark.parametrize(
    ("name", "degree"),
    [("Norris", 1), ("Pontius", 2), ("Filip", 10), ("Longley", 1), ("Wampler5", 5)],
)
def test_nist_certified_values(fit, reference, tmp_path, name, degree):
    answer = json.loads((reference / "nist/answers.json").read_bytes())[name]
    lines = (reference / "nist" / answer["file"]).read_bytes().splitlines(keepends=True)
    (tmp_path / "data.txt").write_bytes(b"".join(lines[answer["first_data_line"] - 1 :]))
    result = fit(tmp_path / "data.txt", "1", degree=degree)
    assert result["rows_used"] == answer["n"]
    assert_allclose(result["coefficients"], list(map(float, answer["certified_coef"])), rtol=1e-11)
    assert_allclose(result["standard_errors"], list(map(float, answer["certified_sd"])), rtol=1e-11)


@pytest.mark.parametrize(("degree", "rmse"), [(9, 1.275312), (6, 1.317924)])
def test_one_far_x_is_neither_collinear_nor_mispredicted(fit, degree, rmse):
    file = Path(__file__).with_name("one-far-x.csv")
    result, (x, y) = fit(file, degree=degree), np.loadtxt(file, delimiter=",", skiprows=1).T
    assert round(result["rmse"], 6) == rmse
    assert_allclose(result["standard_errors"], exact(x[:, None], y, degree)[1], rtol=1e-9)
    held_out = np.empty(len(y))
    for train in folds(np.arange(len(y)), 0) == 1:
        weights = oracles.fraction_weights(x[train], y[train], degree)
        held_out[~train] = oracles.fraction_curve(weights, x[~train])
    assert result["cv_rmse"] == pytest.approx(np.sqrt(np.mean((held_out - y) ** 2)), rel=1e-9)


@pytest.mark.parametrize("method", METHODS)
def test_copies_of_noise_predict_nothing(fit, method):
    result = fit(Path(__file__).with_name("noise-four-times.csv"), method=method)
    assert result["cv_r2"] <= 0
    assert result["copies"] == 90


@pytest.mark.parametrize("method", ["ridge", "lasso"])
def test_a_sine_over_years_fits_as_well_as_one_over_0_to_1(fit, save, method):
    u = np.linspace(0, 1, 61)
    y = np.sin(2 * np.pi * u) + np.random.default_rng(0).normal(0, 0.1, 61)
    years, unit = (fit(save(x, y), degree=9, method=method) for x in (1950 + 60 * u, u))
    assert years["rmse"] == pytest.approx(unit["rmse"], rel=1e-6)
    assert years["rmse"] < 0.12


@pytest.mark.parametrize("method", METHODS)
def test_a_tiny_scale_changes_no_score(fit, save, method):
    X, y = sample()
    tiny, plain = (fit(save(*X.T * unit, y * unit), method=method) for unit in (1e-200, 1))
    assert [tiny["r2"], tiny["cv_r2"]] == pytest.approx([plain["r2"], plain["cv_r2"]], rel=1e-9)


def test_too_few_rows_names_the_column_that_dropped_them(fit, save):
    X, y = sample()
    X[2:, 1] = np.nan
    for method in METHODS:
        with pytest.raises(LabError, match="'b' lacks a value in 58 of 60 rows"):
            fit(save(*X.T, y), method=method)


def test_more_weights_than_rows_give_the_shortest_solution_and_say_so(fit, save):
    x, y = np.array([-1.0, -0.5, 0.25, 1]), np.array([1.0, 0, 2, 1])
    result = fit(save(x, y), degree=6)
    assert_allclose(result["coefficients"], np.linalg.pinv(np.vander(x, 7, increasing=True)) @ y)
    assert result["shortest"] and result["standard_errors"] is None
    assert "the shortest of many" in fit(save(x, y), degree=6, as_json=False)
    assert not fit(save(x, y), degree=3)["shortest"]


@pytest.mark.parametrize(("features", "degree"), [(1, 4), (3, 1), (2, 2)])
def test_prmls_ridge_penalises_every_raw_weight(fit, save, features, degree):
    X, y = sample(20)
    X = X[:, :features]
    design = np.column_stack([np.ones(20), *(x**k for x in X.T for k in range(1, degree + 1))])

    def weights(rows, penalty):
        return Ridge(penalty, fit_intercept=False, solver="svd").fit(design[rows], y[rows]).coef_

    def left_out(penalty):
        return sum(
            (design[n] @ weights(np.arange(20) != n, penalty) - y[n]) ** 2 for n in range(20)
        )

    result = fit(save(*X.T, y), method="ridge", ridge_form="prml", degree=degree)
    assert_allclose(result["coefficients"], weights(slice(None), result["penalty"]), rtol=1e-7)
    assert left_out(result["penalty"]) <= min(map(left_out, np.exp([-30.0, -4, -2, 0, 2, 5])))
