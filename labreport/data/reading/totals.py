"""Rows that summarise the others, and so must not be fitted."""

import numpy as np
from numpy.typing import NDArray

from labreport.data.reading.cells import BLANK, WORD
from labreport.data.reading.grid import Grid, Rows

_TOTAL = r"(grand |sub-? ?)?totals?( \(.*\))?|gesamt|summe|[合总小共] *计|总和"
_AVERAGE = r"(total|sum) .*|sum|mean|average|avg|median|mittelwert|平均[值数]?|均值"
SUMMARY = rf"(?i)^({_TOTAL}|sum|mean|average|平均[值数]?)[.:：]?$"
# These are also first names and states, so they count only beside a surer label.
_SPREAD = r"min(imum)?|max(imum)?|count|n|sd|std|st(d|andard)?\.? ?dev\w*|最[大小]值|标准差"


def summary_rows(grid: Grid, rows: Rows, numeric: NDArray[np.bool_]) -> Rows:
    """Totals wherever they stand, and other statistics at the foot of the table."""
    total, average, spread = labelled = np.zeros((3, len(rows)), bool)
    for column in np.flatnonzero((grid.kinds == WORD).any(axis=0)):
        at = np.flatnonzero(grid.kinds[:, column][rows] == WORD)
        words = grid.text(rows[at], int(column))
        for kind, pattern in zip(labelled, (_TOTAL, _AVERAGE, _SPREAD), strict=True):
            found = at[words.str.contains(rf"(?i)^({pattern})[.:：]?$").to_numpy()]
            # A label that recurs is a category of the data, though each group may have a total.
            if len(found) <= (len(rows) // 2 if pattern == _TOTAL else 4):
                kind[found] = True
    foot = np.logical_and.accumulate((total | average | spread)[::-1])[::-1]
    summary = total | (foot & (total | average)[foot].any())
    if len(rows) > 2 and not summary.any() and _last_is_sum(grid, rows, numeric):
        return rows[-1:]
    return rows[summary]


def _last_is_sum(grid: Grid, rows: Rows, numeric: NDArray[np.bool_]) -> bool:
    """Whether the last row adds up two of the columns above it, whatever its label."""
    # A few small numbers may add up by chance, which is no excuse for a row that lacks its label.
    unlabelled = (grid.kinds[rows[-2:], 0] == (WORD, BLANK)).all()
    fewest = 2 if unlabelled else 5
    sums = 0
    for column in np.flatnonzero(numeric):
        values = grid.numbers(rows, int(column))
        above, last = values[:-1], values[-1]
        with np.errstate(over="ignore", invalid="ignore"):
            # Centred columns sum to zero, and so add up to minus their last value, not to it.
            adds_up = abs(np.nansum(above) - last) < 1e-9 * abs(last)
        sums += bool(adds_up and (abs(above) > 0).sum() >= fewest)
    return sums > 1
