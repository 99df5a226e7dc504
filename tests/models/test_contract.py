"""What every method promises in every basis, a basis of the user's own included."""

from dataclasses import dataclass

import numpy as np
import pytest
from numpy.testing import assert_allclose

from labreport.data.sample import Sample
from labreport.fits.lasso import lasso
from labreport.fits.splits import folds
from labreport.models.basis import Basis, Features, Powers
from labreport.models.least_squares import LeastSquares
from labreport.models.methods import EarlyStopping, Lasso, Method, Ridge


@dataclass(frozen=True)
class Waves(Basis):
    def on(self, x):
        return Features(lambda x: np.column_stack([np.sin(x), np.cos(x)]))


METHODS = [LeastSquares(), Ridge(), Ridge(2.0), Ridge(folds=1), Lasso(), Lasso(solver=lasso)]
CASES = {
    "columns": (Basis(), 3, lambda x: x),
    "powers": (Powers(3), 1, lambda x: np.vander(x, 4, increasing=True)[:, 1:]),
    "powers of two": (Powers(2), 2, lambda x: x[:, [0, 0, 1, 1]] ** [1, 2, 1, 2]),
    "waves": (Waves(), 1, lambda x: np.column_stack([np.sin(x), np.cos(x)])),
}


def sample(inputs):
    rng = np.random.default_rng(inputs)
    x = rng.uniform(2, 5, (40, inputs))
    return Sample(x.squeeze(), np.sin(x).sum(axis=1) + rng.normal(0, 0.1, 40))


@pytest.mark.parametrize("method", [*METHODS, EarlyStopping()], ids=repr)
@pytest.mark.parametrize("case", CASES)
def test_the_weights_are_in_the_datas_units_and_beat_a_constant(method, case):
    basis, inputs, features = CASES[case]
    train = sample(inputs)
    fit, new = method.fit(train, basis), train.x + 0.1
    assert_allclose(fit.predict(new), fit.coefficients[0] + features(new) @ fit.coefficients[1:])
    assert train.error(fit) < train.t.std() / 2


@pytest.mark.parametrize("case", CASES)
def test_the_shortcut_of_least_squares_equals_refitting(case):
    basis, inputs, _ = CASES[case]
    arguments = sample(inputs), basis, folds(np.arange(40), 0)
    assert_allclose(
        LeastSquares().held_out(*arguments), Method.held_out(LeastSquares(), *arguments)
    )


def test_the_two_forms_of_ridge():
    train = sample(1)
    design = np.vander(train.x, 3, increasing=True)
    expected = np.linalg.solve(design.T @ design + 2 * np.eye(3), design.T @ train.t)
    assert_allclose(Ridge(2.0, standardised=False).fit(train, Powers(2)).coefficients, expected)
    assert_allclose(Ridge(1e15).fit(train, Powers(2)).predict(train.x), train.t.mean())
