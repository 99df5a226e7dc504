"""All four methods on the same training and test rows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from labreport.data.synthetic import MANY_FEATURES, Design
from labreport.exhibits.numbers import column, fixed
from labreport.exhibits.plots import Axis, Mark, Panel, Plot, padded
from labreport.exhibits.tables import Table, from_columns
from labreport.fits.early_stopping import MINIMUM_ROWS
from labreport.fits.fit import Array
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.methods import (
    FEATURE_DECIMALS,
    METHODS,
    Methods,
    many_feature_problem,
)
from labreport.studies.common.panels import MOST_ROWS, RMS, feature_names
from labreport.studies.common.results import Drawn
from labreport.studies.common.verdicts import Lead, exceeds, judge_lead


@dataclass(frozen=True)
class Verdicts:
    main: Lead
    many_features: Lead | None
    columns: Literal["independent", "collinear", "too many"] | None


@dataclass(frozen=True)
class Scores:
    train_rms: dict[str, float]
    test_rms: dict[str, float]
    leaders: list[str]  # the methods whose test error is not noticeably above the lowest


@dataclass(frozen=True)
class Result:
    main: Scores
    many_features: Scores | None
    design: Design | None
    standardised: dict[str, Array] | None  # weights by method, for a file with several features
    collinear: list[str]
    verdicts: Verdicts
    predicted: Drawn[dict[str, Array]]


def applies(lab: Lab) -> bool:
    return len(lab.train) >= MINIMUM_ROWS


def run(lab: Lab) -> Result:
    methods, is_table = lab.methods, lab.kind == "table"
    main = _scores(methods, lab.decimals)
    many = None
    if not lab.file:
        many = _scores(many_feature_problem(lab.settings, "many features"), FEATURE_DECIMALS)
    collinear = [lab.file.features[j] for j in methods.least_squares.collinear] if lab.file else []
    wide = len(lab.train) <= methods.data.Z.shape[1]
    columns: Literal["independent", "collinear", "too many"]
    columns = "too many" if wide else "collinear" if collinear else "independent"
    return Result(
        main=main,
        many_features=many,
        design=MANY_FEATURES if many else None,
        standardised=(
            {name: methods.fit(name).coefficients[1:] * methods.data.scale for name in METHODS}
            if is_table
            else None
        ),
        collinear=collinear,
        verdicts=Verdicts(
            judge_lead(main.leaders),
            judge_lead(many.leaders) if many else None,
            columns if is_table else None,
        ),
        predicted={name: methods.predict(name, lab.test.x) for name in METHODS},
    )


def _scores(methods: Methods, decimals: int) -> Scores:
    train = {name: methods.train.rms(methods.predict(name, methods.train.x)) for name in METHODS}
    test = {name: methods.test_rms(name) for name in METHODS}
    leaders = [name for name in METHODS if not exceeds(test[name], min(test.values()), decimals)]
    return Scores(train, test, leaders)


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    problems = [(RMS, result.main, lab.decimals)]
    if result.many_features:
        problems = [
            (words["on polynomial"], result.main, lab.decimals),
            (words["on many features"], result.many_features, FEATURE_DECIMALS),
        ]
    rows = [
        [f"{words[part]} {problem}", *(fixed(errors[name], decimals) for name in METHODS)]
        for problem, scores, decimals in problems
        for part, errors in (("train", scores.train_rms), ("test", scores.test_rms))
    ]
    yield Table("comparison", ["", *(words[name] for name in METHODS)], rows)
    if weights := result.standardised:
        shown = np.sort(np.argsort(-np.abs(weights["ridge"]), kind="stable")[:MOST_ROWS])
        names = feature_names(lab)
        columns = [(words[name], column(weights[name][shown].tolist())) for name in METHODS]
        yield from_columns(
            "weights", [(words["column"], [names[j] for j in shown]), *columns], verified=True
        )
        yield Plot("predicted", _against_observed(result, lab, words), columns=2, panel_height=1.2)


def _against_observed(result: Result, lab: Lab, words: Words) -> list[Panel]:
    observed = lab.test.t
    limits = padded(observed, result.predicted["ridge"], share=0.1)
    x, y = Axis(words["observed value"], limits), Axis(words["predicted value"], limits)
    equal = Mark("truth", limits, limits, words["equal"])
    return [
        Panel([Mark("points", observed, predicted, words["test rows"]), equal], x, y, words[name])
        for name, predicted in result.predicted.items()
    ]
