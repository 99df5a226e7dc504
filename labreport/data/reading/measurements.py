"""What a data file gave, and what of it was not used."""

from dataclasses import dataclass, field
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray


class Part(TypedDict):
    """Where a given set came from."""

    rows: int
    file: str
    target_file: str | None
    marks: list[str]  # of its rows, in the column that marks the split
    variables: list[str]  # of a MATLAB file
    sheet: str | None
    skipped_lines: list[int]  # of a file other than the data file


@dataclass(frozen=True)
class Measurements:
    target: str  # Names are as in the header, trimmed; "column 2" where there is none.
    features: tuple[str, ...]
    X: NDArray[np.float64]  # (rows used, features), all finite
    y: NDArray[np.float64]
    rows_dropped: int  # data rows that lack a value in a used column
    missing: dict[str, int]  # used column -> rows that lack it, where any do
    left_out: dict[str, str]  # column -> why: text, index, "not chosen" and so on
    skipped_lines: tuple[int, ...]  # neither header nor data: titles, comments, units, totals
    sheet: str | None = None  # the sheet that was read, if the workbook has several
    baselines: dict[str, str] = field(default_factory=dict)  # category -> level with no indicator
    first_dates: dict[str, str] = field(default_factory=dict)  # column of dates -> its day 0
    target_file: str | None = None
    split: str | None = None  # the column that marks the sets
    sets: dict[str, Part] = field(default_factory=dict)  # in the order of the rows, if given

    @property
    def indicators(self) -> tuple[int, ...]:
        """The places of the features that stand for a level."""
        starts = tuple(f"{column}=" for column in self.baselines)
        return tuple(k for k, name in enumerate(self.features) if name.startswith(starts))

    def why_few_rows(self) -> str:
        """A sentence on the column that dropped the most rows, or "" if none was dropped."""
        if not self.missing:
            return ""
        worst = max(self.missing, key=self.missing.__getitem__)
        remedy = "Fill it in" if worst == self.target else "Fill it in, or name the other features"
        return (
            f"Column '{worst}' lacks a value in {self.missing[worst]:,} of "
            f"{self.rows_dropped + len(self.y):,} rows, which were dropped. {remedy}."
        )
