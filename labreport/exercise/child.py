"""The process in which a student's code runs. runner.py starts it as a script.

It reads the pickled calls, and writes a line of JSON once the file is loaded and one for each call.
A line that is a string names a file of the project that the code is about to read.
"""

import builtins
import copy
import io
import json
import os
import pickle
import random
import sys
import threading
import traceback
import warnings
from collections.abc import Callable, Sequence
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NoReturn, TextIO

import numpy as np

MOST_PRINTED = 2_000_000  # characters in one call
MOST_FRAMES = 6
STANDARD_LIBRARY = Path(os.__file__).parent
READY_MADE = {
    "labreport.": "labreport",
    "sklearn.linear_model": "scikit-learn",
    "sklearn.ensemble": "scikit-learn",
    "sklearn.kernel_ridge": "scikit-learn",
}


class Stopped(BaseException):
    """Not an Exception, so that a student's `except Exception` lets it through."""


class Printed(io.TextIOWrapper):
    """Discards what is printed, and stops a call that prints without end."""

    def __init__(self) -> None:
        super().__init__(io.BytesIO(), "utf-8")
        self._count = 0

    def write(self, text: str) -> int:
        self._count += len(text)
        if self._count > MOST_PRINTED:
            raise Stopped("printing")
        return len(text)


def attempt(function: Callable[..., Any], arguments: Sequence[Any], folder: Path) -> dict[str, Any]:
    """The outcome of one call."""
    given, borrowed = [copy.deepcopy(each) for each in arguments], list[str]()

    def watch(frame: FrameType, event: str, argument: object) -> None:
        if library := _ready_made(frame.f_globals.get("__name__") or "", frame.f_code.co_name):
            borrowed.append(library)

    tracer = sys.gettrace()
    sys.settrace(watch)
    try:
        outcome = _as_weights(function(*given))
    except BaseException as error:
        outcome = _fault(error, folder)
    finally:
        sys.settrace(tracer)
    if borrowed:
        return {"fault": "borrowed", "detail": borrowed[0]}
    for position, (before, after) in enumerate(zip(arguments, given, strict=True), 1):
        if "weights" in outcome and not np.array_equal(before, after, equal_nan=True):
            return {"fault": "changed", "detail": str(position)}
    return outcome


def _ready_made(module: str, function: str) -> str:
    if module.startswith("numpy."):
        return "polyfit" if function in ("polyfit", "_fit") else ""
    if module == __name__:
        return ""
    return next((name for start, name in READY_MADE.items() if module.startswith(start)), "")


def _as_weights(result: object) -> dict[str, Any]:
    try:
        values = np.real_if_close(np.asarray(result))
        if values.dtype.kind in "fiuO" and values.ndim == 1:
            weights = map(float, values)
            return {"weights": [value if np.isfinite(value) else None for value in weights]}
    except (TypeError, ValueError):
        pass
    if isinstance(result, np.ndarray):
        return {"fault": "shape", "detail": f"{result.dtype} {result.shape}"}
    return {"fault": "shape", "detail": "None" if result is None else type(result).__name__}


def _fault(error: BaseException, folder: Path) -> dict[str, Any]:
    places = [
        (each.filename, each.lineno, each.name, each.line)
        for each in traceback.extract_tb(error.__traceback__)
    ]
    kind, message = "exception", str(error)
    if isinstance(error, SyntaxError):
        kind, message = "syntax", error.msg
        places.append((error.filename or "", error.lineno, "<module>", error.text))
    elif isinstance(error, SystemExit):
        kind = "exit"
    elif isinstance(error, Stopped):
        kind = message
    elif isinstance(error, NotImplementedError) and len(places) == 2:  # this file's, and the stub
        kind = "unwritten"
    frames = [
        [Path(file).relative_to(folder).as_posix(), line or 1, name, (code or "").strip()]
        for file, line, name, code in places
        if Path(file).is_relative_to(folder) and file != __file__ and "site-packages" not in file
    ]
    detail = f"{type(error).__name__}: {message}".replace(f"{folder}{os.sep}", "")
    return {
        "fault": kind,
        "detail": detail.removesuffix(": ")[:500],
        "frames": frames[-MOST_FRAMES:],
    }


def _refuse_input(prompt: object = "") -> NoReturn:
    raise Stopped("input")


def _reset(default_rng: Callable[..., Any] = np.random.default_rng) -> None:
    """Start each call alike, so that code that draws random numbers repeats too."""
    sys.stdout = sys.stderr = Printed()
    random.seed(0)
    np.random.seed(0)  # noqa: NPY002
    seeds = random.Random(0)
    np.random.default_rng = lambda seed=None: default_rng(
        seeds.getrandbits(64) if seed is None else seed
    )


def _report_reading(folder: Path, answers: TextIO) -> None:
    seen, path_stats = set[str](), SourceFileLoader.path_stats

    def own(file: str) -> str:
        path = Path(os.path.normpath(Path.cwd() / file))
        installed = "site-packages" in path.parts or path.is_relative_to(STANDARD_LIBRARY)
        is_own = path.is_relative_to(folder) and not installed
        return path.relative_to(folder).as_posix() if is_own else ""

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int):
            name, writes = own(os.fsdecode(arguments[0])), arguments[2] & (os.O_WRONLY | os.O_RDWR)
            if name and not writes and name not in seen:
                seen.add(name)
                print(json.dumps(name), file=answers)

    def without_bytecode(self: SourceFileLoader, path: str) -> Any:
        """Bytecode passes for fresh after an edit that keeps the file's size and second."""
        if own(path):
            raise OSError
        return path_stats(self, path)

    sys.addaudithook(audit)
    SourceFileLoader.path_stats = without_bytecode  # type: ignore[method-assign]


def _end_with_parent(pipe: int) -> None:
    os.read(pipe, 1)
    os._exit(1)


def main(file: Path) -> None:
    calls = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_parent, args=[os.dup(0)], daemon=True).start()
    answers, nowhere = os.fdopen(os.dup(1), "w", 1, "ascii"), os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:
        os.dup2(nowhere, stream)
    builtins.input = _refuse_input
    warnings.simplefilter("ignore")
    _report_reading(file.parent, answers)
    sys.path.insert(0, str(file.parent))
    module = sys.modules[file.stem] = ModuleType(file.stem)
    module.__file__ = str(file)
    try:
        _reset()
        exec(compile(file.read_bytes(), file, "exec"), vars(module))
    except BaseException as error:
        print(json.dumps(_fault(error, file.parent)), file=answers)
        return
    print("{}", file=answers)
    for name, arguments in calls:
        _reset()
        outcome = {"fault": "absent"}
        if hasattr(module, name):
            outcome = attempt(getattr(module, name), arguments, file.parent)
        print(json.dumps(outcome), file=answers)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
