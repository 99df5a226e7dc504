"""The Bayesian view: the predictive band of PRML Figure 1.17, and the evidence for each degree."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from labreport.exhibits.plots import Axis, Mark, Panel, Plot, padded, thinned
from labreport.fits.inputs import Array
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import curve_panel, degree_axis
from labreport.studies.common.prior import models_by_degree, precisions
from labreport.studies.common.results import Drawn, Exact, Listed
from labreport.studies.common.verdicts import lowest, printed

DECIMALS = 2  # of a log evidence
CLEAR_LEAD = 1  # in log evidence: a factor of e
SHOWN_RANGE = 40  # of the log evidence, below its peak


@dataclass(frozen=True)
class Verdicts:
    prior: Literal["raw", "standardised"]
    precisions: Literal["book", "estimated"]
    search: Literal["inside", "limit"] | None
    coverage: Literal["tested", "untested"]
    peak: Literal["clear", "inconclusive"] | None
    choice: Literal["same", "differs"] | None


@dataclass(frozen=True)
class Band:
    """Along the one input, or else at each training row in the order of their means."""

    mean: Array
    deviation: Array
    targets: Array | None


@dataclass(frozen=True)
class Result:
    alpha: Exact[float]
    beta: Exact[float]
    ln_penalty: float
    noise: float  # the standard deviation that β stands for
    noise_degree: int | None  # of the fit whose residuals gave β
    log_evidence: Listed[list[float]]  # by degree, or of the linear model alone
    best: int | None  # by evidence
    runner_up: int | None
    chosen: int | None  # on the validation set, or by leave-one-out error
    covered: float | None  # the share of the test targets inside the band
    verdicts: Verdicts
    band: Drawn[Band]


def applies(lab: Lab) -> bool:
    return True


def run(lab: Lab) -> Result:
    models = models_by_degree(lab)
    found = precisions(lab, models)
    alpha, beta = found.alpha, found.beta
    evidence = [model.log_evidence(alpha, beta).item() for model in models]
    [fit] = lab.ridge.path(lab.train, lab.basis, [alpha / beta])

    def predicted(x: Array) -> tuple[Array, Array]:
        return fit.curve(x), models[-1].deviations(x, [alpha], beta)[0]

    covered = None
    if lab.problem.has_test_set:
        mean, deviation = predicted(lab.test.x)
        covered = float(np.mean(np.abs(lab.test.t - mean) <= deviation))
    if lab.problem.has_one_input:
        band = Band(*predicted(lab.grid), None)
    else:
        order = fit.curve(lab.train.x).round(lab.decimals + 3).argsort(kind="stable")
        rows = lab.train.take(order[thinned(len(order))])
        band = Band(*predicted(rows.x), rows.t)
    is_given = found.noise_model is None
    verdicts = Verdicts(
        prior="standardised" if lab.ridge.standardised else "raw",
        precisions="book" if is_given else "estimated",
        search=None if is_given else "limit" if found.at_limit else "inside",
        coverage="untested" if covered is None else "tested",
        peak=None,
        choice=None,
    )
    best = runner_up = chosen = None
    if lab.degrees:
        best, chosen = lowest(-np.array(evidence), DECIMALS), lab.chosen_degree
        runner_up = lowest(
            (math.inf if m == best else -e for m, e in enumerate(evidence)), DECIMALS
        )
        lead = printed(evidence[best], DECIMALS) - printed(evidence[runner_up], DECIMALS)
        verdicts = replace(
            verdicts,
            peak="clear" if lead > CLEAR_LEAD else "inconclusive",
            choice="same" if chosen == best else "differs",
        )
    return Result(
        alpha=alpha,
        beta=beta,
        ln_penalty=math.log(alpha / beta),
        noise=beta**-0.5,
        noise_degree=found.noise_model if lab.degrees else None,
        log_evidence=evidence,
        best=best,
        runner_up=runner_up,
        chosen=chosen,
        covered=covered,
        verdicts=verdicts,
        band=band,
    )


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot]:
    panels = [_band_panel(result.band, lab, words)]
    if result.chosen is not None:
        heights = np.array(result.log_evidence)
        marks = [
            Mark("evidence", np.arange(len(heights)), heights),
            Mark("choice", result.chosen, label=words[f"{lab.validated_by} choice"]),
        ]
        top = heights.max()
        limits = padded(heights.clip(top - SHOWN_RANGE), top - CLEAR_LEAD)
        panels.append(Panel(marks, degree_axis(lab, words), Axis(words["log evidence"], limits)))
    yield Plot("bayes", panels, panel_height=1.45, width=6.3 if len(panels) > 1 else 5)


def _band_panel(band: Band, lab: Lab, words: Words) -> Panel:
    along = lab.grid if band.targets is None else band.mean
    edges = band.mean - band.deviation, band.mean + band.deviation
    marks = [
        Mark("band", along, edges, words["predictive band"]),
        Mark("fit", along, band.mean, words["predictive mean"]),
    ]
    if band.targets is None:
        return curve_panel(lab, words, marks)
    marks.append(Mark("points", along, band.targets, words["points"]))
    return Panel(marks, Axis(words["predictive mean"]), Axis(words["target"]))
