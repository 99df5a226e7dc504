"""What every method promises in every basis, a basis of the user's own included."""

import re
from dataclasses import dataclass, replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.preprocessing import PolynomialFeatures

from labreport.data.sample import Sample
from labreport.fits.lasso import lasso
from labreport.fits.splits import folds
from labreport.models.basis import Basis, Fourier, Gaussian, Powers
from labreport.models.features import Features
from labreport.models.least_squares import LeastSquares
from labreport.models.methods import EarlyStopping, Lasso, Method, Ridge


@dataclass(frozen=True)
class Waves(Basis):
    def on(self, x):
        return Features(lambda x: np.column_stack([np.sin(x), np.cos(x)]))


METHODS = [
    LeastSquares(),
    Ridge(),
    Ridge(2.0),
    Ridge(held=1),
    Ridge(standardised=False),
    Lasso(),
    Lasso(solver=lasso),
]
CASES = {
    "columns": (Basis(), 3, lambda x: x),
    "powers": (Powers(3), 1, lambda x: np.vander(x, 4, increasing=True)[:, 1:]),
    "powers of two": (Powers(2), 2, lambda x: x[:, [0, 0, 1, 1]] ** [1, 2, 1, 2]),
    "interactions": (Powers(2, True), 2, lambda x: PolynomialFeatures(2).fit_transform(x)[:, 1:]),
    "gaussian": (Gaussian(4), 1, lambda x: np.exp(-((3 * unit(x) - np.arange(4)) ** 2) / 2)),
    "fourier": (Fourier(3), 1, lambda x: np.cos(np.pi * unit(x) * [1, 2, 3])),
    "waves": (Waves(), 1, lambda x: np.column_stack([np.sin(x), np.cos(x)])),
}


def unit(x):
    return (x[:, None] - sample(1).x.min()) / np.ptp(sample(1).x)


def label(method):
    """Without addresses, which differ between the test processes."""
    return re.sub(r" at 0x\w+", "", repr(method))


def sample(inputs):
    rng = np.random.default_rng(inputs)
    x = rng.uniform(2, 5, (40, inputs))
    return Sample(x.squeeze(), np.sin(x).sum(axis=1) + rng.normal(0, 0.1, 40))


@pytest.mark.parametrize("method", [*METHODS, EarlyStopping()], ids=label)
@pytest.mark.parametrize("case", CASES)
def test_the_weights_are_in_the_datas_units_and_beat_a_constant(method, case):
    basis, inputs, features = CASES[case]
    train = sample(inputs)
    fit, new = method.fit(train, basis), train.x + 0.1
    assert_allclose(fit.predict(new), fit.coefficients[0] + features(new) @ fit.coefficients[1:])
    assert train.error(fit) < train.t.std() / 2


@pytest.mark.parametrize("case", ["columns", "powers", "powers of two", "interactions", "waves"])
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


@pytest.mark.parametrize("rows", [4, 14])
@pytest.mark.parametrize("case", CASES)
def test_raw_fits_against_plain_linear_algebra(case, rows):
    basis, inputs, features = CASES[case]
    whole = sample(inputs)
    ends = np.unique([*whole.x.argsort(axis=0)[[0, -1]].ravel(), *range(40)], return_index=True)
    train = whole.take(ends[0][ends[1].argsort()][:rows])
    design = np.column_stack([np.ones(rows), features(train.x)])

    def weights(kept):
        return np.linalg.solve(
            design[kept].T @ design[kept] + 0.01 * np.eye(design.shape[1]),
            design[kept].T @ train.t[kept],
        )

    fits = basis.raw_fits(train)
    assert_allclose(fits.fit(0.01).coefficients, weights(slice(None)), atol=1e-8)
    assert_allclose(fits.fit(0.0).coefficients, np.linalg.pinv(design) @ train.t, atol=1e-7)
    misses = [train.t[n] - design[n] @ weights(np.arange(rows) != n) for n in range(rows)]
    assert_allclose(fits.left_out(0.01), misses, atol=1e-7)


@pytest.mark.parametrize("standardised", [True, False])
@pytest.mark.parametrize("case", ["powers", "gaussian"])
def test_ridges_variance_is_that_of_its_response_to_each_target(case, standardised):
    basis, train, x = CASES[case][0], sample(1), np.linspace(2, 5, 7)
    method = Ridge(0.5, standardised=standardised)
    responses = [method.fit(Sample(train.x, unit), basis).predict(x) for unit in np.eye(40)]
    assert_allclose(
        method.spreads(train, basis, np.array([0.5]), x), np.sum(np.square(responses)) / 7
    )


@pytest.mark.parametrize("method", [Ridge(), Ridge(standardised=False), Lasso()], ids=label)
def test_a_validation_set_chooses_the_penalty(method):
    train, held, basis = sample(1).take(slice(12)), sample(1).take(slice(12, 40)), Powers(8)
    chosen = replace(method, held=held).fit(train, basis)
    if isinstance(method, Lasso):
        tried = method.search(train, basis).penalties
    else:
        tried = np.exp(method.ln_penalties)
    errors = [held.error(replace(method, penalty=each).fit(train, basis)) for each in tried]
    assert held.error(chosen) == pytest.approx(min(errors), rel=1e-6)
    flipped = replace(method, held=Sample(held.x, -held.t)).fit(train, basis)
    assert flipped.penalty > chosen.penalty
