"""Trials of least squares, ridge and the lasso, which have one answer whatever the method."""

from collections.abc import Callable

import numpy as np

from labreport.exercise.trials import (
    Case,
    Rng,
    Trial,
    least_squares,
    regression,
    solved,
    with_one_answer,
)
from labreport.fits import fit_lasso, fit_polynomial
from labreport.fits.inputs import Array

MINIMISERS = ("least_squares", "ridge", "lasso")
SHAPES = ((3, 2), (5, 3), (20, 5))
TOLERANCE = 1e-3  # of the largest weight, which leaves room for an iterative method
LASSO_TOLERANCE = 5e-3  # of the largest weight without a penalty
LN_PENALTY = -18
Penalised = Callable[[Array, Array, float], Array]


def _lasso(Z: Array, t: Array, penalty: float) -> Array:
    return fit_lasso(Z, t, penalty).coefficients[1:]


def least_squares_trial(rng: Rng) -> Trial:
    problems = [regression(rng, *shape) for shape in SHAPES]
    mistakes: dict[str, Callable[..., Array]] = {
        "column by column": lambda Phi, t: Phi.T @ t / (Phi**2).sum(axis=0),
        "no inverse": lambda Phi, t: Phi.T @ Phi @ Phi.T @ t,
    }
    cases = [solved(each, least_squares(*each), TOLERANCE) for each in problems]
    return with_one_answer(cases, mistakes, _degree_nine(rng))


def ridge_trial(rng: Rng) -> Trial:
    problems = [(*regression(rng, *shape), _penalty(rng)) for shape in SHAPES]
    Phi, t, penalty = problems[-1]
    problems.insert(2, (Phi[:3], t[:3], penalty))  # more columns than rows

    def adding(matrix: Callable[[int], Array]) -> Penalised:
        return lambda Phi, t, penalty: least_squares(
            Phi.T @ Phi + penalty * matrix(Phi.shape[1]), Phi.T @ t
        )

    ridge = adding(np.eye)
    mistakes = _other_penalties(ridge) | {
        "every entry": adding(lambda size: np.ones((size, size))),
        "free intercept": adding(lambda size: np.diag(np.arange(size) > 0)),
        "subtracted penalty": adding(lambda size: -np.eye(size)),
    }
    cases = [solved(each, ridge(*each), TOLERANCE) for each in problems]
    return with_one_answer(cases, mistakes, _degree_nine(rng, float(np.exp(LN_PENALTY))))


def lasso_trial(rng: Rng) -> Trial:
    def shrunk(w: Array, by: float) -> Array:
        return np.asarray(np.sign(w) * np.maximum(abs(w) - by, 0))

    line, slope = np.array([[-1.0], [-1], [1], [1]]), rng.integers(20, 40) / 10
    problems = [(line, sign * slope * line[:, 0], _penalty(rng)) for sign in (1, -1)]
    for shape, shares in ((6, 2), [0.2]), ((30, 5), [0.05, 0.5, 1.2]):
        Z, t = _correlated(rng, *shape)
        problems += [(Z, t, round(share * float(abs(Z.T @ t).max()), 1)) for share in shares]
    mistakes = _other_penalties(_lasso) | {
        "ridge instead": lambda Z, t, p: least_squares(Z.T @ Z + p * np.eye(Z.shape[1]), Z.T @ t),
        "shrunk once": lambda Z, t, p: shrunk(least_squares(Z, t), p / len(t)),
    }
    cases = []
    for k, (Z, t, penalty) in enumerate(problems):
        tolerance = LASSO_TOLERANCE * abs(least_squares(Z, t)).max()
        hint = ("threshold", "negative weights", "unconverged")[min(k, 2)]
        cases.append(Case((Z, t, penalty), Z.shape[1], _lasso(Z, t, penalty), tolerance, hint))
    return with_one_answer(cases, mistakes)


def excess(function: str, w: Array, Phi: Array, t: Array, penalty: float = 0) -> float:
    """How far the objective at w lies above its minimum, as a share of its value at zero."""

    def objective(w: Array) -> float:
        size = abs(w).sum() if function == "lasso" else w @ w / 2
        return float(np.sum((Phi @ w - t) ** 2) / 2 + penalty * size)

    if function == "lasso":
        best = _lasso(Phi, t, penalty)
    else:
        rows = np.vstack([Phi, np.sqrt(penalty) * np.eye(len(w))])
        best = least_squares(rows, np.append(t, np.zeros(len(w))))
    return (objective(w) - objective(best)) / (objective(0 * w) or 1)


def _penalty(rng: Rng) -> float:
    return float(rng.integers(25, 38) / 10)  # clear of 1 and 2, where mistakes would coincide


def _correlated(rng: Rng, rows: int, columns: int) -> tuple[Array, Array]:
    """Standardised columns that are alike enough for one pass over them to fall short."""
    while True:
        X = rng.normal(size=(rows, columns)) + rng.normal(size=(rows, 1))
        Z = (X - X.mean(axis=0)) / X.std(axis=0)
        if 4 < np.linalg.cond(Z.T @ Z) < 12:
            t = Z @ (rng.uniform(1, 3, columns) * np.resize([1, 1, -1, 0], columns))
            t += rng.normal(0, 0.3, rows)
            return Z, t - t.mean()


def _other_penalties(solver: Penalised) -> dict[str, Penalised]:
    def using(changed: Callable[[float, int], float]) -> Penalised:
        return lambda Phi, t, penalty: solver(Phi, t, changed(penalty, len(t)))

    return {
        "half penalty": using(lambda penalty, rows: penalty / 2),
        "double penalty": using(lambda penalty, rows: penalty * 2),
        "penalty times rows": using(lambda penalty, rows: penalty * rows),
        "penalty over rows": using(lambda penalty, rows: penalty / rows),
        "squared penalty": using(lambda penalty, rows: penalty**2),
        "exponential penalty": using(lambda penalty, rows: np.exp(min(penalty, 100))),
        "no penalty": using(lambda penalty, rows: 0),
    }


def _degree_nine(rng: Rng, *penalty: float) -> Case:
    x = np.arange(10) / 9
    t = (np.sin(2 * np.pi * x) + rng.normal(0, 0.3, 10)).round(6)
    exact = fit_polynomial(x, t, 9, *penalty).coefficients
    return Case((np.vander(x, increasing=True), t, *penalty), 10, exact)
