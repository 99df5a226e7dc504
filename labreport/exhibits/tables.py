"""A table's description, and its Markdown and CSV forms."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass

from labreport.exhibits.numbers import MISSING
from labreport.exhibits.text import spreadsheet_csv

TEX_NAMES = {r"\lambda": "λ", r"\infty": "∞", r"\kappa": "κ", r"\ln": "ln ", r"\mathrm": ""}


@dataclass(frozen=True)
class Table:
    """Cells are Markdown. The first column names the rows, and the others hold numbers."""

    name: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    verified: bool = False  # `verify` looks for its numbers in the PDF

    def printed(self) -> list[list[str]]:
        """The cells of each row, as Markdown."""
        return [list(row) for row in self.rows]

    def markdown(self) -> str:
        rule = [":--", *["--:"] * (len(self.header) - 1)]
        return "\n".join(f"| {' | '.join(row)} |" for row in [self.header, rule, *self.rows])

    def csv(self) -> str:
        return spreadsheet_csv(map(_plain, row) for row in [self.header, *self.rows])


def from_columns(
    name: str, columns: Sequence[tuple[str, Sequence[str]]], verified: bool = False
) -> Table:
    """A table from (heading, cells) pairs. Short columns end in empty cells."""
    height = max(len(cells) for _, cells in columns)
    rows = [[cells[k] if k < len(cells) else "" for _, cells in columns] for k in range(height)]
    return Table(name, [heading for heading, _ in columns], rows, verified)


def _plain(cell: str) -> str:
    text = re.sub(r"\s×\s10\^(.+)\^", r"e\1", "" if cell == MISSING else cell).replace("−", "-")
    for tex, plain in TEX_NAMES.items():
        text = text.replace(tex, plain)
    text = re.sub(r"[${}\\]", "", text)
    return html.unescape(" ".join(text.split()))
