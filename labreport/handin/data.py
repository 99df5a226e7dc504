"""The data as a hand-in carries it: a new file, with only the values that the report used."""

from html import escape
from pathlib import Path

import numpy as np

from labreport.bundled import TEMPLATES
from labreport.data.reading import Measurements
from labreport.data.reading.extract import NOTE, note
from labreport.exhibits.text import spreadsheet_csv
from labreport.handin.archive import zipped

WORKBOOK = TEMPLATES / "handin/workbook"
PARTS = {
    "[Content_Types].xml": "types.xml",
    "_rels/.rels": "package.xml",
    "xl/workbook.xml": "workbook.xml",
    "xl/_rels/workbook.xml.rels": "relationships.xml",
    "xl/worksheets/sheet1.xml": "sheet.xml",
}


def data_files(name: str, found: Measurements, wanted: list[str]) -> dict[str, bytes]:
    """The extract keeps the original's name, which the report prints."""
    header, table = [*found.features, found.target], np.column_stack([found.X, found.y])
    rows = [",".join(map(repr, row.tolist())) for row in table]
    if Path(name).suffix.lower() == ".xlsx":
        extract = _workbook(header, rows)
    else:
        extract = (spreadsheet_csv([header]) + "\r\n".join([*rows, ""])).encode("utf-8-sig")
    return {name: extract, name + NOTE: note(found, wanted, extract)}


def _workbook(header: list[str], rows: list[str]) -> bytes:
    # The libraries that write workbooks round to 16 digits, and a float needs 17.
    cells = ["".join(f'<c t="inlineStr"><is><t>{escape(name)}</t></is></c>' for name in header)]
    cells += [f"<c><v>{row.replace(',', '</v></c><c><v>')}</v></c>" for row in rows]
    sheet = "".join(f"<row>{row}</row>" for row in cells).encode()
    parts = {part: (WORKBOOK / file).read_bytes() for part, file in PARTS.items()}
    return zipped({part: xml.replace(b"<row/>", sheet) for part, xml in parts.items()})
