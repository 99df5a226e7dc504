"""Early-stopping problems whose answers reveal the step and the stopping rule that made them."""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from labreport.exercise.momentum import CAP, PATIENCE, Descent, best_iterate, descents_through
from labreport.exercise.trials import Failure, Rng
from labreport.fits.inputs import Array

# The stopping error first rises and later falls, after these multiples of a delay that depends on
# the step. For any sound step, some fall within the patience and some beyond it.
DELAYS = (2, 5, 15, 45, 135, 400, 1200, 3600)
SLACK = 1e-4  # of the starting error, by which a student may require a gain to exceed rounding


@dataclass(frozen=True)
class Design:
    """Standardised training rows with four known eigenvectors along which a descent moves."""

    rows: Array  # the row numbers of a resample, in which a quarter are repeats
    Z: Array
    t: Array
    eigenvalues: Array  # as shares of the largest
    solution: Array  # a row for each eigenvector: the least-squares weights along it

    def shares(self, weights: Array) -> Array:
        """How much of each row of the solution is in the weights, or NaN if they hold more."""
        shares = self.solution @ weights / (self.solution**2).sum(axis=1)
        stray = np.abs(shares @ self.solution - weights).max()
        return np.asarray(shares if stray <= 1e-4 * np.abs(weights).max() else shares * np.nan)


@dataclass(frozen=True)
class Probe:
    """Stopping rows, whose predictions are `reading` times the shares."""

    design: Design
    reading: Array
    t_stop: Array
    hint: str

    @property
    def Z_stop(self) -> Array:
        solution = self.design.solution
        return np.asarray(self.reading / (solution**2).sum(axis=1) @ solution)

    def errors(self, descent: Descent) -> Array:
        return np.asarray(((descent.shares @ self.reading.T - self.t_stop) ** 2).sum(axis=1))


def design(rng: Rng, size: int, doublings: int) -> Design:
    """`size` rows, and 2 ** `doublings` columns."""
    # A Hadamard matrix gives every column the same length, whatever the eigenvalues are.
    signs = functools.reduce(np.kron, [np.array([[1, 1], [1, -1]])] * doublings)
    columns, distinct = len(signs), size - size // 4
    V = rng.permutation(signs, axis=1) * rng.choice([-1, 1], columns) / np.sqrt(columns)
    rows = np.sort(np.append(np.arange(distinct), rng.integers(0, distinct, size - distinct)))
    drawn = rng.normal(size=(distinct, columns))[rows]
    U, R = np.linalg.qr(drawn - drawn.mean(axis=0))
    U *= np.sign(np.diag(R))
    eigenvalues = np.array([1, rng.uniform(0.08, 0.15), 1e-3, 1e-8, *np.arange(4, columns) * 1e-5])
    lengths = np.sqrt(size * columns * eigenvalues / eigenvalues.sum())
    along = rng.uniform(0.8, 1.2, 4) * [1, 1, 1, 10] * np.sqrt(size)
    solution = (along / lengths[:4])[:, None] * V[:4]
    return Design(rows, U * lengths @ V, U[:, :4] @ along, eigenvalues[:4], solution)


def part_way(design: Design) -> Probe:
    """The best iterate comes early, and tells the step."""
    return Probe(design, np.eye(3, 4), np.array([1, 0.6, 0]), "not an iterate")


def stopping_probes(design: Design) -> list[Probe]:
    def climbing(dip: float, delay: float, hint: str) -> Probe:
        reading = np.tile([-dip, 0, 0, 1 / design.eigenvalues[-1] / delay], (3, 1))
        return Probe(design, reading, np.ones(3), hint)

    return [
        part_way(design),
        Probe(design, np.eye(3, 4), np.array([-1.0, -1, 0]), "not the best"),
        *(climbing(1, delay, "not the best") for delay in DELAYS),
        climbing(0, 40 * CAP, "cap"),
    ]


