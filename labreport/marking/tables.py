"""Reads a roster or a sheet of marks as rows of text, however it was saved."""

import csv
import io
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from labreport.data.reading.encoding import decoded
from labreport.errors import LabError

Rows = list[list[str]]
LARGEST = 20_000_000  # bytes
EXACT_DIGITS = 15  # a spreadsheet turns any further digits of a number into zeros
SEPARATORS = ",\t;，"
HEADINGS = ("学号", "姓名", "學號")


def read_sheets(path: Path) -> list[Rows]:
    """A workbook's visible sheets, or a text file as one sheet."""
    if path.stat().st_size > LARGEST:
        raise LabError(
            f"{path.name} is past the limit of {LARGEST // 10**6} MB. Give the list alone."
        )
    data = path.read_bytes()
    try:
        if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
            return _workbook(data)
        text = decoded(data, "utf_16", "gb18030", "big5", "cp1252", holding=HEADINGS)
        if text is not None and "\0" not in text:
            return [_delimited(text.lstrip("\ufeff"))]
    except (CalamineError, csv.Error):
        pass
    raise LabError(f"{path.name} is neither a CSV file nor a workbook. Save it as CSV or xlsx.")


def _delimited(text: str) -> Rows:
    def cut(separator: str) -> Rows:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))

    def evenness(rows: Rows) -> int:
        widths = [len(row) for row in rows if len(row) > 1]
        return max((widths.count(width) * 1000 + width for width in set(widths)), default=0)

    return max(map(cut, SEPARATORS), key=evenness)


def _workbook(data: bytes) -> list[Rows]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    shown = (each for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible)
    sheets = (
        book.get_sheet_by_name(each.name, load_merged_cells=False).to_python() for each in shown
    )
    return [[list(map(_text, row)) for row in sheet] for sheet in sheets]


def _text(value: object) -> str:
    if isinstance(value, float | int) and abs(value) >= 10**EXACT_DIGITS:
        return f"{value:E}"
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
