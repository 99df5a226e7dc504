"""The cells of a text file or a sheet, before anything is known about its header."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

from labreport.data.reading import cells, limits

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
    values, kinds = cells.parse(pl.concat(texts))
    values, kinds = values.reshape(width, -1).T, kinds.reshape(width, -1).T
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


def printable(text: str, longest: int = 40) -> str:
    """A cell as it can stand in a one-line message."""
    text = "".join(c if c.isprintable() else " " for c in text[: longest + 1])
    return text if len(text) <= longest else text[:longest] + "…"
