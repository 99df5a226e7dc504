"""Early stopping: one run watched on a fifth of the rows, and many on bootstrap resamples."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from labreport.data.sample import Sample
from labreport.exhibits.numbers import Number
from labreport.exhibits.plots import Axis, Mark, Panel, Plot
from labreport.exhibits.tables import Cell, Table
from labreport.fits.early_stopping import (
    MAX_ITERATIONS,
    MINIMUM_ROWS,
    PATIENCE,
    StoppedRuns,
    early_stopping,
    one_in_five,
)
from labreport.fits.fit import Fit
from labreport.fits.inputs import Array
from labreport.fits.splits import standardised_split
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import MOST_ROWS, RMS, curve_panel, error_panel, feature_labels
from labreport.studies.common.results import Drawn
from labreport.studies.common.verdicts import Change


@dataclass(frozen=True)
class Verdicts:
    stop: Literal["never starts", "stops", "reaches cap"]
    bagging: Change
    effect: Change
    spread: Literal["curves", "weights"]  # what the figure shows of the bootstrap runs


@dataclass(frozen=True)
class Scores:
    train_correlation: float | None
    test_correlation: float | None
    train_rms: float
    test_rms: float
    test_r2: float | None


@dataclass(frozen=True)
class Result:
    stopping_rows: int
    stop: int
    single: Scores
    bagged: Scores
    earliest_stop: int
    median_stop: float
    latest_stop: int
    plain_test_rms: float
    verdicts: Verdicts
    histories: Drawn[list[Array]]  # the single run's training and stopping errors
    runs: Drawn[StoppedRuns]


def applies(lab: Lab) -> bool:
    return lab.train.different_rows >= MINIMUM_ROWS


def single_split(lab: Lab) -> tuple[Array, Array, Callable[[Array], Fit]]:
    """The single run's training and stopping rows, as [Z, t], and what makes a fit of weights."""
    features = lab.basis.on(lab.train.x)
    data = features.standardised(lab.train)
    [uses] = one_in_five(data, lab.stream("stopping set"))
    if validation := lab.problem.validation:
        data = features.standardised(lab.train + validation)
        uses = (np.arange(len(data.y)) < len(lab.train)).astype(int)
    training, stopping, mean, inverse_scale = standardised_split(data, uses)

    def to_fit(weights: Array) -> Fit:
        slopes = weights * inverse_scale[:-1]
        return features.restored(data.fit(slopes, offset=mean[-1] - mean[:-1] @ slopes))

    return training, stopping, to_fit


def run(lab: Lab) -> Result:
    runs = lab.methods.early_stopping.runs(lab.train, lab.basis)
    training, stopping, to_fit = single_split(lab)
    parts = [(rows[:, :-1], rows[:, -1]) for rows in (training, stopping)]
    weights, iterates = early_stopping(*parts[0], *parts[1])
    stop = [each is weights for each in iterates].index(True)
    single, bagged = to_fit(weights), lab.basis.on(lab.train.x).restored(runs.average())
    plain = lab.methods.fit("least_squares")
    capped = stop + PATIENCE > MAX_ITERATIONS
    return Result(
        stopping_rows=len(stopping),
        stop=stop,
        single=scores_of(lab, single),
        bagged=scores_of(lab, bagged),
        earliest_stop=int(runs.stops.min()),
        median_stop=float(np.median(runs.stops)),
        latest_stop=int(runs.stops.max()),
        plain_test_rms=lab.test.error(plain),
        verdicts=Verdicts(
            stop="never starts" if not stop else "reaches cap" if capped else "stops",
            bagging=lab.judge.change(bagged, single),
            effect=lab.judge.change(bagged, plain),
            spread="curves" if lab.problem.has_one_input else "weights",
        ),
        histories=[_history(rows, np.array(iterates)) for rows in (training, stopping)],
        runs=runs,
    )


def _history(rows: Array, iterates: Array) -> Array:
    R = np.asarray(np.linalg.qr(rows, mode="r"))  # the same misses as [Z, t], in fewer rows
    return np.asarray(np.linalg.norm(iterates @ R[:, :-1].T - R[:, -1], axis=1) / len(rows) ** 0.5)


def scores_of(lab: Lab, fit: Fit) -> Scores:
    error = lab.test.error(fit)
    r2 = 1 - error**2 / lab.test.t.var() if len(set(lab.test.t)) > 1 else None
    train, test = (_correlation(each, fit.predict(each.x)) for each in (lab.train, lab.test))
    return Scores(train, test, lab.train.error(fit), error, r2)


def _correlation(sample: Sample, predicted: Array) -> float | None:
    defined = len(sample) and np.ptp(sample.t) and np.ptp(predicted)
    return float(np.corrcoef(predicted, sample.t)[0, 1]) if defined else None


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    steps = np.arange(len(result.histories[0]))
    errors = [
        Mark("train", steps, result.histories[0], words["train"]),
        Mark("validation", steps, result.histories[1], words["stopping set"]),
        Mark("choice", result.stop, label=words["kept iterate"]),
    ]
    history = error_panel(lab, Axis(words["iteration"], scale="whole"), errors)
    resamples = (_curves if result.verdicts.spread == "curves" else _intervals)(
        result.runs, lab, words
    )
    height = max(1.5, 0.16 * len(resamples.y.names))
    yield Plot("early-stopping", [history, resamples], panel_height=height)
    yield score_table(result.single, result.bagged, lab, words)


def score_table(single: Scores, bagged: Scores, lab: Lab, words: Words) -> Table:
    train, test = words["train"], words["test"]
    header = ["", f"{train} $r$", f"{test} $r$", f"{train} {RMS}", f"{test} {RMS}", f"{test} $R^2$"]
    rows: list[list[Cell]] = [
        [
            words[name],
            *(
                Number.fixed(value, 3)
                for value in (scores.train_correlation, scores.test_correlation)
            ),
            *map(lab.error, (scores.train_rms, scores.test_rms)),
            Number.fixed(scores.test_r2, 3),
        ]
        for name, scores in (("single", single), ("bagged", bagged))
    ]
    kept = range(len(header)) if lab.problem.has_test_set else (0, 1, 3)
    return Table(
        "early-stopping", [header[k] for k in kept], [[row[k] for k in kept] for row in rows]
    )


def _curves(runs: StoppedRuns, lab: Lab, words: Words) -> Panel:
    x = lab.grid[::3]
    Z = (lab.basis.on(lab.train.x).transform(x) - runs.data.mean) / runs.data.scale
    curves = runs.data.level + runs.offsets[:, None] + runs.weights @ Z.T
    marks = [
        Mark("faint", x, curves, words["resamples"]),
        Mark("fit", x, curves.mean(axis=0), words["average"]),
    ]
    return curve_panel(lab, words, marks)


def _intervals(runs: StoppedRuns, lab: Lab, words: Words) -> Panel:
    mean, (low, high) = runs.weights.mean(axis=0), np.percentile(runs.weights, [5, 95], axis=0)
    shown = np.argsort(np.abs(mean), kind="stable")[-MOST_ROWS:]
    names = feature_labels(lab)
    marks = [
        Mark("intervals", np.array([low, mean, high])[:, shown], np.arange(len(shown))),
        Mark("zero", 0),
    ]
    rows = Axis(limits=(-0.6, len(shown) - 0.4), names=[names[j] for j in shown])
    return Panel(marks, Axis(words["standardised weight"]), rows)
