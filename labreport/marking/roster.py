"""The students of a roster, from a registry's list or a learning platform's export."""

import re
import sys
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from labreport.document.prose import letters
from labreport.errors import LabError, brief
from labreport.identity import canonical_id
from labreport.marking.tables import Rows, read_sheets

# The likeliest first. Canvas's own "ID" and Moodle's "Identifier" are not the student's.
ID_HEADINGS = (
    r".{0,2}(学号|學號|学籍号|学工号).{0,3}|student(id|number|no).{0,6}|matri[ck].*|sisuserid",
    r"idnumber|sid|sisloginid",
    r"id|username|编号|账号",
)
FULL_NAME = r"(full|student|students)?name|student|(学生)?姓名|学生|全名"
GIVEN_NAME, SURNAME = r"(first|given|fore)names?|名|名字", r"(last|family|sur)name|姓|姓氏"
HEAD = 30  # rows that may hold titles


class Student(NamedTuple):
    id: str
    name: str


def read_roster(path: Path, has_handed_in: Callable[[str], bool]) -> dict[str, Student]:
    """By canonical ID. The hand-ins settle which of several columns holds the IDs."""
    students: dict[str, Student] = {}
    for rows in read_sheets(path):
        for each in _students(path.name, _even(rows), has_handed_in):
            first = students.setdefault(canonical_id(each.id), each)
            if letters(first.name) != letters(each.name):
                raise LabError(
                    f"{path.name} gives the ID {each.id} to both {first.name} and {each.name}. "
                    "Correct one of them."
                )
    if not students:
        raise LabError(f"{path.name} has no student IDs. Head their column 'id' or '学号'.")
    return students


def typed_id(cell: str) -> str:
    """Less what keeps it as text in a spreadsheet."""
    text = unicodedata.normalize("NFKC", cell).strip()
    return re.sub(r"""^'|^="(.*)"$|^(\d+)\.0$""", r"\1\2", text)


def refuse_rounded(file: str, student_id: str) -> None:
    if re.fullmatch(r"\d([.,]\d+)?[eE]\+\d+", student_id):
        raise LabError(
            f"{file} has the ID {student_id}, whose last digits a spreadsheet has lost. "
            "Format the column as text, and enter the IDs again."
        )


def _even(rows: Rows) -> Rows:
    filled = [[cell.strip() for cell in row] for row in rows if "".join(row).strip()]
    if all(len(row) == 1 for row in filled):  # typed as "2024001 Ann Lee"
        filled = [re.split(r"[，\s]+(?!ID\b|id\b)", row[0], maxsplit=1) for row in filled]
    width = max(map(len, filled), default=0)
    return [row + [""] * (width - len(row)) for row in filled]


def _students(file: str, rows: Rows, has_handed_in: Callable[[str], bool]) -> Iterator[Student]:
    if not (found := _id_column(rows, has_handed_in)):
        return
    column, first = found
    header, body = rows[first - 1] if first else [], rows[first:]
    name_of = _namer(header, body, column)
    numeric = sum(bool(re.search(r"\d", row[column])) for row in body) > len(body) / 2
    for row in body:
        student_id = typed_id(row[column])
        refuse_rounded(file, student_id)
        if _is_id(student_id) and row != header and (re.search(r"\d", student_id) or not numeric):
            yield Student(student_id, " ".join(name_of(row).split()))
        elif row != header:
            shown = brief(" ".join(row))
            print(f"{file}: this row has no ID, and is left out: {shown}", file=sys.stderr)


def _is_id(text: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z0-9][-A-Za-z0-9_./@ ]{0,40}", text))


def _id_column(rows: Rows, has_handed_in: Callable[[str], bool]) -> tuple[int, int] | None:
    """The column, and its first row below any heading."""
    candidates = []
    for column, cells in enumerate(zip(*rows, strict=True)):
        headed = [
            (len(ID_HEADINGS) - rank, row + 1)
            for row, cell in enumerate(cells[:HEAD])
            for rank, pattern in enumerate(ID_HEADINGS)
            if re.fullmatch(pattern, letters(cell))
        ]
        ids = list(map(typed_id, cells))
        likely = [row for row, each in enumerate(ids) if _is_id(each) and re.search(r"\d{3}", each)]
        known = [row for row, each in enumerate(ids) if _is_id(each) and has_handed_in(each)]
        if headed or known or len(likely) > len(cells) / 2:
            rank, first = headed[0] if headed else (0, min(likely + known))
            candidates.append(((len(known), rank, len(likely)), column, first))
    return max(candidates, key=lambda each: each[0])[1:] if candidates else None


def _namer(header: list[str], body: Rows, id_column: int) -> Callable[[list[str]], str]:
    def headed(pattern: str) -> list[int]:
        return [k for k, cell in enumerate(header) if re.fullmatch(pattern, letters(cell))][:1]

    parts = headed(GIVEN_NAME) + headed(SURNAME)
    columns = parts if len(parts) == 2 else headed(FULL_NAME) or parts
    if not columns and body:  # the column of words that differs most from row to row
        words = [
            {c for c in cells if not re.search(r"[\d@]|^$", c)} for cells in zip(*body, strict=True)
        ]
        others = [k for k in range(len(words)) if k != id_column and words[k]]
        columns = sorted(others, key=lambda k: -len(words[k]))[:1]

    def name(row: list[str]) -> str:
        cells = [row[k] for k in columns]
        is_chinese = re.fullmatch(r"[\u3400-\u9fff]+", "".join(cells))
        return "".join(reversed(cells)) if is_chinese else " ".join(cells)

    return name
