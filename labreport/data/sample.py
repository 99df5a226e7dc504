"""Rows of inputs and targets."""

from dataclasses import dataclass

import numpy as np

from labreport.fits.fit import Array


@dataclass(frozen=True)
class Sample:
    """x has one value for each row, or one column for each of several features."""

    x: Array
    t: Array

    def __len__(self) -> int:
        return len(self.t)

    def take(self, rows: Array | slice) -> "Sample":
        return Sample(self.x[rows], self.t[rows])

    def rms(self, predicted: Array) -> float:
        """PRML's E_RMS."""
        return float(np.sqrt(np.mean((predicted - self.t) ** 2)))
