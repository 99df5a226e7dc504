"""The one α and β that the Bayesian study and the explorer use."""

from collections.abc import Sequence

from labreport.fits.bayes import Model, Precisions, estimate
from labreport.models.bayesian import bayesian, for_residuals
from labreport.studies.common.lab import Lab


def models_by_degree(lab: Lab) -> list[Model]:
    """Without degrees there is only the linear model."""
    return [bayesian(lab.ridge, lab.train, basis) for basis in lab.bases or [lab.basis]]


def _given(lab: Lab) -> Precisions | None:
    """Those that came with the data hold for a polynomial's raw weights, and for nothing else."""
    fits_them = lab.basis.name == "polynomial" and not lab.ridge.standardised
    return Precisions(*lab.problem.precisions) if lab.problem.precisions and fits_them else None


def precisions(lab: Lab, models: Sequence[Model]) -> Precisions:
    for_noise = [for_residuals(lab.train, basis) for basis in lab.bases or [lab.basis]]
    rows, searched = lab.train.different_rows, lab.ridge.ln_penalties
    return _given(lab) or estimate(models, for_noise, rows, searched)
