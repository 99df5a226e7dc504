"""The functions of the inputs that a model is linear in."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, combinations_with_replacement
from typing import ClassVar

import numpy as np

from labreport.data.sample import Sample
from labreport.errors import LabError
from labreport.fits.fit import Fit
from labreport.fits.inputs import Array
from labreport.fits.least_squares import penalised_least_squares
from labreport.fits.newton import Newton
from labreport.models.features import Features, Term, as_columns, products
from labreport.models.raw import PolynomialFits, RawFits

MOST_TERMS = 2_000


@dataclass(frozen=True)
class Basis:
    """The inputs as they are. Another basis overrides `on`, `terms` and `name`."""

    name: ClassVar[str] = "linear"

    def on(self, x: Array) -> Features:
        return Features(as_columns)

    def terms(self, inputs: Sequence[str]) -> list[str]:
        return list(inputs)

    def spanning(self, x: Array) -> Features:
        """Features that give the same least-squares fit, as far from collinear as can be had."""
        return self.on(x)

    def raw_fits(self, sample: Sample) -> RawFits:
        return RawFits(sample, self.spanning(sample.x))

    def least_squares(self, sample: Sample) -> Fit:
        """Of many solutions, the shortest: raw for one input, and standardised for several."""
        for features in self.spanning(sample.x), self.on(sample.x):
            fit = penalised_least_squares(features.transform(sample.x), sample.t, 0.0)
            if not fit.collinear or self == Basis():
                break
            if sample.x.ndim == 1:
                return self.raw_fits(sample).fit(0.0)
        return replace(features.restored(fit), penalty=None, standardised=None)


@dataclass(frozen=True)
class Family(Basis):
    """A basis of any size. Its functions act on u, which is each input mapped onto [0, 1]."""

    degree: int

    def functions(self, u: Array) -> Array:
        """A column for each of the `degree` functions."""
        raise NotImplementedError

    def on(self, x: Array) -> Features:
        if not self.degree:
            return products([], [])
        low, width = as_columns(x).min(axis=0), np.ptp(as_columns(x), axis=0)
        return Features(partial(self._transform, low, np.where(width, width, 1)))

    def terms(self, inputs: Sequence[str]) -> list[str]:
        return [f"φ{k + 1}({name})" for name in inputs for k in range(self.degree)]

    def _transform(self, low: Array, width: Array, x: Array) -> Array:
        return np.hstack([self.functions(u[:, None]) for u in ((as_columns(x) - low) / width).T])


class Gaussian(Family):
    """Bumps with evenly spaced centres, each as wide as the gap between two (PRML eq. 3.4)."""

    name = "gaussian"

    def functions(self, u: Array) -> Array:
        gaps = self.degree - 1
        centres, width = (np.arange(self.degree) / gaps, 1 / gaps) if gaps else (0.5, 0.5)
        return np.asarray(np.exp(-(((u - centres) / width) ** 2) / 2))


class Fourier(Family):
    """The cosine series, which unlike the full one does not force the two ends to meet."""

    name = "fourier"

    def functions(self, u: Array) -> Array:
        return np.asarray(np.cos(np.pi * u * np.arange(1, self.degree + 1)))


@dataclass(frozen=True)
class Powers(Family):
    """Each input's powers and, with `interactions`, every product up to the same degree."""

    name = "polynomial"
    interactions: bool = False
    indicators: tuple[int, ...] = ()  # inputs of 0 and 1, which are their own powers

    def on(self, x: Array) -> Features:
        parts = [Newton.unit_powers(each, self.degree) for each in as_columns(x).T]
        return products(parts, self._terms(len(parts)))

    def spanning(self, x: Array) -> Features:
        parts = [Newton.through(each, self.degree) for each in as_columns(x).T]
        return products(parts, self._terms(len(parts)))

    def terms(self, inputs: Sequence[str]) -> list[str]:
        return [
            " × ".join(inputs[j] + f"^{k}" * (k > 1) for j, k in term)
            for term in self._terms(len(inputs))
        ]

    def raw_fits(self, sample: Sample) -> RawFits:
        if sample.x.ndim > 1:
            return super().raw_fits(sample)
        return PolynomialFits(sample, self.degree)

    def least_squares(self, sample: Sample) -> Fit:
        if sample.x.ndim > 1:
            return super().least_squares(sample)
        return sample.polynomials.fit(self.degree)

    def _terms(self, inputs: int) -> list[Term]:
        powers = range(1, self.degree + 1)
        terms: Iterable[Term] = (((j, k),) for j in range(inputs) for k in powers)
        if self.interactions:
            if (count := math.comb(inputs + self.degree, inputs) - 1) > MOST_TERMS:
                raise LabError(
                    f"Degree {self.degree} in {inputs} features has {count:,} terms, and the limit "
                    f"is {MOST_TERMS:,}. Lower the degrees, or name fewer features."
                )
            factors = (combinations_with_replacement(range(inputs), k) for k in powers)
            terms = (tuple(Counter(each).items()) for each in chain(*factors))
        return [t for t in terms if all(k == 1 or j not in self.indicators for j, k in t)]


# By the setting's value: the basis of a degree, given which of several inputs are indicators.
FAMILIES: dict[str, Callable[[int, tuple[int, ...]], Family]] = {
    "powers": lambda degree, indicators: Powers(degree, True, indicators),
    "gaussian": lambda degree, _: Gaussian(degree),
    "fourier": lambda degree, _: Fourier(degree),
}
