"""Starts the process in which the cells run, and stops it at the limits."""

import json
import os
import pickle
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from labreport.document.material import Source
from labreport.project.cells.options import Step
from labreport.repeatable import REPEATABLE

RUN = "LABREPORT_RUN"  # in the cells' process: the file that holds the run being rendered
MOST_BYTES, MOST_LINES, MOST_DISPLAYS = 1_000_000, 10_000, 200
TOO_MUCH = (
    f"The cells printed past the limit of {MOST_LINES:,} lines or {MOST_BYTES // 10**6} MB. "
    "Look for a loop that never ends, or print less."
)
STREAMS = ("stdout", "stderr")
ENVIRONMENT = REPEATABLE | {
    "PYTHONUNBUFFERED": "1",
    "PYTHONBREAKPOINT": "0",
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    "COLUMNS": "80",
    "LINES": "24",
}


def execute(source: Source, steps: list[Step]) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The outcome, which may be a "failure", and the images' files."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        work = Path(temporary).resolve()
        (work / "images").mkdir()
        (work / "run").write_bytes(pickle.dumps((source, steps)))
        own = {RUN: str(work / "run"), "IPYTHONDIR": str(work)}
        with (work / "stdout").open("wb") as stdout, (work / "stderr").open("wb") as stderr:
            child = subprocess.Popen(
                [sys.executable, "-P", "-m", "labreport.project.cells.child"],
                stdin=subprocess.PIPE,  # never written to: its end tells the child of ours
                stdout=stdout,
                stderr=stderr,
                cwd=source.folder,
                env=os.environ | ENVIRONMENT | own,
                start_new_session=True,
            )
        with child:
            try:
                flooded = _floods(child, work)
            finally:
                stop(child.pid)
        if flooded or not (work / "outcome").is_file():
            return {"failure": _abrupt_end(work, steps, flooded, child.returncode)}, {}
        images = {path.name: path.read_bytes() for path in (work / "images").iterdir()}
        return json.loads((work / "outcome").read_bytes()), images


def stop(child: int) -> None:
    """End the cells' process and, except on Windows, those that it started."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(child, 9)
        else:
            os.killpg(child, 9)


def _floods(child: "subprocess.Popen[bytes]", work: Path) -> bool:
    """Wait until the child ends, as it does by itself at the time limit, or prints too much."""
    while sum((work / name).stat().st_size for name in STREAMS) <= MOST_BYTES:
        with suppress(subprocess.TimeoutExpired):
            child.wait(0.02)
            return False
    return True


def _abrupt_end(work: Path, steps: list[Step], flooded: bool, status: int) -> dict[str, Any]:
    if not (work / "trace").is_file():
        said = " ".join((work / "stderr").read_text("utf-8", "replace").split("\n")[-2:]).strip()
        return {"step": 0, "frames": [], "problem": f"Python could not start the cells: {said}"}
    trace = (work / "trace").read_text("ascii", "replace").rpartition("step ")[2]
    step = int(trace.partition("\n")[0] or 0)
    # As faulthandler writes them: the main thread last, and each stack from its top.
    found = re.findall(r'File "(.*)", line (\d+) in (.*)', trace.rpartition("hread 0x")[2])
    frames = [(_unescaped(file), int(line), _unescaped(name)) for file, line, name in found[::-1]]
    if flooded:
        problem = TOO_MUCH
    elif "Timeout (" in trace:
        limit = steps[step].options["timeout"]
        problem = (
            f"The cell ran past its limit of {limit} seconds. Look for a loop that never ends, or "
            f"allow more with '#| timeout: {10 * float(limit):g}' at the top of the cell."
        )
    else:
        problem = (
            f"Python ended in this cell, with status {status}. "
            "Look for a call that exits, or for arrays too large for the memory."
        )
    return {"step": step, "frames": frames, "problem": problem}


def _unescaped(text: str) -> str:
    return re.sub(r"\\(?:x([\da-f]{2})|u([\da-f]{4}))", lambda m: chr(int(m[1] or m[2], 16)), text)
