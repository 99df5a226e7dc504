"""Workbooks (xlsx, xls and ods), and which of their sheets holds the data."""

import io
import re
import zipfile
import zlib
from collections.abc import Sequence

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from labreport.data.reading import limits
from labreport.data.reading.cells import PLAIN
from labreport.data.reading.grid import END, JOINT, Grid, split
from labreport.data.reading.header import HEAD, names_in
from labreport.errors import LabError, printable
from labreport.progress import progress

ZIP = b"PK\x03\x04"
SIGNATURES = (ZIP, b"\xd0\xcf\x11\xe0")


def read_workbook(file: str, data: bytes, wanted: Sequence[str]) -> tuple[Grid, str | None]:
    """The one sheet with a table that has the wanted columns, and its name if there are others."""
    try:
        if data.startswith(ZIP):
            _check_size(file, data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {
            sheet.name: _grid(file, book, sheet.name)
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        }
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, KeyError):
        raise LabError(f"{file} is not a readable workbook. Save it as xlsx or CSV.") from None

    def merit(grid: Grid) -> tuple[bool, bool, int]:
        numbers = (grid.kinds >= PLAIN).sum(axis=1)  # one column will do for a file of targets
        is_table, is_column = (bool((numbers > fewest).sum() > 1) for fewest in (1, 0))
        head = range(min(HEAD, len(grid.lines)))
        return is_table, is_column, max(names_in(grid.row(row), wanted) for row in head)

    merits = {name: merit(grid) for name, grid in sheets.items()}
    best = [name for name in sheets if merits[name] == max(merits.values())]
    if not best or (len(best) > 1 and not merits[best[0]][1]):
        raise LabError(f"{file} has no sheet with a table of numbers. Check that it is the data.")
    if len(best) > 1:
        listed = ", ".join(f"'{printable(name)}'" for name in best)
        raise LabError(
            f"{file} has several sheets that could be the data: {listed}. "
            "Hide the others, or save the one you want as a file of its own."
        )
    return sheets[best[0]], best[0] if len(book.sheet_names) > 1 else None


def _check_size(file: str, data: bytes) -> None:
    """A small archive can unpack to gigabytes, and one far cell makes a sheet that large too."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check(f"{file}, unpacked,", sum(m.file_size for m in archive.filelist) / 1e6, "MB")
        for member in archive.namelist():
            if member.startswith("xl/worksheets/"):
                limits.check_shape(file, *_extent(archive.read(member)))


def _extent(sheet: bytes) -> tuple[int, int]:
    """The last row and column that hold a value. Columns A to Z are too few to matter."""
    end = max(sheet.rfind(b"</c>"), sheet.rfind(b":c>"), 0)
    last = re.compile(rb' r="[A-Z]*(\d+)"').match(sheet, max(sheet.rfind(b' r="', 0, end), 0))
    columns = [1]
    for letters in set(re.findall(rb' r="([A-Z]{2,3})\d+"[^>/]*>', sheet)):
        columns.append(sum((c - ord("@")) * 26**i for i, c in enumerate(reversed(letters))))
    return int(last[1]) if last else 0, max(columns)


def _grid(file: str, book: CalamineWorkbook, name: str) -> Grid:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    limits.check_shape(file, *(last + 1 for last in sheet.end or (0, 0)))
    rows = sheet.to_python(skip_empty_area=False)
    records = (JOINT.join(map(_text, row)) for row in progress(rows, f"Reading {file}"))
    return split(file, END.join(records) + END, "", JOINT, END)


def _text(value: object) -> str:
    if not isinstance(value, float):
        return str(value).replace(JOINT, " ").replace(END, " ")
    text = repr(value).removesuffix(".0")
    # A stored 1.234 is never a thousand, and a fourth decimal says so.
    return text + "0" if text[-4:-3] == "." and "e" not in text else text
