"""A project seen through links from a new folder, where Quarto can harm nothing of the user's."""

import os
import re
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from labreport.bundled import BUNDLED
from labreport.document.material import Source
from labreport.project.files import OUTPUT, write
from labreport.project.source import FRONT_MATTER, REPORT

ENGINE = "_engine.js"
LARGEST_COPY = 20_000_000  # bytes
# From renderCleanup and outputRecipe in Quarto's source. Pandoc writes the first of each.
TAKEN = {
    "typst": ("report.typ", "report.pdf", "report.typst.md", "report_files/mediabag"),
    "html": ("report.html", "report.html.md", "report_files/mediabag", "report_files/libs"),
    "docx": ("report.docx", "report.docx.md", "report_files/mediabag"),
}


def make(source: Source, folder: Path, to: str) -> None:
    write(folder / REPORT, header(source))
    write(folder / ENGINE, (BUNDLED / ENGINE).read_bytes())  # the project's may be older
    reserved = {REPORT, ENGINE, OUTPUT, *(Path(name).parts[0] for name in TAKEN[to])}
    for path in source.folder.iterdir():
        if path.name not in reserved and not path.name.startswith("."):
            _link(path, folder / path.name)


def header(source: Source) -> str:
    """All that Quarto reads of report.qmd. Its schema would refuse `margin: 2cm`."""
    found = FRONT_MATTER.match(source.body.text)
    assert found
    return re.sub(r"(?m)^ *(margin|fontsize): *\d.*", "", found[0]) + "---\n"


def supply(project: Path, folder: Path, names: Iterable[str]) -> None:
    """Copy in what a mirror lacks, such as the figures, which are in a hidden folder."""
    for name in names:
        if not (folder / name).exists():
            write(folder / name, (project / name).read_bytes())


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
