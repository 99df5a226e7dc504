"""Which row names the columns."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from labreport.data.reading.cells import BLANK, DATE, MISSING, PLAIN, SCRAWL, UNIT, WORD
from labreport.data.reading.grid import Grid, Rows
from labreport.errors import LabError

HEAD = 200  # The header is among this many rows above the data.
_UNIT = re.compile(
    rf"|[-–—=_%/]+|[(\[（].*[)\]）]|[$€£¥]|{UNIT}|C|sec|deg ?[CF]?|years?|days?|USD|EUR|个|年"
)


def key(name: str) -> str:
    """A name without what people vary: case, width, spaces, underscores, a # or a colon."""
    return re.sub(r"^#|[\s_]|:$", "", unicodedata.normalize("NFKC", name).casefold().strip())


def names_in(row: Sequence[str], wanted: Sequence[str]) -> int:
    """How many wanted names the row has. Digits that may be a position do not count."""
    names = {key(name) for name in wanted} - {"", *map(str, range(len(row) + 1))}
    return len(names & {*map(key, row)})


def labels(grid: Grid, row: int, width: int) -> list[str]:
    """A row's cells as column names. NumPy and gnuplot write the header as a comment."""
    names = grid.row(row)
    if grid.separator == " " and names[0] in ("#", "//", "%") and len(names) > width:
        return names[1:]
    return [re.sub(r"^(# (?!of )|//)\s*", "", names[0]), *names[1:]]


def find_header(
    grid: Grid,
    rows: Rows,
    numeric: NDArray[np.bool_],
    comment: NDArray[np.bool_],
    wanted: Sequence[str],
) -> int | None:
    """The header, given the `rows` that are not comments and have numbers in `numeric` columns."""
    start = _start(grid, rows, numeric)
    width = int(grid.counts[start])
    filled = int((grid.kinds[rows[:HEAD]] != BLANK).any(axis=0).sum())
    best, best_merit = None, (0, False, False, 0)
    for row in range(max(0, start - HEAD), start + 1):
        names, kinds = labels(grid, row, width), grid.kinds[row, numeric]
        named, asked = sum(map(bool, names)), names_in(names, wanted)
        # A short title fills too few cells; a sentence cut at its spaces, too many.
        if grid.separator == " ":
            fits = len(names) in (width, width - 1) and named > 1 and names[0] != "%"
        else:
            fits = asked > 0 or 2 * named > min(filled, int(numeric.sum()) + 1)
        if comment[row]:
            fits = len(names) == width == named and not (kinds >= DATE).any()
        elif (kinds >= PLAIN).any():
            fits = fits and _numbered_header(grid, row, rows, numeric, asked > 0)
        else:
            fits = fits and bool(np.isin(kinds, (WORD, SCRAWL, DATE)).any())
        units = all(_UNIT.fullmatch(name) for name in names)
        merit = (asked, not comment[row], not units, min(named, filled - 1))
        if fits and merit >= best_merit and (best is None or grid.row(row) != grid.row(best)):
            best, best_merit = row, merit
    return best


def _start(grid: Grid, rows: Rows, numeric: NDArray[np.bool_]) -> int:
    """A row that is surely data: the first of a run, since lines above may hold numbers too."""
    rows = rows[: 5 * HEAD]
    kinds = grid.kinds[rows][:, numeric]
    words, numbers = (kinds == WORD).sum(axis=1), (kinds >= PLAIN).sum(axis=1)
    sure = rows[(words == 0) & (2 * (numbers + (kinds == MISSING).sum(axis=1)) > numeric.sum())]
    runs = np.flatnonzero(sure[2:] - sure[:-2] == 2)
    if len(runs):
        return int(sure[runs[0]])
    return int(sure[0] if len(sure) else rows[0])


def _numbered_header(
    grid: Grid, row: int, rows: Rows, numeric: NDArray[np.bool_], asked: bool
) -> bool:
    """Whether a row with numbers is a header: `dose,10,20`, `city,2019,2020` or pandas' `0,1,2`."""
    kinds = grid.kinds[row]
    columns = np.flatnonzero(kinds >= PLAIN)
    names = [grid.row(row)[column] for column in columns]
    if words := int((kinds[numeric] == WORD).sum()):
        # Otherwise, and under a row of words, a word beside numbers is a typo in the data.
        levels = kinds[0] == WORD and len(names) > 1 and not re.search(r"\d", grid.row(row)[0])
        under_words = (grid.kinds[:row][:, numeric] == WORD).all(axis=1).any()
        return (asked or levels or words > len(names)) and not under_words
    if row != rows[0] or len(rows) < 3 or len(names) < 2 or not all(map(str.isdecimal, names)):
        return False
    below = np.column_stack([grid.numbers(rows[1:HEAD], int(column)) for column in columns])
    numbers = list(map(int, names))
    if numbers == list(range(len(names))):
        fractions = bool((below % 1 > 0).any(axis=0).all())
        indexed = kinds[0] == BLANK and bool(numeric[0])
        if fractions and len(names) == 2 and not indexed:
            if (grid.kinds[:row][:, numeric] != BLANK).all(axis=1).any():
                return False  # There is a header above.
            raise LabError(
                f"{grid.where(row)}: 0 and 1 may be column names or data. "
                "Replace them with names, or add a line of names above."
            )
        return bool(indexed or fractions)
    steps = set(np.diff(numbers))
    years = len(steps) == 1 and steps <= {1, 5, 10} and 1900 <= numbers[0] <= 2100
    return years and 2 * (abs(below - 2000) <= 100).sum() < below.size
