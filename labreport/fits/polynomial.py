"""Polynomial least squares, with the penalty of PRML eq. 1.4 as an option."""

import warnings
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import cached_property, partial
from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from labreport.errors import LabError
from labreport.fits.exact import decimals, solve, working_digits
from labreport.fits.fit import Code, Fit, first_lowest, row_blocks
from labreport.fits.inputs import Array, Rows, checked_penalty, identical_rows
from labreport.fits.least_squares import CollinearityWarning
from labreport.fits.newton import Newton, digits_lost
from labreport.fits.smoother import dual_weights, smoother_on
from labreport.fits.splits import copies_of

LN_PENALTIES = np.arange(5.0, -31.0, -1)  # largest first, so that a tie takes the simpler fit
HIGHEST_DEGREE = 100
EXACT_POINTS = 10_000
FAST_CONDITION = 1e7  # of the Gram matrix: one refinement then leaves only rounding error
NEGLIGIBLE = Decimal("1e-70")  # of the largest t²: what the spare digits leave of a zero


def normal_equations(x: Array, t: Array, degree: int) -> tuple[Array, Array]:
    """A = ΦᵀΦ and b = Φᵀt, whose entries are Σ xⁱ⁺ʲ and Σ xⁱt."""
    power, sums, moments = 0 * x + 1, [], []
    for k in range(2 * degree + 1):
        sums.append(power.sum())
        if k <= degree:
            moments.append((power * t).sum())
        power = power * x
    orders = np.arange(degree + 1)
    return np.array(sums)[orders[:, None] + orders], np.array(moments)


def penalised_weights(A: Array, b: Array, penalty: float) -> Array:
    """Solve (ΦᵀΦ + λI) w = Φᵀt, where A = ΦᵀΦ and b = Φᵀt."""
    return solve(A + np.diag([Decimal(penalty)] * len(A)), b)


def refined_weights(design: Callable[[Array], Array], x: Array, t: Array) -> Array | None:
    """Solve ΦᵀΦ w = Φᵀt in float64, then solve again for what rounding missed."""
    size = design(x[:1]).shape[1]
    A, b, blocks = np.zeros((size, size)), np.zeros(size), list(row_blocks(len(x), size))
    for rows in blocks:
        Phi = design(x[rows])
        A, b = A + Phi.T @ Phi, b + t[rows] @ Phi
    lengths = np.sqrt(A.diagonal())
    if not lengths.all() or np.linalg.cond(A / lengths / lengths[:, None]) > FAST_CONDITION:
        return None
    w = np.linalg.solve(A, b)
    missed = sum((t[rows] - (Phi := design(x[rows])) @ w) @ Phi for rows in blocks)
    return np.array([w, np.linalg.solve(A, missed)])


