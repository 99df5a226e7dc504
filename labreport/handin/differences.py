"""Finds where a hand-in departs from what its settings give."""

import math
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import pypdfium2

from labreport.errors import LabError
from labreport.exhibits.numbers import rounded_exponent
from labreport.exhibits.tables import Table
from labreport.studies.common.results import FINER_DECIMALS, STORED_DIGITS

MOST_PAGES = 300
EXACT_TOLERANCE = 1e-10  # what float64 may lose where the data are too large for decimals


def in_results(stored: Any, computed: Any, decimals: int, older: bool, path: str) -> Iterator[str]:
    """Where the two differ. What an `older` release stored may lack the keys added since."""
    if isinstance(stored, dict) and isinstance(computed, dict):
        for key in stored if older else computed | stored:
            pair = stored.get(key, "absent"), computed.get(key, "absent")
            yield from in_results(*pair, decimals, older, f"{path}.{key}")
    elif stored == computed:
        return
    elif isinstance(stored, list) and isinstance(computed, list) and len(stored) == len(computed):
        for k, pair in enumerate(zip(stored, computed, strict=True)):
            yield from in_results(*pair, decimals, older, f"{path}[{k}]")
    elif not _same_number(stored, computed, decimals):
        yield f"{path} is {stored!r:.40}, recomputed {computed!r:.40}"


def _same_number(stored: Any, computed: Any, decimals: int) -> bool:
    if not (isinstance(stored, float) and isinstance(computed, float)):
        return False
    if float(f"{computed:.{STORED_DIGITS}g}") != computed:
        return math.isclose(stored, computed, rel_tol=EXACT_TOLERANCE)
    # A rounded number may fall the other way on another processor.
    exponent = rounded_exponent(computed, STORED_DIGITS)
    last_digit = 10.0 ** (exponent + 1 - STORED_DIGITS) if computed else 0
    return abs(stored - computed) <= 1.5 * max(last_digit, 10.0 ** -(decimals + FINER_DECIMALS))


@lru_cache(1)  # several checks read the same PDF in turn
def pdf_text(pdf: bytes) -> tuple[str, str]:
    """The text of the pages, without hyphenation, and that of the metadata."""
    with pypdfium2.PdfDocument(pdf) as document:
        if len(document) > MOST_PAGES:
            raise LabError(f"the PDF is past the limit of {MOST_PAGES} pages")
        pages = "\n".join(page.get_textpage().get_text_bounded() for page in document)
        metadata = "\n".join(document.get_metadata_dict().values())
    return re.sub("[\x02\ufffe]", "", unicodedata.normalize("NFKC", pages)), metadata


def in_pdf(pdf: bytes, tables: list[Table]) -> Iterator[str]:
    """The rows of each table whose numbers do not stand, in order, in the PDF's text."""
    text, _ = pdf_text(pdf)
    for table in tables:
        position = 0
        for _, *cells in table.printed():
            found = re.compile(_pattern(cells)).search(text, position)
            if not found:
                row = " ".join(filter(None, cells))
                yield f"the PDF's table '{table.name}' lacks the row {row}"
                break
            position = found.end()


def _pattern(cells: list[str]) -> str:
    """A row's cells, side by side and whole. An exponent may come out on a line of its own."""
    shown = (unicodedata.normalize("NFKC", cell).rstrip("^") for cell in cells if cell)
    parts = (r"\s*".join(map(re.escape, re.split(r"[ ^]", cell))) for cell in shown)
    return r"(?<![\d.−])" + r"\s+".join(parts) + r"(?![\d.])"
