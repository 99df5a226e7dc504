"""Computes once for all formats. A folder's name is a digest of all that its files depend on."""

import hashlib
import json
import shutil
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, as_completed
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from labreport import __version__
from labreport.bundled import FIGURE_STYLE, source_files
from labreport.data.files import files_read
from labreport.document.material import EXPLORER, Material, Source
from labreport.errors import LabError
from labreport.project.files import WORK, locked, write

KEPT_BUILDS = 8
PARTS = ("results", "stored", "figures", "tables")


def material(source: Source, to: str) -> Material:
    """All that a document in this format needs, computed if the cache lacks it."""
    return read(source, to, fill(source, [to]))


def read(source: Source, to: str, folder: Path) -> Material:
    records = [json.loads((folder / entry).read_bytes()) for entry in _studies(source, to)]
    parts = {part: {k: v for each in records for k, v in each[part].items()} for part in PARTS}
    files = _solved(source).get("read", [])
    return Material(folder.name, folder, versions=versions(), solver_files=files, **parts)


def versions() -> dict[str, str]:
    return {"labreport": __version__} | {name: version(name) for name in ("numpy", "matplotlib")}


def fill(source: Source, formats: Iterable[str]) -> Path:
    """Compute what these formats lack, and return the folder that holds it."""
    with filling(source, formats) as folder:
        return folder


@contextmanager
def filling(source: Source, formats: Iterable[str]) -> Iterator[Path]:
    """The same, but the figures are drawn while the block runs, and are there only after it."""
    folder = source.folder / WORK / "cache" / fingerprint(source)
    entries = {entry for to in formats for entry in _studies(source, to)}
    entries |= {EXPLORER for to in formats if to == "html"}
    with locked(folder.parent.with_suffix(".lock")):
        missing = [entry for entry in sorted(entries) if not _is_whole(folder / entry)]
        with _computing(source, missing, folder) if missing else nullcontext():
            keep_recent(folder)
            yield folder


def has(source: Source, to: str) -> bool:
    folder = source.folder / WORK / "cache" / fingerprint(source)
    return all(_is_whole(folder / entry) for entry in _studies(source, to))


def keep_recent(build: Path) -> None:
    """Mark this build as used, and delete the oldest of those beside it."""
    build.touch()
    others = sorted(set(build.parent.glob("*/")) - {build}, key=lambda old: -old.stat().st_mtime)
    for old in others[KEPT_BUILDS - 1 :]:
        shutil.rmtree(old, ignore_errors=True)


def fingerprint(source: Source) -> str:
    key = _of_problem(source)
    return digest([key, _solved(source)], []) if source.settings.exercise else key


def _solved(source: Source) -> dict[str, Any]:
    if not source.settings.exercise:
        return {}
    from labreport.project.solved import solved

    outputs = solved(source, folder := source.folder / WORK / "solvers" / _of_problem(source))
    keep_recent(folder)
    return outputs


def _of_problem(source: Source) -> str:
    data = files_read(source.settings, source.folder)
    return digest([source.settings.numerical(), _of_package(source)], data)


def _of_package(source: Source) -> str:
    packages = ["numpy", "matplotlib", "pylopdf-fonts-zh-cn"]
    if source.settings.from_file:
        packages += ["charset-normalizer", "polars", "python-calamine", "scipy"]
    facts = [source.wording.labels(), sys.version, *map(version, packages)]
    return digest(facts, [*source_files(), FIGURE_STYLE])


def digest(facts: Any, files: Iterable[Path]) -> str:
    total = hashlib.sha256(json.dumps(facts).encode("ascii"))
    for path in files:
        with path.open("rb") as file:
            total.update(hashlib.file_digest(file, "sha256").digest())
    return total.hexdigest()[:20]


def _studies(source: Source, to: str) -> list[str]:
    image_format = "png" if to == "docx" else "svg"
    return [f"{name}.{image_format}.json" for name in source.studies]


def _is_whole(entry: Path) -> bool:
    try:
        record = json.loads(entry.read_bytes())
    except (OSError, ValueError):
        return False
    figures = {} if entry.name == EXPLORER else record["figures"]
    return all((entry.parent / figure["file"]).is_file() for figure in figures.values())


@contextmanager
def _computing(source: Source, entries: list[str], build: Path) -> Iterator[None]:
    # Imported only now, and before the workers start so that they inherit it.
    import labreport.studies.common.explorer  # noqa: F401
    from labreport.progress import progress
    from labreport.project.compute import cost, entry_set_up, perform
    from labreport.project.parallel import submitting
    from labreport.studies.common.lab import prepare

    lab = replace(prepare(source.settings, source.folder), recorded=_solved(source).get("recorded"))
    shared = {
        entry: source.folder / WORK / "shared" / digest([entry, set_up, _of_package(source)], [])
        for entry in entries
        if (set_up := entry_set_up(lab, entry))
    }
    kept = [entry for entry, folder in shared.items() if _is_whole(folder / entry)]
    files = {path.name: path.read_bytes() for entry in kept for path in shared[entry].iterdir()}
    # The slowest first, so that the cores finish together.
    missing = sorted((entry for entry in entries if entry not in kept), key=cost, reverse=True)
    with submitting(partial(perform, lab, source.wording.labels()), len(missing)) as submit:
        running, drawings = {submit((entry, None)): entry for entry in missing}, {}
        for done in progress(as_completed(running), "Fitting", len(running)):
            files[entry := running[done]], plots = done.result()
            drawings[entry] = {file: submit((file, plot)) for file, plot in plots.items()}
        if fingerprint(source) != build.name:
            raise LabError("The data or the code changed during the build. Render again.")
        for name, content in files.items():
            write(build / name, content)
        try:
            yield
        except LabError:  # a slip in the text must not cost the work
            _store(files, drawings, build, shared)
            raise
        _store(files, drawings, build, shared)


def _store(
    files: dict[str, bytes],
    drawings: dict[str, dict[str, Future[Any]]],
    build: Path,
    shared: dict[str, Path],
) -> None:
    for entry, figures in drawings.items():
        made = {file: drawing.result()[0] for file, drawing in figures.items()}
        for folder in filter(None, [build, shared.get(entry)]):
            for name, content in (made | {entry: files[entry]}).items():
                write(folder / name, content)
    for folder in shared.values():
        keep_recent(folder)
