"""Gives every student and every file a row."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from labreport.document.prose import letters
from labreport.handin.discovery import MISTAKEN, Found
from labreport.handin.flags import Flag
from labreport.handin.review import seed_flags, settings_set
from labreport.identity import canonical_id
from labreport.marking.examine import Examined
from labreport.marking.roster import Student, typed_id
from labreport.project.assignment import Assignment

SHORTEST_ID = 4  # in a file's name


@dataclass
class Row:
    id: str
    name: str
    flags: list[Flag] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    handins: list[Examined] = field(default_factory=list)  # the first is the one to mark

    @property
    def key(self) -> str:
        return row_key(self.id, self.files[0] if self.files else "")


def row_key(student_id: str, file: str) -> str:
    """What a mark is kept under. The folders above a file may change from run to run."""
    return canonical_id(student_id) or f"file {letters(PurePosixPath(file).name)}"


def register(
    assignment: Assignment,
    roster: Mapping[str, Student] | None,
    examined: Sequence[tuple[Found, Examined]],
) -> list[Row]:
    rows = {key: Row(*student) for key, student in (roster or {}).items()}
    by_seed = {assignment.seed_for(key): key for key in rows}
    is_anonymous = settings_set(assignment).anonymous
    given: dict[str, list[tuple[Found, Examined]]] = {}
    # Those that say whose they are come first, so that the others can be matched with them.
    for found, each in sorted(examined, key=lambda pair: not canonical_id(pair[1].student_id)):
        key = canonical_id(each.student_id) or by_seed.get(each.seed or 0) or _named(found, rows)
        student_id = typed_id(each.student_id)
        if not key and each.seed is not None:
            key = canonical_id(student_id := f"seed-{each.seed}")
        key = key or row_key("", found.name)
        row = rows.setdefault(key, Row(student_id, each.student_name))
        if student_id.startswith("0") and len(student_id) > len(row.id):
            row.id = student_id  # the roster had lost its zeros
        row.name = row.name or each.student_name
        given.setdefault(key, []).append((found, each))
    for key, row in rows.items():
        _fill(row, given.get(key, []))
        if row.handins and roster is not None and key not in roster:
            row.flags.append(Flag("not on roster"))
        for each in row.handins:
            if not (each.student_id or is_anonymous):
                row.flags.append(Flag("no id"))
            if each.seed is not None and key != canonical_id(f"seed-{each.seed}"):
                row.flags += seed_flags(assignment, key, each.seed)
        row.flags = list(dict.fromkeys(row.flags))
    order = {key: k for k, key in enumerate(roster or ())}
    return [
        rows[key]
        for key in sorted(
            rows, key=lambda key: (order.get(key, len(order)), not rows[key].id, len(key), key)
        )
    ]


def _fill(row: Row, given: list[tuple[Found, Examined]]) -> None:
    """A PDF or a note that came with a hand-in is listed, and needs no look."""
    row.files = [found.name for found, _ in given]
    readable = [(found, each) for found, each in given if each.seed is not None]
    # No zip records when it was sent, so the soundest and then the fullest is put first.
    readable.sort(key=lambda pair: (len(pair[1].flags), -_length(pair[1])))
    row.handins = [each for _, each in readable]
    zips = [found.name for found, each in given if each.seed is not None or _is_zip(found)]
    if row.id and len(zips) > 1:
        row.flags.append(Flag("twice", ", ".join(zips)))
    for found, each in given:
        if each.seed is not None or _is_zip(found) or not readable:
            row.flags += [Flag("stray", found.skipped)] if found.skipped else each.flags
    if row.id and all(found.skipped for found, _ in given):
        row.flags.insert(0, Flag("missing"))


def _is_zip(found: Found) -> bool:
    return not (found.skipped or MISTAKEN.search(found.name))


def _length(examined: Examined) -> int:
    return sum(len(reply.typed) for reply in examined.replies.values())


def _named(found: Found, rows: Mapping[str, Row]) -> str:
    """The one student whose ID, or else whose name, is in the file's path."""
    tokens = {canonical_id(each) for each in re.findall(r"[A-Za-z0-9]+", found.name)}
    tokens |= {canonical_id(each) for each in re.findall(r"\d+", found.name)}
    by_id = [key for key, row in rows.items() if len(row.id) >= SHORTEST_ID and key in tokens]
    # Moodle writes "Ann Lee_123_…", and Canvas "leeann_123_…".
    parts = {letters(each) for each in re.split(r"[-_/+.()（）]|\d+", found.name)} - {""}
    by_name = [key for key, row in rows.items() if parts & _spellings(row.name)]
    matches = [key for key in by_id if key in by_name] or by_id or by_name
    return matches[0] if len(matches) == 1 else ""


def _spellings(name: str) -> set[str]:
    words = re.split(r"[\s,]+", name)
    return {letters("".join(words[k:] + words[:k])) for k in range(len(words))}
