"""A table holds numbers and labels until a format prints them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from labreport.exhibits.numbers import GAP, Number
from labreport.exhibits.text import markdown_text, spreadsheet_csv

TEX_NAMES = {r"\lambda": "λ", r"\kappa": "κ", r"\eta": "η", r"\ln": "ln ", r"\mathrm": ""}


@dataclass(frozen=True)
class Name:
    """Text that is shown as typed, such as a column's name."""

    name: str

    def text(self) -> str:
        return self.name

    def markdown(self) -> str:
        return markdown_text(self.name)


# A string is a label in Markdown, and a pair is a number ± its standard error.
Cell = str | Name | Number | tuple[Number, Number]


@dataclass(frozen=True)
class Table:
    """The first column names the rows."""

    name: str
    header: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    verified: bool = False  # `verify` looks for its numbers in the PDF

    @property
    def has_gap(self) -> bool:
        return any(GAP in row for row in self.printed())

    def printed(self) -> list[list[str]]:
        """The cells of each row, as Markdown."""
        return [list(map(_markdown, row)) for row in self.rows]

    def markdown(self) -> str:
        rule = [":--", *["--:"] * (len(self.header) - 1)]
        rows = [list(map(_markdown, self.header)), rule, *self.printed()]
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def csv(self) -> str:
        return spreadsheet_csv(map(_text, row) for row in [self.header, *self.rows])


def from_columns(
    name: str, columns: Sequence[tuple[Cell, Sequence[Cell]]], verified: bool = False
) -> Table:
    """A table from (heading, cells) pairs."""
    headings, cells = zip(*columns, strict=True)
    return Table(name, headings, list(zip(*cells, strict=True)), verified)


def _markdown(cell: Cell) -> str:
    if isinstance(cell, tuple):
        return " ± ".join(map(_markdown, cell))
    return cell if isinstance(cell, str) else cell.markdown()


def _text(cell: Cell) -> str:
    if isinstance(cell, tuple):
        return " ± ".join(map(_text, cell))
    if not isinstance(cell, str):
        return cell.text()
    for tex, plain in TEX_NAMES.items():
        cell = cell.replace(tex, plain)
    return " ".join(re.sub(r"[${}\\`]", "", cell).split())