class Polynomials:
    """Fits to one set of points. Those of a lower degree reuse the sums of a higher one."""

    def __init__(self, x: Array, t: Array) -> None:
        self._x, self._t = x, t
        self._system: tuple[float, Array, Array, Newton, Array] | None = None
        self._others: dict[int, Polynomials] = {}

    def fit(self, degree: int, penalty: float = 0.0) -> Fit:
        large = len(self._x) > EXACT_POINTS and not penalty
        return (large and self._fast(degree)) or self._exact(degree, penalty)

    def left_out(self, degree: int, penalty: float = 0.0) -> Array:
        """By how much each point is missed by the fit to all the points but it and its copies."""
        if not penalty and self.distinct - self._has_lone_point <= degree:
            return np.full(len(self._t), np.inf)

        def refit(held: Array) -> Array:
            others = Polynomials(self._x[~held], self._t[~held])
            others = self._others.setdefault(int(held.argmax()), others)
            return others.fit(degree, penalty).predict(self._x[held])

        return smoother_on(self._x, degree).left_out(self._t, self._groups, penalty, refit)

    @cached_property
    def distinct(self) -> int:
        return len(np.unique(self._x))

    @cached_property
    def _groups(self) -> Array:
        return identical_rows(self._x, self._t)

    @cached_property
    def _has_lone_point(self) -> bool:
        """Whether leaving out some point, with its copies, takes a value of x away."""
        _, kind, counts = np.unique(self._x, return_inverse=True, return_counts=True)
        return bool((counts[kind] == copies_of(self._groups)).any())

    def _exact(self, degree: int, penalty: float) -> Fit:
        if self._system is None or len(self._system[1]) <= degree:
            basis, lost = Newton.through(self._x, degree), digits_lost(self._x, degree)
            with working_digits(lost):
                A, b = normal_equations(decimals(self._x), decimals(self._t), degree)
                self._system = lost, A, b, basis, basis.from_powers()
        (lost, A, b, basis, from_powers), kept = self._system, slice(degree + 1)
        is_unique = bool(penalty) or self.distinct > degree
        with working_digits(lost):
            A, b = A[kept, kept], b[kept]
            code: Code
            if penalty:
                weights, code = penalised_weights(A, b, penalty), (penalised_weights,)
            elif is_unique:
                weights, code = solve(A, b), (normal_equations, solve)
                energy = weights**2 * A.diagonal()
                weights[energy < NEGLIGIBLE * Decimal(np.abs(self._t).max()) ** 2] = 0
            else:
                x = np.unique(self._x)
                means = [decimals(self._t[self._x == each]).mean() for each in x]
                Phi = np.vander(decimals(x), degree + 1, increasing=True)
                weights, code = dual_weights(Phi, np.array(means), 0), (dual_weights, solve)
            curve = partial(basis.curve, (from_powers[kept, kept] @ weights).astype(float))
        collinear = () if is_unique else tuple(range(degree))
        return Fit(weights.astype(float), curve, penalty or None, collinear=collinear, code=code)

    def _fast(self, degree: int) -> Fit | None:
        # Nodes from a few of the points do as well as from all, unless those miss the far ones.
        few = np.append(self._x[:: len(self._x) // 1000], [self._x.min(), self._x.max()])
        for basis in (Newton.through(points, degree) for points in (few, self._x)):
            if (parts := refined_weights(basis.design, self._x, self._t)) is not None:
                with working_digits(degree):
                    weights = basis.to_powers() @ decimals(parts).sum(axis=0)
                curve = partial(basis.curve, parts.sum(axis=0))
                return Fit(weights.astype(float), curve, code=(refined_weights,))
        return None


def fit_polynomial(x: ArrayLike, t: ArrayLike, degree: int, penalty: float | None = 0.0) -> Fit:
    """Fit w₀ + w₁x + … + w_M xᴹ to the targets t.

    The penalty is PRML's: it acts on the raw weights, w₀ included. None chooses it by
    leave-one-out cross-validation.
    """
    if not isinstance(degree, Integral) or not 0 <= degree <= HIGHEST_DEGREE:
        raise LabError(f"The degree is {degree!r}. Give a whole number from 0 to {HIGHEST_DEGREE}.")
    rows, degree = Rows.of(x, t), int(degree)
    if rows.X.shape[1] != 1:
        raise LabError("A polynomial takes one x for each target. Use fit_least_squares instead.")
    polynomials = Polynomials(rows.X[:, 0], rows.y)
    if penalty is None:
        if polynomials.distinct < 2:
            raise LabError("x has one value, so no penalty can be chosen. Give one.")
        unit, penalties = np.abs(rows.y).max() or 1.0, np.exp(LN_PENALTIES)
        errors = [np.mean((polynomials.left_out(degree, each) / unit) ** 2) for each in penalties]
        penalty = penalties[first_lowest(np.array(errors), rows.y / unit)]
    fit = polynomials.fit(degree, checked_penalty(penalty))
    if fit.collinear:
        warnings.warn(
            f"Degree {degree} has {degree + 1} weights, and x has only {polynomials.distinct} "
            "distinct values. The shortest weights that fit are returned.",
            CollinearityWarning,
            stacklevel=2,
        )
    return replace(fit, rows_dropped=rows.dropped, columns=rows.columns)
