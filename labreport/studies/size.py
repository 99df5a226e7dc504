"""The flexible model on more points: PRML Figure 1.6."""

from collections.abc import Iterator
from dataclasses import dataclass

from labreport.data.sample import Sample
from labreport.exhibits.plots import Mark, Plot
from labreport.fits import fit_polynomial
from labreport.fits.fit import Array
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import curve_panel
from labreport.studies.common.results import Drawn
from labreport.studies.common.verdicts import Change, change


@dataclass(frozen=True)
class Verdicts:
    effect: Change


@dataclass(frozen=True)
class Result:
    points: tuple[int, ...]
    train_rms: list[float]
    test_rms: list[float]
    verdicts: Verdicts
    fits: Drawn[list[tuple[Sample, Array]]]


def applies(lab: Lab) -> bool:
    return lab.kind == "sine"


def run(lab: Lab) -> Result:
    sizes = lab.settings.sizes_for(lab.highest)
    fits = [
        (each, fit_polynomial(each.x, each.t, lab.highest)) for each in map(lab.sample_of, sizes)
    ]
    test = [lab.test.rms(fit.predict(lab.test.x)) for _, fit in fits]
    return Result(
        points=sizes,
        train_rms=[sample.rms(fit.predict(sample.x)) for sample, fit in fits],
        test_rms=test,
        verdicts=Verdicts(change(test[-1], test[0], lab.decimals)),
        fits=[(sample, fit.predict(lab.grid)) for sample, fit in fits],
    )


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot]:
    panels = [
        curve_panel(
            lab, words, [Mark("fit", lab.grid, curve, words["fit"])], f"$N = {len(sample)}$", sample
        )
        for sample, curve in result.fits
    ]
    yield Plot("sizes", panels, panel_height=1.2)
