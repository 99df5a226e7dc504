"""The _output folder, in which every file belongs to the same run."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from labreport.bundled import TEMPLATES
from labreport.document.material import Material, Source
from labreport.project.cache import digest
from labreport.project.files import OUTPUT, PREVIOUS, WORK, locked, write
from labreport.project.resources import used_files
from labreport.settings import Settings

FORMAT = 1
HEADER = ("format", "settings", "versions")  # the keys of results.json that are not studies
RESULTS = "results.json"
DOCUMENTS = ("pdf", "html", "docx")


def portable(source: Source) -> Settings:
    """The settings with no path in them that leads out of the project."""

    def inside(name: str) -> str:
        leaves = Path(name).anchor or ".." in Path(name).parts
        return Path(name).name if leaves or not name else Path(name).as_posix()

    return replace(
        source.settings, data=inside(source.settings.data), logo=inside(source.settings.logo)
    )


def publish(source: Source, material: Material) -> None:
    """Write results.json, the figures and the tables, and set aside documents of other runs."""
    output = source.folder / OUTPUT
    record: dict[str, Any] = {
        "format": FORMAT,
        "settings": portable(source).as_dict(),
        "versions": material.versions,
        **material.stored,
    }
    files = {
        output / RESULTS: (json.dumps(record, indent=1, ensure_ascii=False) + "\n").encode("utf-8")
    }
    for figure in material.figures.values():
        files[output / "figures" / figure["file"]] = (material.folder / figure["file"]).read_bytes()
    for name, table in material.tables.items():
        files[output / "tables" / f"{name}.csv"] = table["csv"].encode("utf-8-sig")
    with locked(source.folder / WORK / "output.lock"):
        _retire(source, material, set(files))
        for path, content in files.items():
            write(path, content)


def record_output(source: Source, path: Path) -> None:
    """Note a file as this run's, so that the next different run sets it aside."""
    stamp = _read_stamp(source)
    stamp["files"] = sorted({*stamp["files"], path.relative_to(source.folder / OUTPUT).as_posix()})
    write(source.folder / WORK / "outputs.json", json.dumps(stamp))


def stale_notice(folder: Path) -> str:
    """What to add to an error while older outputs are still in place."""
    patterns = [RESULTS, "*.zip", *(f"report.{suffix}" for suffix in DOCUMENTS)]
    old = [path.suffix for pattern in patterns for path in (folder / OUTPUT).glob(pattern)]
    what = "The zip and the other files" if ".zip" in old else "The files"
    return f" {what} in {OUTPUT} are out of date." if old else ""


def _read_stamp(source: Source) -> dict[str, Any]:
    stamp = source.folder / WORK / "outputs.json"
    return json.loads(stamp.read_bytes()) if stamp.is_file() else {"run": "", "files": []}


def _retire(source: Source, material: Material, fresh: set[Path]) -> None:
    output, stamp = source.folder / OUTPUT, _read_stamp(source)
    logo = [source.folder / source.settings.logo] * bool(source.settings.logo)
    inputs = [*sorted(TEMPLATES.rglob("*.*")), *sorted(used_files(source).values()), *logo]
    run = digest([material.key, source.body.text, source.settings.as_dict()], inputs)
    known = {output / name for name in stamp["files"]}
    if run != stamp["run"]:
        documents = {output / f"report.{suffix}" for suffix in DOCUMENTS}
        for old in filter(Path.is_file, (known | documents) - fresh):
            (output / PREVIOUS).mkdir(exist_ok=True)
            old.replace(output / PREVIOUS / old.name)
        known = set()
    names = sorted(path.relative_to(output).as_posix() for path in known | fresh)
    write(source.folder / WORK / "outputs.json", json.dumps({"run": run, "files": names}))
