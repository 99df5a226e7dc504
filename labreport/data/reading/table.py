"""From a path to a table: its cells, where they lie, and what each column holds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from labreport.data.files import TRAIN
from labreport.data.reading import limits
from labreport.data.reading.arrays import Arrays, read_arrays
from labreport.data.reading.columns import Column, describe
from labreport.data.reading.grid import Grid, of_columns
from labreport.data.reading.layout import Layout, find_layout
from labreport.data.reading.marks import Numbers
from labreport.data.reading.sideways import upright
from labreport.data.reading.text import read_text
from labreport.data.reading.workbook import SIGNATURES, read_workbook
from labreport.errors import LabError, printable


@dataclass(frozen=True, eq=False)
class Table:
    grid: Grid
    layout: Layout
    columns: list[Column]
    skipped_lines: tuple[int, ...]
    unused: dict[str, str]  # what else the file holds, and why it is no column
    sheet: str | None = None
    variables: tuple[str, ...] = ()  # as in `Arrays`
    sets: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.layout.rows)

    @property
    def file(self) -> str:
        return self.grid.file

    def words(self, column: Column) -> pl.Series:
        return self.grid.words(self.layout.rows, column.position)

    def quote(self, place: int, column: Column) -> str:
        return self.grid.quote(self.layout.rows[place], column.position, column.name)

    def numbers(self, column: Column) -> NDArray[np.float64]:
        if column.kind == "empty":
            raise LabError(f"{self.file}: column '{column.name}' has no values. Choose another.")
        if not len(column.faults):
            return self._numbers.read(column.position, column.name)
        cell = self.grid.quote(column.faults[0], column.position, column.name)
        if column.numeric:
            raise LabError(
                f"{cell} is not a finite number. Correct it, write NA if it is missing, "
                "or name the features without this column."
            )
        what = "a date or a time" if column.is_dated else "text"
        raise LabError(f"{cell} is {what}. Write the column as plain numbers, or choose another.")

    @cached_property
    def _numbers(self) -> Numbers:
        numeric = [column.position for column in self.columns if column.numeric]
        return Numbers(self.grid, self.layout.rows, numeric)


def read_table(path: Path, wanted: Sequence[str], part: str = TRAIN) -> Table:
    """`wanted` starts with the target. `part` chooses among the sets of a MATLAB file."""
    file, data = _content(path)
    if arrays := read_arrays(file, data, wanted[0], part):
        return _of_arrays(file, arrays, wanted)
    grid, sheet = _cells(file, data, wanted)
    grid, lines_around = upright(grid, wanted)
    layout = find_layout(grid, wanted)
    skipped, unused = layout.skipped_lines, {}
    if grid.place == "column":
        skipped, unused = lines_around, {f"column {k}": "text" for k in skipped}
    return Table(grid, layout, describe(grid, layout), skipped, unused, sheet)


def read_cells(path: Path) -> NDArray[np.float64]:
    return _cells(*_content(path), [])[0].values


def _content(path: Path) -> tuple[str, bytes]:
    file = printable(path.name or str(path), 255)
    try:
        if not path.is_file():
            raise LabError(f"There is no file named '{file}' at that path. Check its spelling.")
        limits.check(file, path.stat().st_size / 1e6, "MB")
        return file, path.read_bytes()
    except OSError as error:
        raise LabError(
            f"{file} cannot be read ({error.strerror}). Close it elsewhere, or use a copy."
        ) from None


def _cells(file: str, data: bytes, wanted: Sequence[str]) -> tuple[Grid, str | None]:
    if data.startswith(SIGNATURES):
        return read_workbook(file, data, wanted)
    return read_text(file, data, wanted), None


def _of_arrays(file: str, arrays: Arrays, wanted: Sequence[str]) -> Table:
    """Every row is data, so none is taken for a header or a total."""
    grid, names, top = of_columns(file, arrays.columns), arrays.names, 0
    if not any(names) and (turned := upright(grid, wanted)[0]) is not grid:
        grid, names, top = turned, turned.row(0), 1
    names = [printable(name, 1000) for name in names]
    layout = Layout(names, any(names), np.arange(top, len(grid.lines)), ())
    columns = [
        replace(each, kind="category")
        if each.kind == "number" and each.name in arrays.nominal
        else each
        for each in describe(grid, layout)
    ]
    unused = dict.fromkeys(arrays.unused, "other variable")
    return Table(grid, layout, columns, (), unused, None, arrays.variables, arrays.sets)
