"""Newton's basis for polynomials, in which a curve is stable however its points are spread."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Self

import numpy as np

from labreport.fits.inputs import Array


@dataclass(frozen=True)
class Newton:
    """N₀ = 1 and Nₖ₊₁ = Nₖ·(x − nodeₖ) / scaleₖ. Conversions need `exact.working_digits`."""

    steps: tuple[tuple[float, float], ...]  # (node, scale)

    @classmethod
    def through(cls, x: Array, degree: int) -> Self:
        """Each node is the point at which the function before it is largest (Leja's order).

        No function then exceeds 1 on the points, and a far point is a node, where the rest vanish.
        """
        steps, values, node = [], np.ones(len(x)), float(x.min())
        for _ in range(degree):
            values *= x - node
            largest = np.abs(values).argmax()
            steps.append((node, float(values[largest]) or 1.0))
            values /= steps[-1][1]
            node = float(x[largest])
        return cls(tuple(steps))

    @classmethod
    def unit_powers(cls, x: Array, degree: int) -> Self:
        """The powers of u, which is x mapped onto [0, 1]."""
        return cls(((float(x.min()), float(np.ptp(x)) or 1.0),) * degree)

    def design(self, x: Array) -> Array:
        """One row for each x, and one column for each degree."""
        columns = np.ones((len(self.steps) + 1, len(x)))
        for k, (node, scale) in enumerate(self.steps):
            np.multiply(columns[k], (x - node) / scale, out=columns[k + 1])
        return columns.T

    def curve(self, weights: Array, x: Array) -> Array:
        """The weighted sum of the basis at each x, which may come as a column."""
        points = x[:, 0] if x.ndim == 2 and x.shape[1] == 1 else x
        total = 0 * points + weights[-1]
        for k in reversed(range(len(weights) - 1)):
            node, scale = self.steps[k]
            total = weights[k] + (points - node) / scale * total
        return np.asarray(total)

    def to_powers(self) -> Array:
        """The decimal matrix that turns weights in this basis into weights of 1, x, x², …"""
        rows = np.diag([Decimal(1)] * (len(self.steps) + 1))
        for k, (node, scale) in enumerate(self.steps):
            rows[k + 1] = (_shifted(rows[k]) - Decimal(node) * rows[k]) / Decimal(scale)
        return rows.T

    def from_powers(self) -> Array:
        """The inverse of `to_powers`, from x·Nₖ = nodeₖ·Nₖ + scaleₖ·Nₖ₊₁."""
        nodes, scales = np.transpose([list(map(Decimal, step)) for step in [*self.steps, (0, 0)]])
        rows = np.diag([Decimal(1)] * len(nodes))
        for k in range(len(self.steps)):
            rows[k + 1] = nodes * rows[k] + _shifted(scales * rows[k])
        return rows.T


def _shifted(row: Array) -> Array:
    return np.concatenate([row[-1:], row[:-1]])  # np.roll, in a tenth of the time


def digits_lost(x: Array, degree: int) -> float:
    """A bound on log₁₀ of the condition number of ΦᵀΦ for raw powers of x, penalised or not.

    Any degree + 1 of the points bound it through their smallest gap, so take well-spread ones.
    """
    distinct = np.unique(x)
    spread = distinct[np.linspace(0, len(distinct) - 1, degree + 1).round().astype(int)]
    size = np.abs(distinct).max() or 1.0
    gap = np.diff(np.unique(spread)).min(initial=size)
    # With too few points only the penalty keeps it finite, and the powers' own sizes count.
    range_of_powers = abs(np.log10(size)) * (len(distinct) <= degree)
    return float(2 * degree * (np.log10(4 * size) - np.log10(gap) + range_of_powers))
