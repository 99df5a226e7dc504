"""Linear algebra in decimal arithmetic, which gives the same digits on every machine."""

import math
from contextlib import AbstractContextManager
from decimal import Context, Decimal, localcontext

import numpy as np
from numpy.typing import ArrayLike

from labreport.fits.inputs import Array

SPARE_DIGITS = 50
KEPT_BITS = 160  # of each column; anything smaller lies beyond the spare digits


def working_digits(lost: float) -> AbstractContextManager[Context]:
    """Decimal arithmetic that can lose `lost` digits and still round correctly to float64."""
    return localcontext(Context(prec=SPARE_DIGITS + math.ceil(lost)))


def decimals(values: ArrayLike) -> Array:
    """The exact value of each float, as an array of `Decimal`."""
    return np.asarray(np.frompyfunc(Decimal, 1, 1)(np.asarray(values, dtype=float)))


def solve(A: Array, b: Array) -> Array:
    """Solve A w = b by elimination. A = ΦᵀΦ is positive definite."""
    rows = np.column_stack([A, b])
    for k in range(len(A)):
        rows[k, k:] /= rows[k, k]
        rows[k + 1 :, k:] -= rows[k + 1 :, k, None] * rows[k, k:]
    w = rows[:, len(A) :]
    for k in range(len(A) - 1, 0, -1):
        w[:k] -= rows[:k, k, None] * w[k]
    return w.reshape(b.shape)


def gram(A: Array) -> Array:
    """AᵀA in decimals, without rounding error.

    Each column is cut into slices of so few bits that float64 sums their products exactly,
    in any order (Ozaki, Ogita, Oishi and Rump, Numerical Algorithms 59, 2012).
    """
    bits = (53 - len(A).bit_length()) // 2
    exponents = np.frexp(np.abs(A).max(axis=0))[1]
    rest, slices = np.ldexp(A, -exponents), list[Array]()
    while rest.any() and len(slices) * bits < KEPT_BITS:
        rest *= 2.0**bits
        slices.append(np.rint(rest))
        rest -= slices[-1]
    total = np.zeros((A.shape[1], A.shape[1]), dtype=object)
    for level in range(2 * len(slices) - 1):
        pairs = [
            (s, slices[level - i]) for i, s in enumerate(slices) if 0 <= level - i < len(slices)
        ]
        products = np.sum([(left.T @ right).astype(np.int64) for left, right in pairs], axis=0)
        total = total * 2**bits + products.astype(object)
    units = np.array([Decimal(2) ** (int(e) - bits * len(slices)) for e in exponents])
    return np.asarray(total * units * units[:, None])
