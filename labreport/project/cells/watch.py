"""In the cells' process: notes each file and folder that the author's code looks at."""

import functools
import glob
import os
import re
import stat
import sys
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

from labreport.bundled import PACKAGE
from labreport.errors import LabError
from labreport.project.cells import inputs
from labreport.project.cells.places import Places
from labreport.project.files import OUTPUT
from labreport.project.source import REPORT

# What these read is the run itself, which a hand-in carries in another form, or this bookkeeping.
UNWATCHED = (str(PACKAGE / "project/loaded.py"), inputs.__file__)
# Functions that open files in compiled code, which Python's audit events do not see.
NATIVE_READERS = {
    "polars": r"(read|scan)_(?!database|clipboard)\w+",
    "pyarrow.parquet": r"read_\w+",
    "pyarrow.csv": r"read_csv",
    "pyarrow.feather": r"read_\w+",
    "python_calamine": "load_workbook",
    "cv2": "imread",
}
WORDS = re.compile(r"""[^\s'"(),=;<>|]+""")
QUOTED = re.compile(r"""(?<=['"])[^'"\n]+(?=['"])""")


class Watch:
    def __init__(self, places: Places) -> None:
        self._places = places
        self._states: dict[tuple[str, str], str] = {}  # as they were at the first look
        self._read: set[str] = set()
        self._written: set[str] = set()
        self._stopped = False

    def start(self) -> None:
        sys.addaudithook(self._audit)
        for owner, names in (os.path, "exists isfile isdir"), (Path, "exists is_file is_dir"):
            for name in names.split():
                self._wrap(owner, name, functools.partial(self._note, "kind"))
        for owner, name in (os.path, "getsize"), (Path, "stat"):
            self._wrap(owner, name, functools.partial(self._note, "content"))
        cached_code = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            # Bytecode passes for current if an edit keeps the size and falls in the same second.
            if not self._places.own(loader.path):
                return cached_code(loader, name)
            text = loader.get_data(loader.path)
            self.on_code(text.decode(errors="replace"))
            return loader.source_to_code(text, loader.path)

        SourceFileLoader.get_code = get_code  # type: ignore[assignment,method-assign]

    def on_import(self, module: ModuleType) -> None:
        if pattern := NATIVE_READERS.get(module.__name__):
            for name in filter(re.compile(pattern).fullmatch, dir(module)):
                self._wrap(module, name, self._natively_read)

    def on_code(self, code: str) -> None:
        """A file that the code names may be read in a way that nothing here sees."""
        for word in {*WORDS.findall(code), *QUOTED.findall(code)} - {REPORT}:
            if ("." in word or "/" in word) and _is_file(word):
                self._note("content", word, certain=True)

    def finish(self) -> dict[str, Any]:
        self._stopped, project = True, self._places.project
        # What the cells changed themselves must stay as they left it.
        changed = {*self._written, *(Path(name).parent.as_posix() for name in self._written)}
        kept = {n for n in self._written if not Path(n).anchor and (project / n).is_file()}
        looks = {*self._states, *(("content", name) for name in kept)}
        states = {each: inputs.state(project, *each) for each in looks if each[1] in changed}
        named = {name for look, name in self._states if look == "content"}
        read, unseen = self._read, named - self._read - self._written
        return {
            "inputs": [[*each, was] for each, was in sorted((self._states | states).items())],
            "modules": sorted(name for name in read if name.endswith(".py")),
            "read": sorted(read),
            "unseen": sorted(name for name in unseen if (project / name).is_file()),
        }

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            if not flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
                self._note_read(path)
            if flags & (os.O_WRONLY | os.O_RDWR):
                self._note_written(path)
        elif event in ("os.listdir", "os.scandir"):
            importing = sys._getframe(1).f_code.co_name == "_fill_cache"
            self._note("modules" if importing else "entries", arguments[0] or ".", importing)
        elif event == "os.rename":
            self._note_written(arguments[1])
        elif event == "os.mkdir":
            self._note_written(arguments[0])
        elif event == "sqlite3.connect":
            self._note_read(arguments[0])
        elif event in ("subprocess.Popen", "os.system"):
            command = arguments[event != "os.system"]
            parts = command if isinstance(command, list | tuple) else [command]
            for part in map(os.fsdecode, parts):
                for word in filter(_is_file, {part, *WORDS.findall(part), *QUOTED.findall(part)}):
                    self._note_read(word)

    def _name(self, path: object, certain: bool = False) -> str:
        """Its name if it is the author's and the author's code asked for it, and otherwise ""."""
        if self._stopped or not isinstance(path, str | bytes | os.PathLike):
            return ""
        file = os.fsdecode(path)
        name = "" if "\0" in file or file.startswith("<") else self._places.own(file)
        return name if name and (certain or self._is_authors(sys._getframe(1))) else ""

    def _is_authors(self, frame: FrameType | None) -> bool:
        while frame:
            file = frame.f_code.co_filename
            if file in UNWATCHED:
                return False
            if frame.f_code.co_name == "<module>":  # a library may read its own settings
                return file.startswith("<") or bool(self._places.own(file))
            frame = frame.f_back
        return True  # in a thread

    def _note(self, look: str, path: object, certain: bool = False) -> str:
        name = self._name(path, certain)
        if name and name not in self._written and (look, name) not in self._states:
            self._states[look, name] = inputs.state(self._places.project, look, name)
        return name

    def _note_read(self, path: Any) -> None:
        name = self._note("content", path)
        if name and name not in self._written:
            if name.startswith(f"{OUTPUT}/"):
                raise LabError(
                    f"A cell cannot read {name}, which is written after the cells have run. "
                    "Use labreport.load().results."
                )
            if _is_file(path):
                self._read.add(name)

    def _note_written(self, path: object) -> None:
        if name := self._name(path):
            self._written.add(name)

    def _natively_read(self, given: object) -> None:
        for each in given if isinstance(given, list | tuple) else [given]:
            if isinstance(each, str | Path) and "://" not in str(each):
                path = Path(each).expanduser()
                pattern = str(path / "**" if path.is_dir() else path)
                self._note_read(path)
                for file in glob.glob(pattern, recursive=True):  # noqa: PTH207 - may be absolute
                    self._note_read(file)

    def _wrap(self, owner: Any, name: str, note: Callable[[object], object]) -> None:
        function = getattr(owner, name)

        @functools.wraps(function)
        def noting(*arguments: Any, **options: Any) -> Any:
            # Path.exists calls Path.stat, and wants less of it.
            if name != "stat" or "pathlib" not in sys._getframe(1).f_code.co_filename:
                note(next(iter([*arguments, options.get("source")])))
            return function(*arguments, **options)

        setattr(owner, name, noting)


def _is_file(path: Any) -> bool:
    """Path.is_file without being watched, for any text."""
    try:
        return stat.S_ISREG(os.stat(path).st_mode)  # noqa: PTH116
    except (OSError, ValueError):
        return False
