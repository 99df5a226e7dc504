"""Early stopping: one run watched on a fifth of the rows, and many on bootstrap resamples."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from labreport.data.sample import Sample
from labreport.exhibits.numbers import fixed
from labreport.exhibits.plots import Axis, Mark, Panel, Plot
from labreport.exhibits.tables import Table
from labreport.fits import early_stopping as method
from labreport.fits.fit import Array, Fit
from labreport.fits.splits import split
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import MOST_ROWS, RMS, curve_panel, error_panel, feature_names
from labreport.studies.common.results import Drawn
from labreport.studies.common.verdicts import Change, change


@dataclass(frozen=True)
class Verdicts:
    stop: Literal["never starts", "stops", "reaches cap"]
    bagging: Change
    effect: Change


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
    runs: Drawn[method.StoppedRuns]


def applies(lab: Lab) -> bool:
    return len(lab.train) >= method.MINIMUM_ROWS


def run(lab: Lab) -> Result:
    data, runs = lab.methods.data, lab.methods.bagged
    uses = method.one_in_five(len(lab.train), lab.stream("stopping set"))
    one_run, splits = method.run(data, uses), split(data, uses)
    stop = int(one_run.stops[0])
    iterates = method.history(splits.training, min(stop + method.PATIENCE, method.MAX_ITERATIONS))
    single, bagged = _scores(lab, one_run.average()), _scores(lab, runs.average())
    plain = lab.methods.test_rms("least_squares")
    capped = stop + method.PATIENCE > method.MAX_ITERATIONS
    return Result(
        stopping_rows=int((uses == 0).sum()),
        stop=stop,
        single=single,
        bagged=bagged,
        earliest_stop=int(runs.stops.min()),
        median_stop=float(np.median(runs.stops)),
        latest_stop=int(runs.stops.max()),
        plain_test_rms=plain,
        verdicts=Verdicts(
            stop="never starts" if not stop else "reaches cap" if capped else "stops",
            bagging=change(bagged.test_rms, single.test_rms, lab.decimals),
            effect=change(bagged.test_rms, plain, lab.decimals),
        ),
        histories=[
            np.sqrt(rows.sum_of_squares(iterates).clip(0) / rows.rows)[0]
            for rows in (splits.training, splits.held_out)
        ],
        runs=runs,
    )


def _scores(lab: Lab, fit: Fit) -> Scores:
    train, test = (fit.predict(lab.methods.features(each.x)) for each in (lab.train, lab.test))
    error = lab.test.rms(test)
    r2 = 1 - error**2 / lab.test.t.var() if np.ptp(lab.test.t) else None
    correlations = _correlation(lab.train, train), _correlation(lab.test, test)
    return Scores(*correlations, lab.train.rms(train), error, r2)


def _correlation(sample: Sample, predicted: Array) -> float | None:
    defined = np.ptp(sample.t) and np.ptp(predicted)
    return float(np.corrcoef(predicted, sample.t)[0, 1]) if defined else None


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    steps = np.arange(len(result.histories[0]))
    errors = [
        Mark("train", steps, result.histories[0], words["train"]),
        Mark("validation", steps, result.histories[1], words["stopping set"]),
        Mark("choice", result.stop, label=words["kept iterate"]),
    ]
    history = error_panel(lab, Axis(words["iteration"], scale="whole"), errors)
    resamples = (_intervals if lab.kind == "table" else _curves)(result.runs, lab, words)
    height = max(1.5, 0.16 * len(resamples.y.names))
    yield Plot("early-stopping", [history, resamples], panel_height=height)
    train, test = words["train"], words["test"]
    header = ["", f"{train} $r$", f"{test} $r$", f"{train} {RMS}", f"{test} {RMS}", f"{test} $R^2$"]
    rows = [
        [
            words[name],
            *(fixed(value, 3) for value in (scores.train_correlation, scores.test_correlation)),
            *map(lab.error, (scores.train_rms, scores.test_rms)),
            fixed(scores.test_r2, 3),
        ]
        for name, scores in (("single", result.single), ("bagged", result.bagged))
    ]
    yield Table("early-stopping", header, rows)


def _curves(runs: method.StoppedRuns, lab: Lab, words: Words) -> Panel:
    x = lab.grid[::3]
    Z = (lab.methods.features(x) - runs.data.mean) / runs.data.scale
    curves = runs.data.level + runs.offsets[:, None] + runs.weights @ Z.T
    marks = [
        Mark("faint", x, curves, words["resamples"]),
        Mark("fit", x, curves.mean(axis=0), words["average"]),
    ]
    return curve_panel(lab, words, marks)


def _intervals(runs: method.StoppedRuns, lab: Lab, words: Words) -> Panel:
    mean, (low, high) = runs.weights.mean(axis=0), np.percentile(runs.weights, [5, 95], axis=0)
    shown = np.argsort(np.abs(mean), kind="stable")[-MOST_ROWS:]
    names = feature_names(lab, figure=True)
    marks = [
        Mark("intervals", np.array([low, mean, high])[:, shown], np.arange(len(shown))),
        Mark("zero", 0),
    ]
    rows = Axis(limits=(-0.6, len(shown) - 0.4), names=[names[j] for j in shown])
    return Panel(marks, Axis(words["standardised weight"]), rows)
