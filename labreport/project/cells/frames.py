"""Turns the HTML that a data frame gives a notebook into tables like the report's own."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from unicodedata import east_asian_width

from labreport.exhibits.text import markdown_text

PAGE_WIDTH, GAP, WIDEST_COLUMN = 90, 3, 40  # in digits; wider text wraps
NUMBER = re.compile(
    r"[-+−]?[\d.,]+(e[-+]?\d+)?%?|-?inf|nan|null|none|<na>|…|\.\.\.|", re.IGNORECASE
)


@dataclass
class Grid:
    rows: list[list[str]] = field(default_factory=list)
    head: int = 0  # how many of the rows are headings
    index: int = 0  # how many of the columns name the rows

    def markdown(self, paged: bool) -> list[str]:
        """On a page, columns that do not fit go on in another table, as pandas prints them."""
        count = max(map(len, self.rows))
        columns = list(zip(*(row + [""] * (count - len(row)) for row in self.rows), strict=True))
        columns = [(" ".join(filter(None, c[: self.head])), *c[self.head :]) for c in columns]
        parts = [columns[: self.index]]
        for column in columns[self.index :]:
            is_full = sum(map(_width, [*parts[-1], column])) > PAGE_WIDTH
            if paged and is_full and len(parts[-1]) > self.index:
                parts.append(columns[: self.index])
            parts[-1].append(column)
        return [_pipe_table(part) for part in parts]


def grids(html: str) -> list[Grid]:
    reader = _Reader(is_polars="<small>shape: (" in html)
    reader.feed(html)
    return [grid for grid in reader.grids if any(map(any, grid.rows))]


def full_size(html: str) -> str:
    """How large a frame is that pandas or Polars has cut short."""
    polars = re.search(r"(?s)<small>shape: \(([\d_]+), ([\d_]+)\).*&hellip;", html)
    found = polars or re.search(r"<p>(\d+) rows × (\d+) columns</p>", html)
    return f"{int(found[1])} rows × {int(found[2])} columns" if found else ""


class _Reader(HTMLParser):
    def __init__(self, is_polars: bool) -> None:
        super().__init__()
        self.grids: list[Grid] = []
        self._is_polars, self._in_head = is_polars, False
        self._spanned: dict[int, int] = {}  # by column, the last row that a cell above covers
        self._cell: tuple[str, dict[str, str | None], list[str]] | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "table":
            self.grids.append(Grid())
            self._spanned = {}
        elif tag in ("thead", "tbody"):
            self._in_head = tag == "thead"
        elif tag == "tr" and self.grids:
            self.grids[-1].rows.append([])
        elif tag in ("th", "td") and self.grids and self.grids[-1].rows:
            self._cell = tag, dict(attrs), []
        elif tag == "br":
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if self._cell:
            self._cell[2].append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("th", "td") and self._cell:
            self._add(self.grids[-1], *self._cell)
            self._cell = None

    def _add(
        self, grid: Grid, tag: str, attributes: dict[str, str | None], parts: list[str]
    ) -> None:
        text, row, number = " ".join("".join(parts).split()), grid.rows[-1], len(grid.rows)
        if self._is_polars:  # its types and quotation marks are for programmers
            text = "" if self._in_head and tag == "td" else re.sub(r'^"(.*?)"?$', r"\1", text)
        while self._spanned.get(len(row), 0) >= number:
            row.append("")
        for repeat in range(int(attributes.get("colspan") or 1)):
            self._spanned[len(row)] = number + int(attributes.get("rowspan") or 1) - 1
            row.append(text if self._in_head or not repeat else "")
        if self._in_head:
            grid.head = number
        elif tag == "th" and number == grid.head + 1 and grid.head:
            grid.index = len(row)


def _width(column: tuple[str, ...]) -> int:
    widths = (sum(1 + (east_asian_width(char) in "WF") for char in text) for text in column)
    return min(max(widths), WIDEST_COLUMN) + GAP


def _pipe_table(columns: list[tuple[str, ...]]) -> str:
    rule = ["--:" if all(map(NUMBER.fullmatch, column[1:])) else ":--" for column in columns]
    head, *body = ([markdown_text(text) for text in row] for row in zip(*columns, strict=True))
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, rule, *body])
