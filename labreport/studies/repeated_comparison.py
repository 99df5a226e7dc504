"""The four methods over repeated draws, with the uncertainty of their differences."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from labreport.data.problem import DESIGN_DECIMALS
from labreport.data.synthetic import MANY_FEATURES, Design
from labreport.exhibits.numbers import Number
from labreport.exhibits.tables import Cell, Table, from_columns
from labreport.fits.early_stopping import MINIMUM_ROWS
from labreport.studies.common.draws import errors_together
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.methods import METHODS, Methods, many_feature_problem
from labreport.studies.common.results import Drawn
from labreport.studies.common.verdicts import STANDARD_ERRORS, Lead, exceeds, judge_lead

SWEPT = False  # it describes the set-up, not one draw
COST = 40


@dataclass(frozen=True)
class Verdicts:
    main: Lead
    many_features: Lead


@dataclass(frozen=True)
class Standings:
    """Test errors by method. A gap is the excess over the best method, draw by draw."""

    mean: dict[str, float]
    gap: dict[str, float]
    gap_error: dict[str, float]
    best: str
    leaders: list[str]  # the best method and those that these draws cannot separate from it
    decimals: Drawn[int]


@dataclass(frozen=True)
class Result:
    draws: int
    main: Standings
    many_features: Standings
    verdicts: Verdicts
    design: Design = MANY_FEATURES


def applies(lab: Lab) -> bool:
    return lab.problem.has_true_curve and len(lab.train) >= MINIMUM_ROWS


def run(lab: Lab) -> Result:
    draws = range(lab.settings.comparison_draws)
    curves = (_redrawn(lab, f"polynomial {k}") for k in draws)
    tables = (many_feature_problem(lab.settings, f"many features {k}") for k in draws)
    main, many = _standings(curves, lab.decimals), _standings(tables, DESIGN_DECIMALS)
    verdicts = Verdicts(judge_lead(main.leaders), judge_lead(many.leaders))
    return Result(len(draws), main, many, verdicts)


def _redrawn(lab: Lab, name: str) -> Methods:
    return Methods(lab.problem.redrawn(lab.stream(name)), lab.basis, lab.settings, name)


def _standings(draws: Iterable[Methods], decimals: int) -> Standings:
    errors = errors_together(draws).T
    means = errors.mean(axis=1)
    best = int(means.argmin())
    excess = errors - errors[best]
    gap, gap_error = excess.mean(axis=1), excess.std(axis=1, ddof=1) / np.sqrt(errors.shape[1])
    leaders = [
        name
        for k, name in enumerate(METHODS)
        if not exceeds(means[k], means[best], decimals, 0)
        or not exceeds(gap[k], gap_error[k], decimals, STANDARD_ERRORS - 1)
    ]
    mean, *gaps = (
        dict(zip(METHODS, each.tolist(), strict=True)) for each in (means, gap, gap_error)
    )
    return Standings(mean, gaps[0], gaps[1], METHODS[best], leaders, decimals)


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Table]:
    columns: list[tuple[Cell, Sequence[Cell]]] = [(words["method"], [words[m] for m in METHODS])]
    for problem, each in (lab.basis.name, result.main), ("many features", result.many_features):
        error = partial(Number.fixed, decimals=each.decimals)
        gaps: list[Cell] = [
            Number(None)
            if name == each.best
            else (error(each.gap[name]), error(each.gap_error[name]))
            for name in METHODS
        ]
        columns += [(words[problem], list(map(error, each.mean.values()))), (words["gap"], gaps)]
    yield from_columns("repeated-comparison", columns)
