"""What a data file gave, and what of it was not used."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Measurements:
    target: str  # Names are as in the header, trimmed; "column 2" where there is none.
    features: tuple[str, ...]
    X: NDArray[np.float64]  # (rows used, features), all finite
    y: NDArray[np.float64]
    rows_dropped: int  # data rows that lack a value in a used column
    missing: dict[str, int]  # used column -> rows that lack it, where any do
    left_out: dict[str, str]  # column -> text, index, date, empty, constant or "not chosen"
    skipped_lines: tuple[int, ...]  # neither header nor data: titles, comments, units, totals
    sheet: str | None = None  # the sheet that was read, if the workbook has several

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
