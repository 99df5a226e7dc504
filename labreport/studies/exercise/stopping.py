"""Early stopping, alone and bagged, by solvers that return only the weights that they keep."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from labreport.exhibits.plots import Plot
from labreport.exhibits.tables import Table
from labreport.fits.early_stopping import early_stopping
from labreport.fits.inputs import Array
from labreport.models.supplied import fitted
from labreport.studies import early_stopping as watched
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import fit_panel, observed_panel
from labreport.studies.common.results import Drawn, Shown

SOLVERS = ("early_stopping", "bagging")
applies = watched.applies


@dataclass(frozen=True)
class Verdicts:
    drawn: Shown[Literal["curves", "observed"]]


@dataclass(frozen=True)
class Result:
    stopping_rows: int
    single: watched.Scores
    bagged: watched.Scores
    verdicts: Verdicts
    predicted: Drawn[dict[str, Array]]


def run(lab: Lab) -> Result:
    training, stopping, to_fit = watched.single_split(lab)
    solver = lab.solvers.get("early_stopping", _packages)
    weights = solver(training[:, :-1], training[:, -1], stopping[:, :-1], stopping[:, -1])
    fits = {"single": fitted(to_fit, weights), "bagged": lab.methods.fit("early_stopping")}
    along = lab.problem.has_one_input
    return Result(
        stopping_rows=len(stopping),
        single=watched.scores_of(lab, fits["single"]),
        bagged=watched.scores_of(lab, fits["bagged"]),
        verdicts=Verdicts("curves" if along else "observed"),
        predicted={
            name: fit.curve(lab.grid if along else lab.train.x) for name, fit in fits.items()
        },
    )


def _packages(*parts: Array) -> Array:
    return early_stopping(*parts)[0]


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    panels = [
        fit_panel(lab, words, predicted, words[name])
        if result.verdicts.drawn == "curves"
        else observed_panel(lab.train, predicted, words, words["points"], words[name])
        for name, predicted in result.predicted.items()
    ]
    yield Plot("stopped", panels, panel_height=1.3)
    yield replace(watched.score_table(result.single, result.bagged, lab, words), name="stopped")
