"""The singular value decomposition of standardised features."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from labreport.fits.fit import Fit, row_blocks
from labreport.fits.inputs import Array
from labreport.fits.scaling import Standardised

ROUNDING = 8 * np.finfo(float).eps
GRAM_VALUES = 500  # from this size on, the eigenvectors of ZᵀZ are quicker to find than an SVD
GRAM_CONDITION = 1e6  # of ZᵀZ: one refinement then leaves only rounding error


def shrunken_weights(Z: Array, t: Array, penalty: float, s: Array, V: Array, Ut: Array) -> Array:
    """The shortest w with (ZᵀZ + λI) w = Zᵀt, from the decomposition Z = U diag(s) Vᵀ."""
    w = V @ (s * Ut / (s**2 + penalty))
    missed = Z.T @ (t - Z @ w) - penalty * w  # zero, but for rounding
    return np.asarray(w + V @ (V.T @ missed / (s**2 + penalty)))


@dataclass(frozen=True)
class Spectrum:
    """Z = U diag(values) axesᵀ and targets = Uᵀy, less the directions that are only rounding."""

    data: Standardised
    values: Array
    axes: Array
    targets: Array

    @classmethod
    def of(cls, data: Standardised) -> Self:
        values, Vt, targets = decomposed(data.Z, data.y)
        # Each input was rounded at its own size, which is large beside its spread for a timestamp.
        sizes = data.varies * np.hypot(1, data.mean / data.scale)
        noise = np.sqrt(Vt**2 @ (len(data.y) * sizes**2)) + values[0]
        real = values > ROUNDING * noise
        real[len(data.y) - 1 :] = False  # centring uses up one row
        return cls(data, values[real], Vt[real].T, targets[real])

    def fit(self, penalty: float) -> Fit:
        data = self.data
        weights = shrunken_weights(data.Z, data.y, penalty, self.values, self.axes, self.targets)
        return data.fit(weights * data.varies, penalty, code=(shrunken_weights,))

    def dependent_columns(self) -> tuple[int, ...]:
        """The columns that are constant, or a combination of other columns."""
        if self.axes.shape[0] == self.axes.shape[1]:
            return ()
        return tuple(np.flatnonzero(1 - (self.axes**2).sum(axis=1) > 1e-10).tolist())


def decomposed(Z: Array, y: Array) -> tuple[Array, Array, Array]:
    """The singular values, falling, with Vᵀ and Uᵀy."""
    rows, columns = Z.shape
    if Z.size >= GRAM_VALUES and rows > 1:
        tall = rows > columns
        squares, vectors = np.linalg.eigh(Z.T @ Z if tall else Z @ Z.T)
        rank = min(rows - 1, columns)
        squares, vectors = squares[::-1][:rank], vectors.T[::-1][:rank].copy()
        if squares[-1] * GRAM_CONDITION > squares[0]:
            values = np.sqrt(squares)
            if tall:
                return values, vectors, vectors @ (y @ Z) / values
            return values, vectors @ Z / values[:, None], vectors @ y
        if tall:
            Z, y = _triangular(Z, y)
    U, values, Vt = np.linalg.svd(Z, full_matrices=False)
    return values, Vt, y @ U


def _triangular(Z: Array, y: Array) -> tuple[Array, Array]:
    """A short problem with the same ZᵀZ and Zᵀy as a tall one."""
    R = np.empty((0, Z.shape[1] + 1))
    for block in row_blocks(*Z.shape):
        stacked = np.vstack([R, np.column_stack([Z[block], y[block]])])
        R = np.asarray(np.linalg.qr(stacked, mode="r"))
    return R[:, :-1], R[:, -1]
