"""Least squares with standard errors."""

from collections.abc import Callable
from functools import partial

import numpy as np

from labreport.data.reading import Measurements
from labreport.errors import LabError
from labreport.fits import fit_least_squares, fit_polynomial
from labreport.fits.fit import Array
from labreport.fits.least_squares import penalised_least_squares
from labreport.fits.scaling import Standardised
from labreport.fits.spectrum import Spectrum
from labreport.fitting.basis import Basis
from labreport.fitting.model import Model

DETERMINED = 1e-6  # With less of some direction left in its training rows, a fold is refitted.


def fit_mean(y: Array) -> Model:
    """Degree 0, where no method has a weight to shrink."""
    fit = fit_polynomial(np.zeros(len(y)), y, 0)
    return Model(
        fit.coefficients,
        lambda X: np.full(len(X), fit.coefficients[0]),
        lambda held: np.full(held.sum(), y[~held].mean()),
        np.array([y.std(ddof=1) / np.sqrt(len(y))]) if len(y) > 1 else None,
    )


def fit_ordinary(data: Measurements, degree: int) -> Model:
    X, y, count = data.X, data.y, 1 + degree * len(data.features)
    if len(y) < count:
        raise LabError(
            f"Least squares needs a row for each of its {count} coefficients and has {len(y)}. "
            "Use fewer features, a lower --degree, or --method ridge."
        )
    spectrum = _independent(data, X, 1)
    predict: Callable[[Array], Array]
    if degree == 1:
        fit, design = fit_least_squares(X, y), X
        coefficients, predict, root = fit.coefficients, fit.predict, _covariance_root(spectrum)
    else:
        basis = Basis.covering(X, degree)
        design = basis.design(X)
        spectrum = _independent(data, design, degree)
        coefficients, predict = _curves(X, y, basis, design)
        root = basis.to_powers(_covariance_root(spectrum))
    residuals, errors = y - predict(X), None
    if len(y) > count:
        errors = np.sqrt(residuals @ residuals / (len(y) - count)) * np.hypot.reduce(root, axis=1)
    if not np.isfinite([coefficients, coefficients if errors is None else errors]).all():
        raise LabError(
            "The coefficients are too large to hold. Rescale the data or lower --degree."
        )
    held_out = partial(_held_out, design, y, residuals, _orthonormal(spectrum))
    return Model(coefficients, predict, held_out, errors)


def _curves(
    X: Array, y: Array, basis: Basis, design: Array
) -> tuple[Array, Callable[[Array], Array]]:
    """The coefficients of the raw powers, and a prediction that does not go through them."""
    if len(basis.parts) == 1:
        fit = fit_polynomial(X, y, basis.parts[0].degree)
        return fit.coefficients, fit.predict
    fit = fit_least_squares(design, y)
    return basis.to_powers(fit.coefficients), lambda rows: fit.predict(basis.design(rows))


def _independent(data: Measurements, design: Array, degree: int) -> Spectrum:
    """The design's spectrum, provided that the data determine every coefficient."""
    spectrum = Spectrum.of(Standardised.of(design, data.y))
    involved = sorted({column // degree for column in spectrum.dependent_columns()})
    if not involved:
        return spectrum
    for feature in involved:
        if (distinct := len(np.unique(data.X[:, feature]))) <= degree:
            raise LabError(
                f"Column '{data.features[feature]}' has only {distinct} different values, too few "
                f"for degree {degree}. Lower --degree, leave the column out, or use --method ridge."
            )
    names = ", ".join(f"'{data.features[feature]}'" for feature in involved)
    if degree == 1:
        raise LabError(
            f"Columns {names} are collinear: one follows from the others, so least squares has no "
            "single answer. Leave one out with --features, or use --method ridge."
        )
    raise LabError(
        f"The powers of {names} up to {degree} are collinear, so least squares has no single "
        "answer. Lower --degree, leave a column out, or use --method ridge."
    )


def _covariance_root(spectrum: Spectrum) -> Array:
    """L, where σ²LLᵀ is the covariance of the intercept and the design's weights."""
    data = spectrum.data
    slopes = spectrum.axes / spectrum.values / data.scale[:, None]
    level = np.eye(len(slopes) + 1, 1) / np.sqrt(len(data.y))
    return np.hstack([level, np.vstack([-data.mean @ slopes, slopes])])


def _orthonormal(spectrum: Spectrum) -> Array:
    """Orthonormal columns that span the intercept and the design."""
    Z = spectrum.data.Z
    Q = np.full((len(Z), Z.shape[1] + 1), len(Z) ** -0.5)
    Q[:, 1:] = Z @ (spectrum.axes / spectrum.values)
    return Q


def _held_out(design: Array, y: Array, residuals: Array, Q: Array, held: Array) -> Array:
    """Without the held rows, their residuals r become r + Q(I − QᵀQ)⁻¹Qᵀr, for their rows of Q."""
    rows = np.flatnonzero(held)
    part, r = Q[rows], residuals[rows]
    left = np.eye(Q.shape[1]) - part.T @ part
    if np.linalg.eigvalsh(left)[0] > DETERMINED:
        return np.asarray(y[rows] - r - part @ np.linalg.solve(left, r @ part))
    return penalised_least_squares(design[~held], y[~held], 0.0).predict(design[held])
