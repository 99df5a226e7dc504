"""The training error after a growing number of steps of each iterative solver."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, takewhile

import numpy as np

from labreport.data.sample import Sample
from labreport.exhibits.plots import Axis, Mark, Plot
from labreport.exhibits.tables import Cell, Table
from labreport.fits import descent
from labreport.fits.inputs import Array
from labreport.models.basis import Basis
from labreport.models.supplied import Solver
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import error_panel

SOLVERS = ("gradient_descent", "conjugate_gradient", "least_squares")
STEPS = (1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000)
TABULATED = (1, 3, 10, 100, 1000)
VANISHED = 1e-14  # of the terms that cancel in the gradient
MOST_MODELS = 3
LABELS = {"gradient_descent": "descent", "conjugate_gradient": "conjugate"}


@dataclass(frozen=True)
class Verdicts:
    pass


@dataclass(frozen=True)
class Result:
    steps: tuple[int, ...]
    degrees: list[int]  # empty for the linear model
    train_rms: dict[str, list[list[float]]]  # by function, model and number of steps
    cut_short: bool
    plain_train_rms: list[float]
    verdicts: Verdicts = Verdicts()


def applies(lab: Lab) -> bool:
    return True


def run(lab: Lab) -> Result:
    degrees, train = [m for m in lab.degrees if m][-MOST_MODELS:], lab.train
    bases: list[Basis] = [*map(lab.basis_of, degrees)] or [lab.basis]
    # Rounded, so that every processor takes the same steps.
    scaled = (each.on(train.x).standardised(train).Z.round(6) for each in bases)
    designs = [np.column_stack([np.ones(len(train)), Z]) for Z in scaled]

    def errors(function: str, Phi: Array) -> list[float]:
        return list(_errors(lab.solvers.get(function, partial(_packages, function)), Phi, train))

    train_rms = {function: [errors(function, Phi) for Phi in designs] for function in LABELS}
    return Result(
        steps=STEPS,
        degrees=degrees,
        train_rms=train_rms,
        cut_short=any(len(each) < len(STEPS) for runs in train_rms.values() for each in runs),
        plain_train_rms=[train.error(lab.methods.least_squares.fit(train, each)) for each in bases],
    )


def _errors(solver: Solver, Phi: Array, train: Sample) -> Iterator[float]:
    """They end if a run leaves the minimum again, as a right conjugate gradient can by rounding."""
    converged = False
    for steps in STEPS:
        predicted = descent.dot(Phi, w := solver(Phi, train.t, steps))
        rounding = VANISHED * (abs(train.t).sum() + len(Phi) * abs(w).sum())
        if abs(descent.dot(Phi.T, predicted - train.t)).max() <= rounding:
            converged = True
        elif converged:
            return
        yield train.rms(predicted)


def _packages(function: str, Phi: Array, t: Array, steps: int) -> Array:
    A, b = np.array([descent.dot(Phi.T, each) for each in Phi.T]), descent.dot(Phi.T, t)
    step = float(f"{1 / np.linalg.eigvalsh(A)[-1]:.5g}")
    endless = {
        "gradient_descent": descent.gradient_descent(A, b, step),
        "conjugate_gradient": descent.conjugate_gradient(A, b),
    }[function]
    with np.errstate(all="ignore"):  # past convergence comes 0 / 0
        return list(takewhile(lambda w: np.isfinite(w).all(), islice(endless, steps + 1)))[-1]


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    models = [f"$M = {m}$" for m in result.degrees] or [""]
    x = Axis(words["iteration"], (0.8, 1.25 * STEPS[-1]), "log")
    marks = {
        words[LABELS[function]]: [
            Mark("series", STEPS[: len(each)], each, models[k], k) for k, each in enumerate(errors)
        ]
        for function, errors in result.train_rms.items()
    }
    shared = error_panel(lab, x, [mark for each in marks.values() for mark in each])
    panels = [replace(shared, marks=each, title=title) for title, each in marks.items()]
    yield Plot("descents", panels, panel_height=1.3)
    rows: list[list[Cell]] = [
        [
            f"{words[LABELS[function]]} {model}",
            *(lab.error(dict(zip(STEPS, each, strict=False)).get(steps)) for steps in TABULATED),
            lab.error(plain),
        ]
        for function, errors in result.train_rms.items()
        for model, each, plain in zip(models, errors, result.plain_train_rms, strict=True)
    ]
    header = [words["iteration"], *map(str, TABULATED), words["least_squares"]]
    yield Table("descents", header, rows, verified=True)
