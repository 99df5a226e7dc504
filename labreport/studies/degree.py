"""Least-squares polynomials of every degree: underfitting and overfitting."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from labreport.exhibits.plots import Axis, Mark, Plot
from labreport.exhibits.tables import Table
from labreport.fits.fit import first_lowest
from labreport.fits.inputs import Array
from labreport.models.basis import Powers
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import (
    error_panel,
    fit_panel,
    grid_columns,
    weight_table,
)
from labreport.studies.common.results import Drawn, Exact, Listed
from labreport.studies.common.verdicts import (
    CLEARLY,
    Choice,
    exceeds,
    lowest,
    printed,
)

COST = 2
EXPLOSION = 100
Misfit = Literal["clear", "uncertain", "inconclusive", "none"]


@dataclass(frozen=True)
class Verdicts:
    underfit: Misfit
    overfit: Misfit
    training: Literal["interpolates", "residual"]
    weights: Literal["explode", "inconclusive"]
    choice: Choice


@dataclass(frozen=True)
class Result:
    shown: list[int]  # those of the settings, and any other that the text discusses
    highest: int
    simple: int  # the degree that stands for underfitting
    previous: int  # the degree shown before the highest
    best: int  # by test error
    chosen: int  # by leave-one-out error
    coefficients: Exact[dict[int, list[float]]]
    train_rms: Listed[list[float]]
    test_rms: Listed[list[float]]
    validation_rms: Array
    ends_degree: int  # the highest degree shown that has a leave-one-out error
    ends_share: float | None  # of that squared error, from the points at the two ends of x
    best_test_rms: float
    chosen_test_rms: float
    highest_test_rms: float
    largest_weight: float
    previous_largest_weight: float
    verdicts: Verdicts
    curves: Drawn[dict[int, Array]]


def applies(lab: Lab) -> bool:
    return lab.problem.has_one_input


def run(lab: Lab) -> Result:
    # The highest degree comes first, because the others can reuse its sums.
    fits = [lab.methods.least_squares.fit(lab.train, Powers(m)) for m in range(lab.highest, -1, -1)]
    fits.reverse()
    test = [lab.test.error(fit) for fit in fits]
    squares = np.square([lab.train.polynomials.left_out(m) for m in range(lab.highest + 1)])
    validation = squares.mean(axis=1)
    best, chosen = lowest(test, lab.decimals), first_lowest(validation, lab.train.t)
    simple, previous = int(best > 1), (0, *lab.degrees)[-2]
    largest = [float(np.abs(fit.coefficients).max()) for fit in fits]
    shown = sorted({*lab.degrees, simple, previous, best, chosen})
    ends_degree = max(m for m in shown if np.isfinite(validation[m]))
    at_ends = np.isin(lab.train.x, [lab.train.x.min(), lab.train.x.max()])
    has_error = printed(np.sqrt(validation[ends_degree]), lab.decimals) > 0

    def misfit(degree: int) -> Misfit:
        if exceeds(test[degree], test[best], lab.decimals, CLEARLY):
            return "clear" if lab.judge.worse(fits[degree], fits[best]) else "uncertain"
        return "inconclusive" if exceeds(test[degree], test[best], lab.decimals, 0) else "none"

    return Result(
        shown=shown,
        highest=lab.highest,
        simple=simple,
        previous=previous,
        best=best,
        chosen=chosen,
        coefficients={degree: fit.coefficients.tolist() for degree, fit in enumerate(fits)},
        train_rms=[lab.train.error(fit) for fit in fits],
        test_rms=test,
        validation_rms=np.sqrt(validation),
        ends_degree=ends_degree,
        ends_share=np.average(at_ends, weights=squares[ends_degree]) if has_error else None,
        best_test_rms=test[best],
        chosen_test_rms=test[chosen],
        highest_test_rms=test[-1],
        largest_weight=largest[-1],
        previous_largest_weight=largest[previous],
        verdicts=Verdicts(
            underfit=misfit(simple),
            overfit=misfit(lab.highest),
            training="interpolates" if len(lab.train) == lab.highest + 1 else "residual",
            weights="explode"
            if largest[-1] > EXPLOSION * largest[previous] > 0
            else "inconclusive",
            choice=lab.judge.choice(fits[chosen], fits[best]),
        ),
        curves={degree: fits[degree].predict(lab.grid) for degree in shown},
    )


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    panels = [
        fit_panel(lab, words, result.curves[degree], f"$M = {degree}$") for degree in result.shown
    ]
    yield Plot("fits", panels, columns=grid_columns(len(panels)), panel_height=1.2)
    degrees, defined = np.arange(result.highest + 1), np.isfinite(result.validation_rms)
    errors = [
        Mark("train", degrees, result.train_rms, words["train"]),
        Mark("test", degrees, result.test_rms, words["test"]),
        Mark(
            "validation", degrees[defined], result.validation_rms[defined], words["leave-one-out"]
        ),
        Mark("choice", result.chosen, label=words["chosen"]),
    ]
    axis = Axis(f"{words['degree']} $M$", scale="whole")
    yield Plot("degree-error", [error_panel(lab, axis, errors)], panel_height=1.5, width=5)
    columns = [
        (f"$M = {m}$", result.coefficients[m], result.train_rms[m], result.test_rms[m])
        for m in result.shown
    ]
    yield weight_table("coefficients", lab, words, columns)
