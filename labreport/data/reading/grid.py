"""The cells of a text file or a sheet, before anything is known about its header."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from labreport.data.reading import cells, limits
from labreport.errors import LabError, printable

Rows = NDArray[np.intp]

# Records are cut at characters that no cell holds, unless the file's own will do.
JOINT = "\x1f"
END = "\x1e"


@dataclass(frozen=True)
class Grid:
    file: str
    separator: str  # "" in a sheet, " " where runs of spaces part the cells
    lines: Rows  # each row's line in the file, from 1
    counts: Rows  # cells in each row
    texts: pl.DataFrame  # untrimmed, and null where empty
    values: NDArray[np.float64]  # (rows, columns)
    kinds: NDArray[np.int8]  # (rows, columns)
    place: str  # what `lines` counts: each line, or row of a sheet, or column of a sideways file

    def row(self, row: int | np.intp) -> list[str]:
        return [(cell or "").strip() for cell in self.texts.row(int(row))[: self.counts[row]]]

    def text(self, rows: Rows, column: int) -> pl.Series:
        return cells.trimmed(self.texts.to_series(column).gather(rows))

    def words(self, rows: Rows, column: int) -> pl.Series:
        """Null where a value is missing. Among words, "none" is one more."""
        text = self.text(rows, column).alias("cell")
        is_word = pl.Series(self.kinds[:, column][rows] > cells.MISSING)
        if not (self.kinds[:, column][rows] >= cells.DATE).any():
            is_word |= text.str.to_lowercase() == "none"
        return text.set(~is_word, None)

    def numbers(self, rows: Rows, column: int) -> NDArray[np.float64]:
        return self.values[:, column][rows]

    def where(self, row: int) -> str:
        return f"{self.file}, {self.place} {self.lines[row]}"

    def quote(self, row: int, column: int, name: str) -> str:
        """The start of a message about one cell."""
        return f"{self.where(row)}: '{printable(self.row(row)[column])}' in column '{name}'"


def split(
    file: str, text: str, separator: str, joint: str, end: str, lines: Rows | None = None
) -> Grid:
    """Cut text into rows at `end`, which closes the last one too, and into cells at `joint`."""
    data = text.encode()
    counts = _counts(data, joint, end)
    width = int(counts.max())
    limits.check_shape(file, len(counts), width)
    texts = pl.read_csv(
        # Polars would take a header such as x^2 for the signature of a zlib stream.
        b" " + data if data.startswith((b"x^", b"x\x01", b"x\xda")) else data,
        has_header=False,
        schema={f"column_{k}": pl.String for k in range(width)},
        missing_columns="insert",
        separator=joint,
        eol_char=end,
        quote_char=None,
    )
    return _parsed(file, separator, counts, texts, lines)


def of_columns(file: str, columns: Sequence[NDArray[Any]]) -> Grid:
    limits.check_shape(file, rows := len(columns[0]), len(columns))
    if not rows or any(each.ndim > 1 or each.dtype.kind not in "biufSUM" for each in columns):
        raise LabError(f"{file} is no table of real numbers, words and dates. Save it as one.")
    texts = {f"column_{k}": _as_text(each) for k, each in enumerate(columns)}
    return _parsed(file, "", np.full(rows, len(columns)), pl.DataFrame(texts), None)


def _as_text(column: NDArray[Any]) -> pl.Series:
    if column.dtype.kind in "biuf":
        return pl.Series(column.astype(float)).cast(pl.String).str.strip_suffix(".0")
    if column.dtype.kind == "S":
        column = np.char.decode(column, "utf-8", "replace")
    return pl.Series(column.astype(str)).replace("NaT", "")


def _parsed(
    file: str, separator: str, counts: Rows, texts: pl.DataFrame, lines: Rows | None
) -> Grid:
    values, kinds = cells.parse(pl.concat(texts))
    values, kinds = values.reshape(texts.width, -1).T, kinds.reshape(texts.width, -1).T
    lines = np.arange(1, len(counts) + 1) if lines is None else lines
    return Grid(
        file, separator, lines, counts, texts, values, kinds, "line" if separator else "row"
    )


def _counts(data: bytes, joint: str, end: str) -> Rows:
    codes = np.frombuffer(data, np.uint8)
    marks = []
    # In blocks, because the position of every cell would take more memory than the file.
    for block in np.split(codes, range(1 << 18, len(codes), 1 << 18)):
        marks.append(block[np.flatnonzero((block == ord(joint)) | (block == ord(end)))])
    return np.diff(np.flatnonzero(np.concatenate(marks) == ord(end)), prepend=-1)
