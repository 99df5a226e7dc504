import json

import numpy as np
import oracles
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import LassoLars

from labreport import fit_lasso
from labreport.fits.lasso import lasso, search_lasso
from labreport.fits.scaling import Standardised
from labreport.fits.splits import cross_validation, folds


def searched(X, y, seed):
    return search_lasso(cross_validation([Standardised.of(X, y)], [seed]))[0]


def design(kind, rng):
    rows = int(rng.integers(5, 60))
    if kind.startswith("degree"):
        x = np.linspace(0, 1, rng.choice([5, 10, 15, 100]))
        X = np.vander(x, int(kind[7:]) + 1, increasing=True)[:, 1:]
        return X, np.sin(2 * np.pi * x) + rng.normal(0, rng.choice([0, 0.3]), len(x))
    if kind == "binary":
        X = rng.integers(2, size=(rows // 3 + 3, rng.integers(2, 30))).astype(float)
        return X, rng.permutation(len(X)) % 3.0
    X = rng.normal(size=(rows, rows * 3 if kind == "wide" else 8))
    if kind == "duplicates":
        X[:, 3], X[:, 5], X[:, 6] = X[:, 0], -3 * X[:, 0], X[:, 1] + X[:, 2]
    if kind == "constant":
        X[:, [0, 4]] = 0.1
    return X, X[:, :3].sum(axis=1) + rng.normal(size=rows)


def optimality_gap(Z, y, weights, penalty):
    correlation = Z.T @ (y - y.mean() - Z @ weights)
    active = weights != 0
    gaps = np.where(
        active, np.abs(correlation - penalty * np.sign(weights)), np.abs(correlation) - penalty
    )
    return gaps.max() / penalty


@pytest.mark.parametrize(
    "kind", ["degree 9", "degree 20", "duplicates", "binary", "constant", "wide"]
)
@settings(max_examples=25)
@given(seed=st.integers(0, 10**6))
def test_optimality_conditions_hold_along_the_path(kind, seed):
    X, y = design(kind, np.random.default_rng(seed))
    Z, scale = oracles.standardised(X)
    search = searched(X, y, seed)
    for penalty, weights in zip(
        search.penalties, search.path.at(search.penalties[None])[0], strict=True
    ):
        assert optimality_gap(Z, y, weights, penalty) <= 1e-7
    # The function that the report lists finds the same fit as the batched path.
    for penalty in search.penalties[::16]:
        listed = lasso(Z, y - y.mean(), penalty)
        assert optimality_gap(Z, y, listed, penalty) <= 2e-7
        on_path = search.path.at(np.array([[penalty]]))[0, 0]
        np.testing.assert_allclose(Z @ listed, Z @ on_path, atol=1e-6)
    smallest = search.penalties[-1]
    assert (
        optimality_gap(Z, y, fit_lasso(X, y, smallest).coefficients[1:] * scale, smallest) <= 1e-7
    )


def test_entry_order_on_diabetes(reference):
    table = np.loadtxt(reference / "esl/diabetes.csv", delimiter=",", skiprows=1)
    published = json.loads((reference / "esl/answers.json").read_text("utf-8"))["diabetes"]
    path = searched(table[:, :-1], table[:, -1], 0).path
    [between] = path.at((path.penalties[:, 1:] + path.penalties[:, :-1]) / 2) != 0
    changes = np.diff(between.astype(int), axis=0, prepend=0)
    moves = [int(changes[k, j] * (j + 1)) for k, j in zip(*np.nonzero(changes), strict=True)]
    assert moves == published["published_R_lars_moves"]


@pytest.mark.parametrize("far", [0, 1e12])
@pytest.mark.parametrize("shape", [(43, 6), (21, 30)])
def test_cross_validation_shuffles_and_scales_inside_each_fold(shape, far):
    rng = np.random.default_rng(4)
    X = rng.lognormal(size=shape)
    X[7, 1] += far  # the fold without this row sees a column that is otherwise all but constant
    y = X[:, 0] + rng.normal(size=len(X))
    search = searched(X, y, 5)
    uses = folds(np.arange(len(y)), 5).astype(bool)
    assert (np.diff(uses.argmin(axis=0)) < 0).sum() > 4
    for k in (3, 15, 30):
        squares = 0
        for train in uses:
            Z = (X - X[train].mean(axis=0)) / X[train].std(axis=0)
            model = LassoLars(alpha=search.penalties[k] / len(y)).fit(Z[train], y[train])
            squares += np.sum((model.predict(Z[~train]) - y[~train]) ** 2)
        assert search.errors[k] == pytest.approx(squares / len(y), rel=1e-8)
    assert fit_lasso(X, y, rng=5).penalty == search.penalties[search.errors.argmin()]


@pytest.mark.parametrize("shape", [(30, 12), (15, 40)])
def test_rounding_does_not_choose_between_columns_that_are_copies_in_one_fold(shape):
    rng = np.random.default_rng(0)
    for _ in range(5):
        X, y = 1.0 * (rng.random(shape) < 0.07), rng.normal(size=shape[0])
        in_other_units = X * rng.uniform(1, 9, shape[1]) + 0.1
        errors = [searched(each, y, 0).errors for each in (X, in_other_units)]
        np.testing.assert_allclose(*errors, rtol=1e-7)


def test_a_large_penalty_keeps_nothing():
    assert fit_lasso([1, 2, 3], [1, 2, 6], 100).coefficients.tolist() == [3, 0]
