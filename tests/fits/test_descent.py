from itertools import islice

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from labreport.fits.descent import conjugate_gradient, gradient, gradient_descent


def problem(seed):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(30, 4)), rng.normal(size=30), rng.normal(size=4)


@given(st.integers(0, 1000))
def test_gradient_matches_finite_differences(seed):
    design, t, w = problem(seed)

    def error(weights):
        return np.sum((design @ weights - t) ** 2) / 2

    differences = [(error(w + nudge) - error(w - nudge)) / 2e-5 for nudge in 1e-5 * np.eye(4)]
    np.testing.assert_allclose(gradient(design.T @ design, design.T @ t, w), differences, atol=1e-7)


@given(st.integers(0, 1000))
def test_both_methods_reach_the_closed_form(seed):
    design, t, _ = problem(seed)
    A, b, best = design.T @ design, design.T @ t, np.linalg.lstsq(design, t)[0]
    np.testing.assert_allclose(list(islice(conjugate_gradient(A, b), 5))[4], best, atol=1e-12)
    slow = list(islice(gradient_descent(A, b, 1 / np.linalg.norm(A, 2)), 400))
    np.testing.assert_allclose(slow[-1], best, atol=1e-10)
