"""Tells a student, while there is still time, what the teacher will see."""

from pathlib import Path

from labreport.document.material import Source
from labreport.handin.answers import stored_answers
from labreport.handin.archive import HandIn, open_zip
from labreport.handin.flags import Flag, wording
from labreport.handin.review import (
    answer_flags,
    change_flags,
    read_answers,
    seed_flags,
    solver_flags,
)
from labreport.project.assignment import Assignment


def advice(
    packed: Path, assignment: Assignment, source: Source, student_id: str, statuses: dict[str, str]
) -> list[str]:
    with open_zip(packed) as archive:
        handin = HandIn(archive, "")
        answers = read_answers(handin, assignment)
        flags = change_flags(handin, assignment, source.settings)
        flags += answer_flags(answers, stored_answers(handin))
    flags += solver_flags(assignment, statuses)
    if student_id:
        flags += seed_flags(assignment, student_id, source.settings.seed)
    elif not source.settings.anonymous:
        flags.append(Flag("no id"))
    words = wording(source.language)["advice"]
    listed = [f"  - {flag.worded(source.language)}" for flag in flags]
    return [words["flagged"], *listed] if flags else [words["clean"]]
