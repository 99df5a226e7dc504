"""The result of every solver, and the checks on what goes into one."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from labreport.errors import LabError

Array = NDArray[Any]
Seed = int | np.random.Generator | None

LARGEST_VALUE = 1e140  # sums of squares must stay inside float64
BLOCK_VALUES = 100_000  # a block of this size stays in the processor's cache


@dataclass(frozen=True, eq=False)
class Fit:
    """A fitted model. `coefficients` has the intercept first and is in the data's own units."""

    coefficients: Array
    # Predicts in the basis that the solver worked in, where large weights do not cancel.
    _curve: Callable[[Array], Array] = field(repr=False)
    penalty: float | None = None
    rows_dropped: int = 0
    collinear: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        self.coefficients.setflags(write=False)

    def predict(self, X: ArrayLike) -> Array:
        """The prediction for each row of X, or for each x if the model is a polynomial."""
        return self._curve(_as_floats(X, "X"))


def usable_rows(X: ArrayLike, y: ArrayLike, minimum: int = 1) -> tuple[Array, Array, int]:
    """X as a matrix and y as a vector, less the rows with a NaN, and how many those were."""
    features, target = _as_floats(X, "X"), _as_floats(y, "y")
    if features.ndim == 1:
        features = features[:, None]
    if target.ndim == 2 and target.shape[1] == 1:
        target = target[:, 0]
    if features.ndim != 2 or target.shape != features.shape[:1] or not features.shape[1]:
        raise LabError(
            f"X has shape {features.shape} and y has shape {target.shape}. "
            "Give one row of features for each value of y."
        )
    offered = len(target)
    if not (_in_range(features) and _in_range(target)):
        complete = ~(np.isnan(features).any(axis=1) | np.isnan(target))
        features, target = features[complete], target[complete]
        if not (_in_range(features) and _in_range(target)):
            raise LabError(
                f"A value is infinite or larger than {LARGEST_VALUE:g}. Remove or rescale it."
            )
    if len(target) < minimum:
        raise LabError(
            f"This fit needs at least {minimum} complete rows and has {len(target)}. Add rows."
        )
    return features, target, offered - len(target)


def checked_penalty(penalty: object) -> float:
    if not isinstance(penalty, Real) or not 0 <= float(penalty) < math.inf:
        raise LabError(
            f"The penalty is {penalty!r}. Give a finite number of 0 or more, "
            "or None to choose it by cross-validation."
        )
    return float(penalty)


def row_blocks(rows: int, columns: int) -> Iterator[slice]:
    """Slices that cover the rows, so that temporary arrays stay small."""
    size = max(BLOCK_VALUES // columns, 4 * columns)
    return (slice(start, start + size) for start in range(0, rows, size))


def first_lowest(errors: Array, scale: float) -> int:
    """The first position whose error is the lowest, up to rounding noise at the given scale."""
    return int((errors <= errors.min() + 1e-12 * scale).argmax())


def _as_floats(values: ArrayLike, name: str) -> Array:
    try:
        return np.asarray(values, dtype=float)
    except (TypeError, ValueError) as error:
        raise LabError(f"{name} must be an array of numbers: {error}.") from None


def _in_range(values: Array) -> bool:
    return bool(values.min(initial=0) >= -LARGEST_VALUE and values.max(initial=0) <= LARGEST_VALUE)
