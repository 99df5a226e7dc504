"""Least squares for any number of features."""

import warnings
from dataclasses import replace
from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike

from labreport.fits.exact import gram, solve, working_digits
from labreport.fits.fit import Fit
from labreport.fits.inputs import Array
from labreport.fits.scaling import Standardised
from labreport.fits.spectrum import Spectrum

EXACT_VALUES = 200_000
EXACT_FEATURES = 50
DIGITS_LOST = 32  # columns independent in float64 have a condition number below 1e16, squared


class CollinearityWarning(UserWarning):
    """The data do not determine every coefficient."""


def fit_least_squares(X: ArrayLike, y: ArrayLike) -> Fit:
    """Minimise ½‖y − w₀ − Xw‖².

    Where many w do that, the result has the shortest standardised w, and `Fit.collinear` lists
    the columns concerned. With more rows than features, that also raises a warning.
    """
    fit = penalised_least_squares(X, y, 0.0)
    if fit.collinear and np.shape(y)[0] - fit.rows_dropped >= len(fit.coefficients):
        labels = fit.columns or range(len(fit.coefficients))
        names = ", ".join(repr(labels[column]) for column in fit.collinear)
        warnings.warn(
            f"Collinear or constant columns: {names}. Their coefficients are not unique, and the "
            "smallest are returned. Drop one of these columns, or use fit_ridge.",
            CollinearityWarning,
            stacklevel=2,
        )
    return replace(fit, penalty=None)


def penalised_least_squares(X: ArrayLike, y: ArrayLike, penalty: float) -> Fit:
    """Ridge on standardised features with a free intercept; least squares at penalty 0."""
    data = Standardised.of(X, y)
    spectrum = Spectrum.of(data)
    dependent = spectrum.dependent_columns()
    if dependent or data.Z.size > EXACT_VALUES or data.Z.shape[1] > EXACT_FEATURES:
        return replace(spectrum.fit(penalty), collinear=() if penalty else dependent)
    with working_digits(DIGITS_LOST):
        A, b = normal_equations(data.rows.X, data.rows.y)
        variances = A.diagonal() / len(data.y) - (A[0] / len(data.y)) ** 2
        w = solve(A + np.diag(Decimal(penalty) * variances), b).astype(float)
    fit = data.fit(w[1:] * data.scale / data.unit, penalty, code=(normal_equations, solve))
    return replace(fit, coefficients=w)


def normal_equations(X: Array, t: Array) -> tuple[Array, Array]:
    """A = ΦᵀΦ and b = Φᵀt."""
    Phi = np.column_stack([np.ones(len(t)), X])
    sums = gram(np.column_stack([Phi, t]))  # [Φ t]ᵀ[Φ t], in decimals without rounding
    return sums[:-1, :-1], sums[:-1, -1]
