"""Least-squares fits of every degree: underfitting and overfitting."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from labreport.exhibits.plots import Mark, Plot
from labreport.exhibits.tables import Table
from labreport.fits.inputs import Array
from labreport.settings import TEXTBOOK_DEGREES
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import (
    curve_panel,
    degree_axis,
    error_panel,
    fit_panel,
    grid_columns,
    observed_panel,
    weight_table,
)
from labreport.studies.common.results import Drawn, Listed, Shown, Weights
from labreport.studies.common.verdicts import Choice, Misfit, printed

COST = 2
SOLVERS = ("least_squares",)
EXPLOSION = 100
MOST_COLUMNS = 7
MOST_PANELS = 9


@dataclass(frozen=True)
class Verdicts:
    underfit: Misfit
    overfit: Misfit
    training: Literal["interpolates", "residual", "shortest"]
    weights: Literal["explode", "inconclusive"]
    choice: Choice
    drawn: Shown[Literal["panels", "overlaid", "observed"]]


@dataclass(frozen=True)
class Result:
    shown: list[int]  # those of the settings, and any other that the text discusses
    tabulated: list[int]  # as many as a table holds
    highest: int
    terms: int  # of the highest degree, the intercept included
    simple: int  # the degree that stands for underfitting
    previous: int  # the degree shown before the highest
    best: int | None  # by test error
    chosen: int  # on the validation set, or by leave-one-out error
    coefficients: Weights[dict[int, list[float]]]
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
    curves: Drawn[dict[int, Array]]  # along the input, or at the training rows if there are several
    exact: Drawn[bool]


def applies(lab: Lab) -> bool:
    return bool(lab.degrees)


def run(lab: Lab) -> Result:
    method, train, judge = lab.methods.least_squares, lab.train, lab.judge
    # The highest degree comes first, because the others can reuse its sums.
    fits = [method.fit(train, basis) for basis in lab.bases[::-1]][::-1]
    test = [lab.test.error(fit) for fit in fits]
    squares = lab.held_out_squares
    validation = squares.mean(axis=1)
    best, chosen = judge.best(fits), lab.chosen_degree
    top = chosen if best is None else best
    simple, previous = int(top > 1), (0, *lab.degrees)[-2]
    largest = [float(np.abs(fit.coefficients).max()) for fit in fits]
    discussed = {simple, previous, top, chosen, lab.highest}
    shown = sorted({*lab.degrees, *discussed})
    tabulated = sorted(shown, key=lambda m: m not in discussed)[:MOST_COLUMNS]
    is_books = lab.degrees == TEXTBOOK_DEGREES  # whose columns stay side by side, as in its table
    ends_degree = max(m for m in shown if np.isfinite(validation[m]))
    terms, along = len(fits[-1].coefficients), lab.problem.has_one_input
    overlaid = lab.settings.overlay or len(shown) > MOST_PANELS
    return Result(
        shown=shown,
        tabulated=sorted(tabulated, key=lambda m: (is_books and m not in lab.degrees, m)),
        highest=lab.highest,
        terms=terms,
        simple=simple,
        previous=previous,
        best=best,
        chosen=chosen,
        coefficients={degree: fit.coefficients.tolist() for degree, fit in enumerate(fits)},
        train_rms=[train.error(fit) for fit in fits],
        test_rms=test,
        validation_rms=np.sqrt(validation),
        ends_degree=ends_degree,
        ends_share=_share_at_ends(lab, squares[ends_degree]),
        best_test_rms=test[top],
        chosen_test_rms=test[chosen],
        highest_test_rms=test[-1],
        largest_weight=largest[-1],
        previous_largest_weight=largest[previous],
        verdicts=Verdicts(
            underfit=judge.misfit(fits[simple], fits[top]),
            overfit=judge.misfit(fits[-1], fits[top]),
            training="shortest"
            if fits[-1].collinear
            else "interpolates"
            if len(train) == terms
            else "residual",
            weights="explode"
            if largest[-1] > EXPLOSION * largest[previous] > 0
            else "inconclusive",
            choice=judge.choice(fits[chosen], fits[top]),
            drawn="observed" if not along else "overlaid" if overlaid else "panels",
        ),
        curves={degree: fits[degree].predict(lab.grid if along else train.x) for degree in shown},
        exact=lab.is_exact,
    )


def _share_at_ends(lab: Lab, squares: Array) -> float | None:
    if (
        lab.problem.validation
        or lab.train.x.ndim > 1
        or not printed(squares.mean() ** 0.5, lab.decimals)
    ):
        return None
    at_ends = np.isin(lab.train.x, [lab.train.x.min(), lab.train.x.max()])
    return float(np.average(at_ends, weights=squares))


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    yield _fits(
        {f"$M = {m}$": result.curves[m] for m in result.shown}, result.verdicts.drawn, lab, words
    )
    degrees, defined = np.arange(result.highest + 1), np.isfinite(result.validation_rms)
    errors = [
        Mark("train", degrees, result.train_rms, words["train"]),
        Mark("test", degrees, result.test_rms, words["test"]),
        Mark(
            "validation", degrees[defined], result.validation_rms[defined], words[lab.validated_by]
        ),
        Mark("choice", result.chosen, label=words["chosen"]),
    ]
    panel = error_panel(lab, degree_axis(lab, words), errors)
    yield Plot("degree-error", [panel], panel_height=1.5, width=5)
    columns = [
        (f"$M = {m}$", m, result.coefficients[m], result.train_rms[m], result.test_rms[m])
        for m in result.tabulated
    ]
    yield weight_table("coefficients", lab, words, columns)


def _fits(curves: dict[str, Array], drawn: str, lab: Lab, words: Words) -> Plot:
    if drawn == "overlaid":
        marks = [Mark("series", lab.grid, curves[name], name, k) for k, name in enumerate(curves)]
        return Plot("fits", [curve_panel(lab, words, marks)], panel_height=2.4)
    panels = [
        fit_panel(lab, words, curve, name)
        if drawn == "panels"
        else observed_panel(lab.train, curve, words, words["points"], name)
        for name, curve in curves.items()
    ]
    return Plot("fits", panels, columns=grid_columns(len(panels)), panel_height=1.2)
