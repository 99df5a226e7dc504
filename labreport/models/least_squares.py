"""Least squares as a method, with its standard errors."""

from dataclasses import dataclass

import numpy as np

from labreport.data.sample import Sample
from labreport.fits.fit import Fit, root_mean_square
from labreport.fits.inputs import Array
from labreport.fits.spectrum import Spectrum
from labreport.fits.splits import LITTLE_FREEDOM
from labreport.models.basis import Basis
from labreport.models.methods import Method


@dataclass(frozen=True)
class LeastSquares(Method):
    def fit(self, sample: Sample, basis: Basis) -> Fit:
        return basis.least_squares(sample)

    def held_out(self, sample: Sample, basis: Basis, folds: Array) -> Array:
        """Without refitting, so the basis stays where all the rows put it."""
        return Projection(sample, basis).held_out(folds)

    def misses(self, sample: Sample, basis: Basis, validation: Sample | None) -> Array:
        """Of each row of the validation set or, without one, by leave-one-out."""
        if validation is None:
            return basis.raw_fits(sample).left_out(0.0)
        return np.asarray(validation.t - basis.least_squares(sample).curve(validation.x))


class Projection:
    """What one decomposition tells about a least-squares fit."""

    def __init__(self, sample: Sample, basis: Basis) -> None:
        self._sample, self._basis, self._features = sample, basis, basis.spanning(sample.x)
        self.spectrum = Spectrum.of(self._features.standardised(sample))
        # Orthonormal columns that span the intercept and the features.
        self._to_left_vectors = self.spectrum.axes / self.spectrum.values
        self._Q = np.full((len(sample), len(self.spectrum.values) + 1), len(sample) ** -0.5)
        self._Q[:, 1:] = self.spectrum.data.Z @ self._to_left_vectors

    def standard_errors(self, fit: Fit) -> Array | None:
        """For independent errors of equal variance. None if no row is left to measure them by."""
        data, (rows, count) = self.spectrum.data, self._Q.shape
        if rows <= count:
            return None
        slopes = self._to_left_vectors / data.scale[:, None]
        level = np.eye(len(slopes) + 1, 1) / np.sqrt(rows)
        root = np.hstack([level, np.vstack([-data.mean @ slopes, slopes])])
        deviation = root_mean_square(self._sample.t - fit.curve(self._sample.x))
        deviation *= np.sqrt(rows / (rows - count))
        return np.asarray(np.hypot.reduce(self._features.in_data_units(deviation * root), axis=1))

    def held_out(self, folds: Array) -> Array:
        """Without a fold, its residuals r become r + Q(I − QᵀQ)⁻¹Qᵀr, for its rows of Q."""
        sample, data = self._sample, self.spectrum.data
        misses = data.unit * (data.y - self._Q @ (data.y @ self._Q))
        for rows in map(np.flatnonzero, folds == 0):
            part = self._Q[rows]
            left = np.eye(part.shape[1]) - part.T @ part
            if np.linalg.eigvalsh(left)[0] > LITTLE_FREEDOM:
                misses[rows] += part @ np.linalg.solve(left, misses[rows] @ part)
            else:
                others = sample.take(np.delete(np.arange(len(sample)), rows))
                misses[rows] = sample.t[rows] - self._basis.least_squares(others).curve(
                    sample.x[rows]
                )
        return np.asarray(sample.t - misses)
