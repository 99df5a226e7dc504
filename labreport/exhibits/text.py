"""Users' text, made safe for the place where it is shown."""

import csv
import io
import re
import string
import unicodedata
from collections.abc import Iterable

from labreport.exhibits.fonts import as_code, figure_characters


def markdown_text(text: str) -> str:
    """Text that Quarto shows as typed. Entities survive tables, captions and metadata alike."""
    words = " ".join(text.split())
    return re.sub(f"[{re.escape(string.punctuation)}]", lambda mark: f"&#{ord(mark[0])};", words)


def typst_text(text: str) -> str:
    """The inside of a Typst string literal."""
    return text.replace("\\", "\\\\").replace('"', '\\"')


def figure_text(text: str) -> str:
    """Text that Matplotlib shows as typed, shortened to fit an axis or a legend."""
    words = " ".join(text.split())
    words = "".join(c if c.isascii() or c in figure_characters() else as_code(c) for c in words)
    third = 5 if "W" in map(unicodedata.east_asian_width, words) else 8  # Chinese is wider
    if len(words) > 3 * third:
        words = f"{words[: 2 * third]}…{words[1 - third :]}"
    return words.replace("$", r"\$")


def spreadsheet_csv(rows: Iterable[Iterable[str]]) -> str:
    """CSV in which a spreadsheet will run no cell as a formula."""
    out = io.StringIO()
    csv.writer(out).writerows(map(_spreadsheet_text, row) for row in rows)
    return out.getvalue()


def _spreadsheet_text(text: str) -> str:
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    is_number = re.fullmatch(r"-\d+(\.\d+)?(e[-+]?\d+)?", text)
    return f"'{text}" if is_formula and not is_number else text
