"""Reads the step and the form of momentum off a descent's answer, and replays the descent.

Along each eigenvector of ZᵀZ a descent is a recurrence in one number: the share of the
least-squares weight that it has reached. Along one whose eigenvalue is almost zero, that share is
the step times a known function of the iteration. So each iteration implies a step, and the other
eigenvectors tell which iteration it was.
"""

import functools
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from labreport.fits.inputs import Array

MOMENTUM, PATIENCE, CAP = 0.9, 50, 1000
LONGEST_PROBE = 400  # iterations, within which a sound step finds the best iterate of a probe
SHORTEST_STEP = 0.005  # times 1 / (largest eigenvalue)
# The momentum, how far ahead the gradient is taken, and how far ahead the reported iterate lies.
FORMS = {
    "plain": (MOMENTUM, 0, 0),
    "Nesterov": (MOMENTUM, MOMENTUM, 0),
    "Nesterov, reporting the point ahead": (MOMENTUM, MOMENTUM, MOMENTUM),
    "none": (0, 0, 0),
}


@dataclass(frozen=True)
class Descent:
    form: str
    rates: Array  # the step times each eigenvalue, largest first

    @functools.cached_property
    def shares(self) -> Array:
        """By iteration and eigenvector, to a little past the cap."""
        return np.array(list(islice(_shares(self.form, self.rates), CAP + 3)))

    @property
    def flaw(self) -> str:
        if self.form == "none":
            return "no momentum"
        if self.rates[0] < SHORTEST_STEP:
            return "short step"
        return "" if abs(self.shares[-1, 0] - 1) < 0.01 else "long step"


def descents_through(shares: Array, eigenvalues: Array) -> list[Descent]:
    """The descents that have these shares at some iteration, the likeliest first."""
    found = []
    for form in FORMS:
        rates = np.outer(shares[-1] / _growth(form), eigenvalues / eigenvalues[-1])
        reached = zip(range(LONGEST_PROBE), islice(_shares(form, rates), 1, None), strict=False)
        misses = np.abs(np.array([each[k] for k, each in reached]) / shares - 1).max(axis=1)
        if misses[k := np.nan_to_num(misses, nan=1).argmin()] < 1e-3:
            found.append((misses[k], Descent(form, rates[k])))
    return [descent for _, descent in sorted(found, key=lambda each: each[0])]


def best_iterate(errors: Array, patience: int = PATIENCE, cap: int = CAP) -> int:
    """The number of the iterate that early stopping keeps."""
    lowest = np.fmin.accumulate(errors[: cap + 1])
    records = np.append(0, 1 + np.flatnonzero(lowest[1:] < lowest[:-1]))
    return int(records[np.argmax(np.diff(records, append=np.inf) > patience)])


def _shares(form: str, rates: Array) -> Iterator[Array]:
    momentum, gradient_ahead, reported_ahead = FORMS[form]
    share = velocity = np.zeros_like(rates)
    while True:
        yield share + reported_ahead * velocity if reported_ahead else share
        at = share + gradient_ahead * velocity if gradient_ahead else share
        velocity = momentum * velocity + rates * (1 - at)
        share = share + velocity


@functools.cache
def _growth(form: str) -> Array:
    """Share ÷ rate at iterations 1, 2, …, for a rate so small that they are proportional."""
    shares = islice(_shares(form, np.array(1e-30)), 1, LONGEST_PROBE + 1)
    return np.array([share * 1e30 for share in shares])
