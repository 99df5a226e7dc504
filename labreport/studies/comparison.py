"""All four methods on the same training and test rows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from labreport.data.synthetic import MANY_FEATURES, Design
from labreport.exhibits.numbers import Number, column
from labreport.exhibits.plots import Plot
from labreport.exhibits.tables import Cell, Table, from_columns
from labreport.fits.early_stopping import MINIMUM_ROWS
from labreport.fits.inputs import Array
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.methods import METHODS, Methods, many_feature_problem
from labreport.studies.common.panels import (
    MOST_ROWS,
    RMS,
    feature_names,
    observed_panel,
    standardised_weights,
)
from labreport.studies.common.results import Drawn, Listed, Relative, Setup
from labreport.studies.common.verdicts import Change, Judge, Lead, judge_lead, lowest

SOLVERS = ("least_squares", "ridge", "lasso", "bagging")


@dataclass(frozen=True)
class Verdicts:
    main: Lead
    many_features: Lead | None
    columns: Literal["independent", "collinear", "too many"] | None
    overfitting: Literal["found", "inconclusive"]


@dataclass(frozen=True)
class Scores:
    train_rms: dict[str, float]
    test_rms: dict[str, float]
    leaders: Listed[list[str]]  # the methods that cannot be separated from the best
    effect: dict[str, Change]  # of each cure, against least squares
    # The excess of the mean squared test error over the best, and its standard error.
    gaps: Relative[dict[str, tuple[float, float]]]
    decimals: Drawn[int]


@dataclass(frozen=True)
class Result:
    main: Scores
    many_features: Scores | None
    design: Setup[Design | None]
    standardised: dict[str, Array] | None  # weights by method, if there are several inputs
    collinear: list[str]
    verdicts: Verdicts
    predicted: Drawn[dict[str, Array]]


def applies(lab: Lab) -> bool:
    return lab.problem.has_test_set and lab.train.different_rows >= MINIMUM_ROWS


def run(lab: Lab) -> Result:
    methods, many = lab.methods, None
    main = _scores(methods, lab.judge)
    if lab.problem.has_true_curve:  # a made-up problem stands beside a made-up one only
        other = many_feature_problem(lab.settings, "many features", lab.solvers)
        many = _scores(other, lab.judged_by(other.problem))
    terms = lab.basis.terms(lab.problem.inputs)
    collinear = [terms[j] for j in methods.fit("least_squares").collinear]
    columns: Literal["independent", "collinear", "too many"] | None = None
    weights = None
    if not lab.problem.has_one_input:
        wide = len(lab.train) <= len(terms)
        columns = "too many" if wide else "collinear" if collinear else "independent"
        rows = standardised_weights(lab, list(map(methods.fit, METHODS)))
        weights = dict(zip(METHODS, rows, strict=True))
    return Result(
        main=main,
        many_features=many,
        design=MANY_FEATURES if many else None,
        standardised=weights,
        collinear=collinear,
        verdicts=Verdicts(
            judge_lead(main.leaders),
            judge_lead(many.leaders) if many else None,
            columns,
            "found" if "better" in main.effect.values() else "inconclusive",
        ),
        predicted={name: methods.predict(name, lab.test.x) for name in METHODS},
    )


def _scores(methods: Methods, judge: Judge) -> Scores:
    problem, fits = methods.problem, {name: methods.fit(name) for name in METHODS}
    test = {name: methods.test_rms(name) for name in METHODS}
    best = fits[METHODS[lowest(test.values(), problem.decimals)]]
    # Between errors that print alike, a gap may be nothing but rounding.
    higher = [name for name in METHODS if Judge(problem).worse(fits[name], best, 0)]
    return Scores(
        train_rms={name: problem.train.error(fit) for name, fit in fits.items()},
        test_rms=test,
        leaders=[
            name
            for name in METHODS
            if np.isfinite(test[name]) and not judge.worse(fits[name], best)
        ],
        effect={name: judge.change(fits[name], fits["least_squares"]) for name in METHODS[1:]},
        gaps={name: gap for name in higher if (gap := judge.gap(fits[name], best))},
        decimals=problem.decimals,
    )


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    problems = {RMS: result.main}
    if result.many_features:
        problems = {
            words[f"on {lab.basis.name}"]: result.main,
            words["on many features"]: result.many_features,
        }
    rows: list[list[Cell]] = [
        [
            f"{words[part]} {problem}",
            *(Number.fixed(errors[name], scores.decimals) for name in METHODS),
        ]
        for problem, scores in problems.items()
        for part, errors in (("train", scores.train_rms), ("test", scores.test_rms))
    ]
    if gaps := result.main.gaps:
        for k, label in enumerate(["squared gap", "standard error"]):
            values = (gaps[name][k] if name in gaps else None for name in METHODS)
            rows.append([words[label], *map(Number.significant, values)])
    yield Table("comparison", ["", *(words[name] for name in METHODS)], rows)
    if weights := result.standardised:
        shown = np.sort(np.argsort(-np.abs(weights["ridge"]), kind="stable")[:MOST_ROWS])
        names = (words["column"], [feature_names(lab)[j] for j in shown])
        columns = [(words[name], column(weights[name][shown].tolist())) for name in METHODS]
        yield from_columns("weights", [names, *columns], verified=True)
        panels = [
            observed_panel(lab.test, predicted, words, words["test rows"], words[name])
            for name, predicted in result.predicted.items()
        ]
        yield Plot("predicted", panels, columns=2, panel_height=1.2)
