"""Renders the project again whenever a file of it is saved."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from labreport.errors import LabError
from labreport.project.files import OUTPUT
from labreport.project.preview.renderer import Renderer
from labreport.project.source import REPORT, load, read_overrides

UNWATCHED = (OUTPUT, "__pycache__", "node_modules")
Snapshot = dict[Path, tuple[int, int]]


@dataclass(frozen=True)
class Rendered:
    """What one render made of the files as they were when it began."""

    number: int = 0
    files: Snapshot | None = None
    documents: dict[str, bytes] = field(default_factory=dict)  # the last good ones, by suffix
    tried: frozenset[str] = frozenset()
    failed: bool = False
    messages: str = ""


class Watcher:
    def __init__(self, folder: Path, overrides: Sequence[str], suffix: str) -> None:
        self._folder, self._overrides = folder, overrides
        self._texts: list[Path] = []
        self._outside: list[Path] = []
        self._next: Renderer | None = None
        self.wanted, self.latest = {suffix}, Rendered()

    def is_current(self, rendered: Rendered) -> bool:
        return rendered.tried >= self.wanted and rendered.files == self._snapshot()

    def render(self) -> None:
        self._find_named_files()
        files, suffixes, before = self._snapshot(), frozenset(self.wanted), self.latest
        failed, messages = self._renderer(files, suffixes).run()
        print(messages or "Updated.", file=sys.stderr, flush=True)
        paths = (
            {} if failed else {each: self._folder / OUTPUT / f"report.{each}" for each in suffixes}
        )
        documents = before.documents | {each: path.read_bytes() for each, path in paths.items()}
        self._find_named_files()
        self.latest = Rendered(before.number + 1, files, documents, suffixes, failed, messages)
        self._renderer(self._snapshot(), suffixes)  # it starts up while the author types

    def close(self) -> None:
        if self._next:
            self._next.stop()

    def _renderer(self, files: Snapshot, suffixes: frozenset[str]) -> Renderer:
        """The one that is waiting, unless a file has changed which its Quarto may have read."""
        seen = suffixes, {path: was for path, was in files.items() if path not in self._texts}
        if not (self._next and self._next.is_waiting and self._next.seen == seen):
            self.close()
            self._next = Renderer(self._folder, self._overrides, suffixes, seen)
        return self._next

    def _find_named_files(self) -> None:
        """Those that the report names, which may lie outside its folder."""
        with suppress(LabError, OSError):
            source = load(self._folder, read_overrides(self._overrides))
            self._texts = [self._folder / name for name in (REPORT, *source.included)]
            names = [*(name for _, name in source.settings.data_files), source.settings.logo]
            self._outside = [*self._texts, *(self._folder / name for name in names if name)]

    def _snapshot(self) -> Snapshot:
        found = {}
        for path in (*_files_under(self._folder), *self._outside):
            with suppress(OSError):  # an editor may be replacing it just now
                status = path.stat()
                found[path] = status.st_mtime_ns, status.st_size
        return found


def _files_under(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        is_environment = "pyvenv.cfg" in names
        folders[:] = [] if is_environment else filter(_is_watched, folders)
        yield from (Path(parent, name) for name in filter(_is_watched, names))


def _is_watched(name: str) -> bool:
    return not name.startswith((".", "~$")) and not name.endswith("~") and name not in UNWATCHED
