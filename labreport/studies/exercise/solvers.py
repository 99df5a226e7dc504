"""What the student's functions gave, and how each fared in the check."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from labreport import studies
from labreport.bundled import LANGUAGES
from labreport.exercise.judge import Status, Verdict, judge
from labreport.exercise.messages import summary
from labreport.exhibits.numbers import Number
from labreport.exhibits.tables import Cell, Table
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.results import Exact, Unstored

SWEPT = False


@dataclass(frozen=True)
class Result:
    status: dict[str, Status]
    digits: dict[str, int | None]
    checks: Exact[Any]
    outputs: Exact[Any]
    remarks: Unstored[dict[str, dict[str, str]]]  # by language, and then by function
    studies: Unstored[list[str]]  # those that take their fits from the student's functions


def applies(lab: Lab) -> bool:
    return True


def run(lab: Lab) -> Result:
    checks, outputs = lab.recorded["checks"], lab.recorded["outputs"]
    verdicts = judge(lab.settings.seed, checks)
    faults = [fault for each in verdicts if (fault := _fault(each, outputs[each.function]))]
    return Result(
        status={each.function: each.status for each in verdicts},
        digits={each.function: each.digits for each in verdicts},
        checks=checks,
        outputs=outputs,
        remarks={
            language: {each.function: summary(each, language)[1] for each in faults}
            for language in LANGUAGES
        },
        studies=[name for name in studies.EVERY if hasattr(studies.study(name), "SOLVERS")],
    )


def _fault(verdict: Verdict, outputs: list[Any]) -> Verdict | None:
    """What went wrong in the check or, failing that, first on the report's data."""
    if verdict.status != "right":
        return verdict if verdict.status in ("wrong", "borrowed") else None
    for each in outputs:
        if fault := each.get("fault"):
            status: Status = "borrowed" if fault == "borrowed" else "wrong"
            mistake = "exception" if fault == "unwritten" else fault
            return Verdict(verdict.function, status, mistake=mistake, outcome=each)
    return None


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Table]:
    rows: list[list[Cell]] = []
    for function, status in result.status.items():
        calls = [] if status == "absent" else result.outputs[function]
        given = sum("weights" in each for each in calls)
        fits: Cell = f"{given} / {len(calls)}" if calls else Number(None)
        rows.append([f"`{function}`", words[status], Number(result.digits[function]), fits])
    header = [words[key] for key in ("function", "check", "digits kept", "fits given")]
    yield Table("checks", header, rows)
