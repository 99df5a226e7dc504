"""What one cell holds: nothing, a missing value, a word, a date or a number."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

# A SCRAWL starts like a number and is not one. A STYLED number has a decimal comma, grouped
# digits, a currency or the like. Kinds from PLAIN up are numbers.
BLANK, MISSING, WORD, SCRAWL, DATE, PLAIN, STYLED = range(7)

UNIT = (
    r"(?:[kcmµμn]?(?:m|g|s|l|L|V|A|W|J|N|Pa|Hz|mol|Ω)[23²³]?(?:/[a-zA-Z]+[23²³]?)?"
    r"|°[CF]?|℃|K|h|min|万?元|(?:平方)?米|秒|分钟)"
)
# One letter with no space before it more often ends a code, such as class 2A, than a number.
SYMBOL = rf"[$€£¥￥%％]|(?: {UNIT}|°[CF]?|℃|[kcm][mg]|m[slLVA]|Hz|万?元)$"
_WIDE = [*"０１２３４５６７８９．＋－−’\u00a0\u202f\u2009"]
_NARROW = [*"0123456789.+--'   "]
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


def trimmed(cells: pl.Series) -> pl.Series:
    return cells.fill_null("").str.strip_chars()


def parse(cells: pl.Series) -> tuple[NDArray[np.float64], NDArray[np.int8]]:
    """Each cell's value (NaN if it has none) and kind, trying the commonest forms first.

    A lone point or comma is a decimal mark here; `marks.py` decides where it groups thousands.
    """
    values, kinds = _floats(cells), np.full(len(cells), PLAIN, np.int8)
    rest = ~np.isfinite(values)
    at, cells = np.flatnonzero(rest), trimmed(cells.filter(pl.Series(rest)))
    values[at] = simple = _floats(cells.str.replace(",", ".", literal=True))
    kinds[at[cells.str.contains(",", literal=True).to_numpy()]] = STYLED
    rest = ~np.isfinite(simple)
    values[at[rest]], kinds[at[rest]] = _parse_others(cells.filter(pl.Series(rest)))
    return values, kinds


def _floats(cells: pl.Series) -> NDArray[np.float64]:
    # Only the streaming engine spreads one column over the cores.
    query = cells.to_frame().lazy().cast(pl.Float64, strict=False).fill_null(np.nan)
    return query.collect(engine="streaming").to_series().to_numpy(writable=True)


def _parse_others(cells: pl.Series) -> tuple[NDArray[np.float64], NDArray[np.int8]]:
    cell = pl.col("cell")
    kind = (
        pl.when(cell == "")
        .then(BLANK)
        .when(cell.str.contains(_MISSING))
        .then(MISSING)
        .when(cell.str.contains(_DATE))
        .then(DATE)
        .when(cell.str.contains(r"^[-+−(<>~., ＋－．$€£¥￥]*\d"))
        .then(SCRAWL)
        .otherwise(WORD)
    )
    kinds = cells.to_frame("cell").select(kind.cast(pl.Int8)).to_series().to_numpy(writable=True)
    values = np.full(len(cells), np.nan)
    maybe = np.flatnonzero(kinds == SCRAWL)
    if len(maybe):
        values[maybe] = _floats(_ungrouped(_bare(cells.gather(maybe))))
    values[np.isinf(values)] = np.nan
    kinds[~np.isnan(values)] = STYLED
    return values, kinds


def _bare(cells: pl.Series) -> pl.Series:
    """Numbers in ASCII, with the minus sign in front and without a currency or unit."""
    return (
        # Only full-width forms are folded: the same folding would turn 10² into 102.
        cells.str.replace_many(_WIDE, _NARROW)
        .str.replace(rf"^([-+(]?)[$€£¥￥] ?| ?(?:{SYMBOL})$", "${1}")
        .str.replace(r"^\((.+)\)$|^(.+)-$", "-${1}${2}")
    )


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
