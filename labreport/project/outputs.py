"""The _output folder, in which every file belongs to the same run."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from labreport.bundled import TEMPLATES
from labreport.document.material import Material, Source
from labreport.document.messages import say
from labreport.identity import shown_path
from labreport.project.cache import digest
from labreport.project.files import OUTPUT, check_closed
from labreport.project.header import language_of
from labreport.project.record import PREVIEW, Record, checksum, recording
from labreport.project.resources import named_files
from labreport.settings import Settings

FORMAT = 1
HEADER = ("format", "settings", "versions")  # the keys of results.json that are not studies
RESULTS = "results.json"
DOCUMENTS = {"typst": "report.pdf", "html": "report.html", "docx": "report.docx"}


def portable(source: Source) -> Settings:
    """The settings with no path in them that leads out of the project."""
    return source.settings.with_paths(shown_path)


def results(source: Source, material: Material) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "settings": portable(source).as_dict(),
        "versions": material.versions,
        **material.stored,
    }


def publish(source: Source, material: Material, to: str = "", images: Iterable[str] = ()) -> None:
    """Write results.json, the figures and the tables, and set aside the files of other runs."""
    text = json.dumps(results(source, material), indent=1, ensure_ascii=False)
    files = {RESULTS: f"{text}\n".encode()}
    for figure in material.figures.values():
        files[f"figures/{figure['file']}"] = (material.folder / figure["file"]).read_bytes()
    for name, table in material.tables.items():
        files[f"tables/{name}.csv"] = table["csv"].encode("utf-8-sig")
    with recording(source.folder) as record:
        _begin_run(source, material, record, spared=files.keys())
        record.images[to] = {name: checksum(source.folder / name) for name in images}
        for name, content in files.items():
            record.write(name, content)


def deliver(source: Source, name: str, content: bytes) -> Path:
    """Add a file to this run's, so that the next different run sets it aside."""
    with recording(source.folder) as record:
        record.write(name, content)
    return record.output / name


def make_way(source: Source, to: str, previewing: bool) -> None:
    """For a Quarto that will write in _output itself, and perhaps not say what it wrote."""
    with recording(source.folder) as record:
        check_closed(record.output / DOCUMENTS[to])
        if not record.is_ours(DOCUMENTS[to]):
            record.retire(DOCUMENTS[to])
        if previewing:
            record.files[DOCUMENTS[to]] = PREVIEW


def stale_notice(folder: Path) -> str:
    """What to add to an error while older outputs are still in place."""
    patterns = [RESULTS, "*.zip", *DOCUMENTS.values()]
    old = [path.suffix for pattern in patterns for path in (folder / OUTPUT).glob(pattern)]
    typed = "".join(path.read_text("utf-8", "replace") for path in folder.glob("report.qmd"))
    return f" {say(language_of(typed), 'stale zip' if '.zip' in old else 'stale')}" if old else ""


def _begin_run(source: Source, material: Material, record: Record, spared: Iterable[str]) -> None:
    logo = [source.folder / source.settings.logo] * bool(source.settings.logo)
    inputs = [*sorted(TEMPLATES.rglob("*.*")), *sorted(named_files(source).values()), *logo]
    run = digest([material.key, source.body.text, source.settings.as_dict()], inputs)
    images = (image for each in record.images.values() for image in each.items())
    if run == record.run and all(checksum(source.folder / name) == was for name, was in images):
        return
    names = {*record.current(), *DOCUMENTS.values()}
    if not record.run:  # with no record, whatever looks like an output may be an old one
        for pattern in "*.zip", "figures/*", "tables/*":
            found = record.output.glob(pattern)
            names |= {path.relative_to(record.output).as_posix() for path in found}
    for name in sorted(names.difference(spared)):
        record.retire(name)
    record.run, record.images = run, {}


def ignored_settings(source: Source, material: Material) -> list[str]:
    return [f"labreport: {sentence}" for sentence in source.settings.ignored(material.results)]
