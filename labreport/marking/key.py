"""Finds the teacher's own project, whose answers are the key to a handout."""

import sys
from pathlib import Path

from labreport.course.assign import key_source, series_of, texts_of
from labreport.course.handout import discussions
from labreport.document.material import Source
from labreport.document.questions import squeezed
from labreport.errors import LabError
from labreport.handin.archive import MANIFEST
from labreport.project.assignment import ASSIGNMENT, Assignment
from labreport.project.files import OUTPUT
from labreport.project.source import REPORT, load, read_overrides


def find_key(assignment: Assignment, handout: Path, given: Path | None) -> Source | None:
    if given:
        return _key(assignment, given)
    holders = [folder.parent for folder in handout.resolve().parents[:2] if folder.name == OUTPUT]
    problem = "No key was found"
    for folder in [*holders, Path.cwd()]:
        if (folder / REPORT).is_file() and not _is_students(folder):
            try:
                return _key(assignment, folder)
            except LabError as error:
                problem = f"{error} So there is no key"
    print(f"{problem}. To show your answers on the page, add --key DIR.", file=sys.stderr)
    return None


def _is_students(folder: Path) -> bool:
    """The key is evaluated, so an unzipped hand-in must never pass for it."""
    return any((folder / name).exists() for name in (ASSIGNMENT, MANIFEST))


def _key(assignment: Assignment, folder: Path) -> Source:
    if _is_students(folder):
        raise LabError(f"{folder} is a student's project. Give --key the one that you assigned.")
    source = load(folder, read_overrides(assignment.overrides))
    found = [squeezed(each.quoted) for _, each in discussions(texts_of(source))]
    asked = assignment.questions
    differing = [q.number for q in asked if found[q.place : q.place + 1] != [squeezed(q.quoted)]]
    if differing or series_of(source) != assignment.series:
        what = f"question {differing[0]} differs" if differing else "its settings differ"
        raise LabError(
            f"The project in {source.folder} is not the key to this handout: {what}. "
            "Undo that change, or use the project as it was when you ran assign."
        )
    return key_source(source, [each.place for each in asked])
