"""The four methods over repeated draws, with the uncertainty of their differences."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from labreport.data.synthetic import MANY_FEATURES, Design
from labreport.exhibits.numbers import MISSING, fixed
from labreport.exhibits.tables import Table, from_columns
from labreport.fits.early_stopping import MINIMUM_ROWS
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.methods import (
    FEATURE_DECIMALS,
    METHODS,
    Methods,
    many_feature_problem,
)
from labreport.studies.common.verdicts import STANDARD_ERRORS, Lead, exceeds, judge_lead

SWEPT = False  # it describes the set-up, not one draw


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
    leaders: list[str]  # the best method and those that tie with it


@dataclass(frozen=True)
class Result:
    draws: int
    main: Standings
    many_features: Standings
    verdicts: Verdicts
    design: Design = MANY_FEATURES


def applies(lab: Lab) -> bool:
    return lab.kind == "sine" and len(lab.train) >= MINIMUM_ROWS


def run(lab: Lab) -> Result:
    draws = range(lab.settings.comparison_draws)
    main = _standings((_redrawn(lab, f"polynomial {k}") for k in draws), lab.decimals)
    problems = (many_feature_problem(lab.settings, f"many features {k}") for k in draws)
    many = _standings(problems, FEATURE_DECIMALS)
    return Result(
        len(draws), main, many, Verdicts(judge_lead(main.leaders), judge_lead(many.leaders))
    )


def _redrawn(lab: Lab, name: str) -> Methods:
    rng = lab.stream(name)
    train, test = lab.sine.sample(lab.train.x, rng), lab.sine.sample(lab.test.x, rng)
    return Methods(train, test, lab.highest, lab.settings, name)


def _standings(problems: Iterator[Methods], decimals: int) -> Standings:
    errors = np.array([[methods.test_rms(name) for name in METHODS] for methods in problems]).T
    means = errors.mean(axis=1)
    best = int(means.argmin())
    gaps = errors - errors[best]
    gap, gap_error = gaps.mean(axis=1), gaps.std(axis=1, ddof=1) / np.sqrt(gaps.shape[1])
    leaders = [
        name
        for k, name in enumerate(METHODS)
        if not exceeds(means[k], means[best], decimals, 0)
        or not exceeds(gap[k], gap_error[k], decimals, STANDARD_ERRORS - 1)
    ]
    by_method = (dict(zip(METHODS, each.tolist(), strict=True)) for each in (means, gap, gap_error))
    return Standings(next(by_method), next(by_method), next(by_method), METHODS[best], leaders)


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Table]:
    columns = [(words["method"], [words[name] for name in METHODS])]
    for problem, standings, decimals in (
        ("polynomial", result.main, lab.decimals),
        ("many features", result.many_features, FEATURE_DECIMALS),
    ):
        gaps = [
            MISSING
            if name == standings.best
            else " ± ".join(
                fixed(each[name], decimals) for each in (standings.gap, standings.gap_error)
            )
            for name in METHODS
        ]
        means = [fixed(standings.mean[name], decimals) for name in METHODS]
        columns += [(words[problem], means), (words["gap"], gaps)]
    yield from_columns("repeated-comparison", columns)
