"""The data: the signal and its noise, or what was read from a file."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from labreport.exhibits.numbers import significant
from labreport.exhibits.plots import Axis, Mark, Panel, Plot, padded
from labreport.exhibits.tables import Table
from labreport.exhibits.text import markdown_text
from labreport.fits.early_stopping import MAX_ITERATIONS, MOMENTUM, PATIENCE
from labreport.fits.fit import Array
from labreport.settings import Kind
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import MOST_ROWS
from labreport.studies.common.results import Exact
from labreport.studies.common.verdicts import CLEARLY, NOTICEABLE, STANDARD_ERRORS

MOST_STORED_VALUES = 1_000_000
ENOUGH_TEST_POINTS = 20
Origin = Literal["gaussian", "uniform", "noiseless", "bishop", "file"]


@dataclass(frozen=True)
class Verdicts:
    source: Origin
    test_set: Literal["small", "enough"]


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
    missing: dict[str, int]
    left_out: dict[str, str]
    skipped_lines: tuple[int, ...]
    sheet: str | None
    # Mean, standard deviation, minimum and maximum of the target and then of each feature.
    summary: Exact[list[list[float]]]


@dataclass(frozen=True)
class Result:
    kind: Kind
    x: Exact[Array | None]
    t: Exact[Array | None]
    points: int
    test_points: int
    degree: int | None
    decimals: int
    noise_deviation: float | None
    noise_rms: float | None
    test_noise_rms: float | None
    rules: Rules
    file: File | None
    verdicts: Verdicts


def applies(lab: Lab) -> bool:
    return True


def run(lab: Lab) -> Result:
    stored = lab.train.x.size <= MOST_STORED_VALUES
    return Result(
        kind=lab.kind,
        x=lab.train.x if stored else None,
        t=lab.train.t if stored else None,
        points=len(lab.train),
        test_points=len(lab.test),
        degree=None if lab.kind == "table" else lab.highest,
        decimals=lab.decimals,
        noise_deviation=None if lab.file else lab.sine.deviation,
        noise_rms=None if lab.file else lab.train.rms(lab.sine.signal(lab.train.x)),
        test_noise_rms=None if lab.file else lab.test.rms(lab.sine.signal(lab.test.x)),
        rules=Rules(),
        file=_describe(lab),
        verdicts=Verdicts(
            _origin(lab), "small" if len(lab.test) < ENOUGH_TEST_POINTS else "enough"
        ),
    )


def _origin(lab: Lab) -> Origin:
    if lab.file or lab.settings.data == "bishop":
        return "file" if lab.file else "bishop"
    if not lab.sine.level:
        return "noiseless"
    return "gaussian" if lab.sine.noise == "gaussian" else "uniform"


def _describe(lab: Lab) -> File | None:
    if not (file := lab.file):
        return None
    columns = map(np.ascontiguousarray, [file.y, *file.X.T])
    summary = [[each.mean(), each.std(ddof=1), each.min(), each.max()] for each in columns]
    return File(
        file.target, file.features, max(0, len(file.features) - MOST_ROWS), len(file.y),
        file.rows_dropped,
        file.missing, file.left_out, file.skipped_lines, file.sheet, summary,
    )  # fmt: skip


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    if file := result.file:
        header = [words[key] for key in ("column", "mean", "deviation", "minimum", "maximum")]
        rows = [
            [markdown_text(name), *(significant(value, 4) for value in values)]
            for name, values in zip([file.target, *file.features], file.summary, strict=True)
        ]
        yield Table("columns", header, rows[: 1 + MOST_ROWS])
        return
    n, t, signal = np.arange(result.points), lab.train.t, lab.sine.signal(lab.train.x)
    dense = np.linspace(0, n[-1], len(lab.grid))
    step = (lab.sine.high - lab.sine.low) / (result.points - 1)
    truth = Mark("truth", dense, lab.sine.signal(lab.sine.low + step * dense))
    x, y = Axis("$n$", scale="whole"), Axis("", padded([-1, 1], t, t - signal))
    zero = Mark("level", y=0)
    panels = [
        Panel([zero, truth, Mark("stems", n, signal)], x, y, f"{words['signal']} $s(n)$"),
        Panel([zero, Mark("stems", n, t - signal)], x, y, f"{words['noise']} $w(n)$"),
        Panel([zero, truth, Mark("points", n, t)], x, y, f"{words['observed']} $x(n)$"),
    ]
    yield Plot("sequences", panels, panel_height=1.1)
