"""Packs a fresh render and its source into a zip whose bytes depend on nothing else."""

import hashlib
import io
import json
import re
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

from labreport.document.weave import weave
from labreport.errors import LabError
from labreport.handin.archive import FORMAT, MANIFEST, PDF
from labreport.handin.code import package_files
from labreport.handin.inputs import input_files
from labreport.project import cache, outputs
from labreport.project.render import render
from labreport.project.source import load, read_overrides
from labreport.settings import Settings

LONGEST_NAME = 60  # characters, which is at most 240 bytes


def pack(folder: Path, overrides: Sequence[str]) -> Path:
    source = load(folder, read_overrides(overrides))
    [pdf], warnings = render(folder, overrides, ["pdf"])
    if warnings:
        raise LabError(f"No zip was made, because the PDF has a fault. Correct it: {warnings[0]}")
    woven = weave(source, cache.material(source, "typst"), "typst", "")
    files = input_files(source)
    generated = package_files() | {
        PDF: pdf.read_bytes(),
        outputs.RESULTS: (pdf.parent / outputs.RESULTS).read_bytes(),
    }
    if clash := sorted(files.keys() & {*generated, MANIFEST}):
        raise LabError(f"The hand-in needs the name {clash[0]} for itself. Rename your file.")
    files |= generated
    checksums = {name: hashlib.sha256(files[name]).hexdigest() for name in sorted(files)}
    files[MANIFEST] = json.dumps({"format": FORMAT, "files": checksums}, indent=1).encode("ascii")
    path = outputs.deliver(source, zip_name(source.settings), _zipped(files))
    for question in woven.unanswered:
        print(f"Not answered: {' '.join(question.split())}", file=sys.stderr)
    if not (
        source.settings.student_id or source.settings.student_name or source.settings.anonymous
    ):
        print("Set student-id and student-name in report.qmd to name the zip.", file=sys.stderr)
    return path


def zip_name(settings: Settings) -> str:
    """<student id>_<name>.zip, less the characters that some system forbids in a file name."""
    stem = "_".join(filter(None, [settings.student_id, settings.student_name]))
    safe = re.sub(r'[<>:"/\\|?*\x00-\x1f\x7f]', "-", stem)[:LONGEST_NAME].strip(". -")
    is_device = re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", safe, re.IGNORECASE)
    return f"{'_' * bool(is_device)}{safe or ('anonymous' if settings.anonymous else 'report')}.zip"


def _zipped(files: dict[str, bytes]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)  # dated 1980; a name beyond ASCII is flagged as UTF-8
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return out.getvalue()
