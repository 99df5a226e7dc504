"""Ridge regression in its usual form: standardised features and a free intercept."""

import numpy as np
from numpy.typing import ArrayLike

from labreport.fits.fit import Fit, first_lowest, row_blocks
from labreport.fits.inputs import Array, Seed, checked_penalty
from labreport.fits.least_squares import penalised_least_squares
from labreport.fits.scaling import Standardised, centred
from labreport.fits.spectrum import Spectrum, decomposed
from labreport.fits.splits import LITTLE_FREEDOM, copies_of, cross_validation

LN_PENALTIES = np.arange(15.0, -20.5, -0.5)  # largest first, so that a tie takes the simpler fit
PENALTIES = np.exp(LN_PENALTIES)
ROUNDING = 1e-12  # of a leverage
MOST_REFITS = (
    25  # more rows than this are passed through by design, as with more features than rows
)


def leave_one_out(spectrum: Spectrum, penalties: Array) -> Array:
    """Leave-one-out mean squared error at each penalty. The columns keep their scaling.

    Leaving out a row that stands c times divides its residual by 1 − c × leverage.
    """
    data, groups = spectrum.data, spectrum.data.rows.groups
    removed = penalties / (spectrum.values[:, None] ** 2 + penalties)
    to_left_vectors, copies = spectrum.axes / spectrum.values, copies_of(groups)

    def squared_misses(rows: slice | Array, rounding: float = 0) -> tuple[Array, Array]:
        U = data.Z[rows] @ to_left_vectors
        outside = 1 / copies[rows] - 1 / len(data.y) - np.vecdot(U, U)
        real = np.abs(outside) >= rounding
        misses = U @ (removed * spectrum.targets[:, None])
        misses += ((data.y[rows] - U @ spectrum.targets) * real)[:, None]
        freedom = (U * U) @ removed + (outside * real)[:, None]
        np.divide(misses, freedom, out=misses, where=freedom > 0)
        sure = freedom[:, penalties.argmin()] > LITTLE_FREEDOM
        return np.square(misses, out=misses), sure

    squares, sure = np.zeros(len(penalties)), np.ones(len(data.y), dtype=bool)
    for rows in row_blocks(len(data.y), max(removed.shape)):
        block, sure[rows] = squared_misses(rows)
        squares += sure[rows] / copies[rows] ** 2 @ block
    doubtful = set(groups[~sure].tolist())
    if len(doubtful) > MOST_REFITS:
        return np.asarray(
            squares + copies[~sure] ** -2.0 @ squared_misses(~sure, ROUNDING)[0]
        ) / len(sure)
    squares += sum(_refitted(data, groups == group, penalties) for group in sorted(doubtful))
    return squares / len(sure)


def _refitted(data: Standardised, held: Array, penalties: Array) -> Array:
    """The squared misses of rows that the fit passes through, where the shortcut has cancelled."""
    (X, mean), (y, level) = centred(data.rows.X[~held]), centred(data.y[~held])
    values, Vt, targets = decomposed(X / data.scale, y)
    weights = (values * targets / (values**2 + penalties[:, None])) @ Vt
    predicted = level + weights @ ((data.rows.X[held] - mean) / data.scale).T
    return np.asarray(np.sum((predicted - data.y[held]) ** 2, axis=1))


def penalty_by_folds(data: Standardised, rng: Seed) -> float:
    """λ chosen as the lasso's is: on shuffled folds, each standardised by itself."""
    splits = cross_validation(data, rng)
    errors = splits.errors(splits.training.ridge(splits.shared_out(PENALTIES)))
    return float(PENALTIES[first_lowest(errors, data.y)])


def fit_ridge(X: ArrayLike, y: ArrayLike, penalty: float | None = None) -> Fit:
    """Minimise ½‖y − w₀ − Zw‖² + (λ/2)‖w‖², where Z is X standardised.

    Without a penalty, λ is chosen by leave-one-out cross-validation.
    """
    if penalty is not None:
        return penalised_least_squares(X, y, checked_penalty(penalty))
    spectrum = Spectrum.of(Standardised.of(X, y, minimum_rows=3))
    errors = leave_one_out(spectrum, PENALTIES)
    return spectrum.fit(float(PENALTIES[first_lowest(errors, spectrum.data.y)]))
