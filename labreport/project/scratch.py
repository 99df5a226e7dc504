"""Quarto works beside report.qmd, where it overwrites and deletes whatever has certain names."""

import os
import re
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from labreport.document.formats import UNFINISHED, Dressing
from labreport.document.material import Source
from labreport.errors import LabError
from labreport.project import paths
from labreport.project.files import OUTPUT, write
from labreport.project.record import recording
from labreport.project.source import FRONT_MATTER, REPORT

LARGEST_COPY = 20_000_000  # bytes
# From renderCleanup and outputRecipe in Quarto's source. Pandoc writes the first of each.
TAKEN = {
    "typst": ("report.typ", "report.pdf", "report.typst.md", "report_files/mediabag"),
    "html": ("report.html", "report.html.md", "report_files/mediabag", "report_files/libs"),
    "docx": ("report.docx", "report.docx.md", "report_files/mediabag"),
}


def workspace() -> "TemporaryDirectory[str]":
    return TemporaryDirectory(dir=paths.temporary(), ignore_cleanup_errors=True)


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
    paths.check_project(folder)
    draft, *others = (folder / name for name in TAKEN[to])
    if draft.is_file() and UNFINISHED.encode() in draft.read_bytes():
        with recording(folder) as record:
            for path in draft, *(other for other in others if any(other.glob("*"))):
                record.keep(path)
    for path in draft, *others:
        if path.is_file() or any(path.glob("*")):
            name = path.relative_to(folder).as_posix()
            raise LabError(f"Quarto would destroy {name}. Rename it, or use 'labreport render'.")


def bring_filters(dressing: Dressing) -> None:
    """Lua opens a filter through the code page, which may not spell the package's folder."""
    for each in dressing.pandoc["filters"]:
        if not (path := Path(each["path"])).as_posix().isascii():
            each["path"] = dressing.add(f"{path.parent.name}-{path.name}", path.read_bytes())


def _link(original: Path, link: Path) -> None:
    with suppress(OSError):  # Windows allows a symbolic link only in developer mode
        link.symlink_to(original)
    if os.path.lexists(link):
        return
    # What cannot be read, such as Excel's lock file, is left out. So is a large file, since the
    # data is read from the project and images are supplied. Windows could not delete a hard link
    # to a file that is open.
    with suppress(OSError):
        if original.is_dir():
            _link_folder(original, link)
        elif original.stat().st_size <= LARGEST_COPY:
            shutil.copyfile(original, link)


def _link_folder(original: Path, link: Path) -> None:
    if sys.platform == "win32":
        import _winapi

        with suppress(OSError):  # a junction needs no rights, but cannot lead to a network drive
            return _winapi.CreateJunction(str(original), str(link))
    link.mkdir(exist_ok=True)
    if not (original / "pyvenv.cfg").exists():
        for path in original.iterdir():
            _link(path, link / path.name)
