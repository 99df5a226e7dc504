"""Ridge regression in its usual form: standardised features and a free intercept."""

import numpy as np
from numpy.typing import ArrayLike

from labreport.fits.fit import Fit, first_lowest, row_blocks
from labreport.fits.inputs import Array, checked_penalty
from labreport.fits.least_squares import penalised_least_squares
from labreport.fits.scaling import Standardised, centred
from labreport.fits.spectrum import Spectrum, decomposed
from labreport.fits.splits import LITTLE_FREEDOM, MOST_REFITS, Splits, copies_of

LN_PENALTIES = np.arange(15.0, -20.5, -0.5)  # largest first, so that a tie takes the simpler fit
PENALTIES = np.exp(LN_PENALTIES)
ROUNDING = 1e-12  # of a leverage


def leave_one_out(spectrum: Spectrum, penalties: Array) -> Array:
    """Leave-one-out mean squared error at each penalty. The columns keep their scaling.

    Leaving out a row that stands c times divides its residual by 1 − c × leverage.
    """
    data, groups = spectrum.data, spectrum.data.rows.groups
    shares = 1 / copies_of(groups)
    interpolates = MOST_REFITS < len(groups) == len(spectrum.values) + 1
    least = 0 if interpolates else LITTLE_FREEDOM
    total, sure = _by_leverage(spectrum, penalties, data.Z, data.y, shares, least)
    if sure.all():
        return total / len(sure)
    doubtful = sorted(set(groups[~sure].tolist()))
    if len(doubtful) > MOST_REFITS:
        rest = data.Z[~sure], data.y[~sure], shares[~sure]
        total += _by_leverage(spectrum, penalties, *rest, 0)[0]
    else:
        total += sum(_refitted(data, groups == each, penalties) for each in doubtful)
    return total / len(sure)


def _by_leverage(
    spectrum: Spectrum, penalties: Array, Z: Array, y: Array, shares: Array, least: float
) -> tuple[Array, Array]:
    """The squared misses of the rows with more freedom than `least`, and which those are."""
    removed = penalties / (spectrum.values[:, None] ** 2 + penalties)
    removed_targets, to_U = removed * spectrum.targets[:, None], spectrum.axes / spectrum.values
    total, sure = np.zeros(len(penalties)), np.empty(len(y), dtype=bool)
    for rows in row_blocks(len(y), max(removed.shape)):
        U = Z[rows] @ to_U
        residual = y[rows] - U @ spectrum.targets
        outside = shares[rows] - (1 / len(spectrum.data.y) + np.vecdot(U, U))
        if not least:  # rounding must not stand in for a residual that is zero
            residual, outside = np.array([residual, outside]) * (outside > ROUNDING)
        misses, freedom = U @ removed_targets, (U * U) @ removed
        sure[rows] = freedom[:, penalties.argmin()] + outside > least
        misses += residual[:, None]
        freedom += np.where(sure[rows], outside, np.inf)[:, None]
        misses /= freedom
        total += shares[rows] ** 2 @ np.square(misses, out=misses)
    return total, sure


def _refitted(data: Standardised, held: Array, penalties: Array) -> Array:
    """The squared misses of rows that the fit passes through, where the shortcut has cancelled."""
    (X, mean), (y, level) = centred(data.rows.X[~held]), centred(data.y[~held])
    values, Vt, targets = decomposed(X / data.scale, y)
    weights = (values * targets / (values**2 + penalties[:, None])) @ Vt
    predicted = level + weights @ ((data.rows.X[held] - mean) / data.scale).T
    return np.asarray(np.sum((predicted - data.y[held]) ** 2, axis=1))


def penalties_by_splits(splits: Splits) -> list[float]:
    """Each data set's λ, chosen as the lasso's is, with each split standardised by itself."""
    errors = splits.errors(splits.training.ridge(splits.shared_out(PENALTIES)))
    pairs = zip(errors, splits.data, strict=True)
    return [float(PENALTIES[first_lowest(each, data.y)]) for each, data in pairs]


def fit_ridge(X: ArrayLike, y: ArrayLike, penalty: float | None = None) -> Fit:
    """Minimise ½‖y − w₀ − Zw‖² + (λ/2)‖w‖², where Z is X standardised.

    Without a penalty, λ is chosen by leave-one-out cross-validation.
    """
    if penalty is not None:
        return penalised_least_squares(X, y, checked_penalty(penalty))
    spectrum = Spectrum.of(Standardised.of(X, y, minimum_rows=3))
    errors = leave_one_out(spectrum, PENALTIES)
    return spectrum.fit(float(PENALTIES[first_lowest(errors, spectrum.data.y)]))
