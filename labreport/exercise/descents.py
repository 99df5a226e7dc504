"""Trials of gradient descent and conjugate gradient, which are judged step by step."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from labreport.exercise.trials import (
    Case,
    Failure,
    Rng,
    Trial,
    first_miss,
    least_squares,
    regression,
    solved,
    with_one_answer,
)
from labreport.fits.inputs import Array

# A hundredth of the step 1 / (largest eigenvalue) comes this near, at these condition numbers.
ITERATIONS, CONDITION, NEAR = 1000, (1.8, 2.5), 0.03


def gradient_descent_trial(rng: Rng) -> Trial:
    Phi, t = regression(rng, 3, 2, CONDITION)
    large, tall = (1000 * Phi, t), regression(rng, 400, 2, CONDITION)
    cases = [
        solved((Phi, t, 0), np.zeros(2), 0, "start"),
        *(Case(arguments, 2) for arguments in ((Phi, t, 1), (Phi, t, 2), (*large, 1))),
        _exact_in_one_step(rng, ITERATIONS, NEAR),
        *(
            solved((*each, ITERATIONS), least_squares(*each), NEAR)
            for each in ((Phi, t), large, tall)
        ),
    ]

    def examine(answers: Sequence[Array]) -> Failure | None:
        start, first, second, first_on_large = answers[:4]
        step = _multiple(first, Phi.T @ t)
        if not cases[0].accepts(start):
            mistake = "one step more" if _multiple(start, Phi.T @ t) > 0 else "start"
            ignored = np.array_equal(start, first)
            return Failure(0, "iterations ignored" if ignored else mistake, cases[0].expected)
        if not step > 0:
            return Failure(1, {0: "one step fewer", -1: "uphill"}.get(np.sign(step), "direction"))
        if not _multiple(second - first, Phi.T @ (t - Phi @ first)) > 0:
            return Failure(2, "direction")
        if not (failure := first_miss(cases, answers)):
            return None
        case, weights = cases[failure.case], answers[failure.case]
        if abs(_multiple(first_on_large, 1000 * Phi.T @ t) / step - 1) < 1e-6:
            return failure._replace(mistake="fixed step")
        if np.isnan(weights).all() and case.hint == "zero over zero" and _is_stable(Phi, step):
            return failure
        features, targets, _ = case.arguments
        closer = np.linalg.norm(features @ weights - targets) < 0.999 * np.linalg.norm(targets)
        return failure._replace(mistake="short step" if closer else "long step")

    return Trial(cases, examine)


def conjugate_gradient_trial(rng: Rng) -> Trial:
    small, large = regression(rng, 4, 3, (5, 20)), regression(rng, 12, 5, (10, 50))
    problems = [*((*small, k) for k in range(4)), (*large, 3), (*large, 10)]
    cases = [solved(each, _best_in_reach(*each), 1e-4, "conjugate") for each in problems]
    cases[0] = solved(problems[0], np.zeros(3), 0, "start")
    cases.insert(4, _exact_in_one_step(rng, 3, 1e-4))
    mistakes: dict[str, Callable[..., Array]] = {
        "one step more": lambda Phi, t, k: _best_in_reach(Phi, t, k + 1),
        "one step fewer": lambda Phi, t, k: _best_in_reach(Phi, t, k - 1),
        "iterations ignored": lambda Phi, t, k: least_squares(Phi, t),
        "steepest descent": _steepest_descent,
    }
    return with_one_answer(cases, mistakes)


def _exact_in_one_step(rng: Rng, iterations: int, share: float) -> Case:
    """No rounding occurs, so a division by the vanished gradient shows for every seed."""
    t = rng.integers(1, 10, 4).astype(float)
    case = solved((np.ones((4, 1)), t, iterations), t.mean(keepdims=True), share)
    return replace(case, hint="zero over zero", raising="zero over zero")


def _multiple(vector: Array, of: Array) -> float:
    """The factor between parallel vectors, or NaN."""
    factor = float(vector @ of / (of @ of))
    parallel = np.linalg.norm(vector - factor * of) <= 1e-3 * np.linalg.norm(vector)
    return factor if parallel else np.nan


def _is_stable(Phi: Array, step: float) -> bool:
    """An exact line search never exceeds 1 / (smallest eigenvalue)."""
    return bool(step * np.linalg.eigvalsh(Phi.T @ Phi)[0] <= 1)


def _best_in_reach(Phi: Array, t: Array, iterations: int) -> Array:
    """Iterate k of conjugate gradient is the best w in the span of b, Ab, …, Aᵏ⁻¹b."""
    if iterations < 1:
        return np.zeros(Phi.shape[1])
    powers = range(min(iterations, Phi.shape[1]))
    span = [np.linalg.matrix_power(Phi.T @ Phi, power) @ Phi.T @ t for power in powers]
    basis = np.linalg.qr(np.transpose(span)).Q
    return np.asarray(basis @ least_squares(Phi @ basis, t))


def _steepest_descent(Phi: Array, t: Array, iterations: int) -> Array:
    w = np.zeros(Phi.shape[1])
    for _ in range(iterations):
        w = w + _best_in_reach(Phi, t - Phi @ w, 1)
    return w
