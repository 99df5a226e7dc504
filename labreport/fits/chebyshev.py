"""Chebyshev polynomials on the data's own interval: the basis in which curves are stable."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Self

import numpy as np
from numpy.polynomial.chebyshev import chebval, chebvander

from labreport.fits.fit import Array


@dataclass(frozen=True)
class Chebyshev:
    """T₀ … T_degree of v = (x − middle) / radius. Conversions need `exact.working_digits`."""

    middle: float
    radius: float
    degree: int

    @classmethod
    def covering(cls, x: Array, degree: int) -> Self:
        low, high = float(x.min()), float(x.max())
        return cls((low + high) / 2, (high - low) / 2 or 1.0, degree)

    def design(self, x: Array) -> Array:
        """One row for each x, and one column for each degree."""
        return chebvander((x - self.middle) / self.radius, self.degree)

    def curve(self, weights: Array, x: Array) -> Array:
        """The weighted sum of the basis at each x, which may come as a column."""
        points = x[:, 0] if x.ndim == 2 and x.shape[1] == 1 else x
        return np.asarray(chebval((points - self.middle) / self.radius, weights))

    def to_powers(self) -> Array:
        """The decimal matrix that turns weights in this basis into weights of 1, x, x², …"""
        middle, radius = Decimal(self.middle), Decimal(self.radius)
        rows = np.full((self.degree + 1, self.degree + 1), Decimal(0))
        rows[0, 0] = Decimal(1)
        for k in range(self.degree):
            times_v = -middle / radius * rows[k]
            times_v[1:] += rows[k, :-1] / radius
            rows[k + 1] = 2 * times_v - rows[k - 1] if k else times_v
        return rows.T

    def from_powers(self) -> Array:
        """The inverse of `to_powers`."""
        middle, half = Decimal(self.middle), Decimal(self.radius) / 2
        rows = np.full((self.degree + 1, self.degree + 1), Decimal(0))
        rows[0, 0] = Decimal(1)
        for k in range(self.degree):
            # v·T_j = (T_{j+1} + T_{j−1}) / 2, where T_{−1} = T_1.
            rows[k + 1] = middle * rows[k]
            rows[k + 1, 1:] += half * rows[k, :-1]
            rows[k + 1, :-1] += half * rows[k, 1:]
            rows[k + 1, 1] += half * rows[k, 0]
        return rows.T


def digits_lost(x: Array, degree: int) -> float:
    """A bound on log₁₀ of the condition number of ΦᵀΦ for raw powers of x.

    Any degree + 1 of the points bound it through their smallest gap, so take well-spread ones.
    """
    if degree == 0:
        return 0.0
    distinct = np.unique(x)
    spread = distinct[np.linspace(0, len(distinct) - 1, degree + 1).round().astype(int)]
    return float(2 * degree * np.log10(4 * np.abs(distinct).max() / np.diff(spread).min()))
