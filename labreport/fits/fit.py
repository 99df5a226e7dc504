"""The result of every solver, and the measures that choose among results."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from labreport.errors import LabError
from labreport.fits.inputs import Array, as_floats

BLOCK_VALUES = 100_000  # a block of this size stays in the processor's cache
Code = tuple[Callable[..., Any], ...]


@dataclass(frozen=True, eq=False)
class Fit:
    """A fitted model. `coefficients` has the intercept first and is in the data's own units."""

    coefficients: Array
    # Predicts in the basis that the solver worked in, where large weights do not cancel.
    curve: Callable[[Array], Array] = field(repr=False)
    penalty: float | None = None
    rows_dropped: int = 0
    columns: tuple[Any, ...] = ()
    collinear: tuple[int, ...] = ()
    standardised: Array | None = field(default=None, repr=False)  # if the solver found such weights
    code: Code = field(default=(), repr=False)  # the functions that solved for it, to be listed

    def __post_init__(self) -> None:
        if not np.isfinite(self.coefficients).all():
            raise LabError(
                "The weights are too large for float64. Rescale the data or lower the degree."
            )
        self.coefficients.setflags(write=False)

    def predict(self, X: ArrayLike) -> Array:
        """The prediction for each row of X, or for each x if the model is a polynomial."""
        return self.curve(as_floats(self._in_order(X), "X"))

    def _in_order(self, X: Any) -> Any:
        """A data frame, or one row of it, with the columns that were fitted."""
        row_labels = X.keys() if len(self.columns) > 1 and hasattr(X, "keys") else ()
        labels = tuple(getattr(X, "columns", row_labels))
        if not (self.columns and labels) or labels == self.columns:
            return X
        if absent := [name for name in self.columns if name not in labels]:
            raise LabError(f"X has no column {absent[0]!r}, which was fitted. Add or rename it.")
        return X[list(self.columns)]


def root_mean_square(values: Array) -> float:
    if not len(values):
        return math.nan
    largest = float(np.abs(values).max()) or 1.0  # so that no square overflows or underflows
    return largest * float(np.sqrt(np.mean((values / largest) ** 2)))


def row_blocks(rows: int, columns: int, least: int | None = None) -> Iterator[slice]:
    """Slices that cover the rows, so that temporary arrays stay small."""
    size = max(BLOCK_VALUES // columns, least or 4 * columns)
    return (slice(start, start + size) for start in range(0, rows, size))


def first_lowest(errors: Array, targets: Array) -> int:
    """The first position whose mean squared error is the lowest, up to rounding noise."""
    spread = float(targets.max() - targets.min())
    return int((errors <= errors.min() * (1 + 1e-12) + 1e-13 * spread**2).argmax())
