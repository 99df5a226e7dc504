"""A noisy curve, and a linear problem with many features."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from labreport.data.sample import Sample
from labreport.errors import LabError
from labreport.fits.inputs import Array
from labreport.formula import Formula

DECIMALS = 6  # rounding the targets hides a processor's last bit of sin and log
LARGEST_SIGNAL = 1e9  # float64 holds six decimals up to here

RELEVANT_WEIGHTS = (2.0, -1.5, 1.0, -1.0, 0.5)


@dataclass(frozen=True)
class Truth:
    """A formula, or else one period of a sine over the domain, and the noise on it.

    `level` is σ for Gaussian noise and the width for uniform.
    """

    low: float
    high: float
    noise: str
    level: float
    formula: Formula | None = None
    random_inputs: bool = False

    @property
    def deviation(self) -> float:
        return self.level if self.noise == "gaussian" else self.level / math.sqrt(12)

    def inputs(self, points: int, rng: np.random.Generator) -> Array:
        """In rising order. Random ones are millionths of the domain, all different."""
        if self.random_inputs:
            shares = np.sort(rng.choice(10**DECIMALS + 1, points, replace=False)) / 10**DECIMALS
            return np.asarray(self.low + (self.high - self.low) * shares)
        return self.low + (self.high - self.low) * np.arange(points) / (points - 1)

    def midpoints(self, points: int) -> Array:
        return self.low + (self.high - self.low) * (np.arange(points) + 0.5) / points

    def signal(self, x: Array) -> Array:
        if self.formula is None:
            return np.asarray(np.sin(2 * np.pi * (x - self.low) / (self.high - self.low)))
        values = np.asarray(self.formula(x))
        if (beyond := ~(np.abs(values) <= LARGEST_SIGNAL)).any():
            raise LabError(
                f"The signal {self.formula.text} is undefined or larger than {LARGEST_SIGNAL:g} at "
                f"x = {x[beyond][0]:g}. Change the signal or the domain."
            )
        return values

    def draws(self, x: Array, rng: np.random.Generator, count: int) -> Array:
        """Noisy targets at x, a column for each draw."""
        shape = (count, len(x))
        unit = rng.standard_normal(shape) if self.noise == "gaussian" else rng.random(shape) - 0.5
        return np.asarray((self.signal(x) + self.level * unit).round(DECIMALS) + 0.0).T

    def sample(self, x: Array, rng: np.random.Generator) -> Sample:
        return Sample(x, self.draws(x, rng, 1)[:, 0])


@dataclass(frozen=True)
class Design:
    """Features of unit variance, each correlated with its neighbours. A few affect the target."""

    rows: int = 30
    test_rows: int = 300
    features: int = 20
    relevant: int = len(RELEVANT_WEIGHTS)
    correlation: float = 0.5
    noise: float = 1.0

    def sample(self, rows: int, rng: np.random.Generator) -> Sample:
        X = rng.standard_normal((rows, self.features))
        X[:, 1:] *= math.sqrt(1 - self.correlation**2)
        for before, column in pairwise(X.T):
            column += self.correlation * before
        signal = (X[:, :: self.features // self.relevant] * RELEVANT_WEIGHTS).sum(axis=1)
        t = signal + self.noise * rng.standard_normal(rows)
        return Sample(X.round(DECIMALS), t.round(DECIMALS))


MANY_FEATURES = Design()
