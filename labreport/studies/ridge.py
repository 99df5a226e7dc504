"""The quadratic penalty: PRML Figures 1.7 and 1.8 and Table 1.2."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from labreport.exhibits.numbers import shortest
from labreport.exhibits.plots import Axis, Mark, Plot
from labreport.exhibits.tables import Table
from labreport.fits.fit import Fit, first_lowest
from labreport.fits.inputs import Array
from labreport.models.basis import Basis
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import (
    LN_PENALTY,
    error_panel,
    fit_panel,
    grid_columns,
    path_panel,
    standardised_weights,
    weight_table,
)
from labreport.studies.common.results import Drawn, Weights
from labreport.studies.common.verdicts import Change, Choice

COST = 3
SOLVERS = ("ridge", "least_squares")


@dataclass(frozen=True)
class Verdicts:
    effect: Change
    strongest: Literal["underfits", "inconclusive", "untested"]
    choice: Choice
    search: Literal["inside", "edge"]


@dataclass(frozen=True)
class Result:
    """The dicts are by ln λ: those of the settings, the chosen one, and "-inf" for no penalty."""

    ln_penalties: Array
    train_rms_path: Array
    test_rms_path: Array
    validation_rms_path: Array
    chosen: float  # ln λ, on the validation set or by leave-one-out error
    best: float | None  # ln λ, by test error
    strongest: float  # the largest ln λ of the settings
    chosen_test_rms: float
    best_test_rms: float
    strongest_test_rms: float
    plain_test_rms: float
    coefficients: Weights[dict[str, list[float]]]
    train_rms: dict[str, float]
    test_rms: dict[str, float]
    verdicts: Verdicts
    curves: Drawn[dict[tuple[int, float], Array]]
    weight_path: Drawn[Array]
    exact: Drawn[bool]


def applies(lab: Lab) -> bool:
    return True


def cited_penalties(lab: Lab) -> list[float]:
    grid = lab.ridge.ln_penalties
    best = lab.judge.best(lab.ridge.path(lab.train, lab.basis, map(math.exp, grid)))
    return [] if best is None else [float(grid[best])]


def run(lab: Lab) -> Result:
    def fits(basis: Basis, ln_penalties: Iterable[float]) -> list[Fit]:
        return lab.ridge.path(lab.train, basis, map(math.exp, ln_penalties))

    grid, plain = lab.ridge.ln_penalties, lab.methods.fit("least_squares")
    path = fits(lab.basis, grid)
    validation = lab.ridge.errors(lab.train, lab.basis, np.array(list(map(math.exp, grid))))
    test_path = [lab.test.error(fit) for fit in path]
    chosen, best = first_lowest(validation, lab.train.t), lab.judge.best(path)
    top = chosen if best is None else best
    listed = sorted({*lab.settings.ln_penalties, float(grid[chosen])})
    shown = {
        "-inf": plain,
        **dict(zip(map(shortest, listed), fits(lab.basis, listed), strict=True)),
    }
    test = {ln: lab.test.error(fit) for ln, fit in shown.items()}
    strongest = lab.settings.ln_penalties[-1]
    harms = lab.judge.change(shown[shortest(strongest)], path[chosen])
    too_strong = harms == "worse" and strongest > max(grid[chosen], grid[top])
    degrees = (
        sorted({*lab.settings.ridge_degrees, lab.highest}) if lab.problem.has_one_input else []
    )
    return Result(
        ln_penalties=grid,
        train_rms_path=np.array([lab.train.error(fit) for fit in path]),
        test_rms_path=np.array(test_path),
        validation_rms_path=np.sqrt(validation),
        chosen=float(grid[chosen]),
        best=None if best is None else float(grid[best]),
        strongest=strongest,
        chosen_test_rms=test_path[chosen],
        best_test_rms=test_path[top],
        strongest_test_rms=test[shortest(strongest)],
        plain_test_rms=test["-inf"],
        coefficients={ln: fit.coefficients.tolist() for ln, fit in shown.items()},
        train_rms={ln: lab.train.error(fit) for ln, fit in shown.items()},
        test_rms=test,
        verdicts=Verdicts(
            effect=lab.judge.change(path[chosen], plain),
            strongest="untested"
            if harms == "untested"
            else "underfits"
            if too_strong
            else "inconclusive",
            choice=lab.judge.choice(path[chosen], path[top]),
            search="inside" if 0 < chosen < len(grid) - 1 else "edge",
        ),
        curves={
            (degree, ln): fit.predict(lab.grid)
            for degree in degrees
            for ln, fit in zip(listed, fits(lab.basis_of(degree), listed), strict=True)
        },
        weight_path=np.empty(0) if degrees else standardised_weights(lab, path),
        exact=lab.is_exact and not lab.ridge.standardised,
    )


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    grid, axis = result.ln_penalties, Axis(LN_PENALTY)
    errors = [
        Mark("train", grid, result.train_rms_path, words["train"]),
        Mark("test", grid, result.test_rms_path, words["test"]),
        Mark("validation", grid, result.validation_rms_path, words[lab.validated_by]),
        Mark("choice", result.chosen, label=words["chosen"]),
    ]
    yield Plot("ridge-error", [error_panel(lab, axis, errors)], panel_height=1.4, width=5)
    if not result.curves:
        largest = np.argsort(-np.abs(result.weight_path[grid == result.chosen][0]), kind="stable")
        path = path_panel(lab, words, result.chosen, grid, result.weight_path, largest)
        yield Plot("ridge-path", [path], panel_height=1.7, width=5)
        return
    panels = [
        fit_panel(lab, words, curve, rf"$M = {degree},\ \ln\,\lambda = {shortest(ln)}$")
        for (degree, ln), curve in result.curves.items()
    ]
    yield Plot(
        "ridge-fits", panels, columns=grid_columns(len(result.coefficients) - 1), panel_height=1.2
    )
    columns = [
        (_heading(ln), lab.highest, weights, result.train_rms[ln], result.test_rms[ln])
        for ln, weights in result.coefficients.items()
    ]
    yield weight_table("ridge-coefficients", lab, words, columns)


def _heading(ln_penalty: str) -> str:
    return r"$\lambda = 0$" if ln_penalty == "-inf" else rf"$\ln\lambda = {ln_penalty}$"
