"""The calls that a seed asks for, and the verdicts on their outcomes."""

import copy
import functools
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, get_args

import numpy as np

from labreport.data.streams import stream
from labreport.errors import LabError
from labreport.exercise import descents, minimisers, stopping
from labreport.exercise.runner import Call, Fault, Outcome, run
from labreport.exercise.trials import Case, Trial
from labreport.fits.inputs import Array

CASES_VERSION = 1  # raise it when any case changes, since old outcomes then answer other questions
TRIALS = {
    "least_squares": (minimisers.least_squares_trial, ("Phi", "t")),
    "ridge": (minimisers.ridge_trial, ("Phi", "t", "penalty")),
    "lasso": (minimisers.lasso_trial, ("Z", "t", "penalty")),
    "gradient_descent": (descents.gradient_descent_trial, ("Phi", "t", "iterations")),
    "conjugate_gradient": (descents.conjugate_gradient_trial, ("Phi", "t", "iterations")),
    "early_stopping": (stopping.early_stopping_trial, ("Z", "t", "Z_stop", "t_stop")),
    "bagging": (stopping.bagging_trial, ("X", "t", "resamples")),
}
PARAMETERS = {function: names for function, (_, names) in TRIALS.items()}
DAMAGED = (
    "The recorded outputs of solvers.py are damaged, or come from another version of labreport. "
    "Render the report again."
)
Status = Literal["right", "wrong", "unwritten", "borrowed", "absent"]


@dataclass(frozen=True)
class Verdict:
    function: str
    status: Status
    digits: int | None = None  # kept at M = 9, by a right least_squares or ridge
    mistake: str = ""  # a key of the wording's mistakes
    case: int | None = None  # the first that fails, for arguments()
    outcome: Outcome = field(default_factory=Outcome)  # of that case
    expected: list[float] | None = None


def arguments(seed: int, function: str, case: int) -> tuple[Any, ...]:
    """The arguments of one case, for trying it by hand."""
    return copy.deepcopy(calls(seed, function)[case].arguments)


def calls(seed: int, function: str) -> list[Call]:
    trial = _trial(seed, function)
    return [Call(function, case.arguments) for case in (*trial.cases, trial.measured) if case]


def record(file: Path, seed: int) -> dict[str, Any]:
    """Run the file's functions on the seed's cases. The result is plain JSON data."""
    asked = every_call(seed)
    return as_record(asked, run(file, asked))


def every_call(seed: int) -> list[Call]:
    return [call for function in TRIALS for call in calls(seed, function)]


def as_record(asked: Sequence[Call], answers: Sequence[Outcome]) -> dict[str, Any]:
    outcomes: dict[str, list[Outcome]] = {function: [] for function in TRIALS}
    for call, outcome in zip(asked, answers, strict=True):
        outcomes[call.function].append(outcome)
    return {"version": CASES_VERSION, "outcomes": outcomes}


def judge(seed: int, recorded: Any) -> list[Verdict]:
    """A verdict for each function. `recorded` may come from a hand-in, and so be anything."""
    is_current = isinstance(recorded, dict) and recorded.get("version") == CASES_VERSION
    outcomes = outcomes_in(recorded.get("outcomes") if is_current else None)
    if any(len(each) != len(calls(seed, function)) for function, each in outcomes.items()):
        raise LabError(DAMAGED)
    return [verdict(seed, function, each) for function, each in outcomes.items()]


def passed(verdicts: Sequence[Verdict]) -> bool:
    """The file has at least one of the functions, and all that it has are right."""
    return {each.status for each in verdicts} - {"absent"} == {"right"}


def verdict(seed: int, function: str, outcomes: Sequence[Outcome]) -> Verdict:
    trial = _trial(seed, function)
    for outcome in outcomes:
        match outcome.get("fault"):
            case "absent" | "unwritten" | "borrowed" as status if not outcome.get("loading"):
                return Verdict(function, status, outcome=outcome)
    judged = [sized(each, case.size) for each, case in zip(outcomes, trial.cases, strict=False)]
    faulty = next((k for k, outcome in enumerate(judged) if "fault" in outcome), len(judged))
    answers = [_weights(*pair) for pair in zip(judged, trial.cases, strict=True)]
    with np.errstate(all="ignore"):  # wrong answers may hold anything
        failure = trial.examine(answers)
        digits = _digits(outcomes[-1], trial.measured) if trial.measured else None
    if failure and failure.case < faulty:
        expected = None if failure.expected is None else failure.expected.tolist()
        case = failure.case
        return Verdict(function, "wrong", None, failure.mistake, case, judged[case], expected)
    if faulty < len(judged):
        fault = judged[faulty]["fault"]
        mistake = trial.cases[faulty].raising if fault == "exception" else fault
        return Verdict(function, "wrong", None, mistake, faulty, judged[faulty])
    return Verdict(function, "right", digits)


@functools.lru_cache(len(TRIALS))
def _trial(seed: int, function: str) -> Trial:
    return TRIALS[function][0](stream(seed, f"check {function}"))


def outcomes_in(recorded: Any) -> dict[str, list[Any]]:
    """Each function's outcomes, from a record that may be anything."""
    with suppress(KeyError, TypeError, AttributeError):
        outcomes = {function: list(recorded[function]) for function in TRIALS}
        if all(_is_outcome(each) for listed in outcomes.values() for each in listed):
            return outcomes
    raise LabError(DAMAGED)


def _is_outcome(outcome: Any) -> bool:
    if "fault" not in outcome:
        weights = outcome["weights"]
        return isinstance(weights, list) and all(isinstance(w, float | None) for w in weights)
    frames = [list(map(type, frame)) for frame in outcome.get("frames", [])]
    return (
        outcome["fault"] in get_args(Fault)
        and isinstance(outcome.get("detail", ""), str)
        and all(frame == [str, int, str, str] for frame in frames)
    )


def sized(outcome: Outcome, size: int) -> Outcome:
    if "fault" not in outcome and len(outcome["weights"]) != size:
        return {"fault": "shape", "detail": f"float64 ({len(outcome['weights'])},)"}
    return outcome


def _weights(outcome: Outcome, case: Case) -> Array:
    return np.full(case.size, np.nan) if "fault" in outcome else np.array(outcome["weights"], float)


def _digits(outcome: Outcome, case: Case) -> int:
    """Whole digits of the largest weight, to which every weight is right."""
    assert case.expected is not None
    error = np.abs(_weights(sized(outcome, case.size), case) - case.expected).max()
    return int(np.nan_to_num(-np.log10(error / np.abs(case.expected).max())).clip(0, 15))
