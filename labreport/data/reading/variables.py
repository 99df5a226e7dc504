"""One used column, through all the files that have it, as the numbers that are fitted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from labreport.data.reading import categories, dates
from labreport.data.reading.columns import Column
from labreport.data.reading.table import Table
from labreport.errors import LabError

Values = NDArray[np.float64]
Pieces = Sequence[tuple[Table, Column]]


@dataclass(frozen=True, eq=False)
class Variable:
    name: str
    values: Values  # NaN where there is none

    def based_on(self, training: NDArray[Any]) -> Self:
        return self

    def width(self, rows: NDArray[Any]) -> int:
        return 1

    def features(self, rows: NDArray[Any]) -> dict[str, Values]:
        """Made from these rows alone, so that a dropped row leaves no trace."""
        return {self.name: self.values[rows]}


class Days(Variable):
    """`values` are seconds."""

    def features(self, rows: NDArray[Any]) -> dict[str, Values]:
        seconds = self.values[rows]
        return {self.name: (seconds - seconds.min()) / dates.SECONDS_A_DAY}

    def zero(self, rows: NDArray[Any]) -> str:
        """What a value of 0 stands for."""
        return dates.written(self.values[rows].min())


@dataclass(frozen=True, eq=False)
class Indicators(Variable):
    """`values` are places in `levels`. The baseline has no indicator."""

    levels: list[str]
    baseline: int = 0

    def based_on(self, training: NDArray[Any]) -> Self:
        """Against a level that no training row has, the indicators would be collinear."""
        return replace(self, baseline=int(self.values[training].min()))

    def settles(self, other: Variable, rows: NDArray[Any]) -> bool:
        """Whether each level has one value of the other, so that the two would be collinear."""
        codes, by_level = self.values[rows].astype(int), np.zeros(len(self.levels))
        by_level[codes] = values = other.values[rows]
        return bool((by_level[codes] == values).all())

    def width(self, rows: NDArray[Any]) -> int:
        return len(np.unique(self.values[rows])) - 1

    def features(self, rows: NDArray[Any]) -> dict[str, Values]:
        codes = self.values[rows]
        return {
            f"{self.name}={self.levels[int(code)]}": (codes == code).astype(float)
            for code in np.unique(codes)
            if code != self.baseline
        }

    def zero(self, rows: NDArray[Any]) -> str:
        return self.levels[self.baseline]


def numbers(name: str, pieces: Pieces) -> Variable:
    return Variable(name, np.concatenate([table.numbers(column) for table, column in pieces]))


def feature(pieces: Pieces) -> Variable:
    """The first piece, which is the data file's, decides what the column holds."""
    first = pieces[0][1]
    if first.kind == "empty" or (first.numeric and first.kind != "category"):
        return numbers(first.name, pieces)
    cells = pl.concat([table.words(column) for table, column in pieces])
    if first.is_dated:
        return Days(first.name, _seconds(cells, pieces))
    if first.kind != "category" and not categories.recur(cells, categories.MOST_NAMED_LEVELS):
        return numbers(first.name, pieces)
    cells = categories.levels(cells)
    levels = sorted(cells.drop_nulls().unique(), key=str.casefold)
    codes = cells.cast(pl.Enum(levels)).to_physical().cast(pl.Float64).to_numpy()
    _check_shared(codes, pieces)
    return Indicators(first.name, codes, levels)


def _seconds(cells: pl.Series, pieces: Pieces) -> Values:
    try:
        return dates.seconds(cells)
    except dates.UnclearDate as unclear:
        place, fault = unclear.args
        raise LabError(
            f"{_quote(place, pieces)} {fault}. Write dates as 2026-03-31, "
            "or the column as plain numbers."
        ) from None


def _check_shared(codes: Values, pieces: Pieces) -> None:
    """1 and 0 in one file for male and female in another are not two more levels."""
    starts = np.cumsum([len(table) for table, _ in pieces])[:-1]
    first, *others = np.split(codes, starts)
    for start, other in zip(starts, others, strict=True):
        if not np.isin(other, first).any():
            raise LabError(
                f"{_quote(start, pieces)} is not among that column's values in "
                f"{pieces[0][0].file}, nor is any below it. Write them alike in both files."
            )


def _quote(place: int, pieces: Pieces) -> str:
    table, column = pieces[0]
    if place < len(table):
        return table.quote(place, column)
    return _quote(place - len(table), pieces[1:])
