"""A file with a row for each variable, and a column for each measurement."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from labreport.data.reading.cells import BLANK, PLAIN, WORD
from labreport.data.reading.grid import END, JOINT, Grid, split
from labreport.data.reading.header import key, names_in
from labreport.data.reading.limits import LIMITS
from labreport.data.reading.totals import SUMMARY
from labreport.errors import LabError

PLACE = re.compile(r"(row|column)?(\d{1,9})")
FEW_ROWS = 3  # Nobody fits this few measurements of twice as many variables.


def upright(grid: Grid, wanted: Sequence[str]) -> tuple[Grid, tuple[int, ...]]:
    """The grid with a row for each measurement and, if it was turned, the lines left behind."""
    if not 1 < len(grid.lines) <= LIMITS["columns"]:
        return grid, ()
    filled = (grid.kinds != BLANK).sum(axis=1)
    remark = grid.texts.to_series().str.contains(r"^\s*(#\s|//)").fill_null(False).to_numpy()
    rows = np.flatnonzero((2 * filled > filled[~remark].max(initial=0)) & ~remark)
    if len(rows) < 2 or len(set(grid.counts[rows])) > 1:
        return grid, ()
    columns = np.flatnonzero((grid.kinds[rows] != BLANK).any(axis=0))
    kinds = grid.kinds[rows][:, columns]
    named = bool((kinds[:, 0] == WORD).any() and (kinds[:, 0] < PLAIN).all())
    width = len(columns) - named
    of_numbers = 2 * (kinds[:, named:] >= PLAIN).sum(axis=1) >= width
    if named and not PLACE.fullmatch(key(wanted[0])):
        # A misspelt name turns a wide file too, so that the message lists the names it has.
        starts = grid.text(rows[of_numbers], int(columns[0])).to_list()
        likely = names_in(starts, wanted[:1]) > 0 or len(starts) == len(rows) < width
        is_sideways = likely and not any(
            names_in(grid.row(row)[columns[0] + 1 :], wanted[:1]) for row in rows
        )
    else:
        is_sideways = bool(of_numbers.all()) and _is_wide(grid, len(rows), width, wanted)
    if not is_sideways:
        return grid, ()
    if named:
        labels = grid.text(rows, int(columns[0]))
        asked = np.array([names_in([label], wanted) > 0 for label in labels])
        rows = rows[asked | ~labels.str.contains(SUMMARY).to_numpy()]
    table = [[cell or "" for cell in row] for row in grid.texts[rows, columns].rows()]
    if not named:
        table = [[f"row {k}", *row] for k, row in enumerate(table, 1)]
        columns = np.append(-1, columns)
    text = "".join(JOINT.join(cells) + END for cells in zip(*table, strict=True))
    turned = split(grid.file, text, grid.separator.strip(), JOINT, END, columns + 1)
    left = np.setdiff1d(np.flatnonzero(filled), rows)
    return replace(turned, place="column"), tuple(grid.lines[left].tolist())


def _is_wide(grid: Grid, rows: int, columns: int, wanted: Sequence[str]) -> bool:
    """Whether the shape shows that the wanted positions are those of rows."""
    places = [PLACE.fullmatch(key(name)) for name in wanted]
    if columns <= rows or not all(p and p[1] != "column" and int(p[2]) <= rows for p in places):
        return False
    if (rows <= FEW_ROWS and columns >= 2 * rows) or any(p and p[1] for p in places):
        return True
    if rows <= 2 * FEW_ROWS or columns >= 5 * rows:
        raise LabError(
            f"{grid.file} has {rows} rows of {columns} numbers, so each row may be a variable or a "
            f"measurement. Give the target as 'row {wanted[0]}' or as 'column {wanted[0]}'."
        )
    return False
