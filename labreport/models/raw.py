"""Fits whose penalty acts on every raw weight, w₀ included, as PRML's does."""

from decimal import Decimal
from functools import cached_property, partial

import numpy as np

from labreport.data.sample import Sample
from labreport.errors import LabError
from labreport.fits.descent import dot
from labreport.fits.exact import solve
from labreport.fits.fit import Fit
from labreport.fits.inputs import Array
from labreport.fits.polynomial import normal_equations
from labreport.fits.smoother import Smoother, dual_weights, smoother_on
from labreport.models.features import Features

MOST_WEIGHTS = 60  # each penalty costs their cube in decimal arithmetic
DIGITS_LOST = 100  # to the units of raw weights, whose squares may span this many powers of ten
DESIGN_DECIMALS = 10  # hide a processor's last bit of exp and cos, which iteration would magnify


class RawFits:
    def __init__(self, sample: Sample, features: Features) -> None:
        self._sample, self._features = sample, features
        self._others: dict[bytes, RawFits] = {}

    @cached_property
    def smoother(self) -> Smoother:
        return Smoother(self._design, self._sample.x, self._from_raw, lambda: DIGITS_LOST)

    def fit(self, penalty: float) -> Fit:
        raw, weights = self.smoother.weights(self._sample.t, penalty)
        is_unique = penalty or self.smoother.is_determined
        collinear = () if is_unique else tuple(range(len(raw) - 1))
        curve = partial(self._curve, weights)
        return Fit(raw, curve, penalty or None, collinear=collinear, code=(dual_weights, solve))

    def left_out(self, penalty: float) -> Array:
        """By how much each row is missed by the fit to all the rows but it and its copies."""
        sample = self._sample

        def refit(held: Array) -> Array:
            others = RawFits(sample.take(~held), self._features)
            others = self._others.setdefault(held.tobytes(), others)
            response = others.smoother.response(sample.x[held], penalty)
            return np.asarray(response @ (sample.t[~held] @ others.smoother.Q))

        return self.smoother.left_out(sample.t, sample.groups, penalty, refit)

    def values(self, weights: Array, x: Array) -> Array:
        """Φw in plain float64, as an iterative solver has it. For one input."""
        return dot(self._design(x).round(DESIGN_DECIMALS), weights)

    def normal_equations(self) -> tuple[Array, Array]:
        """ΦᵀΦ and Φᵀt, likewise."""
        columns = self._design(self._sample.x).round(DESIGN_DECIMALS).T.copy()
        return np.array([dot(columns, each) for each in columns]), dot(columns, self._sample.t)

    @cached_property
    def _size(self) -> int:
        columns = self._features.design(self._sample.x[:1]).shape[1]
        return len(self._features.in_data_units(np.zeros(columns)))

    def _design(self, x: Array) -> Array:
        return self._features.design(x)[:, : self._size]

    def _curve(self, weights: Array, x: Array) -> Array:
        return np.asarray(self._design(x) @ weights)

    def _from_raw(self) -> Array:
        if self._size > MOST_WEIGHTS:
            raise LabError(
                f"This model has {self._size:,} weights, and PRML's form of ridge takes "
                f"{MOST_WEIGHTS}. Use the standardised form, or fewer features."
            )
        return self._features.from_raw(np.diag([Decimal(1)] * self._size))


class PolynomialFits(RawFits):
    """The same for the powers of one input, where every digit is exact."""

    def __init__(self, sample: Sample, degree: int) -> None:
        self._sample, self._degree = sample, degree

    @cached_property
    def smoother(self) -> Smoother:
        return smoother_on(self._sample.x, self._degree)

    def fit(self, penalty: float) -> Fit:
        return self._sample.polynomials.fit(self._degree, penalty)

    def left_out(self, penalty: float) -> Array:
        return self._sample.polynomials.left_out(self._degree, penalty)

    def values(self, weights: Array, x: Array) -> Array:
        return np.asarray(np.polynomial.polynomial.polyval(x, weights))

    def normal_equations(self) -> tuple[Array, Array]:
        return normal_equations(self._sample.x, self._sample.t, self._degree)
