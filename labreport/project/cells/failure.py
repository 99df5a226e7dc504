"""Says why a cell failed and where, in the author's own files and lines."""

import importlib.util
import itertools
import os
import re
import shlex
import subprocess
import sys
import traceback
from pathlib import Path
from typing import Any

from labreport.errors import LabError
from labreport.project.cells.options import Step
from labreport.project.cells.places import Places

CELL = "<cell {}>"  # a cell's file name, in which there is no line that a prose edit would move
LONGEST_MESSAGE, MOST_FRAMES = 400, 6
DISTRIBUTIONS = {
    "sklearn": "scikit-learn",
    "skimage": "scikit-image",
    "cv2": "opencv-python",
    "bs4": "beautifulsoup4",
}


def described(error: BaseException) -> dict[str, Any]:
    """An exception as plain data, to pass from the cells' process."""
    stack = traceback.extract_tb(error.__traceback__)
    frames = [(frame.filename, frame.lineno, frame.name) for frame in stack]
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        frames, text = [*frames, (error.filename, error.lineno, "<module>")], error.msg
    text = " ".join(text.split())
    text = text[:LONGEST_MESSAGE] + "…" * (len(text) > LONGEST_MESSAGE)
    problem = text if isinstance(error, LabError) else f"{type(error).__name__}: {text}"
    if isinstance(error, SystemExit):
        problem = "The cell called exit(), which would end the report there. Remove the call"
    return {"frames": frames, "problem": f"{problem.rstrip(':. ')}.{_remedy(error)}"}


def explained(failure: dict[str, Any], steps: list[Step], project: Path) -> str:
    places, own = Places(project), []
    for file, line, function in failure["frames"]:
        if cell := re.fullmatch(CELL.format(r"(\d+)"), file):
            step = steps[int(cell[1])]
            name, code, first = step.cell.file, step.code, step.line
        elif file.endswith(".py") and (name := places.own(file)) and (project / name).is_file():
            code, first = (project / name).read_text("utf-8", "replace"), 1
        else:
            continue
        lines = code.split("\n")
        line = min(line or 1, len(lines))
        inside = f", in {function}" * function.isidentifier()
        own.append((f"{name}, line {first + line - 1}", inside, lines[line - 1].strip()[:100]))
    own = [frame for frame, _ in itertools.groupby(own)]  # a recursion repeats one
    step = steps[failure["step"]]
    where = own[0][0] if own else f"{step.cell.file}, line {step.cell.line}"
    calls = [f"{place}{inside} (`{code}`)" for place, inside, code in own]
    if len(calls) > MOST_FRAMES:
        calls[MOST_FRAMES // 2 : -MOST_FRAMES // 2] = ["…"]
    path = f" Your code: {' → '.join(calls)}." if calls else ""
    return f"{where}: {failure['problem']}{path}"


def _remedy(error: BaseException | None) -> str:
    # pandas, for one, wraps the failure to import a package that it needs.
    while isinstance(error, ImportError) and not isinstance(error, ModuleNotFoundError):
        error = error.__cause__ or error.__context__
    if not isinstance(error, ModuleNotFoundError) or not error.name or "." in error.name:
        return ""
    has_pip = importlib.util.find_spec("pip")
    installer = [sys.executable, "-m", "pip", "install"]
    command = installer if has_pip else ["uv", "pip", "install", "--python", sys.executable]
    command.append(DISTRIBUTIONS.get(error.name, error.name))
    typed = subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)
    return f" If it is a package, add it with `{typed}`; if your own, put it beside report.qmd."
