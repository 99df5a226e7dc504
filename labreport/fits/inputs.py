"""What goes into a solver: arrays or data frames, read as floats and checked."""

import math
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from labreport.errors import LabError

Array = NDArray[Any]
Seed = int | np.random.Generator | np.random.SeedSequence | None

LARGEST_VALUE = 1e140  # sums of squares must stay inside float64


@dataclass(frozen=True, eq=False)
class Rows:
    """X as a matrix and y as a vector, less the rows that lack a value."""

    X: Array
    y: Array
    dropped: int = 0
    columns: tuple[Any, ...] = ()  # a data frame's names

    @classmethod
    def of(cls, X: ArrayLike, y: ArrayLike, minimum: int = 1) -> Self:
        features, target = as_floats(X, "X"), as_floats(y, "y")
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
        return cls(features, target, offered - len(target), tuple(getattr(X, "columns", ())))

    @cached_property
    def groups(self) -> Array:
        return identical_rows(self.X, self.y)


def identical_rows(X: Array, y: Array) -> Array:
    """A number for each row, from 0 in order of appearance, which its copies share."""
    first, columns = np.arange(len(y)), X[:, None] if X.ndim == 1 else X
    # Copies agree in any mixture of their values, and one sort of it clears most rows.
    key = (y + 0.0).view(np.uint64)
    if ((ordered := np.sort(key))[1:] != ordered[:-1]).all():
        return first
    for column in columns.T:
        key = (key ^ key >> 29) * np.uint64(0x9E3779B97F4A7C15) + (column + 0.0).view(np.uint64)
    ordered = np.sort(key)
    alike = np.flatnonzero(np.isin(key, ordered[1:][np.diff(ordered) == 0]))
    table = np.ascontiguousarray(np.column_stack([columns[alike], y[alike]]) + 0.0)
    whole_rows = table.view(f"V{8 * table.shape[1]}")[:, 0]
    _, earliest, kind = np.unique(whole_rows, return_index=True, return_inverse=True)
    first[alike] = alike[earliest][kind]
    return np.asarray((np.cumsum(first == np.arange(len(y))) - 1)[first])


def as_floats(values: Any, name: str) -> Array:
    """With NaN for each kind of missing value, and dates and durations in days."""
    if type(values) is np.ndarray and values.dtype == float:
        return values
    try:
        if hasattr(values, "columns"):  # each column of a data frame has a type of its own
            by_position = getattr(values, "iloc", values)
            columns = (by_position[:, k] for k in range(len(values.columns)))
            return np.transpose([as_floats(column, name) for column in columns])
        if np.ma.isMaskedArray(values):
            return np.where(np.ma.getmaskarray(values), np.nan, as_floats(values.data, name))
        if isinstance(values, list | tuple) and any(map(np.ma.isMaskedArray, values)):
            return np.array([as_floats(row, name) for row in values])
        array = np.asarray(values)
        if array.dtype.kind in "Mm":
            elapsed = array - np.datetime64(0, "D") if array.dtype.kind == "M" else array
            return np.asarray(elapsed / np.timedelta64(1, "D"))
        if array.dtype.kind == "c":
            raise TypeError("it has complex values")
        if array.dtype.kind == "O":
            missing = [str(value) in ("<NA>", "NaT") for value in array.flat]
            array = np.where(np.reshape(missing, array.shape), np.nan, array)
        return array.astype(float, copy=False)
    except (TypeError, ValueError) as error:
        raise LabError(f"{name} must be an array of numbers: {error}.") from None


def checked_penalty(penalty: object) -> float:
    if not isinstance(penalty, Real) or not 0 <= float(penalty) < math.inf:
        raise LabError(
            f"The penalty is {penalty!r}. Give a finite number of 0 or more, "
            "or None to choose it by cross-validation."
        )
    return float(penalty)


def _in_range(values: Array) -> bool:
    return bool(values.min(initial=0) >= -LARGEST_VALUE and values.max(initial=0) <= LARGEST_VALUE)
