"""Runs Quarto on a project."""

import json
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

from labreport.document.material import Source
from labreport.errors import LabError
from labreport.project import cache, outputs, quarto
from labreport.project.engine import OVERRIDES
from labreport.project.files import OUTPUT, WORK, locked
from labreport.project.source import REPORT, load, read_overrides

QUARTO_NAMES = {"pdf": "typst", "html": "html", "docx": "docx"}
STACK = "Stack trace:"
WARNING = re.compile(r"^\[?WARN(?:ING)?[]:]?(?: \(.*?\))? (.+(?:\n .+)*)", re.MULTILINE)


def build(folder: Path, overrides: Sequence[str]) -> Path:
    """Write the figures, the tables and results.json, without Quarto."""
    source = load(folder, read_overrides(overrides))
    outputs.publish(source, cache.material(source, "typst"))
    return source.folder / OUTPUT / outputs.RESULTS


def render(
    folder: Path, overrides: Sequence[str], suffixes: Sequence[str]
) -> tuple[list[Path], list[str]]:
    """Render the report as each of "pdf", "html" and "docx". Returns the files and any warnings."""
    source = load(folder, read_overrides(overrides))
    formats = [QUARTO_NAMES[suffix] for suffix in dict.fromkeys(suffixes)]
    with locked(source.folder / WORK / "render.lock"):
        # A Quarto for each format starts up while the studies run, then finds them in the cache.
        processes = {to: _start_render(source, overrides, to) for to in formats}
        try:
            cache.fill(source, formats)
        finally:
            outcomes = {to: _finish(process) for to, process in processes.items()}
        # Quartos share .quarto/ without locks, so one that crashed in company runs again alone.
        for to, (failed, log) in outcomes.items():
            if failed and STACK in log and len(formats) > 1:
                outcomes[to] = failed, log = _finish(_start_render(source, overrides, to))
            if failed:
                raise LabError(_problem(log))
    paths = [source.folder / OUTPUT / f"report.{suffix}" for suffix in dict.fromkeys(suffixes)]
    if not all(map(Path.is_file, paths)):
        raise LabError(
            "Quarto wrote the report elsewhere. Undo the change to output-file or output-dir."
        )
    warnings = (found for _, log in outcomes.values() for found in WARNING.findall(log))
    return paths, list(dict.fromkeys(" ".join(each.split()) for each in warnings))


def preview(folder: Path, overrides: Sequence[str], options: Sequence[str]) -> int:
    source = load(folder, read_overrides(overrides))
    with _start(source, overrides, ["preview", REPORT, "--to", "html", *options], None) as process:
        return process.wait()


def _start(
    source: Source, overrides: Sequence[str], arguments: Sequence[str], stderr: int | None
) -> "subprocess.Popen[bytes]":
    if not (source.folder / "_quarto.yml").is_file():
        raise LabError(f"{source.folder} has no _quarto.yml. Copy one from a new 'labreport init'.")
    found = quarto.find()
    environment = found.environment | {OVERRIDES: json.dumps(list(overrides))}
    command = [found.program, *arguments]
    return subprocess.Popen(command, cwd=source.folder, env=environment, stderr=stderr)


def _start_render(source: Source, overrides: Sequence[str], to: str) -> "subprocess.Popen[bytes]":
    # A quieter log level would hide Pandoc's warnings as well.
    return _start(source, overrides, ["render", REPORT, "--to", to], subprocess.PIPE)


def _finish(process: "subprocess.Popen[bytes]") -> tuple[bool, str]:
    """Whether Quarto failed, and what it said."""
    messages = process.communicate()[1].decode("utf-8", "replace")
    return process.returncode != 0, re.sub(r"\x1b\[[\d;]*m|\r", "", messages)


def _problem(log: str) -> str:
    """Quarto's first error, as one line."""
    if typst := re.search(r"error: (.+)\n\s*┌─.*\n.*\n\s*\d+ │ (.*)", log):
        return f"Typst stopped at {typst[2].strip()[:80]!r}: {typst[1]}. Correct or remove that."
    error = re.search(rf"(?ms)^ERROR: (.+?)(?=^ERROR|{STACK}|\Z)", log)
    return (error[1] if error else f"Quarto stopped: {log[-300:]}").strip().replace("\n", " ")
