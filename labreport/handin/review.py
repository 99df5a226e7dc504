"""Compares a hand-in with the assignment. `mark` and the advice of `pack` both come from this."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping

from labreport import __version__
from labreport.document.prose import letters
from labreport.document.questions import (
    Question,
    in_order,
    questions,
    squeezed,
    with_questions,
    without_comments,
)
from labreport.errors import brief
from labreport.handin.answers import Answer, answer, stored_answers
from labreport.handin.archive import LARGEST_ZIP, PDF, HandIn
from labreport.handin.differences import pdf_text
from labreport.handin.flags import Flag
from labreport.project import outputs
from labreport.project.assignment import ASSIGNMENT, Assignment, checksum
from labreport.project.source import REPORT, front_matter, replace_params
from labreport.settings import Settings

STUDENTS_OWN = ("student-id", "student-name", "class", "date")
MAY_BE_FILLED = ("instructor", "institution", "course", "lab-title", "logo")
# Text may be added between paragraphs, and beside a statement or a heading.
JOINT = re.compile(r"(?m)\n\s*\n|^(\{%.*%\}|#+ .*|:::.*|\{\{<.*)[ \t]*$")


def settings_set(assignment: Assignment) -> Settings:
    given = front_matter(assignment.texts[REPORT])[1]
    return Settings.from_text({name: given[name] for name in given if name != "seed"})


def read_answers(handin: HandIn, assignment: Assignment) -> dict[int, Answer]:
    """By the question's number."""
    blocks, stored = _blocks(handin, assignment), stored_answers(handin)
    pdf = letters(pdf_text(handin.read(PDF))[0])
    return {n: answer(blocks[n], stored.get(n), pdf) for n in assignment.numbers}


def answer_flags(answers: Mapping[int, Answer], put: Collection[int]) -> list[Flag]:
    """`put` numbers the questions that this seed's report has."""
    unanswered = (f"Q{n}" for n in answers if n in put and not answers[n].shown.strip())
    doubted = (f"Q{n} {_quoted(each.doubt)}" for n, each in answers.items() if each.doubt)
    return _flags({"unanswered": unanswered, "answers differ": doubted})


def change_flags(handin: HandIn, assignment: Assignment, settings: Settings) -> list[Flag]:
    return _flags(
        {
            "version": _other_versions(handin, assignment),
            "settings": _changed_settings(settings_set(assignment), settings),
            "data": _changed_files(handin, assignment.data),
            "edited": _edits(handin, assignment),
        }
    )


def solver_flags(assignment: Assignment, statuses: Mapping[str, str]) -> list[Flag]:
    """A solver that was removed is the package's, and so has failed too."""
    return _flags(
        {"solvers": (name for name in assignment.solvers if statuses.get(name) != "right")}
    )


def seed_flags(assignment: Assignment, student_id: str, seed: int) -> list[Flag]:
    expected = assignment.seed_for(student_id)
    return [Flag("seed", f"{seed} ≠ {expected}")] * (seed != expected)


def _flags(found: Mapping[str, Iterable[str]]) -> list[Flag]:
    return [Flag(kind, text) for kind, each in found.items() if (text := ", ".join(each))]


def _blocks(handin: HandIn, assignment: Assignment) -> Mapping[int, list[Question]]:
    """A project that was not made from the handout has the questions without their numbers."""
    numbers = {squeezed(each.quoted): each.number for each in assignment.questions}
    blocks = defaultdict(list)
    for _, each in in_order(REPORT, lambda name: _text(handin, name)):
        blocks[each.number or numbers.get(squeezed(each.quoted), 0)].append(each)
    return blocks


def _text(handin: HandIn, name: str) -> str:
    return handin.text(name) if name in handin else ""


def _other_versions(handin: HandIn, assignment: Assignment) -> Iterator[str]:
    packed_by = str(handin.record(outputs.RESULTS, outputs.FORMAT)["versions"]["labreport"])
    if packed_by not in (assignment.labreport, __version__):
        yield f"labreport {packed_by}"
    taken = handin.read(ASSIGNMENT) if ASSIGNMENT in handin else b""
    if checksum(taken) != checksum(assignment.saved()):
        yield ASSIGNMENT


def _changed_settings(as_set: Settings, settings: Settings) -> Iterator[str]:
    used = settings.as_dict()
    for name, value in as_set.as_dict().items():
        is_free = name in ("seed", "cover-fields", *STUDENTS_OWN) or (
            name in MAY_BE_FILLED and not value
        )
        if not is_free and used[name] != value:
            yield f"{name} {value!r} → {used[name]!r}"


def _changed_files(handin: HandIn, checksums: Mapping[str, str]) -> Iterator[str]:
    """A file that this student's report does not use is not in the hand-in."""
    for name, expected in checksums.items():
        if name in handin and checksum(handin.read(name, LARGEST_ZIP)) != expected:
            yield name


def _edits(handin: HandIn, assignment: Assignment) -> Iterator[str]:
    yield from _changed_files(handin, assignment.files)
    given = assignment.texts.keys() | assignment.files.keys()
    yield from (
        name for name in handin.names if name.startswith("templates/") and name not in given
    )
    for name, original in assignment.texts.items():
        text = _text(handin, name)
        if name.endswith(".yml"):
            yield from [name] * (squeezed(text) != squeezed(original))
            continue
        own = {_heading(each) for each in questions(text)}
        for each in questions(original):
            if _heading(each) not in own:
                yield f"Q{each.number}" if each.number else _quoted(each.quoted)
        if name == REPORT:
            text, original = replace_params(text, "\n"), replace_params(original, "\n")
        whole = squeezed(_unanswered(text))
        for passage, count in Counter(_passages(_unanswered(original))).items():
            if whole.count(squeezed(passage)) < count:
                yield _quoted(passage)


def _heading(question: Question) -> str:
    return squeezed(question.arguments + question.quoted)


def _unanswered(text: str) -> str:
    return without_comments(with_questions(text, lambda _: "\n\n"))


def _passages(text: str) -> Iterator[str]:
    """Paragraphs, and the lines of the front matter, to which a student may add."""
    header, body = re.split(r"\A((?:\s*---\n(?s:.*?)\n---)?)", text, maxsplit=1)[1:]
    return (part for part in [*header.split("\n"), *JOINT.split(body)] if part and part.strip())


def _quoted(text: str) -> str:
    return f"“{brief(text, 40)}”"
