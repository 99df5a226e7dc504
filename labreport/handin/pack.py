"""Packs a fresh render and its source into a zip whose bytes depend on nothing else."""

import hashlib
import html
import io
import json
import re
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

import pypdfium2

from labreport.document.cover import has_cover_page
from labreport.document.material import Source
from labreport.document.messages import say
from labreport.document.weave import weave
from labreport.document.yaml_text import read_text
from labreport.errors import LabError
from labreport.exercise.messages import shortfalls
from labreport.handin.advice import advice
from labreport.handin.answers import answer_files
from labreport.handin.archive import DEVICE, FORMAT, MANIFEST, PDF, zipped
from labreport.handin.code import package_files
from labreport.handin.data import packed_data
from labreport.handin.differences import pdf_text
from labreport.handin.inputs import input_files
from labreport.identity import Identity
from labreport.project import cache, cells, outputs
from labreport.project.assignment import assignment_of
from labreport.project.render import render
from labreport.project.source import REPORT, front_matter, load, read_overrides
from labreport.settings import Settings

LONGEST_NAME = 60  # characters, which is at most 240 bytes


def pack(folder: Path, overrides: Sequence[str]) -> Path:
    source = load(folder, read_overrides(overrides))
    [pdf], warnings = render(folder, overrides, ["pdf"])
    if warnings:
        raise LabError(say(source.language, "has a fault", fault=warnings[0]))
    _check_length(source, pdf)
    material = cache.material(source, "typst")
    woven = weave(source, material, "typst", "", cells.runner(source, material, "typst"))
    settings, files, code = source.settings, input_files(source), package_files(woven.ran.imported)
    own = ", ".join(sorted(files))
    listing = [f"Packed: {PDF}, {outputs.RESULTS}, {own} and the package's code."]
    if whole := [name for name in woven.read if name not in woven.modules]:
        listing += [f"Packed whole, because your code reads them: {', '.join(whole)}."]
    if unseen := [name for name in woven.ran.unseen if name not in files]:
        listing += [
            f"Not packed, because your code was not seen to read them: {', '.join(unseen)}."
        ]
    extracts, told = packed_data(settings, source.folder, files)
    files, listing = files | extracts, listing + told
    made = {PDF: pdf.read_bytes(), outputs.RESULTS: (pdf.parent / outputs.RESULTS).read_bytes()}
    if assignment := assignment_of(source.folder):
        made |= answer_files(source.folder, woven.discussions)
    if clash := sorted(files.keys() & {*made, *code, MANIFEST}):
        raise LabError(f"The hand-in needs the name {clash[0]} for itself. Rename your file.")
    typed = front_matter(read_text(source.folder / REPORT))[1] | read_overrides(overrides)
    if settings.anonymous:
        _check_anonymous(Identity(typed), files | made, code)
    files |= made | code
    checksums = {name: hashlib.sha256(files[name]).hexdigest() for name in sorted(files)}
    files[MANIFEST] = json.dumps({"format": FORMAT, "files": checksums}, indent=1).encode("ascii")
    path = outputs.deliver(source, zip_name(settings), zipped(files))
    if settings.exercise and (failed := shortfalls(material.results["solvers"])):
        listing += [f"Solvers that are {each}." for each in failed]
        listing += ["The PDF says so too. 'labreport check' shows the cases that fail."]
    unnumbered = (d.question for d in woven.discussions if not (d.answer or d.number))
    listing += [f"Not answered: {' '.join(question.split())}" for question in unnumbered]
    if assignment:
        statuses = material.results["solvers"]["status"] if settings.exercise else {}
        listing += advice(path, assignment, source, str(typed.get("student-id", "")), statuses)
    if not (settings.student_id or settings.student_name or settings.anonymous):
        listing += ["Set student-id and student-name in report.qmd to name the zip."]
    print(*listing, sep="\n", file=sys.stderr)
    return path


def zip_name(settings: Settings) -> str:
    """<student id>_<name>.zip, less the characters that some system forbids in a file name."""
    stem = "_".join(filter(None, [settings.student_id, settings.student_name]))
    safe = re.sub(r'[<>:"/\\|?*\x00-\x1f\x7f]', "-", stem)[:LONGEST_NAME].strip(". -")
    is_device = re.fullmatch(DEVICE, safe, re.IGNORECASE)
    return f"{'_' * bool(is_device)}{safe or ('anonymous' if settings.anonymous else 'report')}.zip"


def _check_length(source: Source, pdf: Path) -> None:
    if limit := source.settings.page_limit:
        with pypdfium2.PdfDocument(pdf) as document:
            pages = len(document) - has_cover_page(source.settings)
        if pages > limit:
            raise LabError(say(source.language, "too long", pages=pages, limit=limit))


def _check_anonymous(identity: Identity, own: dict[str, bytes], code: dict[str, bytes]) -> None:
    # A name that the package's own wording has, such as Student or Ridge, gives nobody away.
    wording = (data for name, data in code.items() if name.endswith((".qmd", ".yml")))
    common = identity.found_in(b"\n".join(wording).decode())
    for name, data in own.items():
        if name not in (PDF, outputs.RESULTS) and f"code/{name}" not in code:
            identity.check_file_name(name)
        if found := identity.found_in(_searchable(data)) - common:
            raise LabError(
                f"No zip was made, because {name} has '{min(found)}', which would undo anonymous. "
                "Remove it."
            )


def _searchable(data: bytes) -> str:
    """A file's text, in any encoding that a data file may have. A workbook is a zip of texts."""
    if data.startswith(b"%PDF"):
        return "\n".join(pdf_text(data))
    if zipfile.is_zipfile(io.BytesIO(data)):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            texts = (f"{name}\n{_searchable(archive.read(name))}" for name in archive.namelist())
            return html.unescape("\n".join(texts))
    encodings = "utf-8", "utf-16-le", "utf-32-le", "gb18030", "big5", "cp1252"
    return "\n".join(data.decode(each, "replace") for each in encodings)
