"""Writes a zip, or reads one within limits. Nothing is unpacked under a name that the zip chose."""

import io
import json
import unicodedata
import zipfile
from pathlib import Path, PurePosixPath
from typing import Any

from labreport.data.reading.encoding import decoded
from labreport.errors import LabError
from labreport.project.files import FULL_DISK, explained

MANIFEST = "manifest.json"
PDF = "lab-report.pdf"  # a rerun makes its own report.pdf in the same folder
FORMAT = 1
MB = 1_000_000
LARGEST_ZIP = 1_100 * MB  # packed or unpacked: the largest data file, and the rest
LARGEST_DOCUMENT = 100 * MB
MOST_ENTRIES = 5_000
UTF8_FLAG = 0x800
DEVICE = r"(con|prn|aux|nul|com\d|lpt\d)(\.[^/]*)?"  # names that Windows keeps for itself


def zipped(files: dict[str, bytes]) -> bytes:
    """A zip whose bytes depend on nothing but these files."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)  # dated 1980; a name beyond ASCII is flagged as UTF-8
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return out.getvalue()


def open_zip(path: Path) -> zipfile.ZipFile:
    if path.stat().st_size > LARGEST_ZIP:
        raise LabError(f"larger than the limit of {LARGEST_ZIP // MB:,} MB")
    return zipfile.ZipFile(path)


def entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """The files, by the names that they had on the computer that zipped them."""
    files = [each for each in archive.infolist() if not each.is_dir()]
    if len(files) > MOST_ENTRIES or sum(each.file_size for each in files) > LARGEST_ZIP:
        raise LabError(
            f"unpacks past the limit of {MOST_ENTRIES:,} files or {LARGEST_ZIP // MB:,} MB"
        )
    if {each.compress_type for each in files} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise LabError("uses an unusual compression; zip it again with the default")
    # Explorer writes names in GBK and Finder in UTF-8, and neither says so.
    unflagged = [each.orig_filename for each in files if not each.flag_bits & UTF8_FLAG]
    meant = decoded("\n".join(unflagged).encode("cp437"), "gb18030") or "\n".join(unflagged)
    names = dict(zip(unflagged, meant.split("\n"), strict=False))
    named = {_canonical(names.get(each.orig_filename, each.filename)): each for each in files}
    if len(named) < len(files):
        raise LabError("has two files of one name")
    return named


def _canonical(name: str) -> str:
    return unicodedata.normalize("NFC", name).replace("\\", "/").removeprefix("./")


def failure(error: Exception) -> str:
    """Why a zip cannot be used. Whatever one holds, the others must still be checked."""
    if isinstance(error, OSError) and explained(error) == FULL_DISK:
        raise error  # which is no fault of the zip's
    if isinstance(error, OSError | zipfile.BadZipFile):
        return f"cannot be read: {getattr(error, 'strerror', None) or error}"
    return str(error) if isinstance(error, LabError) else f"is damaged ({error!r})"


class HandIn:
    def __init__(self, archive: zipfile.ZipFile, root: str) -> None:
        self.archive, self.root, self._entries = archive, root, entries(archive)

    @property
    def names(self) -> list[str]:
        return [n.removeprefix(self.root) for n in self._entries if n.startswith(self.root)]

    def __contains__(self, name: str) -> bool:
        return self._path(name) in self._entries

    def _path(self, name: str) -> str:
        """A text may spell a file's name in several ways."""
        return self.root + PurePosixPath(_canonical(name)).as_posix().lstrip("/")

    def read(self, name: str, limit: int = LARGEST_DOCUMENT) -> bytes:
        if name not in self:
            raise LabError(f"lacks {name}")
        entry = self._entries[self._path(name)]
        if entry.file_size > limit:
            raise LabError(f"{name} is larger than the limit of {limit // MB:,} MB")
        with self.archive.open(entry) as file:
            return file.read(entry.file_size + 1)

    def text(self, name: str) -> str:
        return self.read(name, MB).decode("utf-8-sig").replace("\r\n", "\n")

    def record(self, name: str, known_format: int) -> dict[str, Any]:
        record: dict[str, Any] = json.loads(self.read(name))
        if record["format"] != known_format:
            raise LabError(f"{name} has format {record['format']}; upgrade labreport to read it")
        return record
