"""Runs Quarto on a project."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from labreport.document.material import Source
from labreport.errors import LabError
from labreport.project import cache, failures, outputs, quarto, scratch
from labreport.project.engine import NOTE, OVERRIDES, PROJECT, REFUSAL
from labreport.project.files import FULL_DISK, OUTPUT, WORK, locked
from labreport.project.record import Record
from labreport.project.source import REPORT, load, read_overrides

QUARTO_NAMES = {"pdf": "typst", "html": "html", "docx": "docx"}
LEAST_ROOM = 5_000_000  # bytes; a Quarto that fails with less is taken to have run out


def build(folder: Path, overrides: Sequence[str]) -> Path:
    """Write the figures, the tables and results.json, without Quarto."""
    source = load(folder, read_overrides(overrides))
    outputs.publish(source, material := cache.material(source, "typst"))
    outputs.name_ignored_settings(source, material)
    return source.folder / OUTPUT / outputs.RESULTS


def render(
    folder: Path, overrides: Sequence[str], suffixes: Sequence[str]
) -> tuple[list[Path], list[str]]:
    """Render the report as each of "pdf", "html" and "docx". Returns the files and any warnings."""
    source = load(folder, read_overrides(overrides))
    formats = [QUARTO_NAMES[suffix] for suffix in dict.fromkeys(suffixes)]
    with locked(source.folder / WORK / "render.lock"), scratch.workspace() as temporary:
        Record(source.folder).keep_edited()  # here, since what an engine prints is not shown
        # A Quarto for each format starts up while the studies run, then finds them in the cache.
        stages = {to: Path(temporary, to).resolve() for to in formats}
        processes = {to: _start_render(source, overrides, stages[to]) for to in formats}
        try:
            cache.fill(source, formats)
        finally:
            logs = {to: _log(process) for to, process in processes.items()}
        for to, stage in stages.items():
            if processes[to].returncode:
                raise LabError(_problem(source, logs[to], stage))
            _deliver(source, stage / OUTPUT, outputs.DOCUMENTS[to])
        outputs.name_ignored_settings(source, cache.material(source, formats[0]))
    for note in dict.fromkeys(re.findall(f"(?m)^{NOTE}(.+)", "\n".join(logs.values()))):
        print(note, file=sys.stderr)
    warnings = (each for log in logs.values() for each in failures.warnings(source, log))
    paths = [source.folder / OUTPUT / outputs.DOCUMENTS[to] for to in formats]
    return paths, list(dict.fromkeys(warnings))


def _quarto(source: Source, overrides: Sequence[str], to: str) -> tuple[list[str], dict[str, str]]:
    if not (source.folder / "_quarto.yml").is_file():
        raise LabError(f"{source.folder} has no _quarto.yml. Copy one from a new 'labreport init'.")
    found = quarto.find()
    environment = found.environment | {OVERRIDES: json.dumps(list(overrides))}
    return [found.program, "render", REPORT, "--to", to], environment


def _start_render(
    source: Source, overrides: Sequence[str], stage: Path
) -> "subprocess.Popen[bytes]":
    # A quieter log level would hide Pandoc's warnings as well.
    command, environment = _quarto(source, overrides, to=stage.name)
    environment[PROJECT] = str(source.folder)
    scratch.stage(source, stage, to=stage.name)
    return subprocess.Popen(command, cwd=stage, env=environment, stderr=subprocess.PIPE)


def _log(process: "subprocess.Popen[bytes]") -> str:
    """Wait for Quarto, and return what it said."""
    return re.sub(r"\x1b\[[\d;]*m|\r", "", process.communicate()[1].decode("utf-8", "replace"))


def _deliver(source: Source, made: Path, document: str) -> None:
    if not (made / document).is_file():
        raise LabError(
            "Quarto wrote the report elsewhere. Undo the change to output-file or output-dir."
        )
    for path in filter(Path.is_file, made.rglob("*")):
        outputs.deliver(source, path.relative_to(made).as_posix(), path.read_bytes())


def _problem(source: Source, log: str, stage: Path) -> str:
    # Deno, SQLite, Pandoc and Typst each have their own words for it, in the system's language.
    if shutil.disk_usage(stage).free < LEAST_ROOM:
        return f"{FULL_DISK} Quarto works in {stage.parents[1]}."
    if refusal := re.search(f"(?m)^{REFUSAL}(.+)", log):
        return refusal[1]
    return failures.failure(source, log.replace(str(stage), str(source.folder)), stage.name)
