"""What one cell holds: nothing, a missing value, a word, a date or a number."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

# A SCRAWL starts like a number and is not one. A STYLED number has a decimal comma, grouped
# digits, a currency or the like. Kinds from PLAIN up are numbers.
BLANK, MISSING, WORD, SCRAWL, DATE, PLAIN, STYLED = range(7)

SYMBOL = "[$€£¥%]"
_MISSING = (
    r"(?i)^(\?+|[-–—]+|\.+|/|n\.?/?a\.?|<na>|-?nan|null|none|missing|缺失"
    r"|#(n/a|div/0!|value!|ref!|num!|null!|name\?))$"
)
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = (
    r"(?i)^(\d{4}[-/.]\d\d?[-/.]\d\d?([T ].*)?|\d\d?[-/.]\d\d?[-/.](\d\d|\d{4})( .*)?"
    r"|\d{4}[-/]\d\d|\d{4}年\d\d?月.*|\d+:\d\d(:\d\d([.,]\d+)?)?( ?[ap]m)?"
    rf"|\d\d?[- ]{_MONTH}([- ]\d+.*)?|{_MONTH}[- ]\d+(, \d{{4}}.*)?)$"
)


def parse(cells: pl.Series) -> tuple[NDArray[np.float64], NDArray[np.int8]]:
    """Each trimmed cell's value (NaN if it has none) and kind.

    A lone point or comma is a decimal mark here; `marks.py` decides where it groups thousands.
    """
    values = cells.cast(pl.Float64, strict=False).to_numpy(writable=True)
    kinds = np.full(len(cells), PLAIN, np.int8)
    others = np.flatnonzero(~np.isfinite(values))
    if len(others):
        values[others], kinds[others] = _parse_others(cells.gather(others))
    return values, kinds


def _parse_others(cells: pl.Series) -> tuple[NDArray[np.float64], NDArray[np.int8]]:
    cell = pl.col("cell")
    kind = (
        pl.when(cell == "")
        .then(BLANK)
        .when(cell.str.contains(_MISSING))
        .then(MISSING)
        .when(cell.str.contains(_DATE))
        .then(DATE)
        .when(cell.str.contains(rf"^(?:[-+−(<>~., ￥－．]|{SYMBOL})*\d"))
        .then(SCRAWL)
        .otherwise(WORD)
    )
    kinds = cells.to_frame("cell").select(kind.cast(pl.Int8)).to_series().to_numpy(writable=True)
    values = np.full(len(cells), np.nan)
    maybe = np.flatnonzero(kinds == SCRAWL)
    if len(maybe):
        values[maybe] = _ungrouped(bare(cells.gather(maybe))).cast(pl.Float64, strict=False)
    values[np.isinf(values)] = np.nan
    kinds[~np.isnan(values)] = STYLED
    return values, kinds


def bare(cells: pl.Series) -> pl.Series:
    """Numbers in ASCII, with the minus sign in front and without a currency or percent sign."""
    return (
        # Only full-width forms are folded: the same folding would turn 10² into 102.
        cells.str.replace_many(_WIDE, _NARROW)
        .str.replace(rf"^([-+(]?){SYMBOL} ?| ?{SYMBOL}$", "${1}")
        .str.replace(r"^\((.+)\)$|^(.+)-$", "-${1}${2}")
    )


_WIDE = [*"０１２３４５６７８９．，＋－−％￥’\u00a0\u202f\u2009"]
_NARROW = [*"0123456789.,+--%¥'   "]


def _ungrouped(numbers: pl.Series) -> pl.Series:
    """Drop the marks that can only group thousands, and make the decimal mark a point."""
    cell = pl.col("cell")
    start = r"^[-+]?[1-9]\d{0,2}"
    plain = (
        pl.when(cell.str.contains(start + r"(,\d{3})+(,\d{3}|\.\d*)$"))
        .then(cell.str.replace_all(",", "", literal=True))
        .when(cell.str.contains(start + r"((\.\d{3})+(\.\d{3}|,\d*)|([ ']\d{3})+(,\d*)?)$"))
        .then(cell.str.replace_all("[. ']", ""))
        .when(cell.str.contains(start + r"([ ']\d{3})+\.\d*$"))
        .then(cell.str.replace_all("[ ']", ""))
        .otherwise(cell)
    )
    return numbers.to_frame("cell").select(plain.str.replace(",", ".", literal=True)).to_series()
