"""The lasso's path, and the weights that it keeps."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from labreport.exhibits.numbers import MISSING, column
from labreport.exhibits.plots import Axis, Mark, Plot
from labreport.exhibits.tables import Table, from_columns
from labreport.fits.fit import Array
from labreport.fits.lasso import FOLDS
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import (
    LN_PENALTY,
    MOST_ROWS,
    error_panel,
    feature_names,
    path_panel,
)
from labreport.studies.common.results import Drawn, Relative
from labreport.studies.common.verdicts import Change, change


@dataclass(frozen=True)
class Verdicts:
    kept: Literal["none", "some", "all"]
    effect: Change
    search: Literal["inside", "edge"]


@dataclass(frozen=True)
class Result:
    folds: int
    ln_penalty: float
    features: int
    kept: int
    unlisted: int  # kept, but too many for the table
    coefficients: Relative[Array]
    standardised: Array
    train_rms: float
    test_rms: float
    plain_test_rms: float
    verdicts: Verdicts
    ln_penalties: Drawn[Array]
    validation_rms: Drawn[Array]
    weight_path: Drawn[Array]


def applies(lab: Lab) -> bool:
    return True


def run(lab: Lab) -> Result:
    methods, search = lab.methods, lab.methods.lasso
    kept, features = int(np.count_nonzero(search.weights)), len(search.weights)
    test, plain = methods.test_rms("lasso"), methods.test_rms("least_squares")
    return Result(
        folds=min(FOLDS, len(lab.train)),
        ln_penalty=float(np.log(search.penalties[search.chosen])),
        features=features,
        kept=kept,
        unlisted=max(0, kept - MOST_ROWS),
        coefficients=search.fit.coefficients,
        standardised=search.weights,
        train_rms=lab.train.rms(methods.predict("lasso", lab.train.x)),
        test_rms=test,
        plain_test_rms=plain,
        verdicts=Verdicts(
            kept="none" if not kept else "all" if kept == features else "some",
            effect=change(test, plain, lab.decimals),
            search="edge" if search.chosen == len(search.penalties) - 1 else "inside",
        ),
        ln_penalties=np.log(search.penalties),
        validation_rms=np.sqrt(search.errors),
        weight_path=search.path.at(search.penalties[None])[0],
    )


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    grid, chosen = result.ln_penalties, result.ln_penalty
    largest = np.argsort(-np.abs(result.standardised), kind="stable")[: result.kept]
    errors = [Mark("validation", grid, result.validation_rms), Mark("choice", chosen)]
    panels = [
        path_panel(lab, words, chosen, grid, result.weight_path, largest),
        error_panel(lab, Axis(LN_PENALTY), errors),
    ]
    yield Plot("lasso-path", panels, panel_height=1.5)
    names, listed = feature_names(lab), np.sort(largest[:MOST_ROWS])
    columns = [
        (words["term"], [words["intercept"], *(names[j] for j in listed)]),
        (words["weight"], column(result.coefficients[[0, *(listed + 1)]].tolist())),
        (words["standardised weight"], [MISSING, *column(result.standardised[listed].tolist())]),
    ]
    yield from_columns("lasso-weights", columns, verified=True)
