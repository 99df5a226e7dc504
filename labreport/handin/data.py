"""The data as a hand-in carries it: a new file, with only the values that the report used."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

import numpy as np

from labreport.bundled import TEMPLATES
from labreport.data.files import BESIDE, NOTE, Given
from labreport.data.reading import Measurements, read_measurements
from labreport.data.reading.extract import note
from labreport.exhibits.text import spreadsheet_csv
from labreport.handin.archive import zipped
from labreport.identity import shown_path
from labreport.settings import Settings

NOT_WRITTEN = (".xls", ".ods", ".mat", ".npy", ".arff")
WORKBOOK = TEMPLATES / "handin/workbook"
PARTS = {
    "[Content_Types].xml": "types.xml",
    "_rels/.rels": "package.xml",
    "xl/workbook.xml": "workbook.xml",
    "xl/_rels/workbook.xml.rels": "relationships.xml",
    "xl/worksheets/sheet1.xml": "sheet.xml",
}


def packed_data(
    settings: Settings, folder: Path, packed: dict[str, bytes]
) -> tuple[dict[str, bytes], list[str]]:
    """The files to add to those `packed` already, and a line that tells the user what they hold."""
    if not settings.from_file:
        return {}, []
    given, wanted = Given.of(settings, folder), [settings.target, *settings.features]
    found = read_measurements(folder / settings.data, wanted[0], wanted[1:], given)
    names = list(dict.fromkeys(shown_path(name) for _, name in settings.data_files))
    whole = {name: packed[name] for name in names if name in packed}
    if whole and len(names) == 1 and not found.sets:
        return {}, []
    columns = ", ".join([*found.features, found.target])
    told = f"Packed from {', '.join(names)}: only the {len(found.y):,} rows used of {columns}."
    return data_files(names[0], found, wanted, given, whole), [told]


def data_files(
    name: str, found: Measurements, wanted: list[str], given: Given, whole: dict[str, bytes]
) -> dict[str, bytes]:
    """One extract for all the sets. It has the data file's name, if it can be what that says."""
    header, table = [*found.features, found.target], np.column_stack([found.X, found.y])
    rows = (list(map(repr, row.tolist())) for row in table)
    if found.sets:
        marks = (part for part, origin in found.sets.items() for _ in range(origin["rows"]))
        header, rows = [*header, "set"], ([*r, mark] for r, mark in zip(rows, marks, strict=True))
    own = name + BESIDE * (name in whole or name.lower().endswith(NOT_WRITTEN))
    if Path(own).suffix.lower() == ".xlsx":
        extract = _workbook(header, rows)
    else:
        lines = "\r\n".join([*map(",".join, rows), ""])
        extract = (spreadsheet_csv([header]) + lines).encode("utf-8-sig")
    return {own: extract, name + NOTE: note(found, wanted, given, extract, whole.values())}


def _workbook(header: list[str], rows: Iterable[list[str]]) -> bytes:
    # The libraries that write workbooks round to 16 digits, and a float needs 17.
    def word(text: str) -> str:
        return f'<c t="inlineStr"><is><t>{escape(text)}</t></is></c>'

    cells = ["".join(map(word, header))]
    cells += [
        "".join(word(v) if v.isalpha() else f"<c><v>{v}</v></c>" for v in row) for row in rows
    ]
    sheet = "".join(f"<row>{row}</row>" for row in cells).encode()
    parts = {part: (WORKBOOK / file).read_bytes() for part, file in PARTS.items()}
    return zipped({part: xml.replace(b"<row/>", sheet) for part, xml in parts.items()})
