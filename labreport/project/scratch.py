"""Quarto makes report.pdf and its like beside report.qmd, over any file that has the name."""

from pathlib import Path

from labreport.errors import LabError
from labreport.project.files import OUTPUT, PREVIOUS, WORK

SUFFIXES = {"typst": ("typ", "pdf"), "html": ("html",), "docx": ("docx",)}
LONGEST_RENDER = 120  # seconds


def claim(folder: Path, to: str) -> None:
    """Refuse if a user's file is in the way. What an unfinished render left there is not one."""
    started, finished = (
        folder / WORK / f"started.{to}",
        folder / OUTPUT / f"report.{SUFFIXES[to][-1]}",
    )
    unfinished = _modified(finished) < _modified(started)
    for path in (folder / f"report.{suffix}" for suffix in SUFFIXES[to]):
        if unfinished and 0 <= _modified(path) - _modified(started) < LONGEST_RENDER:
            # Set aside and not deleted, in case the times mislead.
            (folder / OUTPUT / PREVIOUS).mkdir(parents=True, exist_ok=True)
            path.replace(folder / OUTPUT / PREVIOUS / f"unfinished-{path.name}")
        elif path.exists():
            raise LabError(f"Quarto would overwrite the {path.name} beside report.qmd. Rename it.")
    started.touch()


def _modified(path: Path) -> float:
    return path.stat().st_mtime if path.exists() else 0
