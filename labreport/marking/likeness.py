"""Compares the class's hand-ins with one another, and flags the rows concerned."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from labreport.handin.flags import Flag
from labreport.marking.evidence import Alike
from labreport.marking.examine import Course
from labreport.marking.numbers import Quoting, quoted_numbers
from labreport.marking.register import Row
from labreport.marking.similar_answers import runs_of, similar_answers
from labreport.marking.similar_solvers import similar_solvers


def compare(course: Course, rows: Sequence[Row]) -> list[Alike]:
    alike = sorted(_alike(course, rows), key=lambda each: (each.kind, -each.amount))
    by_key, details = {row.key: row for row in rows}, defaultdict(list)
    for each in alike:
        first, second = (side.student for side in each.sides)
        # Whose numbers they are is known. Who wrote a shared answer first is not.
        for key, other in [(first, second), (second, first)][: 1 if each.kind == "numbers" else 2]:
            named = (by_key[other].id or other) if other in by_key else other
            details[key, each.kind].append(f"{each.subject} ({named})")
    for (key, kind), listed in details.items():
        if key in by_key:
            by_key[key].flags.append(Flag(kind, ", ".join(listed)))
    return alike


def _alike(course: Course, rows: Sequence[Row]) -> Iterator[Alike]:
    handins = {row.key: row.handins[0] for row in rows if row.handins}
    wordings = (each.text for each in course.handout.wording.passages.values())
    given = runs_of([*course.assignment.texts.values(), *wordings])
    for number in course.assignment.numbers:
        replies = {key: e.replies[number] for key, e in handins.items() if number in e.replies}
        answers = {key: reply.text for key, reply in replies.items() if reply.text}
        asked = runs_of(
            each.posed[number].text for each in handins.values() if number in each.posed
        )
        yield from similar_answers(f"Q{number}", answers, given | asked)
    yield from similar_solvers(
        {key: {n: s.code for n, s in each.solvers.items()} for key, each in handins.items()}
    )
    quoting = {}
    for key, each in handins.items():
        typed = {number: reply.typed for number, reply in each.replies.items()}
        worded = {
            n: f"{each.posed[n].text}\n\n{each.replies[n].text}" for n in each.posed.keys() & typed
        }
        sections = {number: posed.context for number, posed in each.posed.items()}
        quoting[key] = Quoting(each.printed, typed, worded, sections)
    yield from quoted_numbers(quoting)
