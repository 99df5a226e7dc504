"""Gradient descent and conjugate gradient against the closed form."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

import numpy as np

from labreport.exhibits.numbers import significant
from labreport.exhibits.plots import Axis, Mark, Panel, Plot
from labreport.exhibits.tables import Table
from labreport.fits.descent import conjugate_gradient, gradient, gradient_descent
from labreport.fits.fit import Array
from labreport.fits.polynomial import Polynomials, normal_equations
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
    return lab.kind != "table"


def run(lab: Lab) -> Result:
    x, t = lab.train.x, lab.train.t
    v = 2 * (x - x.min()) / np.ptp(x) - 1
    exact = Polynomials(v, t, lab.highest)
    runs = [_race(v, t, exact.fit(degree).coefficients) for degree in lab.degrees if degree]
    mismatch = _gradient_mismatch(
        v, t, t.std() * lab.stream("gradient").normal(size=lab.highest + 1) + 1
    )
    agrees = mismatch < GRADIENT_TOLERANCE
    verdicts = Verdicts(_judge(runs[-1]), "agrees" if agrees else "inconclusive")
    return Result(CAP, TOLERANCE, runs, mismatch, verdicts)


def _race(v: Array, t: Array, best: Array) -> Run:
    A, b = normal_equations(v, t, len(best) - 1)
    root = np.asarray(np.linalg.qr(np.vander(v, len(best), increasing=True), mode="r"))
    values = np.linalg.svd(root, compute_uv=False) ** 2
    step = float(f"{1 / values[0]:.5g}")  # rounded, so that every processor takes the same steps
    excess = [
        _excess(iterates, root, best)
        for iterates in (gradient_descent(A, b, step), conjugate_gradient(A, b))
    ]
    descent, conjugate = (len(each) - 1 if each[-1] <= TOLERANCE else None for each in excess)
    return Run(len(best) - 1, float(f"{values[0] / values[-1]:.2g}"), descent, conjugate, excess)


def _excess(iterates: Iterator[Array], root: Array, best: Array) -> Array:
    """E(w) − E(best) as a share of its value at w = 0, until it is within the tolerance.

    It is measured through the root of ΦᵀΦ, because at high degrees ΦᵀΦ itself is only rounding.
    """
    start, shares = np.sum((root @ best) ** 2) or 1.0, np.empty(0)
    capped = islice(iterates, CAP + 1)
    with np.errstate(all="ignore"):  # a round may run on past convergence, into 0 / 0
        while not (shares <= TOLERANCE).any() and (batch := list(islice(capped, ROUND))):
            misses = (np.array(batch) - best) @ root.T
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
    rows = [
        [
            f"$M = {each.degree}$",
            significant(each.condition, 2),
            *(
                f"\\> {CAP}" if count is None else str(count)
                for count in (each.descent, each.conjugate)
            ),
        ]
        for each in result.runs
    ]
    yield Table("iterations", ["", words["condition"], words["descent"], words["conjugate"]], rows)
