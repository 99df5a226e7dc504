"""The same experiment over many draws of the noise: bias, variance and a learning curve."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np

from labreport.data.sample import Sample
from labreport.data.synthetic import Truth
from labreport.exhibits.plots import Axis, Mark, Panel, Plot
from labreport.fits.fit import Fit
from labreport.fits.inputs import Array
from labreport.models.basis import Basis
from labreport.models.methods import Ridge
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import LN_PENALTY, degree_axis, error_panel
from labreport.studies.common.verdicts import STANDARD_ERRORS, exceeds, lowest

SWEPT = False  # it describes the set-up, not one draw
COST = 4
BAND = (10, 90)  # percentiles
LEARNING_STEPS = (1, 1.2, 1.5, 2, 3, 5, 10, 20)  # multiples of the fewest points possible


@dataclass(frozen=True)
class Verdicts:
    tradeoff: Literal["overfits", "inconclusive"]
    ridge: Literal["helps", "inconclusive"]
    winner: Literal["majority", "plurality", "inconclusive"]
    position: Literal["lucky", "typical", "unlucky", "inconclusive"]


@dataclass(frozen=True)
class Decomposition:
    """Mean squares over the test inputs. `expected_rms` adds the noise and takes the root."""

    at: Array
    bias_squared: Array
    variance: Array
    expected_rms: Array
    best: float
    best_rms: float


@dataclass(frozen=True)
class Result:
    draws: int
    by_degree: Decomposition
    by_penalty: Decomposition
    wins: Array  # the share of draws in which each degree has the lowest test error
    winner: int
    runner_up: int
    sizes: list[int]
    learning: Array  # the low, median and high test error of the flexible model at each size
    band: Array  # the same three at this run's size
    this_run_rms: float
    share_below: float
    verdicts: Verdicts


def applies(lab: Lab) -> bool:
    return lab.problem.has_true_curve


def run(lab: Lab) -> Result:
    draws, rng, x = lab.settings.draws, lab.stream("repeats"), lab.train.x
    targets, tests = lab.truth.draws(x, rng, draws), lab.truth.draws(lab.test.x, rng, draws)
    bases, (by_degree, by_penalty) = lab.bases, _decompositions(lab)
    errors = np.array([_errors(lab, basis, x, targets, tests) for basis in bases])
    # As in this run, the simplest of the degrees whose errors print alike wins.
    wins = np.bincount(errors.round(lab.decimals).argmin(axis=0), minlength=len(bases)) / draws
    winner, runner_up = np.argsort(-wins, kind="stable")[:2].tolist()
    sizes = sorted({len(lab.train), *(round(k * (lab.highest + 1)) for k in LEARNING_STEPS)})
    learning = [errors[-1] if n == len(lab.train) else _errors_at(lab, n, tests) for n in sizes]
    bands = np.percentile(learning, [BAND[0], 50, BAND[1]], axis=1)
    band, this_run = bands[:, sizes.index(len(lab.train))], lab.methods.test_rms("least_squares")
    flexible = by_degree.expected_rms[-1]
    return Result(
        draws=draws,
        by_degree=by_degree,
        by_penalty=by_penalty,
        wins=wins,
        winner=winner,
        runner_up=runner_up,
        sizes=sizes,
        learning=bands,
        band=band,
        this_run_rms=this_run,
        share_below=float(np.mean(errors[-1] < this_run - 1e-9)),
        verdicts=Verdicts(
            tradeoff="overfits"
            if exceeds(flexible, by_degree.best_rms, lab.decimals)
            else "inconclusive",
            ridge="helps"
            if exceeds(flexible, by_penalty.best_rms, lab.decimals)
            else "inconclusive",
            winner=_judge_winner(wins[winner], wins[runner_up], draws),
            position=_judge_position(this_run, band, lab.decimals),
        ),
    )


def cited_penalties(lab: Lab) -> list[float]:
    return [_decompositions(lab)[1].best]


def _decompositions(lab: Lab) -> tuple[Decomposition, Decomposition]:
    inputs = lab.train.x.tobytes(), lab.test.x.tobytes()
    return _of_set_up(lab.truth, inputs, tuple(lab.bases), lab.ridge, lab.decimals)


@lru_cache(1)
def _of_set_up(
    truth: Truth, inputs: tuple[bytes, bytes], bases: tuple[Basis, ...], ridge: Ridge, decimals: int
) -> tuple[Decomposition, Decomposition]:
    """By degree and by penalty. No draw of the noise enters, so the seeds of a class share them."""
    # Noise has mean 0 and the fits are linear, so the fit to the signal is the mean fit.
    train, test = (Sample(x, truth.signal(x)) for x in map(np.frombuffer, inputs))

    def decomposed(at: Array, means: list[Fit], spreads: Array) -> Decomposition:
        bias_squared = np.square(list(map(test.error, means)))
        variance = truth.deviation**2 * spreads
        expected = np.sqrt(bias_squared + variance + truth.deviation**2)
        best = lowest(expected, decimals)
        return Decomposition(at, bias_squared, variance, expected, at[best].item(), expected[best])

    means = [basis.least_squares(train) for basis in bases[::-1]][::-1]
    spreads = np.array([basis.raw_fits(train).smoother.spread(test.x) for basis in bases])
    by_degree = decomposed(np.arange(len(bases)), means, spreads)
    penalties = np.array(list(map(math.exp, ridge.ln_penalties)))
    means = ridge.path(train, bases[-1], penalties)
    spreads = ridge.spreads(train, bases[-1], penalties, test.x)
    return by_degree, decomposed(ridge.ln_penalties, means, spreads)


def _errors_at(lab: Lab, points: int, tests: Array) -> Array:
    x = lab.truth.inputs(points, rng := lab.stream(f"learning {points}"))
    return _errors(lab, lab.basis, x, lab.truth.draws(x, rng, tests.shape[1]), tests)


def _errors(lab: Lab, basis: Basis, x: Array, targets: Array, tests: Array) -> Array:
    """The test error of the least-squares fit to each draw."""
    smoother = basis.raw_fits(Sample(x, targets[:, 0])).smoother
    return np.asarray(smoother.rms_by_degree(targets, lab.test.x, tests)[-1])


def _judge_winner(
    first: float, second: float, draws: int
) -> Literal["majority", "plurality", "inconclusive"]:
    lead = first - second
    if lead <= STANDARD_ERRORS * math.sqrt((first + second - lead**2) / draws):
        return "inconclusive"
    return "majority" if round(100 * first) > 50 else "plurality"


def _judge_position(
    error: float, band: Array, decimals: int
) -> Literal["lucky", "typical", "unlucky", "inconclusive"]:
    if not exceeds(band[2], band[0], decimals, 0):
        return "inconclusive"
    if exceeds(band[0], error, decimals, 0):
        return "lucky"
    return "unlucky" if exceeds(error, band[2], decimals, 0) else "typical"


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot]:
    degree = degree_axis(lab, words)
    top = max(result.by_degree.bias_squared.max(), 2 * lab.truth.deviation**2)
    squares = Axis(words["mean square"], (-0.04 * top, 1.08 * top))
    panels = [
        Panel(
            [
                Mark("bias", parts.at, parts.bias_squared, words["bias squared"]),
                Mark("variance", parts.at, parts.variance, words["variance"]),
                Mark("fit", parts.at, parts.bias_squared + parts.variance, words["sum"]),
            ],
            axis,
            squares,
        )
        for parts, axis in ((result.by_degree, degree), (result.by_penalty, Axis(LN_PENALTY)))
    ]
    yield Plot("bias-variance", panels)
    shares = Axis(words["wins"], (0, 108 * result.wins.max()))
    bars = [Mark("bars", result.by_degree.at, 100 * result.wins)]
    wins = Panel(bars, Axis(degree.label, (-0.6, lab.highest + 0.6), "whole"), shares)
    learning = [
        Mark("band", result.sizes, result.learning[[0, 2]], words["band"]),
        Mark("test", result.sizes, result.learning[1], words["median"]),
        Mark("this run", [len(lab.train)], [result.this_run_rms], words["this run"]),
    ]
    sizes = Axis(f"{words['size']} $N$", scale="log")
    yield Plot("draws", [wins, error_panel(lab, sizes, learning)])