def examine(
    small: Sequence[Probe], large: Probe, answers: Sequence[Array], first: int
) -> Failure | None:
    """The small probes share a design, and so a step. `first` is the case of the first of them."""
    descent, failure = examine_design(small, answers[: len(small)])
    on_large, late = examine_design([large], answers[len(small) :])
    stops_rightly = not failure or failure.mistake in ("short step", "long step")
    if descent and on_large and stops_rightly:
        # A step that follows Z is about the same multiple of 1 / (largest eigenvalue) on both.
        unscaled = abs(np.log(on_large.rates[0] / descent.rates[0])) > 1
        if unscaled:
            return Failure(first if failure else first + len(small), "fixed step")
    if failure:
        return failure._replace(case=first + failure.case)
    return late and late._replace(case=first + len(small))


def examine_design(
    probes: Sequence[Probe], answers: Sequence[Array]
) -> tuple[Descent | None, Failure | None]:
    """The descent that the first answer reveals, and the first answer that it would not give."""
    design = probes[0].design
    if not answers[0].any() or not np.isfinite(answers[0]).all():
        return None, Failure(0, "no progress")
    if len(probes) > 1 and not np.ptp(answers, axis=0).any():
        return None, Failure(0, "training rows")
    shares = [design.shares(weights) for weights in answers]
    verdicts = [
        (descent, _replay(descent, probes, shares))
        for descent in descents_through(shares[0], design.eigenvalues)
    ]
    # The first iterate is the same in several forms, so the other probes must decide.
    verdicts.sort(key=lambda each: (bool(each[1]), each[1] and each[1].mistake == "not the best"))
    return verdicts[0] if verdicts else (None, Failure(0, probes[0].hint))


def _replay(descent: Descent, probes: Sequence[Probe], shares: Sequence[Array]) -> Failure | None:
    if descent.flaw:
        return Failure(0, descent.flaw)
    errors = [probe.errors(descent) for probe in probes]
    # For each probe, the iterates that the answer could be.
    floor = 1e-5 * descent.shares[1]
    given = [
        (np.abs(descent.shares - each) <= 3e-3 * np.abs(each) + floor).all(axis=1)
        for each in shares
    ]
    wrong = [k for k in range(len(probes)) if not given[k][_acceptable(errors[k])].any()]
    if not wrong:
        return None
    k, mistake = wrong[0], "not the best" if wrong[0] == 0 else probes[wrong[0]].hint
    for name, kept in _mistaken_rules():
        if all(each[min(kept(e), CAP)] for each, e in zip(given, errors, strict=True)):
            mistake = name
            break
    return Failure(k, mistake, descent.shares[best_iterate(errors[k])] @ probes[k].design.solution)


def _acceptable(errors: Array) -> Array:
    """The best iterates, whichever way the patience and the cap are counted."""
    allowed = np.zeros(len(errors), bool)
    for extra in -1, 0, 1, 2:
        best = best_iterate(errors, PATIENCE + extra, CAP + extra)
        allowed[: best + 1] |= errors[: best + 1] <= errors[best] + SLACK * errors[0]
    return allowed


def _mistaken_rules() -> Iterator[tuple[str, Callable[[Array], int]]]:
    """Each with the number of the iterate that it keeps, given the stopping errors."""
    yield "iterate 0", lambda errors: 1 + best_iterate(errors[1:])
    yield "worse iterate", lambda errors: 1 + best_iterate(errors)
    yield "first rise", lambda errors: best_iterate(errors, 1)
    yield "first rise, worse iterate", lambda errors: 1 + best_iterate(errors, 1)
    yield "last iterate", lambda errors: best_iterate(errors) + PATIENCE
    yield "last iterate", lambda errors: best_iterate(errors) + PATIENCE + 1
    # The best is another name for the array that goes on changing, except at the start.
    yield "last iterate", lambda errors: (best := best_iterate(errors)) and best + PATIENCE
    for patience in 3, 5, 10, 20, 100, CAP:
        yield "patience", functools.partial(best_iterate, patience=patience)
    for cap in 50, 100, 200, 500:
        yield "cap", functools.partial(best_iterate, cap=cap)
