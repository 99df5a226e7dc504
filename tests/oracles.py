"""Independent answers, computed with mpmath or in fractions."""

from fractions import Fraction

import mpmath
import numpy as np

BISHOP_X = np.arange(10) / 9
BISHOP_T = np.array(
    [0.349486, 0.830839, 1.007332, 0.971507, 0.133066,
     0.166823, -0.848307, -0.445686, -0.563567, 0.261502]
)  # fmt: skip


def polynomial(x, t, degree, penalty=0.0, digits=400):
    """The weights that minimise PRML eq. 1.4, as mpmath numbers."""
    with mpmath.workdps(digits):
        design = mpmath.matrix([[mpmath.mpf(float(v)) ** k for k in range(degree + 1)] for v in x])
        normal = design.T * design + mpmath.mpf(penalty) * mpmath.eye(degree + 1)
        return list(mpmath.lu_solve(normal, design.T * mpmath.matrix([float(v) for v in t])))


def curve(weights, x, digits=400):
    with mpmath.workdps(digits):
        values = [sum(w * mpmath.mpf(float(v)) ** k for k, w in enumerate(weights)) for v in x]
        return np.array(values, dtype=float)


def correct_digits(computed, certified):
    """The log relative error of the worst coefficient."""
    errors = [
        abs(mpmath.mpf(float(c)) / mpmath.mpf(e) - 1)
        for c, e in zip(computed, certified, strict=True)
    ]
    return float(-mpmath.log10(max(*errors, 1e-16)))


def standardised(X):
    scale = X.std(axis=0)
    varies = np.ptp(X, axis=0) > 0
    return (X - X.mean(axis=0)) / np.where(varies, scale, 1) * varies, scale


def fraction_weights(x, t, degree, penalty=0):
    """The weights that minimise PRML eq. 1.4, by elimination in exact fractions."""
    design = np.array([[Fraction(v) ** k for k in range(degree + 1)] for v in x])
    normal = design.T @ design + np.diag([Fraction(penalty)] * (degree + 1))
    rows = np.column_stack([normal, design.T @ np.array(list(map(Fraction, t)))])
    for k in range(degree + 1):
        rows[k] /= rows[k, k]
        rows[:k] -= rows[:k, k, None] * rows[k]
        rows[k + 1 :] -= rows[k + 1 :, k, None] * rows[k]
    return rows[:, -1]


def fraction_curve(weights, x):
    return np.array([float(sum(w * Fraction(v) ** k for k, w in enumerate(weights))) for v in x])


def uneven(kind, rng, points):
    """Inputs in sixty-fourths, which keep exact fractions short."""
    near = rng.permutation(640)[:points] / 64
    if kind == "far":
        near[: rng.integers(1, 3)] += 10.0 ** rng.integers(2, 7)
    if kind == "clustered":
        near += 5000 * rng.integers(3, size=points)
    if kind == "skewed":
        near += np.round(64 * rng.lognormal(0, 3, points)) / 64
    return rng.permutation(near)
