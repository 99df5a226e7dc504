"""Fits as linear maps of the targets: one factorisation serves every penalty and draw."""

import math
from collections.abc import Callable
from decimal import Decimal
from functools import cached_property, lru_cache

import numpy as np

from labreport.fits.axes import principal_axes
from labreport.fits.exact import decimals, solve, working_digits
from labreport.fits.inputs import Array
from labreport.fits.newton import Newton, digits_lost
from labreport.fits.splits import LITTLE_FREEDOM, MOST_REFITS, copies_of

FEW_POINTS = 100  # up to here a fit may nearly interpolate, and 1 − leverage would cancel
CANCELLED = 1e-2  # a difference that leaves less of a sum of squares has lost two digits
DEPENDENT = 1e-13  # of the largest singular value


def dual_weights(Phi: Array, t: Array, penalty: float) -> Array:
    """w = Φᵀ(ΦΦᵀ + λI)⁻¹t, which solves the normal equations and is their shortest solution."""
    return np.asarray(Phi.T @ solve(Phi @ Phi.T + np.diag([Decimal(penalty)] * len(t)), t))


class Smoother:
    """Orthonormal columns Q that span a design at the inputs x. Every fit acts on Qᵀt.

    The design is a well-conditioned stand-in for the raw one, Φ = design · from_raw, whose weights
    a penalty acts on. Of many weights that fit equally well, the shortest are taken.
    """

    def __init__(
        self,
        design: Callable[[Array], Array],
        x: Array,
        from_raw: Callable[[], Array],
        lost: Callable[[], float],
    ) -> None:
        self.design, self._from_raw, self._lost = design, from_raw, lost
        columns = design(x)
        Q, R = np.linalg.qr(columns, "complete") if len(x) <= FEW_POINTS else np.linalg.qr(columns)
        lengths = np.linalg.norm(R, axis=0)
        U, values, _ = np.linalg.svd(R / np.where(lengths, lengths, 1))
        rank = np.count_nonzero(values > DEPENDENT * values[0])
        self.is_determined = rank == R.shape[1]
        if not self.is_determined:
            Q, R = Q @ U, U.T @ R
        self.Q, self._complement, self._R = Q[:, :rank], Q[:, rank:], R[:rank]
        self._inverses: dict[float, tuple[Array, Array]] = {}

    def weights(self, t: Array, penalty: float) -> tuple[Array, Array]:
        """The raw weights, and the same fit as weights of the design."""
        with working_digits(self.digits_lost):
            raw = dual_weights(self.root, decimals(self.Q.T @ t), penalty)
            return raw.astype(float), (self.from_raw @ raw).astype(float)

    def response(self, x: Array, penalty: float = 0.0) -> Array:
        """The matrix that turns Qᵀt into the predictions at other inputs."""
        if not self.is_determined:
            return np.asarray(self.design(x) @ self.weights(self.Q, penalty)[1])
        kept = np.eye(len(self._R)) - self._removed(penalty)
        return np.asarray(self.design(x) @ np.linalg.solve(self._R, kept))

    def spread(self, x: Array, penalty: float = 0.0) -> float:
        """The mean variance of the predictions at x, if the noise's is 1."""
        return float(np.sum(self.response(x, penalty) ** 2) / len(x))

    def rms_by_degree(self, t: Array, x: Array, targets: Array) -> Array:
        """Each draw's error on `targets` at x, with a first axis for the columns of Q in use.

        No prediction is formed: a miss is measured in the few directions that a fit can reach.
        """
        reach, R = np.linalg.qr(self.response(x))
        miss = -reach.T @ targets
        whole = _squares(targets)
        beyond, squares = whole - _squares(miss), []
        if (beyond < CANCELLED * whole).any():
            beyond = _squares(targets + reach @ miss)
        for column, coordinate in zip(R.T, self.Q.T @ t, strict=True):
            miss += column[:, None] * coordinate
            squares.append(_squares(miss))
        return np.asarray(np.sqrt((beyond + squares) / len(x)))

    def left_out(
        self, t: Array, groups: Array, penalty: float, refit: Callable[[Array], Array]
    ) -> Array:
        """By how much each row is missed by the fit to all the rows but it and its copies.

        `refit` predicts the rows of a mask from the others. It serves for those that the fit
        passes through, where residual / (1 − leverage) is rounding over rounding.
        """
        if len(t) <= FEW_POINTS:
            residual = self._complement @ (t @ self._complement)
            freedom = np.vecdot(self._complement, self._complement)
        else:
            residual, freedom = t - self.Q @ (t @ self.Q), 1 - np.vecdot(self.Q, self.Q)
        removed, copies = self.Q @ self._removed(penalty), copies_of(groups)
        freedom = copies * (freedom + np.vecdot(removed, self.Q)) - (copies - 1)
        misses = (residual + removed @ (t @ self.Q)) / np.maximum(freedom, LITTLE_FREEDOM)
        doubtful = np.unique(groups[freedom < LITTLE_FREEDOM])
        if not penalty and (len(doubtful) > MOST_REFITS or len(self._R) > groups.max()):
            return np.full(len(t), np.inf)  # a fit through every row has nothing to predict from
        for held in (groups == group for group in doubtful):
            misses[held] = t[held] - refit(held)
        return np.asarray(misses)

    def condition(self, penalty: float = 0.0) -> float:
        """The largest eigenvalue of ΦᵀΦ + λI over its smallest, in the span of the rows."""
        largest, inverse = (
            np.linalg.norm(each.astype(float), 2)
            for each in (self._kernel, self._inverse(penalty)[0])
        )
        return float((largest + penalty) * inverse)

    @cached_property
    def digits_lost(self) -> float:
        return self._lost()

    @cached_property
    def from_raw(self) -> Array:
        with working_digits(self.digits_lost):
            return self._from_raw()

    @cached_property
    def root(self) -> Array:
        """QᵀΦ, in decimals."""
        with working_digits(self.digits_lost):
            return np.asarray(decimals(self._R) @ self.from_raw)

    @cached_property
    def axes(self) -> tuple[Array, Array]:
        return principal_axes(self.root, self.from_raw, self.digits_lost)

    @cached_property
    def _kernel(self) -> Array:
        with working_digits(self.digits_lost):
            return np.asarray(self.root @ self.root.T)

    def _inverse(self, penalty: float) -> tuple[Array, Array]:
        """(QᵀΦΦᵀQ + λI)⁻¹, and λ times it in float64."""
        if penalty not in self._inverses:
            with working_digits(self.digits_lost):
                identity = np.diag([Decimal(1)] * len(self._R))
                inverse = solve(self._kernel + Decimal(penalty) * identity, identity)
                self._inverses[penalty] = inverse, (Decimal(penalty) * inverse).astype(float)
        return self._inverses[penalty]

    def _removed(self, penalty: float) -> Array:
        """The matrix that gives the part of Qᵀt which the penalty takes away."""
        return self._inverse(penalty)[1] if penalty else np.zeros((len(self._R),) * 2)


def _squares(columns: Array) -> Array:
    return np.asarray(np.einsum("ij,ij->j", columns, columns))


def smoother_on(x: Array, degree: int) -> Smoother:
    """A polynomial's. It does not depend on the targets, so all seeds and penalties share one."""
    return (_kept if len(x) <= FEW_POINTS else _latest)(x.tobytes(), degree)


def polynomial_smoother(x: Array, degree: int) -> Smoother:
    def lost() -> float:  # ΦΦᵀ adds up all the powers, so it also loses the range between them
        return digits_lost(x, degree) + 2 * degree * abs(math.log10(np.abs(x).max() or 1))

    basis = Newton.through(x, degree)
    return Smoother(basis.design, x, basis.from_powers, lost)


def _from_bytes(x: bytes, degree: int) -> Smoother:
    return polynomial_smoother(np.frombuffer(x), degree)


_kept, _latest = lru_cache(32)(_from_bytes), lru_cache(1)(_from_bytes)
