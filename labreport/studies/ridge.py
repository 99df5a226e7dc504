"""The quadratic penalty: PRML Figures 1.7 and 1.8 and Table 1.2."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from labreport.exhibits.numbers import shortest
from labreport.exhibits.plots import Axis, Mark, Plot
from labreport.exhibits.tables import Table
from labreport.fits.fit import Array, first_lowest
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import (
    LN_PENALTY,
    curve_panel,
    error_panel,
    grid_columns,
    path_panel,
    weight_table,
)
from labreport.studies.common.results import Drawn, Exact, Relative
from labreport.studies.common.ridge_forms import Model, ridge_form, searched_ln_penalties
from labreport.studies.common.verdicts import Change, Choice, change, exceeds, judge_choice, lowest


@dataclass(frozen=True)
class Verdicts:
    effect: Change
    strongest: Literal["underfits", "inconclusive"]
    choice: Choice
    search: Literal["inside", "edge"]


@dataclass(frozen=True)
class Result:
    """The dicts are by ln λ: those of the settings, the chosen one, and "-inf" for no penalty."""

    ln_penalties: Array
    train_rms_path: Array
    test_rms_path: Array
    validation_rms_path: Array
    chosen: float  # ln λ, by leave-one-out error
    best: float  # ln λ, by test error
    strongest: float  # the largest ln λ of the settings
    chosen_test_rms: float
    best_test_rms: float
    strongest_test_rms: float
    plain_test_rms: float
    coefficients: Exact[dict[str, list[float]]]
    train_rms: dict[str, float]
    test_rms: dict[str, float]
    verdicts: Verdicts
    curves: Drawn[dict[tuple[int, float], Array]]
    weight_path: Drawn[Array]


@dataclass(frozen=True)
class FileResult(Result):
    coefficients: Relative[dict[str, list[float]]]  # from float64, unlike PRML's form


def applies(lab: Lab) -> bool:
    return True


def run(lab: Lab) -> Result:
    form, grid = ridge_form(lab, lab.train, lab.methods.degree), searched_ln_penalties(lab)
    path, validation = [form.fit(ln) for ln in grid], form.leave_one_out(grid)
    test_path = [lab.test.rms(fit.predict(lab.test.x)) for fit in path]
    chosen, best = first_lowest(validation, validation[0]), lowest(test_path, lab.decimals)
    listed = sorted({*lab.settings.ln_penalties, float(grid[chosen])})
    shown = {"-inf": Model.of(lab.methods.least_squares)}
    shown |= {shortest(ln): form.fit(ln) for ln in listed}
    test = {ln: lab.test.rms(fit.predict(lab.test.x)) for ln, fit in shown.items()}
    strongest = lab.settings.ln_penalties[-1]
    too_strong = strongest > grid[chosen] and exceeds(
        test[shortest(strongest)], test_path[chosen], lab.decimals
    )
    degrees = sorted({*lab.settings.ridge_degrees, lab.highest}) if lab.kind != "table" else []
    forms = {m: form if m == lab.highest else ridge_form(lab, lab.train, m) for m in degrees}
    return (FileResult if lab.file else Result)(
        ln_penalties=grid,
        train_rms_path=np.array([lab.train.rms(fit.predict(lab.train.x)) for fit in path]),
        test_rms_path=np.array(test_path),
        validation_rms_path=np.sqrt(validation),
        chosen=float(grid[chosen]),
        best=float(grid[best]),
        strongest=strongest,
        chosen_test_rms=test_path[chosen],
        best_test_rms=test_path[best],
        strongest_test_rms=test[shortest(strongest)],
        plain_test_rms=test["-inf"],
        coefficients={ln: fit.weights for ln, fit in shown.items()},
        train_rms={ln: lab.train.rms(fit.predict(lab.train.x)) for ln, fit in shown.items()},
        test_rms=test,
        verdicts=Verdicts(
            effect=change(test_path[chosen], test["-inf"], lab.decimals),
            strongest="underfits" if too_strong else "inconclusive",
            choice=judge_choice(test_path, chosen, best, lab.decimals),
            search="inside" if 0 < chosen < len(grid) - 1 else "edge",
        ),
        curves={(m, ln): forms[m].fit(ln).predict(lab.grid) for m in degrees for ln in listed},
        weight_path=np.array([fit.weights[1:] for fit in path]) * lab.methods.data.scale,
    )


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    grid, axis = result.ln_penalties, Axis(LN_PENALTY)
    errors = [
        Mark("train", grid, result.train_rms_path, words["train"]),
        Mark("test", grid, result.test_rms_path, words["test"]),
        Mark("validation", grid, result.validation_rms_path, words["leave-one-out"]),
        Mark("choice", result.chosen, label=words["chosen"]),
    ]
    yield Plot("ridge-error", [error_panel(lab, axis, errors)], panel_height=1.4, width=5)
    if lab.kind == "table":
        largest = np.argsort(-np.abs(result.weight_path[grid == result.chosen][0]), kind="stable")
        path = path_panel(lab, words, result.chosen, grid, result.weight_path, largest)
        yield Plot("ridge-path", [path], panel_height=1.7, width=5)
        return
    panels = [
        curve_panel(
            lab,
            words,
            [Mark("fit", lab.grid, curve, words["fit"])],
            rf"$M = {degree},\ \ln\,\lambda = {shortest(ln)}$",
        )
        for (degree, ln), curve in result.curves.items()
    ]
    yield Plot(
        "ridge-fits", panels, columns=grid_columns(len(result.coefficients) - 1), panel_height=1.2
    )
    columns = [
        (_heading(ln), weights, result.train_rms[ln], result.test_rms[ln])
        for ln, weights in result.coefficients.items()
    ]
    yield weight_table("ridge-coefficients", lab, words, columns)


def _heading(ln_penalty: str) -> str:
    return r"$\lambda = 0$" if ln_penalty == "-inf" else rf"$\ln\lambda = {ln_penalty}$"
