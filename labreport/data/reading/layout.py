"""Where the table is: its column names, its data rows, and the lines around them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from labreport.data.reading.cells import BLANK, DATE, MISSING, PLAIN, SCRAWL, WORD
from labreport.data.reading.grid import Grid, Rows
from labreport.data.reading.header import find_header, labels
from labreport.data.reading.totals import summary_rows
from labreport.errors import LabError, printable

Mask = NDArray[np.bool_]
_PROSE = r"[:：=]|(\S+ ){3}"


@dataclass(frozen=True)
class Layout:
    names: list[str]  # one a column, "" where there is none
    has_header: bool
    rows: Rows  # the data rows
    skipped_lines: tuple[int, ...]


def find_layout(grid: Grid, wanted: Sequence[str]) -> Layout:
    filled = (grid.kinds != BLANK).any(axis=1)
    comment = _comments(grid)
    is_number = (grid.kinds >= PLAIN) & ~comment[:, None]
    numeric = _numeric_columns(grid, np.flatnonzero(is_number.any(axis=1)))
    has_number = np.asarray(is_number[:, numeric].any(axis=1))
    header = find_header(grid, np.flatnonzero(has_number), numeric, comment, wanted)

    top = int(has_number.argmax()) if header is None else header + 1
    has_number[:top] = False
    if numeric[0]:  # "Source: the town hall, 2024" is no row of numbers.
        worded = np.flatnonzero(grid.kinds[:, 0] == WORD)
        has_number[worded[grid.text(worded, 0).str.contains(_PROSE).to_numpy()]] = False
    if not has_number.any():
        raise _no_table(grid)
    is_data = filled & ~comment
    is_data[:top] = False
    is_data[_notes(grid, is_data, has_number, numeric, header)] = False
    is_data[summary_rows(grid, np.flatnonzero(is_data), numeric)] = False
    rows = np.flatnonzero(is_data)
    if not len(rows):
        raise _no_table(grid)

    skipped = filled & ~is_data
    if header is not None:
        skipped[header] = False
    names = _names(grid, header, rows)
    return Layout(names, header is not None, rows, tuple(grid.lines[skipped].tolist()))


def _no_table(grid: Grid) -> LabError:
    return LabError(
        f"{grid.file} has no rows of numbers. Give it one row per measurement, with the columns "
        "parted by commas, semicolons, tabs or spaces."
    )


def _comments(grid: Grid) -> Mask:
    """Rows that start with # or //, unless that starts a label such as #12 in a text column."""
    comment = np.zeros(len(grid.lines), bool)
    rows = np.flatnonzero(grid.kinds[:, 0] == WORD)
    first = grid.text(rows, 0)
    comment[rows] = first.str.contains(r"^(#|//)")
    has_number = np.asarray((grid.kinds >= PLAIN).any(axis=1))
    if not (grid.kinds[has_number & ~comment, 0] >= DATE).any():
        label = first.str.contains(r"^#\S").to_numpy() & has_number[rows]
        comment[rows[label]] = False
    return comment


def _numeric_columns(grid: Grid, rows: Rows) -> Mask:
    """Columns that hold more numbers than text, in the rows that hold any number."""
    kinds = grid.kinds if len(rows) == len(grid.kinds) else np.take(grid.kinds.T, rows, axis=1).T
    numbers = (kinds >= PLAIN).sum(axis=0)
    # Numbers that stray into a column from a title do not make it one of the table's.
    numeric: Mask = (2 * numbers > (kinds > MISSING).sum(axis=0)) & (4 * numbers > numbers.max())
    if not numeric.any():
        raise _no_table(grid)
    return numeric


def _notes(grid: Grid, is_data: Mask, has_number: Mask, numeric: Mask, header: int | None) -> Rows:
    """Units, headings, repeated headers and footers. A row that may be a typo stays data."""
    rows = np.flatnonzero(is_data & ~has_number)
    first, last = np.flatnonzero(has_number)[[0, -1]]
    kinds = grid.kinds[rows]
    words = (kinds[:, numeric] == WORD).any(axis=1)
    typos = (kinds[:, numeric] == SCRAWL).any(axis=1)
    alone = (kinds != BLANK).sum(axis=1) == 1
    opening = grid.text(rows, 0)
    prose = alone & opening.str.contains(_PROSE).to_numpy()
    apart = rows > last + np.append(is_data[last:], False).argmin()
    rule = opening.str.contains(r"^[-=_+`]{3}").to_numpy()
    note = rule | (words & ~typos & (alone | (rows > last))) | ((rows > last) & (apart | prose))
    for at in np.flatnonzero(rows < first)[:2]:
        note[at] |= words[at] or {*grid.row(rows[at])} <= {"", "-"}
    if header is not None:
        names = grid.row(header)
        note[words] |= np.array([grid.row(row) == names for row in rows[words]], bool)
    return rows[np.flatnonzero(note)]


def _names(grid: Grid, header: int | None, rows: Rows) -> list[str]:
    """One name a column, once it is sure that each row's cells line up with them."""
    counts = grid.counts[rows]
    width = int(np.bincount(counts).argmax())
    names = [""] * width if header is None else labels(grid, header, width)
    if len(names) == width - 1 and _has_row_names(grid, rows, width):
        names = ["", *names]
    uneven = (grid.kinds[:, len(names) :] != BLANK).any(axis=1)[rows]
    remedy = "Put quotes around any value that holds the separator, and name every column."
    if grid.separator == " ":
        # With no mark for an empty cell, a short row does not say which value it lacks.
        uneven |= (counts < len(names)) & (counts > 1)
        remedy = "Write NA for each missing value and quote text that has spaces, or save as CSV."
    if uneven.any():
        row = rows[uneven.argmax()]
        raise LabError(
            f"{grid.where(row)} has {grid.counts[row]} values where the table has "
            f"{len(names)} columns. {remedy}"
        )
    return [" ".join(printable(name, 1000).split()) for name in names][: grid.kinds.shape[1]]


def _has_row_names(grid: Grid, rows: Rows, width: int) -> bool:
    """R and pandas print a first column of row names that the header does not mention."""
    if (grid.kinds[rows, width - 1] == BLANK).all():
        return False
    first = grid.numbers(rows, 0)
    if np.isnan(first).all():
        return grid.text(rows, 0).n_unique() == len(rows)
    # In a comma file, whole numbers before an extra cell may be the halves of decimals.
    counting = (np.diff(first) == 1).all() and first[0] in (0, 1) and grid.separator != ","
    return bool(counting)
