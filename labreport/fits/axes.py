"""The principal axes of a design whose columns differ in size by more than float64 can span."""

import math
from decimal import Decimal
from itertools import combinations

import numpy as np

from labreport.errors import LabError
from labreport.fits.exact import working_digits
from labreport.fits.inputs import Array

ORTHOGONAL = 1e-14  # a cosine that is only rounding
LARGEST = 1e290  # leaves room to divide by a small √λ


def principal_axes(root: Array, from_raw: Array, digits_lost: float) -> tuple[Array, Array]:
    """From a smoother's QᵀΦ: QᵀΦV, whose columns are orthogonal, and V as weights of its design.

    An ordinary SVD finds each singular value only to 10⁻¹⁶ of the largest. Pivoted reflections
    and then Jacobi's rotations find each to that share of itself (Demmel and others, Linear Algebra
    and its Applications 299, 1999). Columns beyond the rank are zero in the first matrix.
    """
    rank = len(root)
    with working_digits(digits_lost):
        stack = _triangular(np.vstack([root, from_raw]), rank).astype(float)
    columns, sizes = stack.T.copy(), np.abs(stack[:rank, :rank]).max(axis=0)
    if not (sizes.min() > 1 / LARGEST and np.abs(stack).max() < LARGEST):
        raise LabError(
            "The raw powers of x are too large or too small for float64. Rescale x, or set "
            "ridge-form to standardised."
        )
    while sum(_rotate(columns, i, j, rank) for i, j in combinations(range(rank), 2)):
        pass
    return columns.T[:rank], columns.T[rank:]


def _triangular(stack: Array, rank: int) -> Array:
    """Reflect the columns until the first rows are a triangle, taking the longest row first."""
    for k in range(rank):
        rest = stack[:, k:]
        squares = (rest[:rank] ** 2).sum(axis=1)
        mirror = rest[longest := squares.argmax()].copy()
        mirror[0] += squares[longest].sqrt().copy_sign(mirror[0])
        rest -= np.outer(rest @ mirror, 2 * mirror / (mirror @ mirror))
        rest[longest, 1:] = Decimal(0)
    return stack


def _rotate(columns: Array, i: int, j: int, rank: int) -> bool:
    """Make two columns orthogonal in their first entries. False if they already are."""
    one, other = columns[i], columns[j]
    a, b = math.hypot(*one[:rank].tolist()), math.hypot(*other[:rank].tolist())
    if not abs(cosine := (one[:rank] / a) @ (other[:rank] / b)) > ORTHOGONAL:
        return False
    cotangent = (b / a - a / b) / (2 * cosine)  # of twice the angle
    tangent = math.copysign(1, cotangent) / (abs(cotangent) + math.hypot(1, cotangent))
    length = math.hypot(1, tangent)
    columns[i], columns[j] = (one - tangent * other) / length, (other + tangent * one) / length
    return True
