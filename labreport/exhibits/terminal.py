"""Tables for a terminal."""

import unicodedata
from collections.abc import Sequence


def aligned(rows: Sequence[Sequence[str]], text_columns: int = 1) -> list[str]:
    """The first columns to the left, and the others, which hold numbers, to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        pads = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = (
            cell + pad if k < text_columns else pad + cell
            for k, (cell, pad) in enumerate(zip(row, pads, strict=True))
        )
        lines.append("   ".join(cells).rstrip())
    return lines


def _width(text: str) -> int:
    """Terminal cells: two for a Chinese character, and none for an accent."""
    return sum(
        1 + (unicodedata.east_asian_width(c) in "WF") for c in text if not unicodedata.combining(c)
    )
