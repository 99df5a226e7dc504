"""Runs a study, on a student's solvers if the lab has their outputs and the study can use them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from labreport.exercise import judge
from labreport.exercise.outputs import Answers, Questions
from labreport.exercise.runner import run
from labreport.studies import study
from labreport.studies.common.lab import Lab
from labreport.studies.common.results import tags


@dataclass(frozen=True)
class Run:
    result: Any
    lab: Lab
    solvers: tuple[str, ...] = ()  # the student's functions that the exhibits rest on
    gaps: tuple[str, ...] = ()  # those of them that left a call without weights


_latest: dict[str, tuple[list[object], Any]] = {}  # by study: a set-up, and its result


def set_up_of(name: str, lab: Lab) -> list[object]:
    """All that the study's result depends on, or nothing if that includes the seed."""
    return getattr(study(name), "set_up", lambda _: [])(lab)


def run_study(name: str, lab: Lab) -> Run:
    if set_up := set_up_of(name, lab):
        if name not in _latest or _latest[name][0] != set_up:
            _latest[name] = set_up, study(name).run(lab)
        return Run(_latest[name][1], lab)
    functions = getattr(study(name), "SOLVERS", ())
    if not (functions and lab.recorded):
        return Run(study(name).run(lab), lab)
    answers = Answers(lab.recorded["outputs"])
    result = study(name).run(lab := lab.solved_by(answers.solvers))
    # A finding takes right weights for granted, and the analysis is the student's.
    withheld = {key: None for key, tag in tags(result.verdicts).items() if tag != "shown"}
    return Run(
        replace(result, verdicts=replace(result.verdicts, **withheld)),
        lab,
        tuple(each for each in functions if each in answers.solvers),
        tuple(each for each in functions if each in answers.gaps),
    )


def asked_by(lab: Lab, names: Iterable[str]) -> Questions:
    questions = Questions()
    asking = lab.solved_by(questions.solvers)
    for each in map(study, names):
        if hasattr(each, "SOLVERS") and each.applies(lab):
            each.run(asking)
    return questions


def record(
    lab: Lab,
    names: Iterable[str],
    file: Path,
    checked: bool = True,
    on_read: Callable[[str], None] | None = None,
) -> dict[str, Any]:
    """Run the file's functions on the cases of the check, and on all that these studies ask."""
    questions = asked_by(lab, names)
    cases = judge.every_call(lab.settings.seed) if checked else []
    outcomes = run(file, [*cases, *(call for call, _ in questions.asked)], on_read=on_read)
    return {
        "checks": judge.as_record(cases, outcomes[: len(cases)]),
        "outputs": questions.answered(outcomes[len(cases) :]),
    }
