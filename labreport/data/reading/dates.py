"""Dates as days."""

from datetime import datetime, timedelta

import numpy as np
import polars as pl
from numpy.typing import NDArray

SECONDS_A_DAY = 86_400
_TIMES = ["", " %H:%M", " %H:%M:%S%.f", " %H:%M:%S%.f%#z", " %I:%M %p", " %I:%M:%S %p"]
# The shape of a date, and each order that its parts may have.
_ORDERS = {
    r"\d{4}-": ["%Y-%m-%d"],
    r"\d\d?\.\d\d?\.\d{4}": ["%d.%m.%Y"],
    r"\d\d?\.\d\d?\.\d\d\b": ["%d.%m.%y"],
    r"\d\d?-\d\d?-\d{4}": ["%d-%m-%Y", "%m-%d-%Y"],
    r"\d\d?-\d\d?-\d\d\b": ["%d-%m-%y", "%m-%d-%y", "%y-%m-%d"],
    r"\d\d?-\pL+-\d{4}": ["%d-%B-%Y"],
    r"\d\d?-\pL+-\d\d\b": ["%d-%B-%y"],
    r"\d\d? \pL+ \d{4}": ["%d %B %Y"],
    r"\pL+ \d\d?, \d{4}": ["%B %d, %Y"],
}


class UnclearDate(Exception):
    """The place of a cell that cannot be read with certainty, and the rest of a message on it."""


def seconds(cells: pl.Series) -> NDArray[np.float64]:
    """Since 1970, and NaN for null. One order of day, month and year must fit a whole column."""
    cells = (
        cells.str.replace(r"^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?T?", "${1}-${2}-${3} ")
        .str.replace(r"^(\d{4})[-/年](\d\d?)月?$", "${1}-${2}-1")
        .str.replace_many(["/", "  "], ["-", " "])
        .str.strip_chars()
    )
    found, unread = np.full(len(cells), np.nan), cells.is_not_null().to_numpy()
    for shape, orders in _ORDERS.items():
        at = np.flatnonzero(cells.str.contains(f"^{shape}").fill_null(False).to_numpy())
        if not len(at):
            continue
        readings = [_parsed(cells.gather(at), order) for order in orders]
        found[at] = best = min(readings, key=lambda reading: np.isnan(reading).sum())
        for other in readings:
            if not np.isnan(other).any() and (other != best).any():
                place = int(at[(other != best).argmax()])
                raise UnclearDate(place, "may have its day or its month first")
    if (unread := unread & np.isnan(found)).any():
        raise UnclearDate(int(unread.argmax()), "is not a whole date")
    return found


def _parsed(cells: pl.Series, order: str) -> NDArray[np.float64]:
    found = np.full(len(cells), np.nan)
    for time in _TIMES:
        if len(at := np.flatnonzero(np.isnan(found))):
            moments = cells.gather(at).str.to_datetime(order + time, time_unit="us", strict=False)
            found[at] = moments.dt.epoch("us").cast(pl.Float64).to_numpy() / 1e6
    return found


def written(moment: float) -> str:
    return str(datetime(1970, 1, 1) + timedelta(seconds=moment)).removesuffix(" 00:00:00")
