"""The flexible model on more points: PRML Figure 1.6."""

from collections.abc import Iterator
from dataclasses import dataclass

from labreport.data.sample import Sample
from labreport.exhibits.plots import Plot
from labreport.fits.inputs import Array
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import fit_panel
from labreport.studies.common.results import Drawn, Listed
from labreport.studies.common.verdicts import Change

SOLVERS = ("least_squares",)


@dataclass(frozen=True)
class Verdicts:
    effect: Change


@dataclass(frozen=True)
class Result:
    points: tuple[int, ...]
    train_rms: Listed[list[float]]
    test_rms: Listed[list[float]]
    verdicts: Verdicts
    fits: Drawn[list[tuple[Sample, Array]]]


def applies(lab: Lab) -> bool:
    return lab.problem.has_true_curve


def run(lab: Lab) -> Result:
    sizes = lab.settings.sizes_for(lab.highest)
    samples = list(map(lab.sample_of, sizes))
    fits = {each: lab.methods.least_squares.fit(each, lab.basis) for each in samples}
    return Result(
        points=sizes,
        train_rms=[sample.error(fit) for sample, fit in fits.items()],
        test_rms=[lab.test.error(fit) for fit in fits.values()],
        verdicts=Verdicts(lab.judge.change(fits[samples[-1]], fits[samples[0]])),
        fits=[(sample, fit.predict(lab.grid)) for sample, fit in fits.items()],
    )


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot]:
    panels = [
        fit_panel(lab, words, curve, f"$N = {len(sample)}$", sample)
        for sample, curve in result.fits
    ]
    yield Plot("sizes", panels, panel_height=1.2)
