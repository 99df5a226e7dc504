"""What the trials of all solvers share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from labreport.fits.inputs import Array

Rng = np.random.Generator


@dataclass(frozen=True)
class Case:
    """The arguments of one call. `expected` is None where right answers differ by their step."""

    arguments: tuple[Any, ...]
    size: int  # of the answer
    expected: Array | None = None
    tolerance: float = 0
    hint: str = "different"  # the mistake to name if this case fails and no other explains it
    raising: str = "exception"  # the mistake to name if the call raises

    def accepts(self, weights: Array, expected: Array | None = None) -> bool:
        wanted = self.expected if expected is None else expected
        return wanted is None or bool(np.abs(weights - wanted).max() <= self.tolerance)


class Failure(NamedTuple):
    case: int
    mistake: str
    expected: Array | None = None


@dataclass(frozen=True)
class Trial:
    """Cases from the smallest up, and what finds the first wrong one among their answers."""

    cases: Sequence[Case]
    examine: Callable[[Sequence[Array]], Failure | None]
    measured: Case | None = None  # at M = 9, where digits are counted and nothing is judged


def solved(
    arguments: tuple[Any, ...], answer: Array, share: float, hint: str = "different"
) -> Case:
    """A case whose answer may be off by a share of its largest weight."""
    return Case(arguments, len(answer), answer, share * np.abs(answer).max() + 1e-9, hint)


def first_miss(cases: Sequence[Case], answers: Sequence[Array]) -> Failure | None:
    for k, (case, weights) in enumerate(zip(cases, answers, strict=True)):
        if not case.accepts(weights):
            return Failure(k, case.hint, case.expected)
    return None


def with_one_answer(
    cases: Sequence[Case],
    mistakes: Mapping[str, Callable[..., Array]],
    measured: Case | None = None,
) -> Trial:
    """A mistake gives its own answer to any arguments, and is named if it explains every case."""

    def examine(answers: Sequence[Array]) -> Failure | None:
        if not (failure := first_miss(cases, answers)):
            return None
        # With more columns than rows, a mistake may have no one answer.
        telling = [k for k, case in enumerate(cases) if len(case.arguments[0]) >= case.size]
        telling = [k for k in telling if np.isfinite(answers[k]).all()]
        if failure.case not in telling:
            return failure
        pairs = [(cases[k], answers[k]) for k in telling]
        for name, mistaken in mistakes.items():
            if all(case.accepts(w, mistaken(*case.arguments)) for case, w in pairs):
                return failure._replace(mistake=name)
        for name, undo in ("reversed", np.flip), ("negated", np.negative):
            if all(case.accepts(undo(w)) for case, w in pairs):
                return failure._replace(mistake=name)
        return failure

    return Trial(cases, examine, measured)


def least_squares(Phi: Array, t: Array) -> Array:
    return np.linalg.lstsq(Phi, t)[0]


def regression(
    rng: Rng, rows: int, columns: int, condition: tuple[float, float] = (2, 12)
) -> tuple[Array, Array]:
    """Φ and t in short decimals, with the condition number of ΦᵀΦ in a range.

    Any sound method converges on them, and every direction counts, so that no mistake hides.
    """
    while True:
        Phi = (rng.normal(size=(rows, columns)) + rng.uniform(0, 0.8)).round(1)
        w = rng.uniform(0.5, 3, columns) * rng.choice([-1, 1], columns)
        t = (Phi @ w + rng.normal(0, 0.5, rows)).round(1)
        values, vectors = np.linalg.eigh(Phi.T @ Phi)
        if values[0] < 1 or not condition[0] <= values[-1] / values[0] <= condition[1]:
            continue
        w = least_squares(Phi, t)
        if min(*abs(w), *abs(w @ vectors), np.ptp(w)) > 0.3:
            return Phi + 0, t + 0  # without negative zeros
