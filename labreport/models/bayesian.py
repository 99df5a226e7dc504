"""The Bayesian model whose most probable weights are those of a form of ridge."""

import numpy as np

from labreport.data.sample import Sample
from labreport.fits.bayes import Model
from labreport.fits.inputs import Array
from labreport.fits.spectrum import Spectrum
from labreport.models.basis import Basis
from labreport.models.features import Features
from labreport.models.methods import Ridge

SLIGHT = 1e-9  # a penalty


def bayesian(ridge: Ridge, sample: Sample, basis: Basis) -> Model:
    """The prior is on the weights that this ridge penalises."""
    if ridge.standardised:
        return _standardised(sample, basis.on(sample.x))
    smoother = basis.raw_fits(sample).smoother
    columns, axes = smoother.axes
    columns, inside = columns[:, : len(columns)], sample.t @ smoother.Q
    values, outside = np.hypot.reduce(columns, axis=0, initial=0), sample.t - smoother.Q @ inside
    targets, rest = inside @ (columns / values), float(outside @ outside)
    return Model(values, targets, rest, len(sample), lambda x: smoother.design(x) @ axes)


def for_residuals(sample: Sample, basis: Basis) -> Model:
    """A model with the residuals of least squares, which standardised powers lose on skewed x."""
    return _standardised(sample, basis.spanning(sample.x))


def _standardised(sample: Sample, features: Features) -> Model:
    spectrum = Spectrum.of(data := features.standardised(sample))
    s, y, axes = spectrum.values, spectrum.targets, spectrum.axes
    # From a slightly penalised fit, since ‖t‖² − ‖y‖² cancels and least squares may be unstable.
    w = axes @ (s * y / (s**2 + SLIGHT))
    rest = np.sum((data.y - data.Z @ w) ** 2) - np.sum((SLIGHT * y / (s**2 + SLIGHT)) ** 2)

    def along_axes(x: Array) -> Array:
        z = data.varies * (features.transform(x) - data.mean) / data.scale
        along = z @ axes
        if len(s) == np.count_nonzero(data.varies):
            return np.asarray(along)
        return np.column_stack([along, np.hypot.reduce(z - along @ axes.T, axis=1, initial=0)])

    rest = data.unit**2 * max(0.0, float(rest))
    return Model(s, data.unit * y, rest, len(sample), along_axes, free_level=True)
