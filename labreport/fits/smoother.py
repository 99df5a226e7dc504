"""Polynomial fits as linear maps: one factorisation serves every degree, penalty and draw."""

from decimal import Decimal
from functools import cached_property

import numpy as np

from labreport.fits.chebyshev import Chebyshev, digits_lost
from labreport.fits.exact import decimals, solve, working_digits
from labreport.fits.fit import Array, first_lowest

TEXTBOOK_LN_PENALTIES = np.arange(-30.0, 6.0)
FEW_POINTS = 100  # up to here a fit may nearly interpolate, and 1 − leverage would cancel
NO_FREEDOM = 1e-13  # a point with less than this left over cannot be predicted from the others


class Smoother:
    """The polynomials that are orthonormal on the points x, lowest degree first.

    In this basis Q the least-squares fit of degree M keeps the first M + 1 coordinates of
    Qᵀt. Several draws of the targets are the columns of a matrix.
    """

    def __init__(self, x: Array, degree: int) -> None:
        self._x, self._chebyshev = x, Chebyshev.covering(x, degree)
        design = self._chebyshev.design(x)
        Q, R = np.linalg.qr(design, "complete") if len(x) <= FEW_POINTS else np.linalg.qr(design)
        self.Q, self._complement, self._R = Q[:, : degree + 1], Q[:, degree + 1 :], R[: degree + 1]
        self._removed: dict[float, Array] = {}

    def basis_at(self, x: Array) -> Array:
        """The orthonormal polynomials at other points."""
        return np.asarray(self._chebyshev.design(x) @ np.linalg.inv(self._R))

    def rms_by_degree(self, t: Array, x: Array, targets: Array) -> Array:
        """Each draw's error on `targets` at x, with a first axis for the degrees 0 … M.

        No prediction is formed: a miss is measured in the few directions that a fit can reach.
        """
        reach, R = np.linalg.qr(self.basis_at(x))
        miss = -reach.T @ targets
        beyond = reach @ miss
        beyond += targets
        squares = []
        for column, coordinate in zip(R.T, self.Q.T @ t, strict=True):
            miss += column[:, None] * coordinate
            squares.append(np.einsum("ij,ij->j", miss, miss))
        return np.asarray(np.sqrt((np.einsum("ij,ij->j", beyond, beyond) + squares) / len(x)))

    def removed(self, penalty: float) -> Array:
        """The matrix that gives the part of Qᵀt which PRML's penalty takes away."""
        if penalty not in self._removed:
            with working_digits(self._digits_lost):
                ridge = np.diag(np.full(len(self._R), Decimal(penalty)))
                self._removed[penalty] = solve(self._kernel + ridge, ridge).astype(float)
        return self._removed[penalty]

    def leave_one_out_by_degree(self, t: Array) -> Array:
        """Leave-one-out mean squared error of each degree, infinite where it is undefined."""
        residual, freedom = self._outside(t)
        errors = []
        for column in self.Q.T[::-1]:
            defined = freedom.min() > NO_FREEDOM
            errors.append(np.mean((residual / freedom) ** 2) if defined else np.inf)
            residual, freedom = residual + column * (column @ t), freedom + column**2
        return np.array(errors[::-1])

    def leave_one_out_by_penalty(self, t: Array, penalties: Array) -> Array:
        """Leave-one-out mean squared error of the highest degree at each penalty."""
        residual, freedom = self._outside(t)
        errors = []
        for penalty in penalties:
            removed = self.Q @ self.removed(penalty)
            misses = (residual + removed @ (t @ self.Q)) / (freedom + np.vecdot(removed, self.Q))
            errors.append(np.mean(misses**2))
        return np.array(errors)

    def choose_penalty(self, t: Array, penalties: Array) -> float:
        """The penalty with the lowest leave-one-out error, and the largest one in a tie."""
        descending = np.sort(penalties)[::-1]
        errors = self.leave_one_out_by_penalty(t, descending)
        return float(descending[first_lowest(errors, float(np.mean(t**2)))])

    def _outside(self, t: Array) -> tuple[Array, Array]:
        """The residual of the highest degree, and 1 − leverage, at each point."""
        if len(t) <= FEW_POINTS:
            return self._complement @ (t @ self._complement), (self._complement**2).sum(axis=1)
        return t - self.Q @ (t @ self.Q), 1 - (self.Q**2).sum(axis=1)

    @cached_property
    def _digits_lost(self) -> float:
        # ΦΦᵀ adds up all the powers, so it also loses the range between them.
        magnitude = abs(np.log10(np.abs(self._x).max()))
        degree = self._chebyshev.degree
        return float(digits_lost(self._x, degree) + 2 * degree * magnitude)

    @cached_property
    def _kernel(self) -> Array:
        """QᵀΦΦᵀQ, where Φ holds the raw powers of x."""
        with working_digits(self._digits_lost):
            root = decimals(self._R) @ self._chebyshev.from_powers()
            return np.asarray(root @ root.T)
