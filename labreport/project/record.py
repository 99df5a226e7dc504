"""What the package wrote in _output, so that it can tell its own files from a user's work."""

import hashlib
import itertools
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from labreport.project.files import OUTPUT, PREVIOUS, WORK, locked, write

RECORD = ".record.json"  # in OUTPUT, so that it lasts as long as what it describes
# Stands for the checksum of a page that the calling Quarto rewrites at each save.
PREVIEW = f"previewed by {os.getppid()}"


def checksum(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""


class Record:
    def __init__(self, folder: Path) -> None:
        self.output, stored = folder / OUTPUT, {}
        with suppress(FileNotFoundError, ValueError):
            stored = json.loads((self.output / RECORD).read_bytes())
        self.run: str = stored.get("run", "")
        # Checksums, by name in _output and, for each format's images, by name in the project.
        self.files: dict[str, str] = stored.get("files", {})
        self.images: dict[str, dict[str, str]] = stored.get("images", {})

    def is_ours(self, name: str) -> bool:
        return self.files.get(name) in (PREVIEW, checksum(self.output / name))

    def write(self, name: str, content: bytes) -> None:
        path = self.output / name
        if path.is_file() and not self.is_ours(name) and path.read_bytes() != content:
            self.keep(path)
        write(path, content)
        self.files[name] = checksum(path)

    def retire(self, name: str) -> None:
        """Move a file to `previous`, where only an untouched one is ever replaced."""
        path, older = self.output / name, f"{PREVIOUS}/{Path(name).name}"
        if path.is_file() and self.is_ours(name):
            if (self.output / older).exists() and not self.is_ours(older):
                self.keep(self.output / older)
            (self.output / PREVIOUS).mkdir(exist_ok=True)
            self.files[older] = checksum(path.replace(self.output / older))
        elif path.is_file():
            self.keep(path)
        self.files.pop(name, None)

    def keep(self, path: Path) -> Path:
        """Move a file to `previous`, under a name that nothing will take again."""
        (self.output / PREVIOUS).mkdir(parents=True, exist_ok=True)
        names = (f"{PREVIOUS}/{path.stem}.kept-{n}{path.suffix}" for n in itertools.count(1))
        return path.rename(next(new for name in names if not (new := self.output / name).exists()))

    def current(self) -> list[str]:
        return [name for name in self.files if not name.startswith(f"{PREVIOUS}/")]

    def keep_edited(self) -> None:
        for name in self.current():
            if (self.output / name).is_file() and not self.is_ours(name):
                kept = self.keep(self.output / name)
                print(
                    f"{OUTPUT}/{name} may have been edited, so it is kept as {kept}.",
                    file=sys.stderr,
                )


@contextmanager
def recording(folder: Path) -> Iterator[Record]:
    """The record, to change under a lock. Edited files are first put out of harm's way."""
    with locked(folder / WORK / "output.lock"):
        record = Record(folder)
        record.keep_edited()
        try:
            yield record
        finally:
            stored = {"run": record.run, "files": record.files, "images": record.images}
            write(record.output / RECORD, json.dumps(stored, sort_keys=True))
