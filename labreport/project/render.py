"""Runs Quarto on a project."""

import json
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from labreport.document.material import Source
from labreport.errors import LabError
from labreport.project import cache, outputs, quarto
from labreport.project.engine import OVERRIDES
from labreport.project.files import OUTPUT, WORK, locked
from labreport.project.source import REPORT, load, read_overrides

QUARTO_NAMES = {"pdf": "typst", "html": "html", "docx": "docx"}


def build(folder: Path, overrides: Sequence[str]) -> Path:
    """Write the figures, the tables and results.json, without Quarto."""
    source = load(folder, read_overrides(overrides))
    outputs.publish(source, cache.material(source, "typst"))
    return source.folder / OUTPUT / outputs.RESULTS


def render(folder: Path, overrides: Sequence[str], suffixes: Sequence[str]) -> list[Path]:
    """Render the report as each of "pdf", "html" and "docx", and return the files."""
    source = load(folder, read_overrides(overrides))
    formats = [QUARTO_NAMES[suffix] for suffix in dict.fromkeys(suffixes)]
    with locked(source.folder / WORK / "render.lock"):
        # Quarto starts up while the studies run, and then finds them in the cache.
        arguments = ["render", REPORT, "--to", ",".join(formats), "--log-level", "warning"]
        with start(source, overrides, arguments, subprocess.PIPE) as process:
            try:
                cache.fill(source, formats)
            finally:
                messages = process.communicate()[1]
    _report(process.returncode, messages.decode("utf-8", "replace"))
    return [source.folder / OUTPUT / f"report.{suffix}" for suffix in dict.fromkeys(suffixes)]


def preview(folder: Path, overrides: Sequence[str], options: Sequence[str]) -> int:
    source = load(folder, read_overrides(overrides))
    with start(source, overrides, ["preview", REPORT, "--to", "html", *options], None) as process:
        return process.wait()


def start(
    source: Source, overrides: Sequence[str], arguments: Sequence[str], stderr: int | None
) -> "subprocess.Popen[bytes]":
    if not (source.folder / "_quarto.yml").is_file():
        raise LabError(f"{source.folder} has no _quarto.yml. Copy one from a new 'labreport init'.")
    found = quarto.find()
    environment = found.environment | {OVERRIDES: json.dumps(list(overrides))}
    command = [found.program, *arguments]
    return subprocess.Popen(command, cwd=source.folder, env=environment, stderr=stderr)


def _report(status: int, messages: str) -> None:
    text = re.sub(r"\x1b\[[\d;]*m", "", messages).split("Stack trace:")[0].strip()
    if status:
        raise LabError(text.removeprefix("ERROR: ") or "Quarto stopped without saying why.")
    if text:
        print(text, file=sys.stderr)
