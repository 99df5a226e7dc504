"""A basis placed on some training inputs."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import getcontext
from functools import lru_cache, partial
from itertools import product
from typing import Any

import numpy as np

from labreport.data.sample import Sample
from labreport.fits.exact import decimals, working_digits
from labreport.fits.fit import Fit
from labreport.fits.inputs import Array
from labreport.fits.newton import Newton
from labreport.fits.scaling import Standardised

Term = tuple[tuple[int, int], ...]  # (input, power) for each factor of a product
Conversion = Callable[[Newton], Array]


@dataclass(frozen=True)
class Features:
    """The intercept is not among the columns of `transform`."""

    transform: Callable[[Array], Array]
    # From decimal weights of the intercept and the columns, a row each, to those that are printed.
    to_raw: Callable[[Array], Array] = np.asarray
    from_raw: Callable[[Array], Array] = np.asarray

    def design(self, x: Array) -> Array:
        return np.column_stack([np.ones(len(x)), self.transform(x)])

    def columns(self, x: Array) -> Array:
        """The design with a column for each weight, so at degree 0 with the intercept's alone."""
        design = self.design(x)
        return design[:, : len(self.in_data_units(np.zeros(design.shape[1])))]

    def standardised(self, sample: Sample, minimum_rows: int = 1) -> Standardised:
        return Standardised.of(self.transform(sample.x), sample.t, minimum_rows)

    def in_data_units(self, weights: Array) -> Array:
        return _converted(self.to_raw, weights)

    def from_data_units(self, weights: Array) -> Array:
        return _converted(self.from_raw, weights)

    def restored(self, fit: Fit) -> Fit:
        """A fit to these features as a fit to the inputs."""
        weights = self.in_data_units(fit.coefficients)
        return replace(fit, coefficients=weights, curve=lambda x: fit.curve(self.transform(x)))


def _converted(convert: Callable[[Array], Array], weights: Array) -> Array:
    if convert is np.asarray:
        return weights
    with working_digits(0):
        return convert(decimals(weights)).astype(float)


def as_columns(x: Array) -> Array:
    return x[:, None] if x.ndim == 1 else x


def products(parts: Sequence[Newton], terms: Sequence[Term]) -> Features:
    """Products of one polynomial in each of some inputs, which convert to products of powers."""
    if not terms:  # degree 0, where a constant column leaves a solver only the intercept
        return Features(lambda x: np.zeros((len(x), 1)), lambda weights: weights[:1])
    there, back = (
        partial(_expanded, tuple(parts), tuple(terms), matrix)
        for matrix in (Newton.to_powers, Newton.from_powers)
    )
    return Features(partial(_columns, parts, terms), there, back)


def _columns(parts: Sequence[Newton], terms: Sequence[Term], x: Array) -> Array:
    designs = [part.design(column).T for part, column in zip(parts, as_columns(x).T, strict=True)]
    return np.transpose([math.prod(designs[j][k] for j, k in term) for term in terms])


def _expanded(
    parts: tuple[Newton, ...], terms: tuple[Term, ...], matrix: Conversion, weights: Array
) -> Array:
    powers = 0 * weights
    for to, of, factor in _expansion(parts, terms, matrix, getcontext().prec):
        powers[to] += factor * weights[of]
    return np.asarray(powers)


@lru_cache(4)  # the fits along a path share one, at each number of digits
def _expansion(
    parts: tuple[Newton, ...], terms: tuple[Term, ...], matrix: Conversion, digits: int
) -> list[tuple[int, int, Any]]:
    """Multiply out each term, once `matrix` has changed the basis of each of its factors."""
    maps, place = list(map(matrix, parts)), {t: n for n, t in enumerate([(), *terms])}
    entries = []
    for term, of in place.items():
        for lower in product(*(range(k + 1) for _, k in term)):
            pairs = list(zip(term, lower, strict=True))
            to = place[tuple((j, power) for (j, _), power in pairs if power)]
            entries.append((to, of, math.prod(maps[j][power, k] for (j, k), power in pairs)))
    return entries
