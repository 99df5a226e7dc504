"""Refits to a sample's own rows. A row and its copies are always drawn, or left out, together."""

from collections.abc import Callable, Sequence

import numpy as np

from labreport.data.sample import Sample
from labreport.fits.inputs import Array
from labreport.fits.splits import bootstrap
from labreport.models.basis import Basis


def least_squares_at(sample: Sample, basis: Basis, x: Array) -> Array:
    """Its predictions, without the cost of exact weights unless the shortest must be found."""
    smoother = basis.raw_fits(sample).smoother
    if smoother.is_determined:
        return np.asarray(smoother.response(x) @ (sample.t @ smoother.Q))
    return basis.least_squares(sample).curve(x)


def bias_and_spread(
    sample: Sample,
    predict: Callable[[Sample, Array], Sequence[Array]],
    resamples: int,
    rng: np.random.Generator,
) -> tuple[Array, Array]:
    """For each model: how far a row's mean prediction is from its target, and the predictions
    from their mean, as root mean squares. A row is predicted by the resamples that left it out.
    """
    done = []
    for uses in bootstrap(sample.groups, rng, resamples):
        drawn, out = sample.take(np.repeat(np.arange(len(sample)), uses)), np.flatnonzero(uses == 0)
        done.append((out, np.array(predict(drawn, sample.x[out])) - sample.t[out]))
    rows, misses = (np.hstack(each) for each in zip(*done, strict=True))
    _, rows, counts = np.unique(rows, return_inverse=True, return_counts=True)
    means = np.array([np.bincount(rows, each) / counts for each in misses])
    deviations = (misses - means[:, rows]) / np.sqrt(counts[rows])
    bias, spread = (np.hypot.reduce(each, axis=1) for each in (means, deviations))
    return bias / np.sqrt(len(counts)), spread / np.sqrt(len(counts))


def learning_errors(
    sample: Sample, basis: Basis, sizes: Sequence[int], shuffles: int, rng: np.random.Generator
) -> Array:
    """Least squares' (held-out, training) error by shuffle and size, counted in different rows.

    Each shuffle fits its first rows, and holds out those beyond the largest size.
    """
    errors = np.empty((2, shuffles, len(sizes)))
    for shuffle in range(shuffles):
        place = rng.permutation(sample.different_rows)[sample.groups]
        held = sample.take(place >= max(sizes))
        for k, size in enumerate(sizes):
            used = sample.take(place < size)
            both = least_squares_at(used, basis, (held + used).x)
            errors[:, shuffle, k] = held.rms(both[: len(held)]), used.rms(both[len(held) :])
    return errors
