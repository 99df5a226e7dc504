"""Ridge regression as the report uses it: PRML's form for the sine, the usual one for a file."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from labreport.data.sample import Sample
from labreport.fits.fit import Array, Fit
from labreport.fits.polynomial import Polynomials
from labreport.fits.ridge import LN_PENALTIES, leave_one_out
from labreport.fits.smoother import TEXTBOOK_LN_PENALTIES
from labreport.fits.spectrum import Spectrum
from labreport.studies.common.lab import Lab
from labreport.studies.common.methods import Methods


@dataclass(frozen=True)
class Model:
    """Weights in the data's own units, and predictions at the data's own inputs."""

    weights: list[float]
    predict: Callable[[Array], Array]

    @classmethod
    def of(cls, fit: Fit) -> Self:
        return cls(fit.coefficients.tolist(), fit.predict)


class TextbookRidge:
    """Raw powers of x, with w₀ penalised."""

    def __init__(self, lab: Lab, train: Sample, degree: int | None) -> None:
        self._lab, self._degree = lab, degree or 0
        self._polynomials = Polynomials(train.x, train.t, self._degree)

    def fit(self, ln_penalty: float) -> Model:
        return Model.of(self._polynomials.fit(self._degree, math.exp(ln_penalty)))

    def leave_one_out(self, ln_penalties: Array) -> Array:
        """Mean squared errors of the lab's flexible model."""
        penalties = np.array([math.exp(ln) for ln in ln_penalties])
        return self._lab.smoother.leave_one_out_by_penalty(self._lab.train.t, penalties)


class StandardisedRidge:
    """Standardised features, with a free intercept."""

    def __init__(self, lab: Lab, train: Sample, degree: int | None) -> None:
        whole = train is lab.train and degree == lab.methods.degree
        self._methods = lab.methods if whole else replace(lab.methods, train=train, degree=degree)
        self._spectrum = Spectrum.of(self._methods.data)

    def fit(self, ln_penalty: float) -> Model:
        return in_data_units(self._methods, self._spectrum.weights(math.exp(ln_penalty)))

    def leave_one_out(self, ln_penalties: Array) -> Array:
        return leave_one_out(self._spectrum, np.exp(ln_penalties))


def in_data_units(methods: Methods, standardised: Array) -> Model:
    """The model with these standardised weights. A polynomial's become weights of powers of x."""
    fit = methods.data.fit(standardised)
    weights = fit.coefficients
    if methods.degree:
        low, width = methods.train.x.min(), np.ptp(methods.train.x)
        weights = weights[-1:]
        for weight in fit.coefficients[-2::-1]:  # Horner's rule in u = (x − low) / width
            weights = np.convolve(weights, [-low / width, 1 / width])
            weights[0] += weight
    return Model(weights.tolist(), lambda x: fit.predict(methods.features(x)))


def ridge_form(lab: Lab, train: Sample, degree: int | None) -> TextbookRidge | StandardisedRidge:
    return (StandardisedRidge if lab.file else TextbookRidge)(lab, train, degree)


def searched_ln_penalties(lab: Lab) -> Array:
    """Largest first, so that a tie takes the simpler fit."""
    return LN_PENALTIES if lab.file else TEXTBOOK_LN_PENALTIES[::-1]
