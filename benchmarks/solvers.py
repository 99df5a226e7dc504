"""The Python functions against NumPy and scikit-learn."""

import numpy as np
from measure import Job
from numpy.testing import assert_allclose
from sklearn.datasets import load_diabetes
from sklearn.ensemble import BaggingRegressor
from sklearn.linear_model import LassoCV, LassoLarsCV, LinearRegression, RidgeCV, SGDRegressor
from sklearn.model_selection import KFold
from sklearn.preprocessing import scale

import labreport
from labreport.fits.ridge import LN_PENALTIES
from labreport.fits.smoother import polynomial_smoother

HELD_OUT = 2000


def linear(rows, features, correlation=0):
    """Standardised training features and targets, then held-out ones."""
    rng = np.random.default_rng(rows + features)
    X = rng.normal(size=(rows + HELD_OUT, features))
    for k in range(1, features if correlation else 0):
        X[:, k] = correlation * X[:, k - 1] + np.sqrt(1 - correlation**2) * X[:, k]
    X = (X - X[:rows].mean(axis=0)) / X[:rows].std(axis=0)
    y = X[:, :10] @ rng.normal(size=10) + 2 * rng.normal(size=len(X))
    return X[:rows], y[:rows], X[rows:], y[rows:]


def as_good(X, y):
    """Tuning draws its own folds, so agreement means a held-out error at most 5% higher."""

    def agree(ours, theirs):
        our_error, their_error = (np.sqrt(np.mean((f.predict(X) - y) ** 2)) for f in (ours, theirs))
        assert our_error <= 1.05 * their_error, (our_error, their_error)

    return agree


def same_predictions(X):
    return lambda ours, theirs: assert_allclose(ours.predict(X), theirs.predict(X), atol=1e-7)


def degrees(points, draws, target):
    x, grid = np.linspace(0, 1, points), (np.arange(100) + 0.5) / 100
    rng = np.random.default_rng(0)
    T, tests = rng.normal(size=(points, draws)), rng.normal(size=(len(grid), draws))

    def by_polyfit():
        misses = (np.vander(grid, m + 1) @ np.polyfit(x, T, m) - tests for m in range(10))
        return [np.sqrt(np.mean(each**2, axis=0)) for each in misses]

    return Job(
        f"Test errors of degrees 0–9, {points} points, {draws:,} draws",
        lambda: polynomial_smoother(x, 9).rms_by_degree(T, grid, tests),
        {"`polyfit`, 2-D y": by_polyfit},
        lambda ours, theirs: assert_allclose(ours, theirs, atol=1e-6),
        target,
    )


def least_squares(rows, features):
    X, y, X_test, _ = linear(rows, features)
    return Job(
        f"`fit_least_squares`, {rows:,}×{features}",
        lambda: labreport.fit_least_squares(X, y),
        {"`LinearRegression`": lambda: LinearRegression().fit(X, y)},
        same_predictions(X_test),
    )


def ridge(rows, features, target):
    X, y, X_test, _ = linear(rows, features)
    modes = ["auto", "svd"] + ["eigen"] * (rows <= 2000)
    return Job(
        f"`fit_ridge`, {rows:,}×{features}",
        lambda: labreport.fit_ridge(X, y),
        {
            f"`RidgeCV` {mode}": lambda mode=mode: RidgeCV(np.exp(LN_PENALTIES), gcv_mode=mode).fit(
                X, y
            )
            for mode in modes
        },
        same_predictions(X_test),
        target,
    )


def lasso(name, X, y, X_test, y_test, target):
    folds = KFold(10, shuffle=True, random_state=0)
    return Job(
        f"`fit_lasso`, {name}",
        lambda: labreport.fit_lasso(X, y),
        {
            f"`{peer.__name__}`": lambda peer=peer: peer(cv=folds).fit(X, y)
            for peer in (LassoCV, LassoLarsCV)
        },
        as_good(X_test, y_test),
        target,
    )


def early_stopping(rows, features, target):
    X, y, X_test, y_test = linear(rows, features)
    peer = BaggingRegressor(SGDRegressor(early_stopping=True), 100, random_state=0)
    return Job(
        f"`fit_early_stopping`, {rows:,}×{features}",
        lambda: labreport.fit_early_stopping(X, y),
        {"bagged `SGDRegressor`": lambda: peer.fit(X, y)},
        as_good(X_test, y_test),
        target,
    )


def polynomial(points, degree, target):
    rng = np.random.default_rng(0)
    x = rng.random(points)
    t = np.sin(2 * np.pi * x) + rng.normal(0, 0.3, points)
    return Job(
        f"`fit_polynomial`, M = {degree}, N = {points:,}",
        lambda: labreport.fit_polynomial(x, t, degree),
        {"`Polynomial.fit`": lambda: np.polynomial.Polynomial.fit(x, t, degree)},
        lambda ours, theirs: assert_allclose(ours.predict(x), theirs(x), atol=1e-9),
        target,
    )


def jobs():
    yield degrees(10, 1000, "5×")
    yield ridge(100, 10, "10×")
    yield ridge(100_000, 50, "5×")
    x, rng = np.linspace(0, 1, 100), np.random.default_rng(0)
    powers, (t, t_test) = (
        scale(np.vander(x, 10)[:, :-1]),
        np.sin(2 * np.pi * x) + rng.normal(0, 0.3, (2, 100)),
    )
    yield lasso("degree 9, N = 100", powers, t, powers, t_test, "2×")
    X, y = load_diabetes(return_X_y=True)
    yield lasso("diabetes", scale(X), y, scale(X), y, "2×")
    yield lasso("10,000×200", *linear(10_000, 200), "2×")
    yield early_stopping(442, 10, "30×")
    yield early_stopping(20_000, 200, "4×")
    yield polynomial(1_000_000, 9, "2×, a tenth of the memory")
    yield lasso("80×600", *linear(80, 600), "2×")
    yield lasso("100×3,000", *linear(100, 3000), "2×")
    # Sizes without a target, which were not tuned on.
    yield degrees(60, 4000, "")
    yield ridge(3000, 120, "")
    yield ridge(80, 600, "")
    yield lasso("2,500×60", *linear(2500, 60), "")
    yield lasso("50×1,500", *linear(50, 1500), "")
    yield lasso("150×400, correlated", *linear(150, 400, 0.8), "")
    yield lasso("60×5,000, correlated", *linear(60, 5000, 0.9), "")
    yield early_stopping(5000, 35, "")
    yield polynomial(150_000, 5, "")
    yield polynomial(500, 9, "")
    yield least_squares(300, 12)
    yield least_squares(60_000, 80)
