"""What every solver promises."""

import dataclasses
import pickle

import numpy as np
import pytest

from labreport import fit_early_stopping, fit_lasso, fit_least_squares, fit_ridge
from labreport.errors import LabError

pytestmark = pytest.mark.parametrize(
    "solver", [fit_least_squares, fit_ridge, fit_lasso, fit_early_stopping]
)


def sample(rows=60, features=4):
    rng = np.random.default_rng(0)
    X = rng.normal(5, 2, (rows, features))
    return X, 3 + X[:, 0] - 2 * X[:, -1] + rng.normal(0, 0.1, rows)


@pytest.mark.parametrize("shape", [(60, 1), (60, 4), (12, 40), (3000, 8)])
def test_coefficients_give_the_predictions(solver, shape):
    X, y = sample(*shape)
    fit = solver(X, y)
    np.testing.assert_allclose(
        fit.predict(X), fit.coefficients[0] + X @ fit.coefficients[1:], atol=1e-9
    )
    assert np.std(fit.predict(X) - y) < np.std(y)


def test_fit_is_frozen_repeatable_and_leaves_its_input_alone(solver):
    X, y = sample()
    fit = solver(X, y)
    with pytest.raises(dataclasses.FrozenInstanceError):
        fit.penalty = 1
    with pytest.raises(ValueError, match="read-only"):
        fit.coefficients[0] = 1
    np.testing.assert_array_equal(X, sample()[0])
    np.testing.assert_array_equal(
        pickle.loads(pickle.dumps(fit)).predict(X), solver(X, y).predict(X)
    )


def test_units_do_not_matter(solver):
    X, y = sample()
    other = X * [1e6, 1, 1e-6, 1] + [0, 1e4, 0, 0]
    np.testing.assert_allclose(
        solver(other, y * 1e-8).predict(other) * 1e8, solver(X, y).predict(X), atol=1e-8
    )


def test_rows_with_nan_are_dropped_and_counted(solver):
    X, y = sample()
    clean = solver(X[2:], y[2:])
    X[0, 1] = y[1] = np.nan
    fit = solver(X, y)
    assert fit.rows_dropped == 2
    np.testing.assert_array_equal(fit.coefficients, clean.coefficients)


@pytest.mark.filterwarnings("ignore::labreport.fits.CollinearityWarning")
def test_constants_get_weight_zero(solver):
    X, y = sample()
    X[:, 1] = 0.1
    assert solver(X, y).coefficients[2] == 0
    assert solver(X, np.full(60, 0.7)).coefficients.tolist() == [0.7, 0, 0, 0, 0]
    assert solver(X[:, 1], y).coefficients[1] == 0


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([[1], [2]], [1, 2, 3], "shape"),
        ([], [], "at least"),
        ([1, 2, np.inf, 4, 5], [1, 2, 3, 4, 5], "infinite"),
        (["a", "b"], [1, 2], "numbers"),
    ],
)
def test_bad_input_is_named(solver, X, y, message):
    with pytest.raises(LabError, match=message):
        solver(X, y)
