"""Reads a handout, and makes a student's project from it."""

import json
import re
import stat
from collections.abc import Mapping
from pathlib import Path

from labreport.errors import LabError
from labreport.handin.archive import (
    DEVICE,
    LARGEST_ZIP,
    MANIFEST,
    HandIn,
    entries,
    failure,
    open_zip,
)
from labreport.handin.discovery import HIDDEN
from labreport.project.assignment import ASSIGNMENT, Assignment
from labreport.project.init import create
from labreport.project.source import REPORT
from labreport.settings import Settings

# What some system reads as another folder, a drive, a stream or a device.
UNSAFE = re.compile(rf'(?i)^/|[\0-\x1f<>:"|?*]|//|[. ](/|$)|(^|/){DEVICE}(/|$)')


def read_handout(path: Path) -> tuple[Assignment, dict[str, bytes]]:
    """The record, and every file by a name that stays inside a folder."""
    advice = "Give the zip that 'labreport assign' made."
    if not path.is_file():
        raise LabError(f"{path} {'is a folder' if path.is_dir() else 'does not exist'}. {advice}")
    try:
        files = _files(path)
    except Exception as error:
        raise LabError(f"{path.name} {failure(error)}. {advice}") from None
    return Assignment.parse(files[ASSIGNMENT]), files


def take(folder: Path, handout: Path, details: Mapping[str, str]) -> Path:
    """`details` are settings of the cover, such as the student's ID."""
    _, files = read_handout(handout)
    Settings.from_text(details)
    text = files[REPORT].decode(errors="replace")
    for name, value in details.items():
        line = f"\n  {name}: {json.dumps(value, ensure_ascii=False)}"
        text = text.replace(f'\n  {name}: ""', line, 1)
    return create(folder, files | {REPORT: text.encode()})


def _files(path: Path) -> dict[str, bytes]:
    with open_zip(path) as archive:
        found = entries(archive)
        for name, entry in found.items():
            if UNSAFE.search(name) or stat.S_ISLNK(entry.external_attr >> 16):
                raise LabError(f"has {name!r:.60}, which is a link or could lead out of the folder")
        names = [name for name in found if not HIDDEN.search(name)]
        # A learning platform, or a student's computer, may have zipped it again in a folder.
        records = (name for name in names if Path(name).name == ASSIGNMENT)
        root = min(records, key=len, default="").removesuffix(ASSIGNMENT)
        contents = HandIn(archive, root)
        if MANIFEST in contents:
            raise LabError("is a hand-in, and not a handout")
        own = [name.removeprefix(root) for name in names if name.startswith(root)]
        folders = {str(each).casefold() for name in own for each in Path(name).parents}
        if len({name.casefold() for name in own} - folders) < len(own):
            raise LabError("has two files of one name")
        return {name: contents.read(name, LARGEST_ZIP) for name in [ASSIGNMENT, REPORT, *own]}
