"""Bias, variance and a learning curve from the training rows, where there is no true curve."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from labreport.data.sample import Sample
from labreport.exhibits.plots import Axis, Mark, Panel, Plot
from labreport.fits.inputs import Array
from labreport.models.resampling import bias_and_spread, learning_errors, least_squares_at
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import LN_PENALTY, degree_axis, error_panel
from labreport.studies.common.verdicts import exceeds, lowest

SWEPT = False  # it describes the rows, not one split of them
COST = 4
FEWEST_ROWS = 5
MOST_ROWS = 2000
MOST_WEIGHTS = 300
FEW_WEIGHTS = 20  # past these, the resamples are fewer in proportion
FEWEST_RESAMPLES = 10
SIZES = 6
PENALTY_STEP = 3  # in ln λ
BAND = (10, 90)  # percentiles


@dataclass(frozen=True)
class Verdicts:
    rows: Literal["all", "some"]
    tradeoff: Literal["overfits", "inconclusive"] | None
    ridge: Literal["helps", "inconclusive"]
    learning: Literal["falls", "inconclusive"]


@dataclass(frozen=True)
class Decomposition:
    """Root mean squares, with bias² + spread² = error². The bias includes the noise."""

    at: Array
    bias: Array
    spread: Array
    error: Array
    best: float
    best_error: float


@dataclass(frozen=True)
class Result:
    rows: int
    resamples: int
    by_degree: Decomposition  # without degrees, the linear model stands at 1
    by_penalty: Decomposition
    sizes: list[int]  # in different rows
    learning: Array  # the low, median and high held-out error of the flexible model at each size
    training: Array  # the median training error
    half: int  # the position of half the largest size
    verdicts: Verdicts


def applies(lab: Lab) -> bool:
    if lab.problem.has_true_curve or _weights(lab) > MOST_WEIGHTS:
        return False
    return _rows(lab).different_rows >= FEWEST_ROWS


def run(lab: Lab) -> Result:
    def gains(before: float, after: float) -> bool:
        return exceeds(before, after, lab.decimals)

    sample, weights = _rows(lab), _weights(lab)
    fewer = lab.settings.resamples * FEW_WEIGHTS // max(FEW_WEIGHTS, weights)
    resamples = max(FEWEST_RESAMPLES, fewer)
    by_degree, by_penalty = _decompose(lab, sample, resamples)
    largest = sample.different_rows - sample.different_rows // 5
    smallest = min(weights + 1, largest // 2)
    steps = (smallest * (largest / smallest) ** (k / (SIZES - 1)) for k in range(SIZES))
    sizes = sorted({largest // 2, *map(round, steps)})
    rng, half = lab.stream("bootstrap shuffles"), sizes.index(largest // 2)
    held_out, training = learning_errors(sample, lab.basis, sizes, resamples, rng)
    learning, flexible = np.percentile(held_out, [BAND[0], 50, BAND[1]], 0), by_degree.error[-1]
    overfits = gains(flexible, by_degree.best_error)
    return Result(
        rows=len(sample),
        resamples=resamples,
        by_degree=by_degree,
        by_penalty=by_penalty,
        sizes=sizes,
        learning=learning,
        training=np.median(training, axis=0),
        half=half,
        verdicts=Verdicts(
            rows="all" if len(sample) == len(lab.train) else "some",
            tradeoff=("overfits" if overfits else "inconclusive") if lab.degrees else None,
            ridge="helps" if gains(flexible, by_penalty.best_error) else "inconclusive",
            learning="falls" if gains(learning[1, half], learning[1, -1]) else "inconclusive",
        ),
    )


def _weights(lab: Lab) -> int:
    return 1 + len(lab.basis.terms(lab.problem.inputs))


def _rows(lab: Lab) -> Sample:
    chosen = lab.stream("bootstrap rows").permutation(len(lab.train))[:MOST_ROWS]
    return lab.train.take(np.sort(chosen))


def _decompose(lab: Lab, sample: Sample, resamples: int) -> tuple[Decomposition, Decomposition]:
    bases, grid = lab.bases or [lab.basis], lab.ridge.ln_penalties
    grid = grid[grid % PENALTY_STEP == 0]

    def predict(drawn: Sample, x: Array) -> list[Array]:
        penalised = lab.ridge.path(drawn, lab.basis, map(math.exp, grid))
        plain = [least_squares_at(drawn, basis, x) for basis in bases]
        return plain + [fit.curve(x) for fit in penalised]

    def part(at: Array, models: slice) -> Decomposition:
        error = np.hypot(bias[models], spread[models])
        best = lowest(error, lab.decimals)
        return Decomposition(at, bias[models], spread[models], error, at[best].item(), error[best])

    bias, spread = bias_and_spread(sample, predict, resamples, lab.stream("bootstrap resamples"))
    degrees = np.arange(len(bases)) if lab.degrees else np.array([1])
    return part(degrees, slice(len(bases))), part(grid, slice(len(bases), None))


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot]:
    shown = [(result.by_degree, degree_axis(lab, words))] if lab.degrees else []
    shown.append((result.by_penalty, Axis(LN_PENALTY)))
    # Variance spans many powers of ten, so the axis keeps to those near the useful models.
    best = max(min(parts.best_error for parts, _ in shown), 10.0**-lab.decimals)
    top = min(max(parts.error.max() for parts, _ in shown), 10 * lab.train.t.std())
    squares = Axis(words["mean square"], (best**2 / 100, 2 * max(top, best) ** 2), "log")
    panels = [
        Panel(
            [
                Mark("bias", parts.at, parts.bias**2, words["bias and noise"]),
                Mark("variance", parts.at, parts.spread**2, words["variance"]),
                Mark("fit", parts.at, parts.error**2, words["out of bag"]),
            ],
            axis,
            squares,
        )
        for parts, axis in shown
    ]
    yield Plot("bootstrap", panels, width=6.3 if len(panels) > 1 else 5)
    learning = [
        Mark("band", result.sizes, result.learning[[0, 2]], words["band"]),
        Mark("test", result.sizes, result.learning[1], words["median held out"]),
        Mark("train", result.sizes, result.training, words["median training"]),
    ]
    sizes = Axis(words["rows fitted"], scale="log" if result.sizes[-1] > 100 else "whole")
    yield Plot("learning", [error_panel(lab, sizes, learning)], width=5)
