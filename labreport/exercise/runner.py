"""Maps calls of a student's functions to outcomes, in a process that can alter nothing here."""

import contextlib
import json
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypedDict

from labreport.repeatable import REPEATABLE

SECONDS = 10  # for each call
LOADING = 3  # times as long for the file, whose first imports a virus scanner slows
ENVIRONMENT = REPEATABLE | {"MPLBACKEND": "agg"}  # plt.show() would wait for a window to close
Fault = Literal[
    "absent", "unwritten", "borrowed", "shape", "changed", "not finite",
    "exception", "syntax", "input", "exit", "printing", "hang", "crash",
]  # fmt: skip


class Call(NamedTuple):
    function: str
    arguments: tuple[Any, ...]


class Outcome(TypedDict, total=False):
    """Plain JSON data, with either weights or a fault."""

    weights: list[float | None]  # None stands for NaN or an infinity
    fault: Fault
    detail: str
    frames: list[tuple[str, int, str, str]]  # file, line, function and code, outermost first
    loading: bool  # the fault came from the file's top level, before any call


def run(
    file: Path,
    calls: Sequence[Call],
    seconds: float = SECONDS,
    on_read: Callable[[str], None] | None = None,
) -> list[Outcome]:
    """An outcome for each call. A function that hangs or crashes has that fault from then on.

    `on_read` is told of each file in the same folder that the code opens or imports.
    """
    outcomes: dict[int, Outcome] = {}
    while waiting := [k for k in range(len(calls)) if k not in outcomes]:
        answers = _answers(file, [calls[k] for k in waiting], seconds, on_read)
        with contextlib.closing(answers):
            if fault := next(answers):
                outcomes |= dict.fromkeys(waiting, fault | {"loading": True})
                break
            for k, outcome in zip(waiting, answers, strict=False):
                outcomes[k] = outcome
                if outcome.get("fault") in ("hang", "crash"):
                    later = (j for j in waiting if j > k and calls[j].function == calls[k].function)
                    outcomes |= dict.fromkeys(later, outcome)
                    break
    return [outcomes[k] for k in range(len(calls))]


def _answers(
    file: Path, calls: list[Call], seconds: float, on_read: Callable[[str], None] | None
) -> Generator[Outcome, None, None]:
    """What one child process says, and last why it said no more."""
    file, late = file.parent.resolve() / file.name, threading.Event()
    child = subprocess.Popen(
        [sys.executable, "-P", "-B", Path(__file__).with_name("child.py"), file],
        cwd=file.parent,
        env=os.environ | ENVIRONMENT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    assert child.stdin and child.stdout

    def stop() -> None:
        late.set()
        child.kill()

    with child:
        try:
            pickle.dump([tuple(call) for call in calls], child.stdin)
            child.stdin.flush()
            limit = LOADING * seconds
            while True:
                (timer := threading.Timer(limit, stop)).start()
                try:
                    while (line := child.stdout.readline()).startswith(b'"'):
                        if on_read and line.endswith(b"\n"):
                            on_read(json.loads(line))
                finally:
                    timer.cancel()
                if late.is_set() or not line.endswith(b"\n"):
                    break
                yield json.loads(line)
                limit = seconds
            yield {"fault": "hang", "detail": f"{limit:g}"} if late.is_set() else {"fault": "crash"}
        finally:
            child.kill()
