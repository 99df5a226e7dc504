"""Makes a report project."""

import sys
from collections.abc import Mapping
from pathlib import Path

from labreport.bundled import BUNDLED, LANGUAGES, SOLVERS, TEMPLATES
from labreport.errors import LabError
from labreport.project.files import WORK, write
from labreport.project.source import QUARTO_FILES, REPORT


def init(folder: Path, language: str, exercise: bool = False) -> Path:
    """Copy what a user edits or Quarto needs. Templates stay in the package, to be upgraded."""
    files = {REPORT: (BUNDLED if language == LANGUAGES[0] else TEMPLATES / language) / REPORT}
    if exercise:
        own = TEMPLATES / "exercise" / language
        files = {REPORT: own / REPORT, SOLVERS: own / "solvers.txt"}
    files |= {name: BUNDLED / name for name in QUARTO_FILES}
    return create(folder, {name: original.read_bytes() for name, original in files.items()})


def create(folder: Path, files: Mapping[str, bytes]) -> Path:
    """Write a new project's files, over nothing and through no link."""
    own = [*files, f"{WORK}/python"]
    parents = {parent.as_posix() for name in own for parent in Path(name).parents[:-1]}
    taken = [name for name in files if (folder / name).exists() or (folder / name).is_symlink()]
    taken += [n for n in sorted(parents) if (folder / n).is_symlink() or (folder / n).is_file()]
    if taken:
        raise LabError(f"{folder} already has {', '.join(taken)}. Choose another folder.")
    for name, content in files.items():
        write(folder / name, content)
    # So that plain `quarto render` finds a package that is not on PATH.
    write(folder / WORK / "python", sys.executable)
    write(folder / WORK / ".gitignore", "*\n")
    return folder / REPORT
