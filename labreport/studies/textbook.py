"""The solver checked against PRML's tables, and float64 checked against the solver."""

import functools
import math
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from labreport.data import prml
from labreport.data.streams import stream
from labreport.data.synthetic import Truth
from labreport.exhibits.numbers import Number
from labreport.exhibits.tables import Cell, Table, from_columns
from labreport.fits.exact import solve
from labreport.fits.inputs import Array
from labreport.fits.polynomial import Polynomials, normal_equations
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.results import Exact, Measured

SWEPT = False  # it describes the set-up, not one draw
HALF_UNIT = 0.005  # of the book's last printed digit
TARGET_ROUNDING = 5e-7  # the book's targets have six decimals
DEGREES = (3, 6, 9, 12, 15)
DESIGN_POINTS = range(20, 40)


@dataclass(frozen=True)
class Verdicts:
    table_1_1: Literal["reproduced", "inconclusive"]
    table_1_2: Literal["mislabelled", "inconclusive"]


@dataclass(frozen=True)
class Column:
    """A column of Table 1.2, and the solutions at its label and at the ln λ that fits it best."""

    label: int
    book: list[float]
    at_label: list[float]
    matching: float
    at_matching: list[float]


@dataclass(frozen=True)
class Result:
    deviations: Exact[dict[int, float]]  # from Table 1.1, by degree
    rounding_allowance: float  # how far the rounding of the targets can move a weight at M = 9
    columns: Exact[list[Column]]
    designs: int
    degrees: tuple[int, ...]
    normal_digits: list[int]
    polyfit_digits: Measured[list[int]]  # of the machine's own LAPACK
    verdicts: Verdicts


def applies(lab: Lab) -> bool:
    return lab.problem.has_true_curve and lab.is_exact


def run(lab: Lab) -> Result:
    return _check()


@functools.cache
def _check() -> Result:
    x, book = prml.POINTS.x, prml.POINTS.polynomials
    deviations = {m: _deviation(book.fit(m).coefficients, w) for m, w in prml.TABLE_1_1.items()}
    responses = [Polynomials(x, unit).fit(9).coefficients for unit in np.eye(len(x))]
    allowance = float(TARGET_ROUNDING * np.abs(responses).sum(axis=0).max())
    reproduced = all(gap <= HALF_UNIT + allowance * (m == 9) for m, gap in deviations.items())
    columns = [_column(book, label, weights) for label, weights in prml.TABLE_1_2.items()]
    mislabelled = all(
        _deviation(each.at_matching, each.book) <= HALF_UNIT < _deviation(each.at_label, each.book)
        for each in columns
    )
    normal, polyfit = np.mean([_digits(points) for points in DESIGN_POINTS], axis=0).T.round()
    return Result(
        deviations=deviations,
        rounding_allowance=allowance,
        columns=columns,
        designs=len(DESIGN_POINTS),
        degrees=DEGREES,
        normal_digits=normal.astype(int).tolist(),
        polyfit_digits=polyfit.astype(int).tolist(),
        verdicts=Verdicts(
            "reproduced" if reproduced else "inconclusive",
            "mislabelled" if mislabelled else "inconclusive",
        ),
    )


def _deviation(weights: Array | list[float], printed: list[float]) -> float:
    return float(np.abs(np.subtract(weights, printed)).max())


def _column(book: Polynomials, label: int, printed: list[float]) -> Column:
    def weights(ln_penalty: float) -> list[float]:
        return list(book.fit(9, math.exp(ln_penalty)).coefficients)

    ln_penalty = float(label)
    for decimals in range(5):
        nearby = (round(ln_penalty + step / 10**decimals, 4) for step in range(-6, 7))
        ln_penalty = min(nearby, key=lambda ln: _deviation(weights(ln), printed))
    return Column(label, printed, weights(label), ln_penalty, weights(ln_penalty))


def _digits(points: int) -> list[list[float]]:
    """Correct digits in the worst weight, for the normal equations and polyfit at each degree."""
    sine = Truth(0, 1, "gaussian", 0.3)
    sample = sine.sample(sine.inputs(points, rng := stream(points, "digits")), rng)
    exact, digits = sample.polynomials, []
    for degree in DEGREES[::-1]:
        with warnings.catch_warnings(action="ignore", category=np.exceptions.RankWarning):
            polyfit = np.polyfit(sample.x, sample.t, degree)[::-1]
        normal = solve(*normal_equations(sample.x, sample.t, degree))
        errors = np.abs(np.array([normal, polyfit]) / exact.fit(degree).coefficients - 1).max(
            axis=1
        )
        digits.append(list(-np.log10(errors.clip(1e-16, 1))))
    return digits[::-1]


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Table]:
    columns: list[tuple[Cell, list[Cell]]] = [
        ("", [r"$\ln\lambda$", *(f"$w_{power}$" for power in range(10))])
    ]
    for each in result.columns:
        for heading, ln_penalty, weights in (
            ("book", Number.fixed(each.label, 0), each.book),
            ("at label", Number.fixed(each.label, 0), each.at_label),
            ("at match", Number.fixed(each.matching, 4), each.at_matching),
        ):
            columns.append((words[heading], [ln_penalty, *(Number.fixed(w, 2) for w in weights)]))
    yield from_columns("textbook", columns)
    rows: list[list[Cell]] = [
        [words["normal equations"], *map(Number, result.normal_digits)],
        ["`numpy.polyfit`", *map(Number, result.polyfit_digits)],
    ]
    yield Table("digits", ["", *(f"$M = {degree}$" for degree in result.degrees)], rows)
