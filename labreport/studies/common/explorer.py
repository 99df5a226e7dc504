"""Every state of the HTML report's interactive figure. The page only displays them."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from labreport.data.sample import Sample
from labreport.exhibits.drawing import tick_marks
from labreport.exhibits.numbers import shortest
from labreport.exhibits.plots import thinned
from labreport.fits import early_stopping
from labreport.fits.fit import Fit
from labreport.fits.inputs import Array
from labreport.fits.scaling import Standardised
from labreport.fits.splits import unsplit
from labreport.models.basis import Basis
from labreport.models.bayesian import bayesian
from labreport.settings import TEXTBOOK_SIZES
from labreport.studies import NAMES, study
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import curve_panel, weight_cells
from labreport.studies.common.prior import models_by_degree, precisions

ITERATIONS = (0, 1, 3, 10, 30, 100, 300, 1000)
UNITS = 1000  # positions are whole thousandths of the panel
FARTHEST = 9  # panels away, where a curve is cut off


def explorer(lab: Lab, words: Words) -> dict[str, Any]:
    """States by [points][degree], each a closed-form fit by ln λ or a descent by iteration."""
    grid, truth = lab.ridge.ln_penalties, lab.problem.truth
    chosen = round(math.log(lab.ridge.fit(lab.train, lab.basis).penalty or 1), 6)
    prior = precisions(lab, models_by_degree(lab))
    marked = chosen, round(math.log(prior.alpha / prior.beta), 2), *lab.settings.ln_penalties
    ln_penalties = sorted({*grid[grid % 3 == 0].tolist(), *marked, *_cited_penalties(lab)})
    view = _View(lab, words)
    samples = [lab.sample_of(points) for points in _sizes(lab)]
    return {
        "x_ticks": view.ticks(view.x_limits),
        "y_ticks": view.ticks(view.y_limits),
        "x_name": lab.problem.inputs[0],
        "y_name": lab.problem.target,
        "truth": truth and view.heights(truth.signal(view.x)),
        "points": [len(sample) for sample in samples],
        "start": [len(sample) for sample in samples].index(len(lab.train)),
        "ln_penalties": [shortest(ln).replace("-", "−") for ln in ln_penalties],
        "iterations": ITERATIONS,
        "samples": [view.dots(sample.take(thinned(len(sample)))) for sample in samples],
        "states": [_states(lab, view, sample, ln_penalties, prior.beta) for sample in samples],
    }


def _cited_penalties(lab: Lab) -> Iterator[float]:
    for each in map(study, NAMES):
        if hasattr(each, "cited_penalties") and each.applies(lab):
            yield from each.cited_penalties(lab)


def _sizes(lab: Lab) -> list[int]:
    if lab.problem.has_true_curve:
        return sorted({len(lab.train), *lab.settings.sizes_for(lab.highest)})
    smaller = (size for size in TEXTBOOK_SIZES if size < len(lab.train))
    enough = (size for size in smaller if len(np.unique(lab.train.x[:size])) > lab.highest)
    return [*enough, len(lab.train)]


class _View:
    def __init__(self, lab: Lab, words: Words) -> None:
        self._lab, self.x = lab, lab.grid[::2]
        self.x_limits = float(self.x[0]), float(self.x[-1])
        self.y_limits = curve_panel(lab, words, []).y.limits or (0, 1)

    def ticks(self, limits: tuple[float, float]) -> list[tuple[int, str]]:
        positions, labels = zip(*tick_marks(*limits), strict=True)
        return list(zip(_scaled(np.array(positions), limits), labels, strict=True))

    def heights(self, values: Array) -> list[int]:
        return _scaled(values, self.y_limits)

    def dots(self, sample: Sample) -> list[tuple[int, int]]:
        return list(zip(_scaled(sample.x, self.x_limits), self.heights(sample.t), strict=True))

    def state(self, sample: Sample, fit: Fit) -> list[Any]:
        """The curve, the weights as printed, and the training and test errors as printed."""
        lab = self._lab
        errors = [lab.error(each.error(fit)).html() for each in (sample, lab.test) if each]
        weights = [cell.html() for cell in weight_cells(lab, fit.coefficients.tolist())]
        return [self.heights(fit.curve(self.x)), weights, errors]

    def bands(self, sample: Sample, basis: Basis, fits: list[Fit], beta: float) -> list[Any]:
        """The predictive standard deviation along x, for least squares and then each ridge fit."""
        (plain, *penalised), smoother = fits, basis.raw_fits(sample).smoother
        flat = None
        if smoother.is_determined:
            reach = np.hypot.reduce(smoother.response(self.x), axis=1, initial=1)
            flat = self._widths(plain, reach / math.sqrt(beta))
        alphas = [(fit.penalty or 0) * beta for fit in penalised]
        deviations = bayesian(self._lab.ridge, sample, basis).deviations(self.x, alphas, beta)
        return [flat, *map(self._widths, penalised, deviations)]

    def _widths(self, fit: Fit, deviations: Array) -> list[int]:
        """Where the curve is cut off, the band narrows as much, so its near edge stays in place."""
        low, span = self.y_limits[0], self.y_limits[1] - self.y_limits[0]
        cut = (np.abs(fit.curve(self.x) - low) - FARTHEST * span).clip(0)
        return _scaled((deviations - cut).clip(0), (0, span), FARTHEST + 2)


def _scaled(values: Array, limits: tuple[float, float], most: int = FARTHEST) -> list[int]:
    shares = ((values - limits[0]) / (limits[1] - limits[0])).clip(-most, most)
    return list(np.rint((UNITS * shares).round(6)).astype(int).tolist())


def _descents(sample: Sample, bases: list[Basis]) -> Iterator[list[Fit]]:
    """The iterates shown for each basis. Columns of zeros let them all descend as one batch."""
    features = [basis.on(sample.x) for basis in bases]
    data = [each.standardised(sample) for each in features]
    width = max(each.Z.shape[1] for each in data)
    designs = (np.pad(each.rows.X, [(0, 0), (0, width - each.Z.shape[1])]) for each in data)
    padded = [Standardised.of(X, sample.t) for X in designs]
    histories = early_stopping.history(unsplit(padded), ITERATIONS[-1])
    for each, own, iterates in zip(features, data, histories, strict=True):
        yield [each.restored(own.fit(iterates[k, : own.Z.shape[1]])) for k in ITERATIONS]


def _states(
    lab: Lab, view: _View, sample: Sample, ln_penalties: list[float], beta: float
) -> list[Any]:
    states, penalties = [], list(map(math.exp, ln_penalties))
    bases = lab.bases[::-1]  # the highest degree comes first, because the others reuse its sums
    for basis, descent in zip(bases, _descents(sample, bases), strict=True):
        plain = lab.methods.least_squares.fit(sample, basis)
        penalised = lab.ridge.path(sample, basis, penalties)
        kinds = {"closed": [plain, *penalised], "descent": descent}
        state = {kind: [view.state(sample, fit) for fit in kinds[kind]] for kind in kinds}
        states.append(state | {"bands": view.bands(sample, basis, kinds["closed"], beta)})
    return states[::-1]
