"""Polynomial least squares, with the penalty of PRML eq. 1.4 as an option."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cached_property, partial
from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from labreport.errors import LabError
from labreport.fits.chebyshev import Chebyshev, digits_lost
from labreport.fits.exact import decimals, solve, working_digits
from labreport.fits.fit import Array, Fit, checked_penalty, row_blocks, usable_rows
from labreport.fits.smoother import TEXTBOOK_LN_PENALTIES, Smoother

HIGHEST_DEGREE = 100
EXACT_POINTS = 10_000
FAST_CONDITION = 1e7  # of the Gram matrix: one refinement then leaves only rounding error
NEGLIGIBLE = Decimal("1e-70")  # of the largest t²: what the spare digits leave of a zero


def normal_equations(x: Array, t: Array, degree: int) -> tuple[Array, Array]:
    """ΦᵀΦ and Φᵀt, whose entries are Σ xⁱ⁺ʲ and Σ xⁱt."""
    power, sums, moments = 0 * x + 1, [], []
    for k in range(2 * degree + 1):
        sums.append(power.sum())
        if k <= degree:
            moments.append((power * t).sum())
        power = power * x
    orders = np.arange(degree + 1)
    return np.array(sums)[orders[:, None] + orders], np.array(moments)


def penalised_weights(A: Array, b: Array, penalty: float) -> Array:
    """Solve (ΦᵀΦ + λI) w = Φᵀt."""
    return solve(A + np.diag([Decimal(penalty)] * len(A)), b)


class Polynomials:
    """Fits of any degree up to `highest`, and any penalty, to one set of points."""

    def __init__(self, x: Array, t: Array, highest: int) -> None:
        self._x, self._t, self._basis = x, t, Chebyshev.covering(x, highest)

    def fit(self, degree: int, penalty: float = 0.0) -> Fit:
        basis = replace(self._basis, degree=degree)
        large = len(self._x) > EXACT_POINTS and not penalty
        weights, curve = (large and _fast(self._x, self._t, basis)) or self._exact(degree, penalty)
        if not np.isfinite(weights).all():
            raise LabError("The weights are too large for float64. Rescale x or lower the degree.")
        return Fit(weights, partial(basis.curve, curve), penalty or None)

    def _exact(self, degree: int, penalty: float) -> tuple[Array, Array]:
        lost, A, b, from_powers = self._system
        kept = slice(degree + 1)
        with working_digits(lost):
            weights = penalised_weights(A[kept, kept], b[kept], penalty)
            curve = from_powers[kept, kept] @ weights
            if not penalty:
                energy = weights**2 * A.diagonal()[kept]
                weights[energy < NEGLIGIBLE * Decimal(np.abs(self._t).max()) ** 2] = 0
        return weights.astype(float), curve.astype(float)

    @cached_property
    def _system(self) -> tuple[float, Array, Array, Array]:
        _require_distinct(self._x, self._basis.degree)
        lost = digits_lost(self._x, self._basis.degree)
        with working_digits(lost):
            A, b = normal_equations(decimals(self._x), decimals(self._t), self._basis.degree)
            return lost, A, b, self._basis.from_powers()


def fit_polynomial(x: ArrayLike, t: ArrayLike, degree: int, penalty: float | None = 0.0) -> Fit:
    """Fit w₀ + w₁x + … + w_M xᴹ to the targets t.

    The penalty is PRML's: it acts on the raw weights, w₀ included. None chooses it by
    leave-one-out cross-validation.
    """
    if not isinstance(degree, Integral) or not 0 <= degree <= HIGHEST_DEGREE:
        raise LabError(f"The degree is {degree!r}. Give a whole number from 0 to {HIGHEST_DEGREE}.")
    column, targets, dropped = usable_rows(x, t)
    if column.shape[1] != 1:
        raise LabError("A polynomial takes one x for each target. Use fit_least_squares instead.")
    points, degree = column[:, 0], int(degree)
    if penalty is None:
        _require_distinct(points, max(degree, 1))
        penalty = Smoother(points, degree).choose_penalty(targets, np.exp(TEXTBOOK_LN_PENALTIES))
    fit = Polynomials(points, targets, degree).fit(degree, checked_penalty(penalty))
    return replace(fit, rows_dropped=dropped)


def _fast(x: Array, t: Array, basis: Chebyshev) -> tuple[Array, Array] | None:
    """Two passes in float64, or None if the points are too unevenly spread for that."""

    def blocks() -> Iterator[tuple[Array, Array]]:
        for rows in row_blocks(len(x), basis.degree + 1):
            yield basis.design(x[rows]), t[rows]

    gram, moments = np.zeros((basis.degree + 1,) * 2), np.zeros(basis.degree + 1)
    for design, targets in blocks():
        gram += design.T @ design
        moments += targets @ design
    spectrum = np.linalg.eigvalsh(gram)
    if spectrum[0] * FAST_CONDITION < spectrum[-1]:
        return None
    first = np.linalg.solve(gram, moments)
    misfit = sum((targets - design @ first) @ design for design, targets in blocks())
    correction = np.linalg.solve(gram, misfit)
    with working_digits(basis.degree):
        weights = basis.to_powers() @ (decimals(first) + decimals(correction))
    return weights.astype(float), first + correction


def _require_distinct(x: Array, degree: int) -> None:
    distinct = len(np.unique(x))
    if distinct <= degree:
        raise LabError(
            f"Degree {degree} has {degree + 1} coefficients, but x has only {distinct} distinct "
            f"values. Use degree {distinct - 1} or less."
        )
