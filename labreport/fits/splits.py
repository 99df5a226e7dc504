"""Folds and resamples, held as one batch so that a solver advances all of them together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from labreport.fits.fit import BLOCK_VALUES, row_blocks
from labreport.fits.inputs import Array, Seed
from labreport.fits.problems import Problems, Tall, Wide
from labreport.fits.scaling import Standardised
from labreport.progress import progress

FOLDS = 10
LITTLE_FREEDOM = 1e-6  # a shortcut that leaves less of a variance or of 1 − leverage has cancelled
MOST_REFITS = 25  # more rows than this are passed through by design, as when X is wide
FARTHEST = 1e100  # standard deviations, beyond which the squares of a held-out row would overflow


@dataclass(frozen=True)
class Splits:
    """Training and held-out problems, both standardised by the training rows alone.

    The batch has all the splits of one data set, and then those of the next.
    """

    data: Sequence[Standardised]
    training: Problems
    held_out: Problems
    mean: Array  # (batch, features + 1), the target's last
    inverse_scale: Array  # (batch, features), 0 for a constant feature

    def by_data(self, values: Array) -> Array:
        """From (batch, …) to (data sets, splits, …)."""
        return values.reshape(len(self.data), -1, *values.shape[1:])

    def shared_out(self, penalties: Array) -> Array:
        """λ weighs against a sum over rows, so a fold with fewer rows gets a smaller one."""
        rows = self.by_data(self.training.rows)
        return np.concatenate(penalties[..., None, :] * (rows / rows[:, :1]))

    def errors(self, weights: Array) -> Array:
        """Each data set's mean squared error on held-out rows, at each setting of the weights."""
        squares = self.by_data(self.held_out.sum_of_squares(weights)).sum(axis=1)
        return np.asarray(squares.clip(0) / self.by_data(self.held_out.rows).sum(axis=1))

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
    uses = np.empty((count, size), dtype=np.uint8)
    while count:
        drawn = rng.integers(size, size=(min(count, 1 + BLOCK_VALUES // size), size))
        drawn += size * np.arange(len(drawn))[:, None]
        counts = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
        counts = counts[~counts.all(axis=1)]
        uses[-count:][: len(counts)] = counts
        count -= len(counts)
    return uses if size == len(groups) else uses[:, groups]


def _divisible(groups: Array) -> tuple[Array, int]:
    """Rows that are all one row cannot be kept together, and have nothing to give away."""
    return (groups, groups.max() + 1) if groups.any() else (np.arange(len(groups)), len(groups))


def split(data: Sequence[Standardised], uses: Sequence[Array]) -> Splits:
    """Of data sets of one shape. A row trains `uses[set][split, row]` times, or is held out."""
    rows, features = data[0].Z.shape
    return (_wide if rows < features else _tall)(data, np.array(uses))


def cross_validation(data: Sequence[Standardised], rngs: Sequence[Seed]) -> Splits:
    """For each data set, the problem of all its rows, and then the folds."""
    every_row = np.ones((1, len(data[0].y)), dtype=np.uint8)
    pairs = zip(data, rngs, strict=True)
    return split(data, [np.vstack([every_row, folds(d.rows.groups, rng)]) for d, rng in pairs])


def unsplit(data: Sequence[Standardised]) -> Problems:
    """For each data set, the one problem that trains on every row."""
    return split(data, [np.ones((1, len(each.y)), dtype=np.uint8) for each in data]).training


def standardised_split(data: Standardised, counts: Array) -> tuple[Array, Array, Array, Array]:
    """One split's training and held-out rows, as [Z, y], with its `mean` and `inverse_scale`."""
    (table, mean, inverse), used = _standardised_by(data, counts), counts > 0
    return table[used] * np.sqrt(counts[used, None] * 1.0), table[~used], mean, inverse


def _standardised_by(data: Standardised, counts: Array) -> tuple[Array, Array, Array]:
    table, shares = np.column_stack([data.rows.X, data.y]), counts / counts.sum()
    origin = table[(counts > 0).argmax()].copy()
    table -= origin
    table -= (shift := shares @ table)
    units = np.append(data.scale, 1)
    table /= units
    scale = np.sqrt(shares @ table**2)
    inverse = np.divide(1, scale, out=np.zeros_like(scale), where=scale > 0)
    inverse[-1] = 1  # the target keeps its units
    mean = (origin - np.append(data.mean, 0) + shift) / units
    return (table * inverse).clip(-FARTHEST, FARTHEST), mean, inverse


def _scales(data: Sequence[Standardised], mean: Array, squares: Array) -> tuple[Array, Array]:
    """Each split's inverse scales from the means of [Z, y] and its squares, and if they are lost.

    Without a far row, what is left of a column cancels in that difference.
    """
    varies = np.repeat([np.append(each.varies, False) for each in data], len(mean) // len(data), 0)
    variance = squares - mean**2
    inverse = varies / np.sqrt(np.maximum(variance, LITTLE_FREEDOM))
    inverse[:, -1] = 1
    return inverse, ((variance < LITTLE_FREEDOM) & varies).any(axis=1)


def _sums(data: Standardised, uses: Array, training: Array, held_out: Array) -> None:
    """Fill in each split's sums of products of the columns [1, Z, y]."""
    table = np.column_stack([np.ones(len(data.y)), data.Z, data.y])
    if table.size * table.shape[1] <= BLOCK_VALUES:
        products = np.einsum("ni,nj->nij", table, table).reshape(len(table), -1)
        for counts, sums in (uses, training), (uses == 0, held_out):
            np.matmul(counts.astype(float), products, out=sums.reshape(len(uses), -1))
        return
    total = table.T @ table
    for k, counts in enumerate(progress(uses, "Splitting")):
        # Only the rows that are not used exactly once make a split differ from the total.
        unused, again = table[counts == 0], np.flatnonzero(counts > 1)
        repeated = table[again] * np.sqrt(counts[again, None] - 1.0)
        held_out[k] = unused.T @ unused
        training[k] = total - held_out[k] + repeated.T @ repeated


def _tall(data: Sequence[Standardised], uses: Array) -> Splits:
    count, size = uses.shape[1], data[0].Z.shape[1] + 2
    sums = np.empty((2, len(data), count, size, size))
    for k, each in enumerate(data):
        _sums(each, uses[k], *sums[:, k])
    sums = sums.reshape(2, -1, size, size)
    rows = sums[:, :, 0, :1].copy()
    mean = sums[0, :, 0, 1:] / rows[0]
    inverse, lost = _scales(data, mean, sums[0].diagonal(axis1=1, axis2=2)[:, 1:] / rows[0])
    # Centring takes m·uᵀ + u·mᵀ from the sums of products, where u = Σrows − m·count / 2.
    pair = np.zeros((*sums.shape[:2], 2, size))
    pair[:, :, 0, 1:], pair[:, :, 1, 1:] = mean, sums[:, :, 0, 1:] - rows * mean / 2
    scale = np.pad(inverse, [(0, 0), (1, 0)])
    for part in row_blocks(len(mean), 4 * size**2, least=1):
        sums[:, part] -= pair[:, part].mT @ pair[:, part, ::-1].copy()
        sums[:, part] *= np.einsum("bi,bj->bij", scale[part], scale[part])
    for k in np.flatnonzero(lost).tolist():
        *parts, mean[k], inverse[k] = standardised_split(data[k // count], uses[divmod(k, count)])
        sums[:, k, 1:, 1:] = [part.T @ part for part in parts]
    one, other = (
        Tall(each[:, 1:-1, 1:-1].copy(), each[:, -1:, 1:-1].copy(), each[:, -1:, -1], counted)
        for each, counted in zip(sums, rows, strict=True)
    )
    return Splits(data, one, other, mean, inverse[:, :-1])


def _wide(data: Sequence[Standardised], uses: Array) -> Splits:
    counts = np.concatenate(uses) * 1.0
    table, shares = np.column_stack([data[0].Z, data[0].y]), counts / counts.sum(1, keepdims=True)
    shift = mean = shares @ table
    factor, lost = inverse, _ = _scales(data[:1], mean, shares @ table**2)
    if len(data) > 1 or lost.any():  # each split then needs rows of its own
        parts = (_standardised_by(data[k // uses.shape[1]], c) for k, c in enumerate(counts))
        table, mean, inverse = map(np.array, zip(*parts, strict=True))
        shift, factor = np.zeros_like(mean), np.ones_like(mean)
    y = (table[..., -1] - shift[:, -1:])[:, None]
    one, other = (
        Wide(table[..., :-1], shift[:, None, :-1], factor[:, None, :-1], roots, roots * y)
        for roots in np.sqrt([counts, counts == 0])[:, :, None]
    )
    return Splits(data, one, other, mean, inverse[:, :-1])
