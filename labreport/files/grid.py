"""The cells of a text file or a sheet, before anything is known about its header."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

from labreport.files import cells, limits

Rows = NDArray[np.intp]

# Joins the cells of a row whose own separator may also occur inside a cell.
JOINT = "\x1f"


@dataclass(frozen=True)
class Grid:
    file: str
    separator: str  # "" in a sheet, " " where runs of spaces part the cells
    lines: Rows  # each row's line in the file, from 1
    counts: Rows  # cells in each row
    starts: Rows  # where each row starts in `texts` and `values`
    texts: pl.Series  # all cells, row after row, then one blank that stands for absent cells
    values: NDArray[np.float64]
    kinds: NDArray[np.int8]  # (rows, columns)

    def row(self, row: int) -> list[str]:
        return self.texts.slice(int(self.starts[row]), int(self.counts[row])).to_list()

    def text(self, rows: Rows, column: int) -> pl.Series:
        return self.texts.gather(self._places(rows, column))

    def numbers(self, rows: Rows, column: int) -> NDArray[np.float64]:
        return self.values[self._places(rows, column)]

    def where(self, row: int) -> str:
        return f"{self.file}, {'line' if self.separator else 'row'} {self.lines[row]}"

    def quote(self, row: int, column: int, name: str) -> str:
        """The start of a message about one cell."""
        return f"{self.where(row)}: '{printable(self.row(row)[column])}' in column '{name}'"

    def _places(self, rows: Rows, column: int) -> Rows:
        return np.where(column < self.counts[rows], self.starts[rows] + column, len(self.texts) - 1)


def split(file: str, records: pl.Series, lines: Rows, joint: str, separator: str) -> Grid:
    """Cut each record into cells at `joint`."""
    counts = records.str.count_matches(joint, literal=True).to_numpy().astype(np.intp) + 1
    width = int(counts.max())
    limits.check_shape(file, len(counts), width)
    texts = records.str.split(joint).explode().str.strip_chars().append(pl.Series([""]))
    values, flat = cells.parse(texts)
    kinds = np.full((len(counts), width), cells.BLANK, np.int8, order="F")
    kinds[np.arange(width) < counts[:, None]] = flat[:-1]
    return Grid(file, separator, lines, counts, np.cumsum(counts) - counts, texts, values, kinds)


def printable(text: str, longest: int = 40) -> str:
    """A cell as it can stand in a one-line message."""
    text = "".join(c if c.isprintable() else " " for c in text[: longest + 1])
    return text if len(text) <= longest else text[:longest] + "…"
