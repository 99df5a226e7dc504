"""Checks one hand-in, using the installed package and none of the zip's code or templates."""

import hashlib
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import Any

from packaging.version import Version

from labreport import __version__
from labreport.bundled import SOLVERS
from labreport.data.files import BESIDE, NOTE
from labreport.document.code import TOKEN, set_aside
from labreport.document.material import COMMENT, INCLUDE
from labreport.document.outline import studies_used, tables_placed
from labreport.document.wording import Passage
from labreport.exercise.judge import Verdict, judge
from labreport.exercise.messages import shortfalls
from labreport.exhibits.tables import Table
from labreport.handin import differences
from labreport.handin.archive import FORMAT, LARGEST_ZIP, MANIFEST, PDF, HandIn, failure, open_zip
from labreport.handin.corrections import as_read_by, as_shown_by, corrected, defaults_of
from labreport.handin.discovery import Found
from labreport.project import outputs
from labreport.project.compute import applicable
from labreport.project.source import REPORT, front_matter
from labreport.settings import Settings
from labreport.studies import study
from labreport.studies.common.lab import Lab, prepare
from labreport.studies.common.results import plain, tags
from labreport.studies.common.running import Run, run_study

RELEASE = Version(__version__)


@dataclass
class Checked:
    settings: Settings | None = None
    problem: str = ""  # empty for a match
    not_compared: list[str] = field(default_factory=list)  # what a later release corrected
    other_version: str = ""  # the release that packed it, if that is not this one
    has_cells: bool = False
    solvers: list[Verdict] = field(default_factory=list)  # of an exercise, judged afresh
    shortfalls: list[str] = field(default_factory=list)  # of those solvers, in words


def check(found: Found, runs: dict[str, Run] | None = None) -> Checked:
    """What each study gave is left in `runs`."""
    checked, runs = Checked(problem=found.problem), {} if runs is None else runs
    if found.archive:
        try:
            with open_zip(found.archive) as archive:
                handin = HandIn(archive, found.root)
                checked.problem = next(_problems(handin, checked, runs), "")
        except Exception as error:
            checked.problem = failure(error)
    return checked


def _as_text(value: Any) -> str | list[str]:
    return [str(each) for each in value] if isinstance(value, list) else str(value)


def _problems(handin: HandIn, checked: Checked, runs: dict[str, Run]) -> Iterator[str]:
    """The differences, cheapest first. What is learnt on the way goes into `checked`."""
    record = handin.record(outputs.RESULTS, outputs.FORMAT)
    settings = Settings.from_text({k: _as_text(v) for k, v in record["settings"].items()})
    checked.settings, packed_by = settings, Version(record["versions"]["labreport"])
    checked.other_version = "" if packed_by == RELEASE else str(packed_by)
    recorded = record.get("solvers", {}) if settings.exercise else None
    if recorded is not None:
        checked.solvers = judge(settings.seed, recorded.get("checks"))
        if SOLVERS not in handin and any(each.status != "absent" for each in checked.solvers):
            yield f"lacks {SOLVERS}"
    checksums = handin.record(MANIFEST, FORMAT)["files"]
    pdf = handin.read(PDF)
    if hashlib.sha256(pdf).hexdigest() != checksums[PDF]:
        yield "the PDF is not the one that was packed"
    written = Settings.from_text(defaults_of(packed_by) | front_matter(handin.text(REPORT))[1])
    stored = settings.as_dict()
    for name, value in written.as_dict().items():
        if value != stored[name]:
            yield f"{name} is {value} in {REPORT} but {stored[name]} in {outputs.RESULTS}"
    lab = replace(_lab(handin, as_read_by(packed_by, settings, record)), recorded=recorded)
    texts = _texts(handin)
    checked.has_cells = any(TOKEN.search(COMMENT.sub("", text)) for text in texts)
    used, excused = studies_used(*texts), corrected(packed_by, lab)
    names = [name for name in applicable(lab) if name in record or name in used]
    for name in sorted(set(names) ^ (record.keys() - outputs.HEADER)):
        yield f"{outputs.RESULTS} {'lacks' if name in names else 'adds'} the study {name}"
    tables: list[Table] = []
    for name in sorted(names, key=lambda name: name != "data"):  # the rest follows from it
        if _among(name, excused):
            checked.not_compared.append(name)
            continue
        runs[name] = run_study(name, lab)
        result = as_shown_by(packed_by, name, runs[name].result, lab)
        checked.shortfalls += shortfalls(vars(result)) if name == "solvers" else []
        skipped = [key for key in record[name] if _among(f"{name}.{key}", excused)]
        yield from _in_study(name, record[name], result, skipped, lab, packed_by < RELEASE)
        if set(skipped) - {"verdicts"}:
            checked.not_compared.append(f"part of {name}")
        else:
            checked.not_compared += skipped
            tables += _verified_tables(name, result, lab)
    placed = tables_placed(*texts)
    yield from differences.in_pdf(pdf, [each for each in tables if each.name in placed])
    for name, checksum in checksums.items():
        if hashlib.sha256(handin.read(name, LARGEST_ZIP)).hexdigest() != checksum:
            yield f"{name} was changed after packing"


def _in_study(
    name: str, stored: dict[str, Any], result: Any, skipped: list[str], lab: Lab, is_older: bool
) -> Iterator[str]:
    stored, computed = (
        {key: value for key, value in each.items() if key not in skipped}
        for each in (stored, plain(result, lab.decimals))
    )
    for key in (key for key, tag in tags(result).items() if tag == "measured" and key in stored):
        if all(abs(a - b) <= 1 for a, b in zip(stored[key], computed[key], strict=True)):
            computed[key] = stored[key]
    return differences.in_results(stored, computed, lab.decimals, is_older, name)


def _texts(handin: HandIn) -> list[str]:
    """report.qmd and what it includes, less the code."""
    texts, waiting = {}, [REPORT]
    while waiting:
        if (name := Path(waiting.pop()).as_posix().lstrip("/")) in handin and name not in texts:
            texts[name] = set_aside(Passage(handin.text(name), name), {}).text
            waiting += INCLUDE.findall(COMMENT.sub("", texts[name]))
    return list(texts.values())


def _lab(handin: HandIn, settings: Settings) -> Lab:
    if not settings.from_file:
        return prepare(settings, Path())
    suffix = PurePosixPath(settings.data).suffix
    name = "data" + (suffix if suffix[1:].isalnum() else "")
    with tempfile.TemporaryDirectory() as folder:
        has_note = settings.data + NOTE in handin
        ending = BESIDE * (has_note and settings.data + BESIDE in handin)
        Path(folder, name + ending).write_bytes(handin.read(settings.data + ending, LARGEST_ZIP))
        if has_note:
            Path(folder, name + NOTE).write_bytes(handin.read(settings.data + NOTE))
        # The extract holds every set, so no other path may lead to a file.
        files = {file for _, file in settings.data_files}
        absent = settings.with_paths(
            lambda file: f"absent/{PurePosixPath(file).name}" if file in files else file
        )
        return prepare(replace(absent, data=name), Path(folder))


def _among(path: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(path, pattern) for pattern in patterns)


def _verified_tables(name: str, result: Any, lab: Lab) -> list[Table]:
    exhibits = study(name).exhibits(result, lab, defaultdict(str))
    return [each for each in exhibits if isinstance(each, Table) and each.verified]
