"""Reads a hand-in within limits. Nothing is unpacked under a name that the zip chose."""

import json
import zipfile
from pathlib import Path, PurePosixPath
from typing import Any

from labreport.errors import LabError

MANIFEST = "manifest.json"
PDF = "lab-report.pdf"  # a rerun makes its own report.pdf in the same folder
FORMAT = 1
MB = 1_000_000
LARGEST_ZIP = 1_100 * MB  # packed or unpacked: the largest data file, and the rest
LARGEST_DOCUMENT = 100 * MB
MOST_ENTRIES = 5_000


def open_zip(path: Path) -> zipfile.ZipFile:
    if path.stat().st_size > LARGEST_ZIP:
        raise LabError(f"larger than the limit of {LARGEST_ZIP // MB:,} MB")
    return zipfile.ZipFile(path)


class HandIn:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        entries = archive.infolist()
        if len(entries) > MOST_ENTRIES or sum(each.file_size for each in entries) > LARGEST_ZIP:
            raise LabError(
                f"unpacks past the limit of {MOST_ENTRIES:,} files or {LARGEST_ZIP // MB:,} MB"
            )
        if len(set(archive.namelist())) < len(entries):
            raise LabError("has two files of one name")
        if {each.compress_type for each in entries} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise LabError("uses an unusual compression; zip it again with the default")
        # A student may have unzipped it and zipped the folder again.
        manifests = [name for name in archive.namelist() if PurePosixPath(name).name == MANIFEST]
        if not manifests:
            raise LabError(f"has no {MANIFEST}, so 'labreport pack' did not make it")
        self._archive, self._root = archive, min(manifests, key=len).removesuffix(MANIFEST)

    def read(self, name: str, limit: int = LARGEST_DOCUMENT) -> bytes:
        try:
            entry = self._archive.getinfo(self._root + name)
        except KeyError:
            raise LabError(f"lacks {name}") from None
        if entry.file_size > limit:
            raise LabError(f"{name} is larger than the limit of {limit // MB:,} MB")
        with self._archive.open(entry) as file:
            return file.read(entry.file_size + 1)

    def record(self, name: str, known_format: int) -> dict[str, Any]:
        record: dict[str, Any] = json.loads(self.read(name))
        if record["format"] != known_format:
            raise LabError(f"{name} has format {record['format']}; upgrade labreport to read it")
        return record
