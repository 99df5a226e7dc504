"""Quarto works beside report.qmd, where it overwrites and deletes whatever has certain names."""

import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from labreport.document.formats import UNFINISHED
from labreport.document.material import Source
from labreport.errors import LabError
from labreport.project.files import OUTPUT, write
from labreport.project.record import recording
from labreport.project.source import FRONT_MATTER, REPORT

# From renderCleanup and outputRecipe in Quarto's source. Pandoc writes the first of each.
TAKEN = {
    "typst": ("report.typ", "report.pdf", "report.typst.md", "report_files/mediabag"),
    "html": ("report.html", "report.html.md", "report_files/mediabag", "report_files/libs"),
    "docx": ("report.docx", "report.docx.md", "report_files/mediabag"),
}


def stage(source: Source, folder: Path, to: str) -> None:
    """Mirror the project in a new folder, so that one Quarto has those names to itself."""
    header = FRONT_MATTER.match(source.body.text)
    assert header
    shown = re.sub(r"(?m)^ *(margin|fontsize): *\d.*", "", header[0])  # Quarto's schema is stricter
    write(folder / REPORT, f"{shown}---\n")  # the engine reads the project's own
    reserved = {REPORT, OUTPUT, *(Path(name).parts[0] for name in TAKEN[to])}
    for path in source.folder.iterdir():
        if path.name not in reserved and not path.name.startswith("."):
            _link(path, folder / path.name)


def supply(project: Path, folder: Path, names: Iterable[str]) -> None:
    """Copy in what a mirror lacks, such as the figures, which are in a hidden folder."""
    for name in names:
        if not (folder / name).exists():
            write(folder / name, (project / name).read_bytes())


def claim(folder: Path, to: str) -> None:
    """For a Quarto in the project itself: refuse if a user's file is in the way."""
    draft, *others = (folder / name for name in TAKEN[to])
    if draft.is_file() and UNFINISHED.encode() in draft.read_bytes():
        with recording(folder) as record:
            for path in draft, *(other for other in others if any(other.glob("*"))):
                record.keep(path)
    for path in draft, *others:
        if path.is_file() or any(path.glob("*")):
            name = path.relative_to(folder).as_posix()
            raise LabError(f"Quarto would destroy {name}. Rename it, or use 'labreport render'.")


def _link(original: Path, link: Path) -> None:
    # Windows allows symbolic links only in developer mode, and hard ones only within a drive.
    for make in link.symlink_to, link.hardlink_to:
        with suppress(OSError):
            return make(original)
    if original.is_dir():
        link.mkdir()
        for path in original.iterdir():
            _link(path, link / path.name)
    else:
        shutil.copyfile(original, link)
