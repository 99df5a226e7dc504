"""Polynomial fits as linear maps: one factorisation serves every degree, penalty and draw."""

from decimal import Decimal
from functools import cached_property, lru_cache

import numpy as np

from labreport.fits.exact import decimals, solve, working_digits
from labreport.fits.inputs import Array
from labreport.fits.newton import Newton, digits_lost

FEW_POINTS = 100  # up to here a fit may nearly interpolate, and 1 − leverage would cancel


class Smoother:
    """The polynomials that are orthonormal on the points x, lowest degree first.

    In this basis Q the least-squares fit of degree M keeps the first M + 1 coordinates of
    Qᵀt. Several draws of the targets are the columns of a matrix.
    """

    def __init__(self, x: Array, degree: int) -> None:
        self._x, self._basis = x, Newton.through(x, degree)
        design = self._basis.design(x)
        Q, R = np.linalg.qr(design, "complete") if len(x) <= FEW_POINTS else np.linalg.qr(design)
        self.Q, self._complement, self._R = Q[:, : degree + 1], Q[:, degree + 1 :], R[: degree + 1]
        self._removed = {0.0: np.zeros_like(self._R)}

    def basis_at(self, x: Array) -> Array:
        """The orthonormal polynomials at other points."""
        return np.asarray(self._basis.design(x) @ np.linalg.inv(self._R))

    def condition(self) -> float:
        """The condition number of ΦᵀΦ. Φ's inverse gives what rounding would hide in Φ itself."""
        with working_digits(self._digits_lost):
            there = decimals(self._R) @ self._basis.from_powers()
            back = self._basis.to_powers() @ decimals(np.linalg.inv(self._R))
        return float(
            np.prod([np.linalg.norm(each.astype(float), 2) for each in (there, back)]) ** 2
        )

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

    def residuals(self, t: Array, penalty: float) -> tuple[Array, Array]:
        """The residual, and 1 − leverage, at each point."""
        if len(t) <= FEW_POINTS:
            residual = self._complement @ (t @ self._complement)
            freedom = np.vecdot(self._complement, self._complement)
        else:
            residual, freedom = t - self.Q @ (t @ self.Q), 1 - np.vecdot(self.Q, self.Q)
        removed = self.Q @ self.removed(penalty)
        return residual + removed @ (t @ self.Q), freedom + np.vecdot(removed, self.Q)

    @cached_property
    def _digits_lost(self) -> float:
        # ΦΦᵀ adds up all the powers, so it also loses the range between them.
        degree, magnitude = len(self._R) - 1, abs(np.log10(np.abs(self._x).max() or 1))
        return float(digits_lost(self._x, degree) + 2 * degree * magnitude)

    @cached_property
    def _kernel(self) -> Array:
        """QᵀΦΦᵀQ, where Φ holds the raw powers of x."""
        with working_digits(self._digits_lost):
            root = decimals(self._R) @ self._basis.from_powers()
            return np.asarray(root @ root.T)


def smoother_on(x: Array, degree: int) -> Smoother:
    """It does not depend on the targets, so all seeds and penalties share one."""
    return (_kept if len(x) <= FEW_POINTS else _latest)(x.tobytes(), degree)


def _built(x: bytes, degree: int) -> Smoother:
    return Smoother(np.frombuffer(x), degree)


_kept, _latest = lru_cache(32)(_built), lru_cache(1)(_built)
