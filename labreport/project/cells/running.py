"""Runs the cells once for all formats, and not again until something that they use changes."""

import json
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from labreport.document.code import Ran
from labreport.document.material import Cell, Material, Source
from labreport.errors import LabError
from labreport.project import cache
from labreport.project.cells import inputs
from labreport.project.cells.failure import explained
from labreport.project.cells.markdown import cell_markdown
from labreport.project.cells.options import Step, document_options, read_step
from labreport.project.cells.process import execute
from labreport.project.files import CELLS, WORK, locked, write

OUTCOME = "outcome.json"


def run_cells(
    source: Source, material: Material, to: str, typst: str, cells: Sequence[Cell]
) -> Ran:
    defaults = document_options(source, to)
    steps = [read_step(cell, defaults) for cell in cells]
    running = [step for step in steps if step.options["eval"]]
    if not running:
        return Ran([cell_markdown(step, [], "", to) for step in steps])
    key = cache.digest([material.key, source.settings.as_dict(), [s.task for s in running]], [])
    folder = f"{CELLS}/{key}"
    with locked(source.folder / WORK / "cells.lock"):
        outcome = _cached(source.folder, source.folder / folder)
        outcome = outcome or _fresh(source, running, source.folder / folder)
        if cache.fingerprint(source) != material.key:
            raise LabError("The data file changed while the cells ran. Let no cell write to it.")
        cache.keep_recent(source.folder / folder)
        for output in chain(*outcome["outputs"]) if to == "docx" else ():
            if "dpi" in output:
                output["image"] = _as_pixels(
                    source.folder / folder / output["image"], output["dpi"], typst
                )
    outputs = iter(outcome["outputs"])
    shown = [
        cell_markdown(s, next(outputs) if s.options["eval"] else [], folder, to) for s in steps
    ]
    used = {part: outcome[part] for part in ("modules", "read", "unseen", "imported")}
    return Ran(shown, kept=[f"{folder}/{OUTCOME}"], **used)


def _as_pixels(svg: Path, dpi: float, typst: str) -> str:
    """For Word. Matplotlib would take as long again, on every run, to draw them as well."""
    png = svg.with_name(f"{svg.stem}-{dpi:g}.png")
    if not png.is_file():
        page = f'#set page(width: auto, height: auto, margin: 0pt)\n#image("{svg.name}")'
        command = [typst, "compile", "--ignore-system-fonts", "-fpng", f"--ppi={dpi:g}", "-", "-"]
        done = subprocess.run(command, input=page.encode(), cwd=svg.parent, capture_output=True)
        if done.returncode:
            said = done.stderr.decode("utf-8", "replace").strip().partition("\n")[0]
            raise LabError(f"A cell's figure could not be made for Word ({said}). Lower fig-dpi.")
        write(png, done.stdout)
    return png.name


def _cached(project: Path, folder: Path) -> dict[str, Any] | None:
    with suppress(OSError, ValueError):
        outcome: dict[str, Any] = json.loads((folder / OUTCOME).read_bytes())
        if (
            outcome["installed"] == inputs.installed()
            and all((folder / name).is_file() for name in outcome["images"])
            and all(inputs.state(project, *looked) == was for *looked, was in outcome["inputs"])
        ):
            return outcome
    return None


def _fresh(source: Source, steps: list[Step], folder: Path) -> dict[str, Any]:
    outcome, images = execute(source, steps)
    if "failure" in outcome:
        raise LabError(explained(outcome["failure"], steps, source.folder))
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in images.items():
        write(folder / name, content)
    outcome |= {"installed": inputs.installed(), "images": sorted(images)}
    write(folder / OUTCOME, json.dumps(outcome))
    return outcome
