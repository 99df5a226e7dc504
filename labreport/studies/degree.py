"""Least-squares polynomials of every degree: underfitting and overfitting."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from labreport.exhibits.plots import Axis, Mark, Plot
from labreport.exhibits.tables import Table
from labreport.fits.fit import Array, first_lowest
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import curve_panel, error_panel, grid_columns, weight_table
from labreport.studies.common.results import Drawn, Exact
from labreport.studies.common.verdicts import CLEARLY, Choice, exceeds, judge_choice, lowest

EXPLOSION = 100


@dataclass(frozen=True)
class Verdicts:
    underfit: Literal["clear", "inconclusive", "none"]
    overfit: Literal["clear", "inconclusive", "none"]
    training: Literal["interpolates", "residual"]
    weights: Literal["explode", "inconclusive"]
    choice: Choice


@dataclass(frozen=True)
class Result:
    shown: tuple[int, ...]
    highest: int
    simple: int  # the degree that stands for underfitting
    previous: int  # the degree shown before the highest
    best: int  # by test error
    chosen: int  # by leave-one-out error
    coefficients: Exact[dict[int, list[float]]]
    train_rms: list[float]
    test_rms: list[float]
    validation_rms: Array
    best_test_rms: float
    chosen_test_rms: float
    highest_test_rms: float
    largest_weight: float
    previous_largest_weight: float
    verdicts: Verdicts
    curves: Drawn[list[Array]]


def applies(lab: Lab) -> bool:
    return lab.kind != "table"


def run(lab: Lab) -> Result:
    fits = [lab.polynomials.fit(degree) for degree in range(lab.highest + 1)]
    test = [lab.test.rms(fit.predict(lab.test.x)) for fit in fits]
    validation = lab.smoother.leave_one_out_by_degree(lab.train.t)
    best, chosen = lowest(test, lab.decimals), first_lowest(validation, validation[0])
    simple, previous = int(best > 1), (0, *lab.degrees)[-2]
    largest = [float(np.abs(fit.coefficients).max()) for fit in fits]

    def misfit(degree: int) -> Literal["clear", "inconclusive", "none"]:
        if exceeds(test[degree], test[best], lab.decimals, CLEARLY):
            return "clear"
        return "inconclusive" if exceeds(test[degree], test[best], lab.decimals, 0) else "none"

    return Result(
        shown=lab.degrees,
        highest=lab.highest,
        simple=simple,
        previous=previous,
        best=best,
        chosen=chosen,
        coefficients={degree: fit.coefficients.tolist() for degree, fit in enumerate(fits)},
        train_rms=[lab.train.rms(fit.predict(lab.train.x)) for fit in fits],
        test_rms=test,
        validation_rms=np.sqrt(validation),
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
            choice=judge_choice(test, chosen, best, lab.decimals),
        ),
        curves=[fits[degree].predict(lab.grid) for degree in lab.degrees],
    )


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    panels = [
        curve_panel(lab, words, [Mark("fit", lab.grid, curve, words["fit"])], f"$M = {degree}$")
        for degree, curve in zip(result.shown, result.curves, strict=True)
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
