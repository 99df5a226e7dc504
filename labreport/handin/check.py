"""Checks one hand-in, using the installed package and none of the zip's code or templates."""

import hashlib
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any

from labreport import __version__
from labreport.errors import LabError
from labreport.exhibits.tables import Table
from labreport.handin import differences
from labreport.handin.archive import FORMAT, LARGEST_ZIP, MANIFEST, MB, PDF, HandIn, open_zip
from labreport.project import outputs
from labreport.project.compute import applicable, study
from labreport.project.source import REPORT, front_matter
from labreport.settings import Settings
from labreport.studies.common.lab import Lab, prepare
from labreport.studies.common.results import plain


@dataclass(frozen=True)
class Checked:
    settings: Settings | None
    problem: str  # empty for a match


def check(path: Path) -> Checked:
    settings = None
    try:
        with open_zip(path) as archive:
            handin = HandIn(archive)
            record = handin.record(outputs.RESULTS, outputs.FORMAT)
            settings = Settings.from_text({k: _as_text(v) for k, v in record["settings"].items()})
            problem = next(_problems(handin, record, settings), "")
        if problem and (packed_by := record["versions"]["labreport"]) != __version__:
            problem += f" (packed with labreport {packed_by})"
    except LabError as error:
        problem = str(error)
    except (OSError, zipfile.BadZipFile) as error:
        problem = f"cannot be read: {getattr(error, 'strerror', None) or error}"
    except Exception as error:  # whatever one zip holds, the others must still be checked
        problem = f"is damaged ({type(error).__name__}: {error})"
    return Checked(settings, problem)


def _as_text(value: Any) -> str | list[str]:
    return [str(each) for each in value] if isinstance(value, list) else str(value)


def _problems(handin: HandIn, record: dict[str, Any], settings: Settings) -> Iterator[str]:
    checksums = handin.record(MANIFEST, FORMAT)["files"]
    pdf = handin.read(PDF)
    if hashlib.sha256(pdf).hexdigest() != checksums[PDF]:
        yield "the PDF is not the one that was packed"
    text = handin.read(REPORT, MB).decode("utf-8-sig").replace("\r\n", "\n")
    written = Settings.from_text(front_matter(text)[1])
    for name, value in written.as_dict().items():
        if value != (stored := settings.as_dict()[name]):
            yield f"{name} is {value} in {REPORT} but {stored} in {outputs.RESULTS}"
    lab = _lab(handin, settings)
    results = {name: study(name).run(lab) for name in applicable(lab)}
    stored = {key: value for key, value in record.items() if key not in outputs.HEADER}
    computed = plain(results, lab.decimals)
    yield from differences.in_results(stored, computed, lab.decimals)
    yield from differences.in_pdf(pdf, list(_coefficient_tables(lab, results)))
    for name, checksum in checksums.items():
        if hashlib.sha256(handin.read(name, LARGEST_ZIP)).hexdigest() != checksum:
            yield f"{name} was changed after packing"


def _lab(handin: HandIn, settings: Settings) -> Lab:
    if not settings.from_file:
        return prepare(settings, Path())
    suffix = PurePosixPath(settings.data).suffix
    name = "data" + (suffix if suffix[1:].isalnum() else "")
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / name).write_bytes(handin.read(settings.data, LARGEST_ZIP))
        return prepare(replace(settings, data=name), Path(folder))


def _coefficient_tables(lab: Lab, results: dict[str, Any]) -> Iterator[Table]:
    for name in results:
        for exhibit in study(name).exhibits(results[name], lab, defaultdict(str)):
            if isinstance(exhibit, Table) and exhibit.verified:
                yield exhibit
