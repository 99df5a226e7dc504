"""Trials of early stopping, alone and bagged."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from labreport.exercise import probes
from labreport.exercise.probes import Probe
from labreport.exercise.trials import Case, Failure, Rng, Trial, first_miss, solved
from labreport.fits.inputs import Array

NEAR = 0.05  # momentum overshoots, so the best iterate within the patience is only near the line
ENLARGED = 10


def early_stopping_trial(rng: Rng) -> Trial:
    Z, slope = np.array([[-1.0], [1]]), rng.integers(11, 40, 1) / 10
    cases = [
        solved((Z, Z @ slope, Z[1:], np.zeros(1)), np.zeros(1), 0, "not the best"),
        solved((Z, Z @ slope, Z[1:], slope), slope, NEAR, "no progress"),
    ]
    first, (small, large) = len(cases), _probes(rng)
    cases += [
        Case((each.design.Z, each.design.t, each.Z_stop, each.t_stop), each.design.Z.shape[1])
        for each in (*small, large)
    ]

    def examine(answers: Sequence[Array]) -> Failure | None:
        return _explained(
            first_miss(cases, answers), probes.examine(small, large, answers[first:], first)
        )

    return Trial(cases, examine)


def bagging_trial(rng: Rng) -> Trial:
    """A single resample is judged as early stopping is, and several against their single runs."""
    cases, (small, large) = _on_a_line(rng), _probes(rng)
    scale, mean = rng.permutation([10, 30, 100, 300]), rng.integers(-500, 500, 4)
    units = Units(scale, mean, float(rng.integers(5, 50)))
    first = len(cases)
    cases += [units.case(each) for each in (*small, large)]
    X, t, resamples = cases[first].arguments
    enlarged, constant, single = len(cases), len(cases) + 1, len(cases) + 2
    # A column of ones, and a dummy that is 1 only in a row that the resample leaves out.
    padded = np.column_stack([X, np.ones(len(t)), np.arange(len(t)) == len(t) - 1])
    cases += [
        Case((ENLARGED * X, t, resamples), 5),
        Case((padded, t, resamples), 7, raising="constant column"),
        *_several(rng),
    ]

    def examine_probes(answers: Sequence[Array]) -> Failure | None:
        plain = answers[first]
        misplaced = _wrong_intercept(plain, X, t, resamples)
        # The small probes differ only in the rows that are left out.
        alike = not np.ptp(answers[first : first + len(small)], axis=0).any()
        if alike and (plain[1:].any() or misplaced == "intercept"):
            return Failure(first, "in-bag rows")
        if misplaced and not _wrong_intercept(np.roll(plain, 1), X, t, resamples):
            return Failure(first, "intercept")
        if mistake := _wrong_units(plain, answers[enlarged]):
            return Failure(enlarged, mistake)
        for k in range(first, enlarged):
            if mistake := _wrong_intercept(answers[k], *cases[k].arguments):
                return Failure(k, mistake)
        standardised = [units.standardised(each) for each in answers[first:enlarged]]
        failure = probes.examine(small, large, standardised, first)
        return failure and failure._replace(expected=None)  # those weights are not in X's units

    def examine(answers: Sequence[Array]) -> Failure | None:
        if failure := _explained(first_miss(cases, answers), examine_probes(answers)):
            return failure
        weights = answers[constant]
        if (
            not np.abs(weights[-2:]).max() < 1e-9
            or _wrong_intercept(weights, *cases[constant].arguments)
            or probes.examine_design(small[:1], [units.standardised(weights[:-2])])[1]
        ):
            return Failure(constant, "constant column")
        average = np.mean(answers[single:-1], axis=0)
        if not np.allclose(answers[-1], average, rtol=1e-4):
            return Failure(len(cases) - 1, "average", average)
        return None

    return Trial(cases, examine)


@dataclass(frozen=True)
class Units:
    """Turns a probe into raw data with one resample, and the answer back."""

    scale: Array
    mean: Array
    level: float

    def case(self, probe: Probe) -> Case:
        design, (size, columns) = probe.design, probe.design.Z.shape
        distinct = np.unique(design.rows, return_index=True)[1]
        left_out = np.resize(np.arange(len(probe.t_stop)), size - len(distinct))
        Z = np.vstack([design.Z[distinct], probe.Z_stop[left_out]])
        t = np.append(design.t[distinct], probe.t_stop[left_out]) + self.level
        X = Z * np.resize(self.scale, columns) + np.resize(self.mean, columns)
        return Case((X, t, design.rows[None]), 1 + columns)

    def standardised(self, answer: Array) -> Array:
        return np.asarray(answer[1:] * np.resize(self.scale, len(answer) - 1))


def _probes(rng: Rng) -> tuple[list[Probe], Probe]:
    """The second design has ten times the rows and eight times the columns."""
    small, large = probes.design(rng, 12, 2), probes.design(rng, 120, 5)
    return probes.stopping_probes(small), probes.part_way(large)


def _explained(simple: Failure | None, probed: Failure | None) -> Failure | None:
    """The simple cases are the ones to show, and the probes know the cause."""
    return simple._replace(mistake=probed.mistake) if simple and probed else simple or probed


def _on_a_line(rng: Rng) -> list[Case]:
    """The row that is left out lies first at the mean of the others, and then on their line."""
    X, rows = np.array([[1.0], [4], [7]]), np.array([[0, 1, 1]])
    line = rng.integers([20, 2], [30, 6]).astype(float)
    t = line[0] + X[:, 0] * line[1]
    level = np.append(t[:2], t[rows].mean())
    return [
        solved((X, level, rows), np.array([level[2], 0]), 1e-6, "not the best"),
        solved((X, t, rows), line, NEAR / 2, "no progress"),
    ]


def _several(rng: Rng) -> list[Case]:
    """Three resamples one by one, and then together. The first stops at once, on an outlier."""
    X = rng.normal(size=(24, 2)).round(1) * [1, 10]
    t = (X @ [3, 0.3] + rng.normal(0, 0.5, 24)).round(1)
    X[0], t[0] = (1, 10), -6
    resamples = np.column_stack([[1, 0, 0], rng.integers(1, 24, (3, 23))])
    resamples[0, 1:] = np.arange(1, 24)
    resamples[1:, -1] = resamples[1:, -2]  # so that each leaves a row out
    return [Case((X, t, rows), 3) for rows in (*resamples[:, None], resamples)]


def _wrong_units(plain: Array, enlarged: Array) -> str:
    """With X ten times as large, the weights must be a tenth."""
    for power, mistake in (-1, ""), (0, "scaling kept"), (1, "scaling kept"), (-2, "unscaled"):
        if np.allclose(enlarged[1:], plain[1:] * float(ENLARGED) ** power, rtol=1e-3, atol=0):
            return mistake
    return "unscaled" if np.isfinite(plain).all() else ""


def _wrong_intercept(answer: Array, X: Array, t: Array, resamples: Array) -> str:
    """The fit passes through the means of the rows that centred it."""
    residuals = t - answer[0] - X @ answer[1:]
    rounding = 1e-6 * (np.abs(t).max() + np.abs(X * answer[1:]).max())
    for rows, mistake in (resamples, ""), (np.unique(resamples), "repeats"), (..., "all rows"):
        if not abs(residuals[rows].mean()) > rounding:
            return mistake
    return "intercept"
