"""Ridge, lasso and early stopping, on the standardised raw powers of the features."""

import numpy as np

from labreport.data.reading import Measurements
from labreport.errors import LabError
from labreport.fits import Fit, fit_early_stopping, fit_lasso, fit_ridge
from labreport.fits.fit import LARGEST_VALUE, Array
from labreport.fitting.model import Model
from labreport.fitting.request import Request


def fit_regularised(data: Measurements, request: Request) -> Model:
    for name, size in zip(data.features, np.abs(data.X).max(axis=0), strict=True):
        if abs(np.log(size)) * request.degree > np.log(LARGEST_VALUE):
            raise LabError(
                f"Column '{name}' to the power {request.degree} is too far from 1 to compute with. "
                "Rescale the column or lower --degree."
            )

    def powers(X: Array) -> Array:
        if request.degree == 1:
            return X
        return np.asarray(X[:, :, None] ** np.arange(1, request.degree + 1)).reshape(len(X), -1)

    def solve(X: Array, y: Array) -> Fit:
        # λ weighs against a sum over rows, so a fold with fewer rows gets a smaller one.
        penalty = request.penalty and request.penalty * (len(y) / len(data.y))
        if request.method == "ridge":
            return fit_ridge(X, y, penalty)
        if request.method == "lasso":
            return fit_lasso(X, y, penalty, rng=request.seed)
        return fit_early_stopping(X, y, rng=request.seed)

    design = powers(data.X)
    fit = solve(design, data.y)
    return Model(
        fit.coefficients,
        lambda X: fit.predict(powers(X)),
        lambda held: solve(design[~held], data.y[~held]).predict(design[held]),
        penalty=fit.penalty,
    )
