"""Whether 1,234 and 1.234 are decimals or thousands. The column decides, then the file."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray

from labreport.data.reading.cells import PLAIN, STYLED, SYMBOL
from labreport.data.reading.grid import Grid, Rows
from labreport.errors import LabError

_EITHER = r"^[^\d.,]*[1-9]\d{0,2}[%s]\d{3}([^\d.,eE].*)?$"


class Numbers:
    """Reads the numeric columns of one table."""

    def __init__(self, grid: Grid, rows: Rows, columns: Sequence[int]) -> None:
        self.grid, self.rows = grid, rows
        styled = (grid.kinds[:, columns] == STYLED).any(axis=1)[rows].any()
        # Semicolons part the cells where the comma is the decimal mark, so doubt a point there.
        self.texts = {
            column: grid.text(self._filled(column), column)
            for column in (columns if styled or grid.separator == ";" else ())
        }
        self.shown = {column: _decimal_marks(texts) for column, texts in self.texts.items()}

    def read(self, column: int, name: str) -> NDArray[np.float64]:
        values = self.grid.numbers(self.rows, column)
        if column not in self.texts:
            return values
        self._check_symbols(column, name)
        texts, filled = self.texts[column], np.flatnonzero(~np.isnan(values))
        doubtful = {mark: filled[texts.str.contains(_EITHER % mark).to_numpy()] for mark in ",."}
        decimal = self.shown[column] or set().union(*self.shown.values())
        for mark, at in doubtful.items():
            if not len(at) or decimal == {mark}:
                continue
            # Beside 1.233 and 1.235, a 1,234 is more likely a slip than a thousand.
            other = "." if mark == "," else ","
            lookalikes = texts.str.contains(rf"^[-+]?\d+[{other}]\d{{3}}$").any()
            if decimal == {other} and not lookalikes:
                values[at] = np.rint(values[at] * 1000)
            elif mark == "," or decimal == {other} or self._points_may_group(texts, decimal):
                raise self._ambiguous(self.rows[at[0]], column, name, abs(values[at[0]]), mark)
        return values

    def _filled(self, column: int) -> Rows:
        return self.rows[self.grid.kinds[:, column][self.rows] >= PLAIN]

    def _points_may_group(self, texts: pl.Series, decimal: set[str]) -> bool:
        """A point is a decimal mark, unless 852 stands beside 2.104 in a European file."""
        return (self.grid.separator == ";" or "," in decimal) and bool(
            texts.str.contains(r"^[-+]?\d{1,3}$").any()
        )

    def _ambiguous(self, row: int, column: int, name: str, value: float, mark: str) -> LabError:
        return LabError(
            f"{self.grid.quote(row, column, name)} may be a decimal or a number of thousands. "
            f"Write {value * 1000:.0f}, or {f'{value:.4f}'.replace('.', mark)} with a fourth "
            "decimal, and likewise in the rest of the column."
        )

    def _check_symbols(self, column: int, name: str) -> None:
        """5% beside 0.05, or $5 beside €5, cannot be put on one scale."""
        if not self.texts[column].str.contains(SYMBOL).any():
            return
        symbols = self.texts[column].str.extract(SYMBOL, 0).fill_null("")
        if symbols.n_unique() > 1:
            row = self._filled(column)[(symbols != symbols[0]).arg_true()[0]]
            raise LabError(
                f"{self.grid.quote(row, column, name)} is not in the same unit as the rows above. "
                "Write the whole column in one unit."
            )


def _decimal_marks(numbers: pl.Series) -> set[str]:
    """The decimal marks that these numbers prove: 1,5 and 1.234.567 both prove the comma."""
    sure = numbers.filter(~numbers.str.contains(_EITHER % ",."))
    return {
        mark
        for mark, other in (",.", ".,")
        if sure.str.contains(rf"^[^{mark}]*[{mark}][^.,]*$|^[^{mark}]*([{other}]\d+){{2}}$").any()
    }
