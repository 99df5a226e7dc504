"""The error as an iterative solver meets it, and the record of a solver's way down."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from labreport.data.sample import Sample
from labreport.fits import descent
from labreport.fits.inputs import Array
from labreport.models.basis import Basis

CAP = 2000
ROUND = 50  # iterates that are measured together
BLOWN_UP = 1e6  # times the excess error at the start
NUDGE = 1e-4  # E is quadratic, so a central difference has only rounding error

# (iteration, weights) from iteration 0, rising. Iterations may be skipped.
Iterates = Iterator[tuple[int, Array]]


@dataclass(frozen=True)
class Trace:
    iterations: Array
    excess: Array  # E(w) − E(best), as a share of its value at w = 0
    weights: Array  # the last
    count: int | None  # the iteration that met the tolerance
    diverged: bool


class Objective:
    """E(w) + (λ/2)‖w‖² in a basis's raw weights, with the one input mapped onto [−1, 1]."""

    def __init__(self, sample: Sample, basis: Basis, penalty: float) -> None:
        self._low, self._width, self.penalty = sample.x.min(), np.ptp(sample.x), penalty
        self._sample = Sample(self._mapped(sample.x), sample.t)
        self._fits = basis.raw_fits(self._sample)
        gram, self.b = self._fits.normal_equations()
        self.A, self._best = gram + penalty * np.eye(len(gram)), self._fits.fit(penalty)

    def as_least_squares(self) -> tuple[Array, Array]:
        """Φ and t whose plain squared error this is: a penalty is a further row for each weight."""
        identity = np.eye(len(self.b))
        Phi = np.transpose([self._fits.values(each, self._sample.x) for each in identity])
        rows = math.sqrt(self.penalty) * identity[: len(identity) if self.penalty else 0]
        return np.vstack([Phi, rows]), np.append(self._sample.t, np.zeros(len(rows)))

    def curve(self, weights: Array, x: Array) -> Array:
        return self._fits.values(weights, self._mapped(x))

    def best_curve(self, x: Array) -> Array:
        return self._best.curve(self._mapped(x))

    @property
    def is_determined(self) -> bool:
        return bool(self._fits.smoother.is_determined)

    @property
    def condition(self) -> float:
        return self._fits.smoother.condition(self.penalty)

    @cached_property
    def safe_step(self) -> float:
        """One over A's largest eigenvalue, rounded so that every processor takes the same steps."""
        return float(f"{self.step_limit / 2:.5g}")

    @cached_property
    def step_limit(self) -> float:
        """Gradient descent diverges with any longer step."""
        return float(2 * np.linalg.norm(self._root[:, :-1], 2) ** -2)

    def follow(self, iterates: Iterates, tolerance: float) -> Trace:
        """The iterates up to the cap, or until the excess error is within tolerance or blows up.

        It is the distance from the best fit's values, since at high degrees ΦᵀΦ is only rounding.
        """
        root, start = self._root, np.sum(self._root[:, -1] ** 2) or 1.0
        capped, seen, shares = islice(iterates, CAP + 1), list[tuple[int, Array]](), np.empty(0)
        going = shares > 0
        with np.errstate(all="ignore"):  # a round may run on past its end, into 0 / 0 or overflow
            while going.all() and (batch := list(islice(capped, ROUND))):
                misses = np.array([w for _, w in batch]) @ root[:, :-1].T - root[:, -1]
                seen, shares = seen + batch, np.append(shares, np.vecdot(misses, misses) / start)
                going = (shares > tolerance) & (shares < BLOWN_UP)
        end = len(seen) - 1 if going.all() else int(going.argmin())
        excess = np.fmin(shares[: end + 1], BLOWN_UP).clip(tolerance)
        count = seen[end][0] if excess[-1] == tolerance else None
        iterations = np.array([k for k, _ in seen[: end + 1]])
        return Trace(iterations, excess, seen[end][1], count, bool(excess[-1] > 1 + 1e-9))

    def gradient_mismatch(self, w: Array) -> float:
        """How far the solvers' gradient is from central differences, as a share of its size."""
        v, t = self._sample.x, self._sample.t

        def error(weights: Array) -> float:
            squares = np.sum((self._fits.values(weights, v) - t) ** 2)
            return float(squares + self.penalty * np.sum(weights**2)) / 2

        nudge = NUDGE * max(np.abs(w).max(), np.abs(t).max())
        differences = [(error(w + e) - error(w - e)) / (2 * nudge) for e in nudge * np.eye(len(w))]
        analytic = descent.gradient(self.A, self.b, w)
        return float(np.abs(analytic - differences).max() / np.abs(analytic).max())

    @cached_property
    def _root(self) -> Array:
        """The triangular factor of Φ, beside the best fit's values in the same coordinates."""
        Phi, fitted = self.as_least_squares()[0], self._best.curve(self._sample.x)
        values = np.append(fitted, math.sqrt(self.penalty) * self._best.coefficients)[: len(Phi)]
        return np.asarray(np.linalg.qr(np.column_stack([Phi, values]), mode="r"))

    def _mapped(self, x: Array) -> Array:
        return np.asarray(2 * (x - self._low) / self._width - 1)


Solver = Callable[[Objective], Iterates]


def by_descent(objective: Objective, step: float | None = None) -> Iterates:
    steps = descent.gradient_descent(objective.A, objective.b, step or objective.safe_step)
    return enumerate(steps)


def by_conjugate_gradient(objective: Objective) -> Iterates:
    return enumerate(descent.conjugate_gradient(objective.A, objective.b))
