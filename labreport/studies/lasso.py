"""The lasso's path, and the weights that it keeps."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from labreport.exhibits.numbers import Number, column
from labreport.exhibits.plots import Axis, Mark, Plot
from labreport.exhibits.tables import Cell, Table, from_columns
from labreport.fits.inputs import Array
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import (
    LN_PENALTY,
    MOST_ROWS,
    error_panel,
    feature_names,
    path_panel,
    standardised_weights,
)
from labreport.studies.common.results import Drawn, Relative
from labreport.studies.common.verdicts import Change

SOLVERS = ("lasso",)


@dataclass(frozen=True)
class Verdicts:
    kept: Literal["none", "some", "all"]
    effect: Change
    search: Literal["inside", "edge"]


@dataclass(frozen=True)
class Result:
    folds: int  # 0 with a validation set
    ln_penalty: float
    features: int
    kept: int | float  # NaN for a gap
    unlisted: int  # kept, but too many for the table
    coefficients: Relative[Array]
    standardised: Array
    train_rms: float
    test_rms: float
    plain_test_rms: float
    verdicts: Verdicts
    ln_penalties: Drawn[Array]
    validation_rms: Drawn[Array]
    weight_path: Drawn[tuple[Array, Array]]  # penalties, and the weights at each


def applies(lab: Lab) -> bool:
    return True


def run(lab: Lab) -> Result:
    features, search = lab.basis.on(lab.train.x), lab.methods.lasso.search(lab.train, lab.basis)
    fit, plain = features.restored(search.fit), lab.methods.fit("least_squares")
    [weights] = standardised_weights(lab, [fit])
    kept = int(np.count_nonzero(weights))
    return Result(
        folds=search.folds,
        ln_penalty=float(np.log(search.penalties[search.chosen])),
        features=len(weights),
        kept=np.nan if np.isnan(weights).any() else kept,
        unlisted=max(0, kept - MOST_ROWS),
        coefficients=search.fit.coefficients,
        standardised=weights,
        train_rms=lab.train.error(fit),
        test_rms=lab.test.error(fit),
        plain_test_rms=lab.test.error(plain),
        verdicts=Verdicts(
            kept="none" if not kept else "all" if kept == len(weights) else "some",
            effect=lab.judge.change(fit, plain),
            search="edge" if search.chosen == len(search.penalties) - 1 else "inside",
        ),
        ln_penalties=np.log(search.penalties),
        validation_rms=np.sqrt(search.errors),
        weight_path=lab.methods.lasso.weight_path(lab.train, lab.basis, search),
    )


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    grid, chosen = result.ln_penalties, result.ln_penalty
    penalties, weights = result.weight_path
    largest = np.argsort(-np.abs(result.standardised), kind="stable")
    largest = largest[result.standardised[largest] != 0]
    errors = [
        Mark(
            "validation",
            grid,
            result.validation_rms,
            words["cross-validated" if result.folds else "validation set"],
        ),
        Mark("choice", chosen, label=words["chosen"]),
    ]
    panels = [
        path_panel(lab, words, chosen, np.log(penalties), weights, largest),
        error_panel(lab, Axis(LN_PENALTY), errors),
    ]
    yield Plot("lasso-path", panels, panel_height=1.5)
    names, listed = feature_names(lab), np.sort(largest[:MOST_ROWS])
    columns: list[tuple[Cell, list[Cell]]] = [
        (words["term"], [words["intercept"], *(names[j] for j in listed)]),
        (words["weight"], [*column(result.coefficients[[0, *(listed + 1)]].tolist())]),
        (
            words["standardised weight"],
            [Number(None), *column(result.standardised[listed].tolist())],
        ),
    ]
    yield from_columns("lasso-weights", columns, verified=True)
