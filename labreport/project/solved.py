"""Runs solvers.py once for all formats, and not again until something that it read changes."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from labreport import studies
from labreport.bundled import SOLVERS
from labreport.document.material import Source
from labreport.errors import LabError
from labreport.project.cells.inputs import installed, state
from labreport.project.files import locked, write

RECORD = "solvers.json"


def solvers_file(source: Source) -> Path:
    if not (source.folder / SOLVERS).is_file():
        raise LabError(
            f"This report is an exercise, and {source.folder} has no {SOLVERS}. Put it back, or "
            "copy one from a new 'labreport init DIR --exercise'."
        )
    return source.folder / SOLVERS


def solved(source: Source, folder: Path) -> dict[str, Any]:
    """`recorded` has the outputs, and `read` the project's files that they came from.

    `folder` is named for the data, the settings and the package.
    """
    with locked(folder.parent.with_suffix(".lock")):
        with suppress(OSError, ValueError):
            kept: dict[str, Any] = json.loads((folder / RECORD).read_bytes())
            if kept["installed"] == installed() and all(
                state(source.folder, *looked) == was for *looked, was in kept["inputs"]
            ):
                return kept
        write(folder / RECORD, text := json.dumps(_run(source)))
        return dict(json.loads(text))


def _run(source: Source) -> dict[str, Any]:
    from threadpoolctl import threadpool_limits

    from labreport.studies.common.lab import prepare
    from labreport.studies.common.running import record

    file, states = solvers_file(source), dict[tuple[str, str], str]()

    def note(name: str) -> None:
        # A module that appears beside this file may be one that an import did not find.
        for looked in ("content", name), ("modules", Path(name).parent.as_posix()):
            states.setdefault(looked, state(source.folder, *looked))

    note(SOLVERS)
    lab = prepare(source.settings, source.folder)
    with threadpool_limits(1):
        recorded = record(lab, studies.wanted(source.settings), file, on_read=note)
    return {
        "recorded": recorded,
        "read": sorted(
            n for look, n in states if look == "content" and (file.parent / n).is_file()
        ),
        "inputs": [[*looked, states[looked]] for looked in sorted(states)],
        "installed": installed(),
    }
