"""Gradient descent with momentum, stopped on held-out rows, alone or bagged."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from labreport.errors import LabError
from labreport.fits.fit import Array, Fit, Seed
from labreport.fits.scaling import Standardised
from labreport.fits.splits import Problems, Splits, bootstrap, folds, split

MOMENTUM = 0.9
PATIENCE = 50
MAX_ITERATIONS = 1000
RESAMPLES = 100
MINIMUM_ROWS = 5
MIN_GAIN = 1e-10  # of the starting error: a smaller gain could be rounding
BATCH_VALUES = 30_000_000  # bounds the memory of the resamples that advance together


def momentum_descent(training: Problems) -> Iterator[Array]:
    """The iterates of Nesterov's method, starting from w = 0."""
    step = 1 / training.curvature()
    w = velocity = np.zeros_like(training.zy)
    while True:
        yield w
        velocity = MOMENTUM * velocity
        velocity -= step * training.gradient(w + velocity)
        w = w + velocity


def stop_early(training: Problems, stopping: Problems) -> tuple[Array, Array]:
    """Each run's best iterate on its stopping rows, and its number."""
    best, best_at = np.zeros_like(training.zy), np.zeros_like(stopping.yy, int)
    to_beat = np.full_like(stopping.yy, np.inf)
    for k, w in enumerate(momentum_descent(training)):
        error = stopping.sum_of_squares(w)
        better = (error < to_beat) & (best_at >= k - PATIENCE)
        np.copyto(best, w, where=better[..., None])
        np.copyto(to_beat, error - MIN_GAIN * stopping.yy, where=better)
        best_at[better] = k
        if k == MAX_ITERATIONS or k - best_at.max() >= PATIENCE:
            break
    return best, best_at[:, 0]


@dataclass(frozen=True)
class StoppedRuns:
    """Standardised models y ≈ offset + Z·weights, a row for each run, and where each stopped."""

    data: Standardised
    offsets: Array
    weights: Array
    stops: Array

    def average(self) -> Fit:
        return self.data.fit(self.weights.mean(axis=0), offset=float(self.offsets.mean()))


def one_in_five(rows: int, rng: Seed) -> Array:
    """The uses of each row in a single run that holds 20% of them out."""
    return folds(rows, 5, np.random.default_rng(rng))[:1]


def run(data: Standardised, uses: Array) -> StoppedRuns:
    """Stop one run for each row of `uses`, on the rows that it does not train on."""
    size = max(1, BATCH_VALUES // (2 * min(data.Z.shape) * data.Z.shape[1]))
    parts = []
    for start in range(0, len(uses), size):
        splits = split(data, uses[start : start + size])
        weights, stops = stop_early(splits.training, splits.held_out)
        parts.append((*splits.unscaled(weights), stops))
    return StoppedRuns(data, *map(np.concatenate, zip(*parts, strict=True)))


def bag(data: Standardised, rng: Seed, resamples: int = RESAMPLES) -> StoppedRuns:
    return run(data, bootstrap(len(data.y), resamples, np.random.default_rng(rng)))


def iterates(splits: Splits, count: int) -> Array:
    """The first iterates of every split, with shape (splits, count, features)."""
    return np.concatenate(list(islice(momentum_descent(splits.training), count)), axis=1)


def fit_early_stopping(
    X: ArrayLike, y: ArrayLike, rng: Seed = 0, resamples: int = RESAMPLES
) -> Fit:
    """Average early-stopped descents over bootstrap resamples, each stopped out of bag.

    With `resamples=0` it is a single run that trains on 80% of the rows and stops on the rest.
    """
    if not isinstance(resamples, Integral) or resamples < 0:
        raise LabError(f"resamples is {resamples!r}. Give a whole number of 0 or more.")
    data = Standardised.of(X, y, MINIMUM_ROWS)
    runs = bag(data, rng, resamples) if resamples else run(data, one_in_five(len(data.y), rng))
    return runs.average()
