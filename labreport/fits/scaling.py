"""Standardised features, and the way back to the data's own units."""

from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from labreport.errors import LabError
from labreport.fits.fit import Code, Fit, root_mean_square
from labreport.fits.inputs import Array, Rows

TINY = 1e-100  # the squares of smaller values, and their products, would underflow


@dataclass(frozen=True)
class Standardised:
    """Z = (X − mean) / scale with ddof = 0, and y less its mean. A constant column becomes 0."""

    rows: Rows
    Z: Array
    y: Array
    mean: Array
    scale: Array
    varies: Array
    level: float
    unit: float  # of y, which is 1 unless the target is tiny

    @classmethod
    def of(cls, X: ArrayLike, y: ArrayLike, minimum_rows: int = 1) -> Self:
        rows = Rows.of(X, y, minimum_rows)
        Z, mean = centred(rows.X)
        target, level = centred(rows.y)
        scale = np.sqrt(np.einsum("ij,ij->j", Z, Z) / len(Z))
        if (tiny := scale < TINY).any():
            scale[tiny] = [root_mean_square(column) for column in Z.T[tiny]]
        varies, size = scale > 0, float(abs(target).max())
        scale[~varies] = 1
        Z /= scale
        unit = size if 0 < size < TINY else 1.0
        return cls(rows, Z, target / unit, mean, scale, varies, float(level), unit)

    def fit(
        self, weights: Array, penalty: float | None = None, offset: float = 0.0, code: Code = ()
    ) -> Fit:
        """The model y ≈ offset + Z·weights, in the data's own units."""
        level = self.level + self.unit * offset
        with np.errstate(over="ignore", invalid="ignore"):  # Fit refuses what is not finite
            slopes = self.unit * weights / self.scale + 0.0
            coefficients = np.concatenate([[level - self.mean @ slopes], slopes])
        curve = partial(_predict, self.mean, slopes, level)
        return Fit(
            coefficients,
            curve,
            penalty,
            self.rows.dropped,
            self.rows.columns,
            (),
            self.unit * weights,
            code,
        )


def centred(values: Array) -> tuple[Array, Array]:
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
