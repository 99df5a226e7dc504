"""Each feature's powers, held as Chebyshev polynomials so that x far from zero loses no digits."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from labreport.fits.chebyshev import Chebyshev
from labreport.fits.exact import decimals, working_digits
from labreport.fits.fit import Array


@dataclass(frozen=True)
class Basis:
    parts: tuple[Chebyshev, ...]

    @classmethod
    def covering(cls, X: Array, degree: int) -> Self:
        return cls(tuple(Chebyshev.covering(x, degree) for x in X.T))

    def design(self, X: Array) -> Array:
        """T₁ … T_degree of each feature. The intercept stands for every T₀."""
        return np.hstack([part.design(x)[:, 1:] for part, x in zip(self.parts, X.T, strict=True)])

    def to_powers(self, weights: Array) -> Array:
        """Turn weights of the intercept and the design, a row each, into weights of raw powers."""
        with working_digits(0):
            powers = decimals(weights)
            for k, part in enumerate(self.parts):
                own = slice(1 + k * part.degree, 1 + (k + 1) * part.degree)
                converted = part.to_powers()[:, 1:] @ powers[own]
                powers[0] += converted[0]
                powers[own] = converted[1:]
        return powers.astype(float)
