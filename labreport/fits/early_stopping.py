"""Gradient descent with momentum, stopped on held-out rows, alone or bagged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from labreport.errors import LabError
from labreport.fits.fit import Fit, row_blocks
from labreport.fits.inputs import Array, Seed
from labreport.fits.problems import Problems
from labreport.fits.scaling import Standardised
from labreport.fits.splits import bootstrap, folds, split

MOMENTUM = 0.9
PATIENCE = 50
MAX_ITERATIONS = 20 * PATIENCE
RESAMPLES = 100
MINIMUM_ROWS = 5
MIN_GAIN = 1e-10  # of the starting error: a smaller gain could be rounding
BATCH_VALUES = 30_000_000  # bounds the memory of the resamples that advance together
SHORTEST_ROUND = 10
FEWEST_RUNS = 25


def early_stopping(Z: Array, t: Array, Z_stop: Array, t_stop: Array) -> tuple[Array, list[Array]]:
    """The weights that do best on the stopping set, and every iterate on the way."""
    A, b = Z.T @ Z, Z.T @ t  # ∇E(w) = Aw − b
    eta = 1 / max(np.linalg.eigvalsh(A)[-1], 1)
    w = v = np.zeros(Z.shape[1])
    iterates, errors, start = [w], [float(t_stop.any())], t_stop @ t_stop or 1
    while len(errors) <= min(errors.index(min(errors)) + PATIENCE, MAX_ITERATIONS):
        v = MOMENTUM * v - eta * (A @ (w + MOMENTUM * v) - b)
        w = w + v
        iterates.append(w)
        errors.append(round(np.sum((Z_stop @ w - t_stop) ** 2) / start, 10))  # ties are no gain
    return iterates[errors.index(min(errors))], iterates


# The same method for many runs at once, as bagging needs.
def descend(
    training: Problems, step: Array, w: Array, velocity: Array, count: int
) -> tuple[Array, Array]:
    """The next `count` iterates of Nesterov's method, and the velocity after them."""
    iterates = np.empty((count, *w.shape))
    for iterate in iterates:
        velocity = MOMENTUM * velocity
        velocity -= step * training.gradient(w + velocity)
        w = np.add(w, velocity, out=iterate)
    return iterates[:, :, 0].swapaxes(0, 1), velocity


def stop_early(training: Problems, stopping: Problems) -> tuple[Array, Array]:
    """Each run's best iterate on its stopping rows, and that iterate's number."""
    step, w, velocity = start(training)
    best, best_at, lowest = w.copy(), np.zeros(len(w), dtype=int), score(stopping, w)
    for runs, numbers in rounds(best_at, w.shape[2]):
        state = step[runs], w[runs], velocity[runs]
        iterates, velocity[runs] = descend(training.take(runs), *state, len(numbers))
        w[runs], errors = iterates[:, -1:], score(stopping.take(runs), iterates)
        # A run goes on only if it improves before its patience ends.
        in_time = numbers <= best_at[runs, None] + PATIENCE
        on = np.flatnonzero(((errors < lowest[runs]) & in_time).any(axis=1))
        runs, k = runs[on], errors[on].argmin(axis=1)
        best[runs, 0], best_at[runs], lowest[runs, 0] = iterates[on, k], numbers[k], errors[on, k]
    return best, best_at


def rounds(best_at: Array, features: int) -> Iterator[tuple[Array, Array]]:
    """Runs with patience left, and their next iterations. `best_at` rises in the meantime.

    A round lasts until about half of them would end, and takes as many at once as the cache holds.
    """
    done = 0
    while done < MAX_ITERATIONS and len(runs := np.flatnonzero(best_at + PATIENCE > done)):
        middle = np.sort(best_at[runs])[len(runs) // 2] + PATIENCE
        last = min(max(middle, done + SHORTEST_ROUND), MAX_ITERATIONS)
        for part in row_blocks(len(runs), features * (features + last - done) // 2, FEWEST_RUNS):
            yield runs[part], np.arange(done, last) + 1
        done = last


def start(training: Problems) -> tuple[Array, Array, Array]:
    """The step 1 / (largest eigenvalue of ZᵀZ), and zero weights and velocity."""
    zero = np.zeros_like(training.zy)
    return zero + 1 / training.curvature(), zero, zero.copy()


def score(stopping: Problems, w: Array) -> Array:
    """The stopping error, in whole units so coarse that rounding cannot pass for a gain."""
    unit = MIN_GAIN * np.where(stopping.yy > 0, stopping.yy, 1)
    return np.asarray(np.rint(stopping.sum_of_squares(w) / unit))


@dataclass(frozen=True)
class StoppedRuns:
    """Standardised models y ≈ offset + Z·weights, a row for each run, and where each stopped."""

    data: Standardised
    offsets: Array
    weights: Array
    stops: Array

    def average(self) -> Fit:
        return self.data.fit(self.weights.mean(axis=0), offset=float(self.offsets.mean()))


def one_in_five(data: Standardised, rng: Seed) -> Array:
    """The uses of each row in a single run that holds 20% of them out."""
    return folds(data.rows.groups, rng, 5)[:1]


def run(data: Sequence[Standardised], uses: Sequence[Array]) -> list[StoppedRuns]:
    """For each data set, a run for each row of its `uses`, stopped on the rows that it leaves."""
    size = max(1, BATCH_VALUES // (2 * len(data) * min(data[0].Z.shape) * data[0].Z.shape[1]))
    parts = []
    for first in range(0, len(uses[0]), size):
        splits = split(data, [each[first : first + size] for each in uses])
        weights, stops = stop_early(splits.training, splits.held_out)
        parts.append(map(splits.by_data, (*splits.unscaled(weights), stops)))
    return list(map(StoppedRuns, data, *map(np.hstack, zip(*parts, strict=True))))


def bag(data: Sequence[Standardised], rngs: Sequence[Seed], resamples: int) -> list[StoppedRuns]:
    pairs = zip(data, rngs, strict=True)
    return run(data, [bootstrap(each.rows.groups, rng, resamples) for each, rng in pairs])


def history(training: Problems, last: int) -> Array:
    """Iterates 0 to `last` of every run, with shape (runs, iterates, features)."""
    step, w, velocity = start(training)
    return np.concatenate([w, descend(training, step, w, velocity, last)[0]], axis=1)


def fit_early_stopping(
    X: ArrayLike, y: ArrayLike, rng: Seed = 0, resamples: int = RESAMPLES
) -> Fit:
    """Average early-stopped descents over bootstrap resamples, each stopped out of bag.

    With `resamples=0` it is a single run that trains on 80% of the rows and stops on the rest.
    """
    if not isinstance(resamples, Integral) or resamples < 0:
        raise LabError(f"resamples is {resamples!r}. Give a whole number of 0 or more.")
    data = Standardised.of(X, y, MINIMUM_ROWS)
    [runs] = bag([data], [rng], resamples) if resamples else run([data], [one_in_five(data, rng)])
    return runs.average()
