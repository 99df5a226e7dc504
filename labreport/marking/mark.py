"""`labreport mark`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from labreport.course.take import read_handout
from labreport.errors import LabError
from labreport.handin.discovery import Found, discover, matching
from labreport.handin.flags import wording
from labreport.identity import canonical_id
from labreport.marking.examine import Course, Examined
from labreport.marking.key import find_key
from labreport.marking.likeness import compare
from labreport.marking.page import GENERATOR, PAGE, page
from labreport.marking.register import Row, register
from labreport.marking.remembered import examine_all
from labreport.marking.roster import Student, read_roster
from labreport.marking.sheet import MARKS, read_sheet, update, write_sheet
from labreport.marking.tables import read_sheets
from labreport.project.assignment import Assignment
from labreport.project.files import WORK, locked, write
from labreport.project.init import create
from labreport.project.source import load


def mark(
    handout: Path, paths: Sequence[Path], roster: Path | None, key: Path | None, out: Path
) -> None:
    assignment, files = read_handout(handout)
    # Whatever can be refused is refused before the long work.
    _refuse_foreign(out, paths)
    read_sheet(out, assignment)
    if roster:
        read_sheets(roster)
    with TemporaryDirectory() as folder, discover(paths) as everything:
        source = load(create(Path(folder), files), {"seed": "0"})
        course = Course(assignment, source, find_key(assignment, handout, key), out)
        own = [handout, *filter(None, [roster]), *out.rglob("*")]
        if not (found := _without(everything, [path.resolve() for path in own])):
            raise LabError("There is no hand-in among those files. Give the students' zips.")
        with locked(out / WORK / "mark.lock"):
            examined = examine_all(course, found)
            students = _roster(roster, assignment, examined) if roster else None
            rows = register(assignment, students, list(zip(found, examined, strict=True)))
            alike = compare(course, rows)
            sheet = read_sheet(out, assignment)  # again, for what was typed in the meantime
            update(sheet, rows, _solver_points(assignment, rows), source.language)
            write_sheet(out, sheet, assignment)
            write(out / PAGE, page(course, rows, alike, sheet).encode(errors="replace"))
    print(*_summary(rows, source.language), out / MARKS, out / PAGE, sep="\n")


def _refuse_foreign(out: Path, paths: Sequence[Path]) -> None:
    for path in paths:
        if not matching(path):
            raise LabError(f"There is no {path}. Give the hand-ins, or a folder that has them.")
    if out.is_file():
        raise LabError(f"{out} is a file. Give --out a folder.")
    if (out / PAGE).is_file() and GENERATOR not in (out / PAGE).read_bytes()[:1000]:
        raise LabError(f"mark did not write {out / PAGE}. Move it, or give --out another folder.")


def _without(found: Sequence[Found], own: Sequence[Path]) -> list[Found]:
    """The handout, the roster and the last run's files may lie among the hand-ins."""
    tails = {Path(*path.parts[k:]).as_posix() for path in own for k in range(len(path.parts))}
    return [each for each in found if each.archive or each.name not in tails]


def _roster(path: Path, assignment: Assignment, examined: Sequence[Examined]) -> dict[str, Student]:
    ids, seeds = {canonical_id(e.student_id) for e in examined}, {e.seed for e in examined}
    return read_roster(path, lambda id: canonical_id(id) in ids or assignment.seed_for(id) in seeds)


def _solver_points(assignment: Assignment, rows: Sequence[Row]) -> dict[str, dict[str, str]]:
    return {
        row.key: {
            name: f"{assignment.solvers[name] * solver.right:g}"
            for name, solver in row.handins[0].solvers.items()
        }
        for row in rows
        if row.handins
    }


def _summary(rows: Sequence[Row], language: str) -> list[str]:
    kinds = Counter(kind for row in rows for kind in {flag.kind for flag in row.flags})
    labels = wording(language)["flags"]
    handed_in, flagged = sum(bool(row.handins) for row in rows), sum(bool(r.flags) for r in rows)
    lines = [f"{len(rows)} rows: {handed_in} with a hand-in, and {flagged} with a flag."]
    return lines + [f"{kinds[kind]:6}  {labels[kind]}" for kind in labels if kind in kinds]
