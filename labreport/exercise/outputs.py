"""What a student's functions gave for a report's own data, as results.json records it.

The studies run twice: once to ask, while every answer is a gap, and once on the answers. No call
depends on an earlier answer, because the package makes every choice.
"""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np

from labreport.errors import LabError
from labreport.exercise.judge import PARAMETERS, outcomes_in, sized
from labreport.exercise.runner import Call, Outcome
from labreport.fits.inputs import Array

LARGEST_WEIGHT = 1e50  # beyond it, squared errors could overflow
ALIKE = 1e-7  # processors differ in the last bits of an argument, never by this much
Solvers = dict[str, Callable[..., Array]]


def described(call: Call) -> dict[str, Any]:
    """Enough of the arguments to know the call again: their shapes, and a norm of each."""
    arrays = [np.asarray(each, float) for each in call.arguments]
    norms = (np.hypot.reduce(a.ravel() * np.linspace(1, 2, a.size), initial=0) for a in arrays)
    return {
        "shapes": [list(each.shape) for each in arrays],
        "norms": [float(f"{each:.9g}") for each in norms],
    }


def _is_same(one: dict[str, Any], other: dict[str, Any]) -> bool:
    close = partial(math.isclose, rel_tol=ALIKE)
    return bool(one["shapes"] == other["shapes"]) and all(map(close, one["norms"], other["norms"]))


def _gap(call: Call) -> Array:
    return np.full(call.arguments[0].shape[1] + (call.function == "bagging"), np.nan)


class Questions:
    """Solvers that answer nothing, and note each different call."""

    def __init__(self) -> None:
        self.asked: list[tuple[Call, dict[str, Any]]] = []
        self.solvers: Solvers = {name: partial(self._ask, name) for name in PARAMETERS}

    def _ask(self, function: str, *arguments: Any) -> Array:
        description = described(call := Call(function, arguments))
        if not any(c.function == function and _is_same(d, description) for c, d in self.asked):
            self.asked.append((call, description))
        return _gap(call)

    def answered(self, outcomes: Iterable[Outcome]) -> dict[str, list[dict[str, Any]]]:
        outputs: dict[str, list[dict[str, Any]]] = {function: [] for function in PARAMETERS}
        for (call, description), outcome in zip(self.asked, outcomes, strict=True):
            outputs[call.function].append(description | _usable(outcome, len(_gap(call))))
        return outputs


def _usable(outcome: Any, size: int) -> dict[str, Any]:
    """The outcome, or a fault if no fit can be made of its weights."""
    if "fault" in (outcome := sized(outcome, size)):
        return dict(outcome)
    weights = outcome["weights"]
    if not all(w is not None and abs(w) < LARGEST_WEIGHT for w in weights):
        return {"fault": "not finite"}
    return {"weights": weights}


class Answers:
    """Solvers that give what was recorded, which may come from a hand-in and so be anything."""

    def __init__(self, outputs: Any) -> None:
        self._outputs = outcomes_in(outputs)
        self.solvers: Solvers = {
            function: partial(self._answer, function)
            for function, calls in self._outputs.items()
            if not any(each.get("fault") == "absent" for each in calls)
        }
        self.gaps: set[str] = set()  # the functions that left a call without weights

    def _answer(self, function: str, *arguments: Any) -> Array:
        call = Call(function, arguments)
        description, gap = described(call), _gap(call)
        found = [each for each in self._outputs[function] if _is_same(each, description)]
        if not found:
            raise LabError(f"No output of {function} is recorded for the data of these settings.")
        if "weights" in (outcome := _usable(found[0], len(gap))):
            return np.array(outcome["weights"])
        self.gaps.add(function)
        return gap
