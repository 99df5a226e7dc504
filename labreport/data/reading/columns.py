"""What each column holds, and which one a user means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from labreport.data.reading import categories, dates
from labreport.data.reading.cells import DATE, MISSING, PLAIN
from labreport.data.reading.grid import Grid, Rows
from labreport.data.reading.header import key
from labreport.data.reading.layout import Layout
from labreport.errors import LabError, printable, suggestion

FEATURES = ("number", "category", "days")  # the kinds of column that are features by default
_IDENTIFIER = re.compile(
    r"(?i:(.*[\s_.-])?id|unnamed: ?0|row[\s_.]?names?|.*[编学編學][号號])|.*[a-z]I[dD]"
)
# The rest may also name a measurement, so they are an index only if they count the rows.
_NUMBER = r"[\s_.-]*(#|№|nos?|n[°ºr]|num(ber)?|index|idx|[号號])[.:：]?"
_COUNTER = re.compile(
    r"(?i)(sl|sr|s[./]?n|s(?=.{3})|ser(ial)?|seq(uence)?|row|rec(ord)?|obs|.*序|序列|行|流水|索引"
    rf"|[项項]次)?({_NUMBER}|\.?)"
)
# "House No." is an index beside other features, but "Fringe number" alone is the x of its file.
_NUMBERED = re.compile(
    r"(?i)line|item|entry|observation|case|sample|subject|participant|patient|student|[样樣]本|记录"
    rf"|(?!day|week|month|year|level|atomic|.*信号).+{_NUMBER}"
)
_DATE_NAME = re.compile(r"(?i)(.*[\s_])?date|.*日期")


@dataclass(frozen=True, eq=False)
class Column:
    position: int  # from 0
    label: str  # as in the header, or ""
    kind: str  # one of FEATURES, or index, split, date, "unclear date", text or empty
    numeric: bool  # mostly numbers, as an index and some dates are too
    faults: Rows  # rows that hold neither a number nor a missing value

    @property
    def name(self) -> str:
        return self.label or f"column {self.position + 1}"

    @property
    def is_dated(self) -> bool:
        return self.kind in ("days", "unclear date")


def describe(grid: Grid, layout: Layout) -> list[Column]:
    """Every column that has a name or a value."""
    columns = [_describe(grid, layout, position) for position in range(len(layout.names))]
    return [column for column in columns if column.label or column.kind != "empty"]


def _describe(grid: Grid, layout: Layout, position: int) -> Column:
    label, kinds = layout.names[position], grid.kinds[:, position][layout.rows]
    faults = layout.rows[(kinds > MISSING) & (kinds < PLAIN)]
    numbers = int((kinds >= PLAIN).sum())
    # Typos are few, or repeat like "<0.5". Codes such as 320, A4, 911 are many and differ.
    numeric = numbers > 0 and (
        not len(faults)
        or (numbers >= len(faults) and grid.text(faults, position).n_unique() <= 3 + numbers // 10)
    )
    if not numeric:
        is_dated = 2 * (kinds == DATE).sum() > len(faults)
        cells = grid.words(layout.rows, position)
        kind = _of_dates(cells) if is_dated else _of_words(label, cells) if len(faults) else "empty"
    elif categories.may_name_a_split(label) and categories.marks_a_split(
        label, grid.words(layout.rows, position)
    ):
        kind = "split"
    elif _DATE_NAME.fullmatch(label):
        kind = "date"
    else:
        kind = "index" if _is_index(grid, layout, position) else "number"
    return Column(position, label, kind, numeric, faults)


def _of_dates(cells: pl.Series) -> str:
    try:
        dates.seconds(cells)
    except dates.UnclearDate:
        return "unclear date"
    return "days"


def _of_words(label: str, cells: pl.Series) -> str:
    if categories.marks_a_split(label, cells):
        return "split"
    is_category = not _IDENTIFIER.fullmatch(label) and categories.is_category(label, cells)
    return "category" if is_category else "text"


def _is_index(grid: Grid, layout: Layout, position: int) -> bool:
    label = layout.names[position]
    unnamed, counter = not label and position == 0, label and _COUNTER.fullmatch(label)
    if not (unnamed or counter or _IDENTIFIER.fullmatch(label) or _NUMBERED.fullmatch(label)):
        return False
    values = grid.numbers(layout.rows, position)
    values = values[~np.isnan(values)]
    if (values % 1).any():
        return False
    if _IDENTIFIER.fullmatch(label) or (unnamed and layout.has_header):
        return True
    steps = np.diff(values)
    if unnamed:
        return bool(values[0] in (0, 1) and (steps == 1).all())
    # Some rows may have been deleted since they were counted, or all of them sorted.
    rising = (steps > 0).all() and values[-1] - values[0] < 2 * len(values)
    return bool(rising or (np.diff(np.sort(values)) == 1).all())


def default_features(others: Sequence[Column], has_header: bool) -> list[Column]:
    """Numbers, categories and dates, and a count of the rows if it has no rival."""
    chosen = [column for column in others if column.kind in FEATURES]
    if any(column.kind != "category" for column in chosen):
        return chosen
    counts = [c for c in others if c.kind == "index" and not _IDENTIFIER.fullmatch(c.label)]
    chosen += [c for c in counts if not (has_header and _COUNTER.fullmatch(c.label))]
    # Reading an unclear date fails with a message that says what to write.
    return (
        sorted(chosen, key=lambda column: column.position)
        or [column for column in counts if column.label]
        or [column for column in others if column.is_dated]
    )


def find(file: str, columns: Sequence[Column], wanted: str, by_position: bool = True) -> Column:
    """The column of that name, or else at that position."""
    wanted = wanted.strip()
    matches = [column for column in columns if column.name == wanted] or [
        column for column in columns if key(column.name) == key(wanted)
    ]
    check_distinct(file, matches, same=True)
    matches = matches or [c for c in columns if by_position and str(c.position + 1) == wanted]
    if matches:
        return matches[0]
    if wanted.lstrip("-").isdecimal() or not any(column.label for column in columns):
        hint = f"Give a name or a position from 1: {listing(columns)}."
    else:
        hint = suggestion(wanted, [column.name for column in columns])
    raise LabError(f"{file} has no column '{printable(wanted)}'. {hint}")


def check_distinct(file: str, columns: Sequence[Column], same: bool = False) -> None:
    """Refuse two columns that go by one name, as all of them do if `same`."""
    seen: dict[str, Column] = {}
    for column in columns:
        twin = seen.setdefault("" if same else column.name, column)
        if twin is not column:
            raise LabError(
                f"{file}: columns {twin.position + 1} and {column.position + 1} are both named "
                f"'{column.name}'. Rename one, or choose just one of them by its position."
            )


def listing(columns: Sequence[Column], most: int = 30) -> str:
    shown = [f"{c.position + 1} '{c.label}'" if c.label else str(c.position + 1) for c in columns]
    return ", ".join(shown[:most]) + (f" and {len(shown) - most} more" if shown[most:] else "")
