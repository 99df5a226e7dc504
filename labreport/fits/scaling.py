"""Standardised features, and the way back to the data's own units."""

from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from labreport.errors import LabError
from labreport.fits.fit import Array, Fit, usable_rows


@dataclass(frozen=True)
class Standardised:
    """Z = (X − mean) / scale with ddof = 0, and y less its mean. A constant column becomes 0."""

    Z: Array
    y: Array
    mean: Array
    scale: Array
    varies: Array
    level: float
    rows_dropped: int

    @classmethod
    def of(cls, X: ArrayLike, y: ArrayLike, minimum_rows: int = 1) -> Self:
        features, target, dropped = usable_rows(X, y, minimum_rows)
        Z, mean = _centred(features)
        centred_target, level = _centred(target)
        scale = np.sqrt(np.einsum("ij,ij->j", Z, Z) / len(Z))
        varies = scale > 0
        scale[~varies] = 1
        Z /= scale
        return cls(Z, centred_target, mean, scale, varies, float(level), dropped)

    def fit(self, weights: Array, penalty: float | None = None, offset: float = 0.0) -> Fit:
        """The model y ≈ offset + Z·weights, in the data's own units."""
        slopes, level = weights / self.scale + 0.0, self.level + offset
        coefficients = np.concatenate([[level - self.mean @ slopes], slopes])
        curve = partial(_predict, self.mean, slopes, level)
        return Fit(coefficients, curve, penalty, self.rows_dropped)


def _centred(values: Array) -> tuple[Array, Array]:
    # Subtracting the first row first keeps a constant column exactly 0, and timestamps accurate.
    shifted = values - values[0]
    shift = np.ones(len(values)) @ shifted / len(values)
    shifted -= shift
    return shifted, values[0] + shift


def _predict(mean: Array, slopes: Array, level: float, X: Array) -> Array:
    rows = X.reshape(-1, 1) if X.ndim < 2 and len(slopes) == 1 else np.atleast_2d(X)
    if rows.ndim != 2 or rows.shape[1] != len(slopes):
        raise LabError(f"X has shape {X.shape}. Give {len(slopes)} features in each row.")
    return np.asarray((rows - mean) @ slopes + level)
