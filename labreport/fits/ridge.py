"""Ridge regression in its usual form: standardised features and a free intercept."""

import numpy as np
from numpy.typing import ArrayLike

from labreport.fits.fit import Array, Fit, checked_penalty, first_lowest, row_blocks
from labreport.fits.least_squares import penalised_least_squares
from labreport.fits.scaling import Standardised
from labreport.fits.spectrum import Spectrum

LN_PENALTIES = np.arange(15.0, -20.5, -0.5)  # largest first, so that a tie takes the simpler fit
PENALTIES = np.exp(LN_PENALTIES)


def leave_one_out(spectrum: Spectrum, penalties: Array) -> Array:
    """Leave-one-out mean squared error at each penalty, without refitting.

    Leaving a row out divides its residual by 1 − leverage. The columns keep their scaling.
    """
    Z, y = spectrum.data.Z, spectrum.data.y
    removed = penalties / (spectrum.values[:, None] ** 2 + penalties)
    removed_targets = removed * spectrum.targets[:, None]
    to_left_vectors = spectrum.axes / spectrum.values
    # An interpolating fit leaves nothing outside U, and rounding must not stand in for it.
    outside = len(spectrum.values) < len(y) - 1
    squares = np.zeros(len(penalties))
    for rows in row_blocks(len(y), max(len(spectrum.values), len(penalties))):
        U = Z[rows] @ to_left_vectors
        residual = U @ removed_targets
        freedom = (U * U) @ removed
        if outside:
            residual += (y[rows] - U @ spectrum.targets)[:, None]
            freedom += (1 - 1 / len(y) - np.vecdot(U, U))[:, None]
        residual /= freedom
        squares += np.einsum("ij,ij->j", residual, residual)
    return squares / len(y)


def fit_ridge(X: ArrayLike, y: ArrayLike, penalty: float | None = None) -> Fit:
    """Minimise ½‖y − w₀ − Zw‖² + (λ/2)‖w‖², where Z is X standardised.

    Without a penalty, λ is chosen by leave-one-out cross-validation.
    """
    if penalty is not None:
        return penalised_least_squares(X, y, checked_penalty(penalty))
    spectrum = Spectrum.of(Standardised.of(X, y, minimum_rows=3))
    errors = leave_one_out(spectrum, PENALTIES)
    chosen = float(PENALTIES[first_lowest(errors, errors[0])])
    return spectrum.data.fit(spectrum.weights(chosen), chosen)
