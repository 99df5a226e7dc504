"""Finds the hand-ins among files, folders and zips of zips, and accounts for all else there."""

import re
import shutil
import tempfile
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from labreport.errors import LabError
from labreport.handin.archive import LARGEST_ZIP, MANIFEST, MB, PDF, entries, failure, open_zip
from labreport.project.files import OUTPUT, PREVIOUS
from labreport.project.outputs import RESULTS

DEEPEST = 4  # zips in one another
MOST_INNER_ZIPS = 2_000
HIDDEN = re.compile(r"(^|/)(\.[^./]|__MACOSX/)")
MISTAKEN = re.compile(r"(?i)\.(pdf|docx?|odt|wps|pages|html?|rar|7z|tar|t?gz|bz2|xz)$")
ASK = "Ask for the zip that 'labreport pack' makes"


@dataclass(frozen=True)
class Found:
    """A hand-in, what was handed in instead of one, or a file that is no hand-in at all."""

    name: str  # its path, which may lead through zips
    archive: Path | None = None  # the zip on disk, for a hand-in
    root: str = ""  # its folder in that zip
    problem: str = ""
    skipped: str = ""


def matching(path: Path) -> list[Path]:
    """The path if it exists. Otherwise it may be a pattern, which Windows leaves unexpanded."""
    pattern = re.sub(r"\*+", "*", path.name)
    return [path] if path.exists() else sorted(path.parent.glob(pattern) if pattern else ())


@contextmanager
def discover(paths: Sequence[Path]) -> Iterator[list[Found]]:
    """Inner zips stay on disk until the context ends."""
    given = [match.resolve() for path in paths for match in matching(path) or [path]]
    # Names start below the folder that all the paths share.
    levels = zip(*((path if path.is_dir() else path.parent).parts for path in given), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    with tempfile.TemporaryDirectory() as scratch:
        search = _Search(Path(scratch))
        found = {
            each.name: each
            for path in given
            for each in search.given(path, Path(*path.parts[shared:]).as_posix())
        }
        yield list(found.values())


class _Search:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.sizes: list[int] = []  # of the zips inside the outermost one

    def given(self, path: Path, name: str) -> list[Found]:
        if not path.is_dir():
            return self._file(name, name, lambda _: path, 0)
        files = sorted(f.relative_to(path).as_posix() for f in path.rglob("*") if f.is_file())
        prefix, within = f"{name}/".removeprefix("./"), f"{path.name}/"
        found = list(self._among(files, prefix, within, path.joinpath, None, 0))
        if all(each.skipped for each in found):
            raise LabError(f"There is no zip in {path}. Give the zips, or a folder that has them.")
        return found

    def _among(
        self, files: Collection[str], prefix: str, within: str,
        fetch: Callable[[str], Path], archive: Path | None, depth: int,
    ) -> Iterator[Found]:  # fmt: skip
        """The files of a zip, or of a folder that is called `within`."""
        files = dict.fromkeys(file for file in files if not HIDDEN.search(file))
        marked = (file.removesuffix(MANIFEST) for file in files if Path(file).name == MANIFEST)
        roots = tuple(root for root in marked if root + PDF in files or root + RESULTS in files)
        for root in roots:
            name = (prefix + root).rstrip("/") or "."
            yield Found(name, archive, root, "" if archive else f"is unzipped. {ASK}")
        zips = {file for file in files if file.lower().endswith(".zip")}
        packed = {Path(within + file).parent for file in zips}
        outputs = {folder for folder in packed if folder.name == OUTPUT}
        for file in files:
            if f"/{OUTPUT}/{PREVIOUS}/" in f"/{within}{file}":
                yield from [Found(prefix + file, skipped="from an earlier run")] * (file in zips)
            elif file.startswith(roots) or not outputs.isdisjoint(Path(within + file).parents):
                yield from self._file(prefix + file, file, fetch, depth) if file in zips else ()
            elif file in zips or MISTAKEN.search(file):
                yield from self._file(prefix + file, file, fetch, depth)
            else:
                yield Found(prefix + file, skipped="not a hand-in")

    def _file(self, name: str, file: str, fetch: Callable[[str], Path], depth: int) -> list[Found]:
        if MISTAKEN.search(file):
            return [Found(name, problem=f"is not a zip. {ASK}")]
        if depth == DEEPEST:
            return [Found(name, problem=f"is inside {DEEPEST} other zips. Unzip the outer ones")]
        self.sizes = self.sizes if depth else []
        try:
            found = self._zip(name, fetch(file), depth + 1)
        except Exception as error:
            return [Found(name, problem=failure(error))]
        if all(each.skipped for each in found):
            return [Found(name, problem=f"has no {MANIFEST}. {ASK}")]
        return found

    def _zip(self, name: str, path: Path, depth: int) -> list[Found]:
        def unpack(file: str) -> Path:
            self.sizes.append(files[file].file_size)
            if sum(self.sizes) > LARGEST_ZIP or len(self.sizes) > MOST_INNER_ZIPS:
                raise LabError(
                    f"is past the limit of {MOST_INNER_ZIPS:,} zips or {LARGEST_ZIP // MB:,} MB "
                    "in one zip. Unzip the outer one"
                )
            with (
                tempfile.NamedTemporaryFile(dir=self.scratch, delete=False) as copy,
                archive.open(files[file]) as packed,
            ):
                shutil.copyfileobj(packed, copy)
            return Path(copy.name)

        with open_zip(path) as archive:
            files = entries(archive)
            return list(self._among(files, f"{name}/", "", unpack, path, depth))
