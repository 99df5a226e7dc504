"""Folds and resamples, held as one batch so that a solver advances all of them together."""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from labreport.fits.inputs import Array, Seed
from labreport.fits.scaling import Standardised
from labreport.progress import progress

FOLDS = 10
LITTLE_FREEDOM = 1e-6  # a shortcut that leaves less of a variance or of 1 − leverage has cancelled
MOST_REFITS = (
    25  # more rows than this are passed through by design, as with more features than rows
)
FARTHEST = 1e100  # standard deviations, beyond which the squares of a held-out row would overflow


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

    def ridge(self, penalties: Array) -> Array:
        """The weights (batch, any, features) at penalties (batch, any)."""
        if len(self.factors) == 1:
            squares, axes = np.linalg.eigh(self.factors[0])
        else:
            axes, values, _ = np.linalg.svd(self.factors[0], full_matrices=False)
            squares = values**2
        real = squares > 1e-14 * squares.max(axis=1, keepdims=True)
        inverse = real[:, None] / (squares.clip(0)[:, None] + penalties[..., None])
        return np.asarray(self.zy @ axes * inverse @ axes.mT)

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

    def shared_out(self, penalties: Array) -> Array:
        """λ weighs against a sum over rows, so a fold with fewer rows gets a smaller one."""
        return np.asarray(penalties * (self.training.rows / self.training.rows[0]))

    def errors(self, weights: Array) -> Array:
        """The mean squared error over all the held-out rows, at each setting of the weights."""
        squares = self.held_out.sum_of_squares(weights).sum(axis=0)
        return np.asarray(squares.clip(0) / self.held_out.rows.sum())

    def unscaled(self, weights: Array) -> tuple[Array, Array]:
        """Offsets and weights on the scale of the whole data set, a row for each split."""
        slopes = weights[:, 0] * self.inverse_scale
        return self.mean[:, -1] - np.vecdot(self.mean[:, :-1], slopes), slopes


def copies_of(groups: Array) -> Array:
    """How many rows are identical to each, itself included."""
    return np.bincount(groups)[groups] if groups.any() else np.ones(len(groups))


def folds(groups: Array, rng: Seed, count: int = FOLDS) -> Array:
    """How often each fold trains on each row: 1, or 0 if it holds the row and its copies out."""
    groups, size = _divisible(groups)
    count = min(count, size)
    fold = np.random.default_rng(rng).permutation(size)[groups] % count
    return np.asarray(fold != np.arange(count)[:, None], dtype=np.uint8)


def bootstrap(groups: Array, rng: Seed, count: int) -> Array:
    """How often each resample draws each row, with its copies. One that draws all is redrawn."""
    (groups, size), rng = _divisible(groups), np.random.default_rng(rng)
    uses = np.ones((count, size), dtype=np.uint8)
    for resample in uses:
        while resample.all():
            resample[:] = np.bincount(rng.integers(size, size=size), minlength=size)
    return uses if size == len(groups) else uses[:, groups]


def _divisible(groups: Array) -> tuple[Array, int]:
    """Rows that are all one row cannot be kept together, and have nothing to give away."""
    return (groups, groups.max() + 1) if groups.any() else (np.arange(len(groups)), len(groups))


def split(data: Standardised, uses: Array) -> Splits:
    """The splits in which each row trains `uses[split, row]` times, and is held out if never."""
    return (_wide if len(data.y) < data.Z.shape[1] else _tall)(data, uses)


def cross_validation(data: Standardised, rng: Seed) -> Splits:
    """The problem of all the rows, and then the folds."""
    every_row = np.ones((1, len(data.y)), dtype=np.uint8)
    return split(data, np.vstack([every_row, folds(data.rows.groups, rng)]))


def unsplit(data: Standardised) -> Problems:
    """The one problem that trains on every row."""
    return split(data, np.ones((1, len(data.y)), dtype=np.uint8)).training


def standardised_split(data: Standardised, counts: Array) -> tuple[Array, Array, Array, Array]:
    """One split's training and held-out rows, as [Z, y], with its `mean` and `inverse_scale`."""
    used, shares = counts > 0, counts / counts.sum()
    table = np.column_stack([data.rows.X, data.y])
    origin = table[used.argmax()].copy()
    table -= origin
    table -= (shift := shares @ table)
    units = np.append(data.scale, 1)
    table /= units
    scale = np.sqrt(shares @ table**2)
    inverse = np.divide(1, scale, out=np.zeros_like(scale), where=scale > 0)
    inverse[-1] = 1  # the target keeps its units
    table = (table * inverse).clip(-FARTHEST, FARTHEST)
    mean = (origin - np.append(data.mean, 0) + shift) / units
    return table[used] * np.sqrt(counts[used, None] * 1.0), table[~used], mean, inverse


def _tall(data: Standardised, uses: Array) -> Splits:
    table = np.column_stack([np.ones(len(data.y)), data.Z, data.y])
    total = table.T @ table
    sums = training, held_out = np.empty((2, len(uses), *total.shape))
    for k, counts in enumerate(progress(uses, "Splitting")):
        # Only the rows that are not used exactly once make a split differ from the total.
        unused, again = table[counts == 0], np.flatnonzero(counts > 1)
        repeated = table[again] * np.sqrt(counts[again, None] - 1.0)
        held_out[k] = unused.T @ unused
        training[k] = total - held_out[k] + repeated.T @ repeated
    rows = sums[:, :, 0, :1].copy()
    mean = training[:, 0, 1:] / rows[0]
    variance = training.diagonal(axis1=1, axis2=2)[:, 1:] / rows[0] - mean**2
    inverse = np.append(data.varies, 0) / np.sqrt(np.maximum(variance, LITTLE_FREEDOM))
    inverse[:, -1] = 1
    shift = mean[:, :, None] * (sums[:, :, 0, 1:] - rows * mean / 2)[:, :, None]
    grams = sums[:, :, 1:, 1:] - shift
    grams -= shift.mT
    grams *= inverse[:, None]
    grams *= inverse[:, :, None]
    # Without a far row, what is left of a column is lost in that difference of sums.
    lost = ((variance[:, :-1] < LITTLE_FREEDOM) & data.varies).any(axis=1)
    for k in np.flatnonzero(lost).tolist():
        *parts, mean[k], inverse[k] = standardised_split(data, uses[k])
        grams[:, k] = [part.T @ part for part in parts]
    one, other = (
        Problems((gram[:, :-1, :-1],), gram[:, -1:, :-1].copy(), gram[:, -1:, -1], count)
        for gram, count in zip(grams, rows, strict=True)
    )
    return Splits(one, other, mean, inverse[:, :-1])


def _wide(data: Standardised, uses: Array) -> Splits:
    training, held_out, mean, inverse = zip(
        *(standardised_split(data, u) for u in uses), strict=True
    )

    def problems(parts: tuple[Array, ...], counts: Array) -> Problems:
        rows = np.zeros((len(parts), max(map(len, parts)), data.Z.shape[1] + 1))
        for padded, part in zip(rows, parts, strict=True):
            padded[: len(part)] = part
        Z, y = rows[:, :, :-1], rows[:, None, :, -1]
        return Problems((Z.mT, Z), y @ Z, np.vecdot(y, y), counts.sum(axis=1, keepdims=True) * 1.0)

    parts = problems(training, uses), problems(held_out, uses == 0)
    return Splits(*parts, np.array(mean), np.array(inverse)[:, :-1])
