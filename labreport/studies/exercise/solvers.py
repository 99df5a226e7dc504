"""What the student's functions gave, and how each fared in the check."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from labreport import bundled, studies
from labreport.exercise.judge import Status, Verdict, judge
from labreport.exercise.messages import located
from labreport.exercise.minimisers import MINIMISERS, excess
from labreport.exercise.outputs import Answers
from labreport.exhibits.numbers import Number
from labreport.exhibits.tables import Cell, Table
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.results import Exact, Unstored
from labreport.studies.common.running import asked_by

SWEPT = False
COST = 4
NOTICEABLE = 1e-3  # of the objective at w = 0


@dataclass(frozen=True)
class Result:
    loaded: bool
    status: dict[str, Status]
    digits: dict[str, int | None]
    # Functions that pass the check, and on the report's data give no weights or miss the minimum.
    failing: list[str]
    short: Unstored[dict[str, float]]
    checks: Exact[Any]
    outputs: Exact[Any]
    remarks: Unstored[dict[str, dict[str, str]]]  # by language, and then by function
    studies: Unstored[list[str]]  # those that take their fits from the student's functions


def applies(lab: Lab) -> bool:
    return True


def run(lab: Lab) -> Result:
    checks, outputs = lab.recorded["checks"], lab.recorded["outputs"]
    verdicts = judge(lab.settings.seed, checks)
    right = [each.function for each in verdicts if each.status == "right"]
    faults = [fault for each in verdicts if (fault := _fault(each, outputs[each.function]))]
    loaded = not (verdicts[0].outcome or {}).get("loading")
    named = {each.function: each for each in faults} if loaded else {bundled.SOLVERS: faults[0]}
    return Result(
        loaded=loaded,
        status={each.function: each.status for each in verdicts},
        digits={each.function: each.digits for each in verdicts},
        failing=[function for function in right if function in named],
        short=_short(lab, [function for function in right if function in MINIMISERS]),
        checks=checks,
        outputs=outputs,
        remarks={
            language: {name: located(each, language) for name, each in named.items()}
            for language in bundled.LANGUAGES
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


def _short(lab: Lab, functions: list[str]) -> dict[str, float]:
    """The largest excess of each function that has a noticeable one."""
    solvers, short = Answers(lab.recorded["outputs"]).solvers, dict[str, float]()
    for (function, arguments), _ in asked_by(lab, studies.wanted(lab.settings)).asked:
        if function in functions:
            share = excess(function, solvers[function](*arguments), *arguments)
            if share > short.get(function, NOTICEABLE):
                short[function] = share
    return short


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Table]:
    rows: list[list[Cell]] = []
    for function, status in result.status.items():
        calls = [] if status == "absent" else result.outputs[function]
        given = sum("weights" in each for each in calls)
        fits: Cell = f"{given} / {len(calls)}" if calls else Number(None)
        rows.append([f"`{function}`", words[status], Number(result.digits[function]), fits])
    header = [words[key] for key in ("function", "check", "digits kept", "fits given")]
    yield Table("checks", header, rows)
