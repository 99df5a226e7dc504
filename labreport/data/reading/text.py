"""Delimited and space-aligned text."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl

from labreport.data.reading import limits
from labreport.data.reading.encoding import decoded
from labreport.data.reading.grid import END, JOINT, Grid, Rows, split
from labreport.errors import LabError
from labreport.progress import progress

# Aligned columns are parted by any gap, or by a wide one where names hold single spaces.
GAPS = {"gap": r"[ \t]+", "wide gap": r"[ \t]{2,}|\t", "Chinese gap": r"[ \t\u3000]+"}
SEPARATORS = ["\t", ";", ",", "|", "，", *GAPS]
_NUMBER = re.compile(r"\s*[-+−$€£¥]?[.,]?\d(?:[.,]?\d|\s\d{3}\b)*+\.?(?:[eE][-+]?\d+)?%?\s*")


def read_text(file: str, data: bytes, wanted: Sequence[str]) -> Grid:
    text = decoded_text(file, data, wanted)
    separator = _separator(text)
    text, joint = _jointed(text, separator)
    separator = " " if separator in GAPS else joint
    if '"' not in text:
        return split(file, text, separator, joint, "\n")
    # Often only the header is quoted, and the rest can be cut much faster than it can be parsed.
    end = text.index("\n", text.rindex('"'))
    head, rest = text[:end].split("\n"), text[end + 1 :].replace(joint, JOINT).replace("\n", END)
    limits.check(file, len(head), "rows")
    records, starts = _unquote(file, head, joint)
    lines = np.concatenate([starts, len(head) + 1 + np.arange(rest.count(END))])
    return split(file, records + rest, separator, JOINT, END, lines)


def decoded_text(file: str, data: bytes, wanted: Sequence[str] = ()) -> str:
    """The text, with every line closed by a line feed."""
    text = decoded(data, "utf_16", "gb18030", "cp950", "cp1252", holding=wanted)
    if text is None or "\0" in text or END in text or JOINT in text:
        raise LabError(
            f"{file} is not text, nor an xlsx, xls, ods, MATLAB or npy file. "
            "Save it as UTF-8 CSV or xlsx."
        )
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = text.strip("\ufeff\x1a")
    return text if text.endswith("\n") else text + "\n"


def _jointed(text: str, separator: str) -> tuple[str, str]:
    """The text with one ASCII character between cells, and that character."""
    if separator in GAPS:
        return _tabbed(text, separator), "\t"
    # Whoever types the Chinese comma types the other too.
    return (text.replace("，", ","), ",") if separator == "，" else (text, separator)


def _tabbed(text: str, gap: str) -> str:
    """Aligned text with exactly one tab between cells."""
    lines = pl.Series([text]).str.split("\n").explode()
    return str(lines.str.strip_chars().str.replace_all(GAPS[gap], "\t").str.join("\n").item())


def _separator(text: str) -> str:
    """The separator that best makes a table of numbers.

    General sniffers look only at the shape of rows, which is as regular at the decimal commas
    of `1,5 2,5` as at its gap.
    """
    lines = [line for line in text[:200_000].split("\n") if not re.match(r"\s*(#\s|//|$)", line)]
    sample = "\n".join(line[:5_000] for line in lines[:30] + lines[30 :: len(lines) // 50 + 1])

    def merit(separator: str) -> tuple[int, int, int]:
        cut, joint = _jointed(sample, separator)
        # Line by line, so that a stray quotation mark spoils only its own.
        rows = [
            next(csv.reader([s], delimiter=joint, skipinitialspace=True)) for s in cut.split("\n")
        ]
        rows = [row for row in rows if len(row) > 1]
        numbers = [_numbers(row) for row in rows]
        return (
            sum(len(found) > 1 for found in numbers),
            max(Counter(map(len, rows)).values(), default=0),
            sum(len(number.strip()) for found in numbers for number in found),
        )

    return max(SEPARATORS, key=merit)


def _numbers(row: list[str]) -> list[str]:
    return [cell for cell in row if _NUMBER.fullmatch(cell)]


def _unquote(file: str, lines: list[str], joint: str) -> tuple[str, Rows]:
    """The records with their quotes resolved, and the line on which each starts."""

    def looks_like_row(line: str) -> bool:
        return len(_numbers(line.split(joint))) > 1

    def source() -> Iterator[str]:
        yield from (line + "\n" for line in progress(lines, f"Reading {file}"))
        yield "\n"  # An open quote swallows this line too, which gives it away.

    reader = csv.reader(source(), delimiter=joint, skipinitialspace=True)
    records, starts, done = [], [], 0
    try:
        for row in reader:
            end = reader.line_num
            if end > done + 1 and (end > len(lines) or all(map(looks_like_row, lines[done:end]))):
                raise csv.Error
            records.append(JOINT.join(row) + END)
            starts.append(done + 1)
            done = end
    except csv.Error:
        raise LabError(
            f'{file}, line {done + 1}: a quotation mark (") is not closed. Close or remove it.'
        ) from None
    return "".join(records[:-1]), np.array(starts[:-1], np.intp)
