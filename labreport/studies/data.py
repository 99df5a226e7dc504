"""The data: the signal and its noise, or what was read from a file."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, cast

import numpy as np

from labreport.data.reading.measurements import Part
from labreport.exhibits.numbers import Number
from labreport.exhibits.plots import Axis, Mark, Panel, Plot, padded
from labreport.exhibits.tables import Cell, Name, Table
from labreport.fits import bayes, descent, early_stopping
from labreport.fits.early_stopping import MAX_ITERATIONS, MOMENTUM, PATIENCE
from labreport.fits.fit import Code
from labreport.fits.inputs import Array
from labreport.fits.lasso import lasso
from labreport.settings import Kind
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import MOST_ROWS
from labreport.studies.common.results import Exact, Setup, Unstored
from labreport.studies.common.verdicts import CLEARLY, NOTICEABLE, STANDARD_ERRORS, Rule

MOST_STORED_VALUES = 1_000_000
ENOUGH_TEST_POINTS = 20
Model = Literal["polynomial", "gaussian", "fourier", "linear"]
Origin = Literal["gaussian", "uniform", "noiseless", "bishop", "file"]


@dataclass(frozen=True)
class Verdicts:
    source: Origin
    test_set: Literal["small", "enough", "none"]
    model: Model
    rule: Rule


@dataclass(frozen=True)
class Rules:
    """Constants of the code that the text quotes."""

    momentum: float = MOMENTUM
    patience: int = PATIENCE
    cap: int = MAX_ITERATIONS
    noticeable: float = NOTICEABLE
    clearly: float = CLEARLY
    standard_errors: float = STANDARD_ERRORS
    most_rows: int = MOST_ROWS


@dataclass(frozen=True)
class File:
    target: str
    features: tuple[str, ...]
    unlisted: int  # features that are too many for a table
    rows_used: int
    rows_dropped: int
    copies: int  # rows that repeat an earlier one
    missing: dict[str, int]
    left_out: dict[str, str]
    skipped_lines: tuple[int, ...]
    sheet: str | None
    baselines: dict[str, str]  # the level of each category that has no indicator
    first_dates: dict[str, str]  # day 0 of each column of dates
    target_file: str | None
    split: str | None
    sets: dict[str, Part]  # those that were given
    in_training: dict[str, int]  # rows of each other set that repeat a training row, if any do
    # Mean, standard deviation, minimum and maximum of the target and then of each feature.
    summary: Exact[list[list[float]]]


@dataclass(frozen=True)
class Result:
    kind: Kind
    x: Exact[Array | None]
    t: Exact[Array | None]
    test_x: Exact[Array | None]
    test_t: Exact[Array | None]
    points: int
    test_points: int
    validation_points: int
    degree: int | None
    unlisted: int  # weights of the flexible model that are too many for a table
    decimals: int
    noise_deviation: float | None
    noise_rms: float | None
    test_noise_rms: float | None
    rules: Setup[Rules]
    file: Setup[File | None]
    code: Unstored[
        dict[str, list[tuple[str, str]]]
    ]  # the (module, function) pairs behind each method
    formula: Unstored[str]  # the signal in TeX, if it is not the sine
    offers: Unstored[list[str]]  # what a passage may ask for
    ignored: Unstored[dict[str, str]]  # settings that this problem has no use for, and why
    verdicts: Verdicts


def applies(lab: Lab) -> bool:
    return True


def run(lab: Lab) -> Result:
    stored, truth = lab.train.x.size <= MOST_STORED_VALUES, lab.problem.truth
    noise = [each.rms(truth.signal(each.x)) if truth else None for each in (lab.train, lab.test)]
    tested = lab.test.different_rows
    return Result(
        kind=lab.kind,
        x=lab.train.x if stored else None,
        t=lab.train.t if stored else None,
        test_x=lab.test.x if lab.test.x.size <= MOST_STORED_VALUES else None,
        test_t=lab.test.t if lab.test.x.size <= MOST_STORED_VALUES else None,
        points=len(lab.train),
        test_points=len(lab.test),
        validation_points=len(lab.problem.validation or ()),
        degree=max(lab.degrees, default=None),
        unlisted=max(0, len(lab.basis.terms(lab.problem.inputs)) - MOST_ROWS),
        decimals=lab.decimals,
        noise_deviation=truth.deviation if truth else None,
        noise_rms=noise[0],
        test_noise_rms=noise[1],
        rules=Rules(),
        file=_describe(lab),
        code=_code(lab),
        formula=truth.formula.tex() if truth and truth.formula else "",
        offers=_offers(lab),
        ignored=_ignored(lab),
        verdicts=Verdicts(
            source=_origin(lab),
            test_set="none" if not tested else "small" if tested < ENOUGH_TEST_POINTS else "enough",
            model=cast(Model, lab.basis.name),
            rule=lab.judge.rule,
        ),
    )


def _offers(lab: Lab) -> list[str]:
    problem, truth = lab.problem, lab.problem.truth
    met = {
        "a true curve": truth,
        "a formula": truth and truth.formula,
        "random inputs": truth and truth.random_inputs,
        "one input": problem.has_one_input,
        "a test set": problem.has_test_set,
        "a validation set": problem.validation,
        "given sets": problem.read and problem.read.sets,
        "PRML's ridge": not lab.ridge.standardised,
        f"a {lab.basis.name} basis": True,
    }
    return [need for need in met if met[need]]


def _ignored(lab: Lab) -> dict[str, str]:
    if lab.problem.has_one_input:
        return {}
    unused = dict.fromkeys(
        ["overlay", "ridge_degrees"], "there is no one input to draw curves along"
    )
    return unused | ({} if lab.degrees else {"basis": "with several features it needs degrees"})


def _code(lab: Lab) -> dict[str, list[tuple[str, str]]]:
    ran: dict[str, Code] = {
        "least_squares": lab.methods.fit("least_squares").code,
        "ridge": lab.ridge.path(lab.train, lab.basis, [1.0])[0].code,
        "lasso": (lasso,),
        "early_stopping": (early_stopping.early_stopping,),
        "bagging": (early_stopping.descend, early_stopping.stop_early),
        "gradient_descent": (descent.gradient, descent.gradient_descent),
        "conjugate_gradient": (descent.conjugate_gradient,),
        "bayes": (bayes.log_evidence, bayes.predictive_variance),
        "optimisers": (descent.gradient, descent.gradient_descent, descent.conjugate_gradient),
    }
    return {
        name: [("/".join(each.__module__.split(".")[1:]) + ".py", each.__name__) for each in code]
        for name, code in ran.items()
    }


def _origin(lab: Lab) -> Origin:
    if not (truth := lab.problem.truth):
        return "file"
    if lab.settings.data == "bishop":
        return "bishop"
    return (
        "noiseless" if not truth.level else "gaussian" if truth.noise == "gaussian" else "uniform"
    )


def _describe(lab: Lab) -> File | None:
    if not (file := lab.problem.read):
        return None
    columns = map(np.ascontiguousarray, [file.y, *file.X.T])
    summary = [[each.mean(), each.std(ddof=1), each.min(), each.max()] for each in columns]
    others = {"validation": lab.problem.validation, "test": lab.test} if file.sets else {}
    shared = {name: each.rows_in(lab.train) for name, each in others.items() if each}
    return File(
        file.target, file.features, max(0, len(file.features) - MOST_ROWS), len(file.y),
        file.rows_dropped, lab.problem.copies, file.missing, file.left_out, file.skipped_lines,
        file.sheet, file.baselines, file.first_dates, file.target_file, file.split, file.sets,
        {name: count for name, count in shared.items() if count}, summary,
    )  # fmt: skip


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    if file := result.file:
        header = [words[key] for key in ("column", "mean", "deviation", "minimum", "maximum")]
        rows: list[list[Cell]] = [
            [Name(name), *(Number.significant(value, 4) for value in values)]
            for name, values in zip([file.target, *file.features], file.summary, strict=True)
        ]
        yield Table("columns", header, rows[: 1 + MOST_ROWS])
        return
    n, t, signal = np.arange(result.points), lab.train.t, lab.truth.signal(lab.train.x)
    dense = np.linspace(0, n[-1], len(lab.grid))
    truth = Mark("truth", dense, lab.truth.signal(np.interp(dense, n, lab.train.x)))
    x, y = Axis("$n$", scale="whole"), Axis("", padded(truth.y, t, t - signal))
    zero = Mark("level", y=0)
    panels = [
        Panel([zero, truth, Mark("stems", n, signal)], x, y, f"{words['signal']} $s(n)$"),
        Panel([zero, Mark("stems", n, t - signal)], x, y, f"{words['noise']} $w(n)$"),
        Panel([zero, truth, Mark("points", n, t)], x, y, f"{words['observed']} $x(n)$"),
    ]
    yield Plot("sequences", panels, panel_height=1.1)
