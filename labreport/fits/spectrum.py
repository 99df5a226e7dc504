"""The singular value decomposition of standardised features."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from labreport.fits.fit import Array, row_blocks
from labreport.fits.scaling import Standardised

ROUNDING = 8 * np.finfo(float).eps
GRAM_VALUES = 20_000  # from this size on, ZᵀZ is much quicker than QR
GRAM_CONDITION = 1e6  # of ZᵀZ: one refinement then leaves only rounding error


@dataclass(frozen=True)
class Spectrum:
    """Z = U diag(values) axesᵀ and targets = Uᵀy, less the directions that are only rounding."""

    data: Standardised
    values: Array
    axes: Array
    targets: Array

    @classmethod
    def of(cls, data: Standardised) -> Self:
        Z, y = _compressed(data.Z, data.y)
        U, values, Vt = np.linalg.svd(Z, full_matrices=False)
        # Each input was rounded at its own size, which is large beside its spread for a timestamp.
        sizes = np.where(Z.any(axis=0), np.hypot(1, data.mean / data.scale), 0)
        noise = np.sqrt(len(data.y)) * np.linalg.norm(Vt * sizes, axis=1) + values[0]
        real = values > ROUNDING * noise
        real[len(data.y) - 1 :] = False  # centring uses up one row
        return cls(data, values[real], Vt[real].T, (y @ U)[real])

    def weights(self, penalty: float) -> Array:
        """The shortest w that minimises ½‖y − Zw‖² + (λ/2)‖w‖², refined once."""
        Z, y, curvature = self.data.Z, self.data.y, self.values**2 + penalty
        w = self.axes @ (self.values * self.targets / curvature)
        w += self.axes @ (((y - Z @ w) @ Z - penalty * w) @ self.axes / curvature)
        return np.asarray(w * Z.any(axis=0))

    def dependent_columns(self) -> tuple[int, ...]:
        """The columns that are constant, or a combination of other columns."""
        if self.axes.shape[0] == self.axes.shape[1]:
            return ()
        return tuple(np.flatnonzero(1 - (self.axes**2).sum(axis=1) > 1e-10).tolist())


def _compressed(Z: Array, y: Array) -> tuple[Array, Array]:
    """A short problem with the same ZᵀZ and Zᵀy as a tall one."""
    rows, columns = Z.shape
    if Z.size < GRAM_VALUES or rows <= columns:
        return Z, y
    squares, axes = np.linalg.eigh(Z.T @ Z)
    if squares[0] * GRAM_CONDITION > squares[-1]:
        return (axes * np.sqrt(squares)).T, y @ Z @ axes / np.sqrt(squares)
    R = np.empty((0, columns + 1))
    for block in row_blocks(rows, columns):
        stacked = np.vstack([R, np.column_stack([Z[block], y[block]])])
        R = np.asarray(np.linalg.qr(stacked, mode="r"))
    return R[:, :-1], R[:, -1]
