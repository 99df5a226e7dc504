"""Folds and resamples, held as one batch so that a solver advances all of them together."""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from labreport.fits.fit import Array
from labreport.fits.scaling import Standardised
from labreport.progress import progress

CONSTANT = 1e-11  # a split's variance below this share of the whole column's is rounding


@dataclass(frozen=True)
class Problems:
    """A batch of sums of squares ‖y − Zw‖². Weights have shape (batch, any, features)."""

    factors: tuple[Array, ...]  # their product is ZᵀZ, which is left factored if Z is wide
    zy: Array  # (batch, 1, features)
    yy: Array  # (batch, 1)
    rows: Array  # (batch, 1)

    def take(self, chosen: Array) -> "Problems":
        """The problems at these positions, which rise."""
        if len(chosen) == len(self.yy):
            return self
        factors = tuple(factor[chosen] for factor in self.factors)
        return Problems(factors, self.zy[chosen], self.yy[chosen], self.rows[chosen])

    def gram(self, w: Array) -> Array:
        """ZᵀZw."""
        for factor in self.factors:
            w = w @ factor
        return w

    def gram_rows(self, features: Array) -> Array:
        """One row of ZᵀZ from each problem."""
        first, *others = self.factors
        return np.asarray(reduce(np.matmul, others, first[np.arange(len(first)), features, None]))

    def gradient(self, w: Array) -> Array:
        """The gradient of ½‖y − Zw‖²."""
        return np.asarray(self.gram(w) - self.zy)

    def sum_of_squares(self, w: Array) -> Array:
        return np.asarray(self.yy + np.vecdot(self.gram(w) - 2 * self.zy, w))

    def curvature(self) -> Array:
        """The largest eigenvalue of ZᵀZ, and 1 where every feature is constant."""
        largest = np.linalg.eigvalsh(reduce(np.matmul, self.factors[::-1]))[:, -1:, None]
        return np.asarray(np.maximum(largest, 1))


@dataclass(frozen=True)
class Splits:
    """Training and held-out problems, both standardised by the training rows alone."""

    training: Problems
    held_out: Problems
    mean: Array  # (batch, features + 1), the target's last
    inverse_scale: Array  # (batch, features), 0 for a constant feature

    def unscaled(self, weights: Array) -> tuple[Array, Array]:
        """Offsets and weights on the scale of the whole data set, a row for each split."""
        slopes = weights[:, 0] * self.inverse_scale
        return self.mean[:, -1] - np.vecdot(self.mean[:, :-1], slopes), slopes


def folds(rows: int, count: int, rng: np.random.Generator) -> Array:
    """How often each fold trains on each row: 1, or 0 if it holds the row out."""
    count = min(count, rows)
    return np.asarray(rng.permutation(rows) % count != np.arange(count)[:, None], dtype=np.uint8)


def bootstrap(rows: int, count: int, rng: np.random.Generator) -> Array:
    """How often each resample draws each row. One that leaves no row out is redrawn."""
    uses = np.ones((count, rows), dtype=np.uint8)
    for resample in uses:
        while resample.all():
            resample[:] = np.bincount(rng.integers(rows, size=rows), minlength=rows)
    return uses


def split(data: Standardised, uses: Array) -> Splits:
    """The splits in which each row trains `uses[split, row]` times, and is held out if never."""
    table = np.column_stack([np.ones(len(data.y)), data.Z, data.y])
    return (_wide if len(table) < data.Z.shape[1] else _tall)(table, uses)


def unsplit(data: Standardised) -> Problems:
    """The one problem that trains on every row."""
    return split(data, np.ones((1, len(data.y)), dtype=np.uint8)).training


def _tall(table: Array, uses: Array) -> Splits:
    total = table.T @ table
    training, held_out = np.empty((2, len(uses), *total.shape))
    for k, counts in enumerate(progress(uses, "Splitting")):
        # Only the rows that are not used exactly once make a split differ from the total.
        unused, again = table[counts == 0], np.flatnonzero(counts > 1)
        repeated = table[again] * np.sqrt(counts[again, None] - 1.0)
        held_out[k] = unused.T @ unused
        training[k] = total - held_out[k] + repeated.T @ repeated
    mean = training[:, 0, 1:] / training[:, 0, :1]
    squares = training.diagonal(axis1=1, axis2=2)[:, 1:] / training[:, 0, :1]
    inverse = _inverse_scale(squares - mean**2)

    def problems(sums: Array) -> Problems:
        rows = sums[:, 0, :1]
        shift = mean[:, :, None] * (sums[:, 0, 1:] - rows * mean / 2)[:, None]
        centred = sums[:, 1:, 1:] - shift
        centred -= shift.mT
        centred *= inverse[:, None]
        centred *= inverse[:, :, None]
        gram = centred[:, :-1, :-1]
        return Problems((gram,), centred[:, -1:, :-1].copy(), centred[:, -1:, -1], rows.copy())

    return Splits(problems(training), problems(held_out), mean, inverse[:, :-1])


def _wide(table: Array, uses: Array) -> Splits:
    values, shares = table[:, 1:], uses / uses.sum(axis=1, keepdims=True)
    mean = shares @ values
    inverse = _inverse_scale(shares @ values**2 - mean**2)

    def problems(counts: Array) -> Problems:
        used = np.argsort(counts == 0, axis=1, kind="stable")[:, : (counts > 0).sum(axis=1).max()]
        rows = values[used]
        rows -= mean[:, None]
        rows *= inverse[:, None]
        rows *= np.sqrt(np.take_along_axis(counts, used, axis=1))[:, :, None]
        Z, y = rows[:, :, :-1], rows[:, None, :, -1]
        return Problems((Z.mT, Z), y @ Z, np.vecdot(y, y), counts.sum(axis=1, keepdims=True))

    return Splits(problems(uses * 1.0), problems((uses == 0) * 1.0), mean, inverse[:, :-1])


def _inverse_scale(variance: Array) -> Array:
    inverse = np.where(variance > CONSTANT, 1 / np.sqrt(np.maximum(variance, CONSTANT)), 0)
    inverse[:, -1] = 1  # the target keeps its units
    return inverse
