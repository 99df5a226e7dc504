"""Renders the project again whenever a file of it is saved."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from labreport.errors import LabError
from labreport.project.files import OUTPUT
from labreport.project.quarto import PYTHON
from labreport.project.source import load, read_overrides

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
        self._outside: list[Path] = []
        self.wanted, self.latest = {suffix}, Rendered()

    def is_current(self, rendered: Rendered) -> bool:
        return rendered.tried >= self.wanted and rendered.files == self._snapshot()

    def render(self) -> None:
        self._outside = self._named_files()
        files, suffixes, before = self._snapshot(), frozenset(self.wanted), self.latest
        failed, messages = self._run(suffixes)
        print(messages or "Updated.", file=sys.stderr, flush=True)
        paths = (
            {} if failed else {each: self._folder / OUTPUT / f"report.{each}" for each in suffixes}
        )
        documents = before.documents | {each: path.read_bytes() for each, path in paths.items()}
        self._outside = self._named_files()
        self.latest = Rendered(before.number + 1, files, documents, suffixes, failed, messages)

    def _run(self, suffixes: frozenset[str]) -> tuple[bool, str]:
        command = [*PYTHON, "-m", "labreport", "render", str(self._folder)]
        command += [f"--to={each}" for each in suffixes] + [f"-P{each}" for each in self._overrides]
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, start_new_session=True
        ) as process:
            try:
                said = process.communicate()[1].decode("utf-8", "replace")
            finally:
                if process.poll() is None and sys.platform != "win32":  # whose Ctrl-C reaches all
                    os.killpg(process.pid, signal.SIGINT)
        return process.returncode != 0, said.strip()

    def _named_files(self) -> list[Path]:
        """Those that the report names, which may lie outside its folder."""
        try:
            source = load(self._folder, read_overrides(self._overrides))
        except (LabError, OSError):
            return self._outside
        names = [*source.included, *(name for _, name in source.settings.data_files)]
        return [self._folder / name for name in filter(None, [*names, source.settings.logo])]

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
