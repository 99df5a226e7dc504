"""The features that a model is linear in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from labreport.data.sample import Sample
from labreport.fits.exact import decimals, working_digits
from labreport.fits.fit import Fit
from labreport.fits.inputs import Array
from labreport.fits.least_squares import penalised_least_squares
from labreport.fits.newton import Newton
from labreport.fits.scaling import Standardised


@dataclass(frozen=True)
class Features:
    """A basis placed on some training inputs. The intercept is not among its columns."""

    transform: Callable[[Array], Array]
    # From weights of the intercept and the columns, a row each, to the weights that are printed.
    in_data_units: Callable[[Array], Array] = np.asarray

    def standardised(self, sample: Sample, minimum_rows: int = 1) -> Standardised:
        return Standardised.of(self.transform(sample.x), sample.t, minimum_rows)

    def restored(self, fit: Fit) -> Fit:
        """A fit to these features as a fit to the inputs."""
        weights = self.in_data_units(fit.coefficients)
        return replace(fit, coefficients=weights, curve=lambda x: fit.curve(self.transform(x)))


@dataclass(frozen=True)
class Basis:
    """The inputs as they are. Another basis overrides `on` and `terms`."""

    def on(self, x: Array) -> Features:
        return Features(_as_columns)

    def terms(self, inputs: Sequence[str]) -> list[str]:
        return list(inputs)

    def spanning(self, x: Array) -> Features:
        """Features that give the same least-squares fit, as far from collinear as can be had."""
        return self.on(x)

    def least_squares(self, sample: Sample) -> Fit:
        features = self.spanning(sample.x)
        fit = penalised_least_squares(features.transform(sample.x), sample.t, 0.0)
        return replace(features.restored(fit), penalty=None)


@dataclass(frozen=True)
class Powers(Basis):
    """The powers 1 to `degree` of each input, which is first mapped onto [0, 1]."""

    degree: int

    def on(self, x: Array) -> Features:
        return _polynomials([Newton.unit_powers(each, self.degree) for each in _as_columns(x).T])

    def terms(self, inputs: Sequence[str]) -> list[str]:
        powers = ["" if k == 1 else f"^{k}" for k in range(1, self.degree + 1)]
        return [name + power for name in inputs for power in powers]

    def spanning(self, x: Array) -> Features:
        return _polynomials([Newton.through(each, self.degree) for each in _as_columns(x).T])

    def least_squares(self, sample: Sample) -> Fit:
        if sample.x.ndim == 1 and sample.polynomials.distinct > self.degree:
            return sample.polynomials.fit(self.degree)
        return super().least_squares(sample)


def _as_columns(x: Array) -> Array:
    return x.reshape(len(x), -1)


def _polynomials(parts: list[Newton]) -> Features:
    if not parts[0].steps:  # degree 0, where a constant column leaves a solver only the intercept
        return Features(lambda x: np.zeros((len(x), 1)), lambda weights: weights[:1])
    return Features(partial(_design, parts), partial(_to_powers, parts))


def _design(parts: list[Newton], x: Array) -> Array:
    columns = zip(parts, _as_columns(x).T, strict=True)
    return np.hstack([part.design(column)[:, 1:] for part, column in columns])


def _to_powers(parts: list[Newton], weights: Array) -> Array:
    with working_digits(0):
        powers, degree = decimals(weights), len(parts[0].steps)
        for k, part in enumerate(parts):
            own = slice(1 + k * degree, 1 + (k + 1) * degree)
            converted = part.to_powers()[:, 1:] @ powers[own]
            powers[0] += converted[0]
            powers[own] = converted[1:]
    return powers.astype(float)
