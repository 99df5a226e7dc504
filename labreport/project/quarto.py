"""Finds a Quarto that is new enough, or installs one into the user's cache."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from labreport.errors import LabError
from labreport.project import paths

PINNED = "1.9.38"
OLDEST = (1, 9)  # the first with engine extensions
RECEIPT = "labreport-receipt.txt"
CHANNEL = "LABREPORT_CHANNEL"
# Pandoc reads file names in the locale's encoding, and Quarto gives them in UTF-8.
LOCALE = {"LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"}
PYTHON = [sys.executable, "-P"]  # -P keeps a project's own files from shadowing a module


@dataclass(frozen=True)
class Quarto:
    program: str
    environment: dict[str, str]


def find() -> Quarto:
    environment = os.environ | LOCALE | {"LABREPORT_PYTHON": sys.executable}
    environment |= dict.fromkeys(["TEMP", "TMP", "TMPDIR"], str(paths.temporary()))
    if (own := shutil.which("quarto")) and _can_run(Path(own)) and _version(own) >= OLDEST:
        return Quarto(own, environment)
    prefix = paths.home() / f"quarto-{PINNED}"
    if not (prefix / RECEIPT).is_file():
        _install(prefix)
    programs = os.pathsep.join(str(prefix / name) for name in ("bin", "Library/bin", "Scripts"))
    if not (program := shutil.which("quarto", path=programs)):
        raise LabError(f"The Quarto in {prefix} is damaged. Delete that folder and try again.")
    environment["PATH"] = os.pathsep.join([programs, environment.get("PATH", "")])
    return Quarto(program, environment | _activation(prefix))


def _can_run(program: Path) -> bool:
    """Quarto's own installer, unlike conda, gives an .exe, which does not mind a space."""
    return paths.is_usable(program) or (program.suffix.lower() == ".exe" and str(program).isascii())


def _version(program: str) -> tuple[int, ...]:
    printed = subprocess.run([program, "--version"], capture_output=True).stdout
    return tuple(map(int, re.findall(rb"\d+", printed)[:2]))


def _install(prefix: Path) -> None:
    print(f"Installing Quarto {PINNED} (about 120 MB, once) into {prefix.parent}", file=sys.stderr)
    command = [*PYTHON, "-m", "labreport.project.install", str(prefix)]
    problem = subprocess.run(command, stdout=subprocess.PIPE).stdout.decode("utf-8", "replace")
    if not (prefix / RECEIPT).is_file():
        raise LabError(
            f"Quarto could not be installed ({problem.strip()[:200] or 'interrupted'}). Check the "
            f"network, set {CHANNEL} to a mirror of conda-forge, or install Quarto 1.9 yourself."
        )


def _activation(prefix: Path) -> dict[str, str]:
    """The variables that conda's scripts would set. A shell would split their paths at spaces."""
    scripts = (prefix / "etc/conda/activate.d").glob("*.bat" if os.name == "nt" else "*.sh")
    text = "\n".join(script.read_text("utf-8") for script in sorted(scripts))
    assignment = r'^\s*(?:export|@?set) "?((?:QUARTO|DENO_DOM)_\w+)="?(.*?)"?\s*$'
    variables = dict(re.findall(assignment, text, re.MULTILINE | re.IGNORECASE))
    # conda-forge's script names a file of its build machine, so Quarto would use a slower parser.
    if "DENO_DOM_PLUGIN" in variables:
        variables["QUARTO_DENO_DOM"] = variables["DENO_DOM_PLUGIN"]
    return variables
