"""Rows of inputs and targets."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from labreport.fits.fit import Fit, root_mean_square
from labreport.fits.inputs import Array, identical_rows
from labreport.fits.polynomial import Polynomials


@dataclass(frozen=True, eq=False)
class Sample:
    """x has one value for each row, or one column for each of several features."""

    x: Array
    t: Array

    def __len__(self) -> int:
        return len(self.t)

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(np.concatenate([self.x, other.x]), np.concatenate([self.t, other.t]))

    def take(self, rows: Array | slice) -> "Sample":
        return Sample(self.x[rows], self.t[rows])

    def rms(self, predicted: Array) -> float:
        """PRML's E_RMS, which is NaN for no rows."""
        return root_mean_square(predicted - self.t)

    def error(self, fit: Fit) -> float:
        return self.rms(fit.curve(self.x))

    @cached_property
    def groups(self) -> Array:
        return identical_rows(self.x, self.t)

    @property
    def different_rows(self) -> int:
        return int(self.groups.max(initial=-1)) + 1

    def rows_in(self, other: "Sample") -> int:
        """How many of these rows the other has too."""
        own, others = np.split((self + other).groups, [len(self)])
        return int(np.isin(own, others).sum())

    @cached_property
    def polynomials(self) -> Polynomials:
        return Polynomials(self.x, self.t)
