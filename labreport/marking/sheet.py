"""marks.csv, which holds the teacher's work as well as ours, so is read before it is written."""

import hashlib
import itertools
import json
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from labreport.document.questions import squeezed
from labreport.errors import LabError
from labreport.exhibits.text import spreadsheet_csv
from labreport.handin.flags import Flag
from labreport.marking.register import Row, row_key
from labreport.marking.roster import refuse_rounded, typed_id
from labreport.marking.tables import read_sheets
from labreport.project.assignment import Assignment
from labreport.project.files import PREVIOUS, WORK, write

MARKS = "marks.csv"
STATE = f"{WORK}/marks.json"  # what was last written there
BEFORE, TOTAL, FILES = ["id", "name", "flags"], "total", "files"
OURS = (*BEFORE, TOTAL, FILES)
# Excel would drop the zeros, round the digits, or see a date or a power of ten.
MANGLED = re.compile(r"0\d+|\d{12,}|\d+[eE]\d+|\d+[-/.:][-/.:\d]+|\d*-?[A-Za-z]{3}-?\d{1,4}")

Cells = dict[str, str]  # by column


@dataclass
class Sheet:
    store: str  # names the marks in a browser's storage
    scored: list[str]  # the columns that add up to the total
    columns: list[str]
    rows: dict[str, Cells] = field(default_factory=dict)
    automatic: dict[str, Cells] = field(default_factory=dict)  # what the checks filled in


def read_sheet(out: Path, assignment: Assignment) -> Sheet:
    """The marks so far. A row that has left the file is taken from the last one written."""
    if state := _state(out / STATE):
        _refuse_other(out, state, assignment)
    questions = [f"Q{each.number}" for each in assignment.questions]
    marks = [name for each in questions for name in (each, f"{each} comment")]
    store = hashlib.sha256(json.dumps(_identity(assignment)).encode()).hexdigest()[:12]
    sheet = Sheet(
        state.get("store", store),
        [*questions, *assignment.solvers],
        [*BEFORE, TOTAL, *marks, *assignment.solvers, FILES],
        state.get("rows", {}),
        state.get("automatic", {}),
    )
    for key, cells in _typed(out / MARKS, sheet.scored).items():
        sheet.rows[key] = sheet.rows.get(key, {}) | cells
    added = (name for cells in sheet.rows.values() for name in cells)
    sheet.columns = list(dict.fromkeys([*sheet.columns, *added]))
    return sheet


def update(sheet: Sheet, rows: Sequence[Row], automatic: dict[str, Cells], language: str) -> None:
    """Put in today's rows. Points from the checks replace only earlier points from the checks."""
    earlier, sheet.rows = sheet.rows, {}
    for row in rows:
        cells, was = earlier.pop(row.key, {}), sheet.automatic.get(row.key, {})
        for name, points in automatic.get(row.key, {}).items():
            if cells.get(name, "") in ("", was.get(name)):
                cells[name] = points
        flags = "; ".join(flag.worded(language) for flag in row.flags)
        facts = {"id": row.id, "name": row.name, "flags": flags, FILES: "\n".join(row.files)}
        sheet.rows[row.key] = cells | facts
    for key, cells in earlier.items():
        if any(value for name, value in cells.items() if name not in OURS):
            sheet.rows[key] = cells | {"flags": Flag("gone").worded(language)}
    for cells in sheet.rows.values():
        marks = [
            mark for name in sheet.scored if (mark := _number(cells.get(name, ""))) is not None
        ]
        cells[TOTAL] = f"{round(sum(marks), 6):.10g}" if marks else ""
    sheet.automatic |= automatic


def write_sheet(out: Path, sheet: Sheet, assignment: Assignment) -> None:
    rows = (
        [safe_cells(each).get(name, "") for name in sheet.columns] for each in sheet.rows.values()
    )
    content = spreadsheet_csv([sheet.columns, *rows]).encode("utf-8-sig", "replace")
    if (path := out / MARKS).is_file() and (old := path.read_bytes()) != content:
        copies = (out / PREVIOUS / f"marks-{n}.csv" for n in itertools.count(1))
        write(next(copy for copy in copies if not copy.exists()), old)
    write(path, content)
    state = {"store": sheet.store, "rows": sheet.rows, "automatic": sheet.automatic}
    write(out / STATE, json.dumps(state | _identity(assignment)))


def safe_cells(cells: Cells) -> Cells:
    """A tab after an ID makes Excel keep it as text, where ="…" would be a formula."""
    return cells | {"id": cells["id"] + "\t" * bool(MANGLED.fullmatch(cells["id"]))}


def _number(mark: str) -> float | None:
    text = unicodedata.normalize("NFKC", mark).strip().replace(",", ".")
    return float(text) if re.fullmatch(r"-?(\d+\.?\d*|\.\d+)", text) else None


def _state(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    try:
        state = json.loads(path.read_bytes())
        return {key: state[key] for key in ("series", "questions", "store", "rows", "automatic")}
    except (ValueError, TypeError, KeyError):
        raise LabError(f"{path} is damaged. Delete it; your marks are in {MARKS}.") from None


def _identity(assignment: Assignment) -> dict[str, Any]:
    questions = [squeezed(each.quoted) for each in assignment.questions]
    return {"series": assignment.series, "questions": questions}


def _refuse_other(out: Path, state: Mapping[str, Any], assignment: Assignment) -> None:
    """A question may be reworded, but its marks must not pass to another."""
    old, new = state["questions"], _identity(assignment)["questions"]
    moved = len(old) != len(new) or any(a != b and a in new for a, b in zip(old, new, strict=True))
    if moved or state["series"] != assignment.series:
        raise LabError(f"{out} holds the marks of another assignment. Give --out another folder.")


def _typed(path: Path, scored: Sequence[str]) -> dict[str, Cells]:
    if not path.is_file() or not path.stat().st_size:
        return {}
    header, *body = read_sheets(path)[0] or [[]]
    width = max(map(len, [header, *body]))
    names = [name.strip() for name in header] + [""] * (width - len(header))
    names = [n if n and n not in names[:k] else f"column {k + 1}" for k, n in enumerate(names)]
    if "id" not in names or not {"flags", *scored}.intersection(names):
        raise LabError(
            f"{path} lacks the headings that mark wrote, such as id and flags. Put them back in "
            "its first row, or give --out another folder."
        )
    rows: dict[str, Cells] = {}
    for line in filter(any, body):
        texts = (re.sub(r"^'(?=\s*[-=+@])", "", cell) for cell in line)
        cells = dict(zip(names, texts, strict=False))
        cells["id"] = typed_id(cells.get("id", ""))
        refuse_rounded(str(path), cells["id"])
        key = row_key(cells["id"], cells.get(FILES, "").partition("\n")[0] or cells.get("name", ""))
        if rows.setdefault(key, cells) != cells:
            raise LabError(f"{path} has two rows for '{cells['id']}'. Join them into one.")
    return rows
