"""Delimited and space-aligned text."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

import charset_normalizer
import numpy as np
import polars as pl

from labreport.errors import LabError
from labreport.files import limits
from labreport.files.grid import JOINT, Grid, Rows, split
from labreport.progress import progress

ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]
# Aligned columns are parted by any gap, or by a wide one where names hold single spaces.
GAPS = {"gap": r"[ \t]+", "wide gap": r"[ \t]{2,}|\t"}
SEPARATORS = ["\t", ";", ",", "|", *GAPS]
_NUMBER = re.compile(r"\s*[-+−$€£¥]?[.,]?\d(?:[\d.,]|\s\d{3})*(?:[eE][-+]?\d+)?%?\s*")


def read_text(file: str, data: bytes) -> Grid:
    limits.check(file, data.count(b"\n"), "rows")
    lines = _lines(file, data)
    separator = _separator(lines)
    lines, joint = _delimited(lines, separator)
    shown = " " if separator in GAPS else separator
    numbers = np.arange(1, len(lines) + 1)
    quoted = lines.str.contains('"', literal=True).arg_true()
    if quoted.is_empty():
        return split(file, lines, numbers, joint, shown)
    # Often only the header is quoted, and the rest can be cut much faster than it can be parsed.
    end = quoted[-1] + 1
    head, starts = _unquote(file, lines[:end].to_list(), joint)
    records = head.append(lines[end:].str.replace_all(joint, JOINT, literal=True))
    return split(file, records, np.concatenate([starts, numbers[end:]]), JOINT, shown)


def _lines(file: str, data: bytes) -> pl.Series:
    decoded = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=1).best()
    text = "\0" if decoded is None else str(decoded)
    if "\0" in text:
        raise LabError(
            f"{file} is neither text nor an xlsx workbook. Save it as UTF-8 CSV or xlsx."
        )
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return pl.Series([text.strip("\ufeff\x1a")]).str.split("\n").explode()


def _delimited(lines: pl.Series, separator: str) -> tuple[pl.Series, str]:
    """The lines with exactly one character between cells, and that character."""
    if separator in GAPS:
        return lines.str.strip_chars().str.replace_all(GAPS[separator], "\t"), "\t"
    return lines, separator


def _separator(lines: pl.Series) -> str:
    """The separator that best makes a table of numbers.

    General sniffers look only at the shape of rows, which is as regular at the decimal commas
    of `1,5 2,5` as at its gap.
    """
    sample = pl.concat([lines[:30], lines[30:].gather_every(len(lines) // 50 + 1)])
    sample = sample.filter(~sample.str.contains(r"^\s*(#\s|//|$)")).str.slice(0, 5_000)

    def merit(separator: str) -> tuple[int, int, int]:
        delimited, joint = _delimited(sample, separator)
        rows = [
            next(csv.reader([line], delimiter=joint, skipinitialspace=True)) for line in delimited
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


def _unquote(file: str, lines: list[str], joint: str) -> tuple[pl.Series, Rows]:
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
            records.append(JOINT.join(row))
            starts.append(done + 1)
            done = end
    except csv.Error:
        raise LabError(
            f'{file}, line {done + 1}: a quotation mark (") is not closed. Close or remove it.'
        ) from None
    return pl.Series(records[:-1], dtype=pl.String), np.array(starts[:-1], np.intp)
