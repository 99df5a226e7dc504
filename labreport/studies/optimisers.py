"""Gradient descent and conjugate gradient against the closed form."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

import numpy as np

from labreport.data.sample import Sample
from labreport.exhibits.numbers import Number
from labreport.exhibits.plots import Axis, Mark, Panel, Plot
from labreport.exhibits.tables import Cell, Name, Table
from labreport.fits.descent import conjugate_gradient, gradient, gradient_descent
from labreport.fits.inputs import Array
from labreport.fits.polynomial import normal_equations
from labreport.fits.smoother import smoother_on
from labreport.models.basis import Powers
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.results import Drawn, Exact

CAP = 2000
TOLERANCE = 1e-10  # of the excess error at w = 0
NUDGE = 1e-4  # E is quadratic, so a central difference has only rounding error
GRADIENT_TOLERANCE = 1e-6
ROUND = 50


@dataclass(frozen=True)
class Verdicts:
    race: Literal["descent stalls", "conjugate wins", "both stall", "inconclusive"]
    gradient: Literal["agrees", "inconclusive"]


@dataclass(frozen=True)
class Run:
    degree: int
    condition: Exact[float]  # rounded to the two digits that are printed
    descent: int | None  # iterations, or None if the cap came first
    conjugate: int | None
    excess: Drawn[list[Array]]


@dataclass(frozen=True)
class Result:
    cap: int
    tolerance: Exact[float]
    runs: list[Run]
    gradient_mismatch: Exact[float]
    verdicts: Verdicts


def applies(lab: Lab) -> bool:
    return lab.problem.has_one_input


def run(lab: Lab) -> Result:
    x, t = lab.train.x, lab.train.t
    v = 2 * (x - x.min()) / np.ptp(x) - 1
    runs = [_race(Sample(v, t), degree) for degree in lab.degrees if degree]
    mismatch = _gradient_mismatch(
        v, t, t.std() * lab.stream("gradient").normal(size=lab.highest + 1) + 1
    )
    agrees = mismatch < GRADIENT_TOLERANCE
    verdicts = Verdicts(_judge(runs[-1]), "agrees" if agrees else "inconclusive")
    return Result(CAP, TOLERANCE, runs, mismatch, verdicts)


def _race(sample: Sample, degree: int) -> Run:
    A, b = normal_equations(sample.x, sample.t, degree)
    fitted = Powers(degree).least_squares(sample).predict(sample.x)
    design = np.vander(sample.x, degree + 1, increasing=True)
    root = np.asarray(np.linalg.qr(np.column_stack([design, fitted]), mode="r"))
    # Rounded, so that every processor takes the same steps.
    step = float(f"{np.linalg.norm(root[:, :-1], 2) ** -2:.5g}")
    excess = [
        _excess(each, root) for each in (gradient_descent(A, b, step), conjugate_gradient(A, b))
    ]
    descent, conjugate = (len(each) - 1 if each[-1] <= TOLERANCE else None for each in excess)
    condition = float(f"{smoother_on(sample.x, degree).condition():.2g}")
    return Run(degree, condition, descent, conjugate, excess)


def _excess(iterates: Iterator[Array], root: Array) -> Array:
    """E(w) − E(best) as a share of its value at w = 0, until it is within the tolerance.

    It is the distance from the best fit's values, since at high degrees ΦᵀΦ is only rounding.
    """
    start, shares = np.sum(root[:, -1] ** 2) or 1.0, np.empty(0)
    capped = islice(iterates, CAP + 1)
    with np.errstate(all="ignore"):  # a round may run on past convergence, into 0 / 0
        while not (shares <= TOLERANCE).any() and (batch := list(islice(capped, ROUND))):
            misses = np.array(batch) @ root[:, :-1].T - root[:, -1]
            shares = np.append(shares, np.vecdot(misses, misses) / start)
    reached = np.flatnonzero(shares <= TOLERANCE)
    return (shares[: reached[0] + 1] if len(reached) else shares).clip(TOLERANCE)


def _gradient_mismatch(v: Array, t: Array, w: Array) -> float:
    def error(weights: Array) -> float:
        return float(np.sum((np.polynomial.polynomial.polyval(v, weights) - t) ** 2) / 2)

    nudge = NUDGE * max(np.abs(w).max(), np.abs(t).max())
    differences = [(error(w + e) - error(w - e)) / (2 * nudge) for e in nudge * np.eye(len(w))]
    analytic = gradient(*normal_equations(v, t, len(w) - 1), w)
    return float(np.abs(analytic - differences).max() / np.abs(analytic).max())


def _judge(last: Run) -> Literal["descent stalls", "conjugate wins", "both stall", "inconclusive"]:
    if last.descent is None:
        return "both stall" if last.conjugate is None else "descent stalls"
    faster = last.conjugate is not None and last.conjugate < last.descent
    return "conjugate wins" if faster else "inconclusive"


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    y = Axis(words["excess"], (TOLERANCE, 3), "log")
    panels = [
        Panel(
            [
                Mark(
                    "series",
                    np.arange(1, len(each.excess[k]) + 1),
                    each.excess[k],
                    f"$M = {each.degree}$",
                    n,
                )
                for n, each in enumerate(result.runs)
            ],
            Axis(f"{words['iteration']} + 1", (1, 1.2 * CAP), "log"),
            y,
            words[name],
        )
        for k, name in enumerate(("descent", "conjugate"))
    ]
    yield Plot("convergence", panels, panel_height=1.25)
    rows: list[list[Cell]] = [
        [
            f"$M = {each.degree}$",
            Number.significant(each.condition, 2),
            *(
                Name(f"> {CAP}") if count is None else Number(count)
                for count in (each.descent, each.conjugate)
            ),
        ]
        for each in result.runs
    ]
    yield Table("iterations", ["", words["condition"], words["descent"], words["conjugate"]], rows)
