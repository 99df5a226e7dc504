import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from labreport.formula import Formula

X = np.array([0.25, 0.5, 2.0])


@pytest.mark.parametrize(
    ("typed", "meant", "tex"),
    [
        ("1/(1+25*x^2)", lambda x: 1 / (1 + 25 * x * x), r"\frac{1}{1 + 25 x^{2}}"),
        ("-x^2", lambda x: -(x * x), "-x^{2}"),
        ("2^-x^2", lambda x: 0.5 ** (x * x), "2^{-x^{2}}"),
        ("(x-1)*(2-x)", lambda x: (x - 1) * (2 - x), r"\left(x - 1\right) \left(2 - x\right)"),
        ("1-(x-2)", lambda x: 3 - x, r"1 - \left(x - 2\right)"),
        ("x*-2", lambda x: -2 * x, r"x \left(-2\right)"),
        ("Ｓin（2×π×X）", lambda x: math.sin(2 * math.pi * x), r"\sin\left(2 \pi x\right)"),
        ("x² − 1e-5*x*3", lambda x: x * x - 3e-5 * x, r"x^{2} - 1 \times 10^{-5} x \cdot 3"),
        ("sqrt(abs(ln(x)))", lambda x: abs(math.log(x)) ** 0.5, None),
        ("4", lambda x: 4, "4"),
    ],
)
def test_a_formula_means_what_it_would_on_paper(typed, meant, tex):
    np.testing.assert_allclose(Formula(typed)(X), list(map(meant, X)), atol=1e-15)
    assert Formula(typed).tex() == tex or tex is None


@pytest.mark.parametrize(
    "typed",
    ["x.real", "open('f')", "[x]", "x if x else 1", "'a'", "x == 1", "sin(x, 2)", "sin",
     "True", "1j", "x // 2", "", "1e999", "9" * 400],
)  # fmt: skip
def test_anything_else_is_refused(typed):
    assert Formula(typed).fault()


def test_a_tower_of_powers_costs_nothing():
    assert np.isinf(Formula("9^9^9^9")(X)).all()


@given(st.text("x12.e+-*/^() sinpq,_'", max_size=12))
def test_what_is_accepted_can_be_evaluated(typed):
    assert Formula(typed).fault() or Formula(typed)(X).shape == X.shape
