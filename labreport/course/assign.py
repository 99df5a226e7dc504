"""Turns a teacher's project into a handout."""

import hashlib
import json
import re
import shutil
import sys
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from labreport import __version__
from labreport.bundled import SOLVERS
from labreport.course import handout
from labreport.course.leaks import refuse_leaks
from labreport.course.sampling import sample
from labreport.course.stubs import solver_bodies, solver_points, stubs_for
from labreport.document.material import Source
from labreport.document.yaml_text import read_text
from labreport.errors import LabError, brief
from labreport.handin.archive import zipped
from labreport.handin.data import packed_data
from labreport.handin.inputs import input_files
from labreport.identity import shown_path
from labreport.project import cache, outputs
from labreport.project.assignment import ASSIGNMENT, Asked, Assignment, checksum
from labreport.project.files import OUTPUT, WORK, write
from labreport.project.render import build, render
from labreport.project.resources import named_files, own_files
from labreport.project.source import REPORT, load, read_overrides, with_texts

HANDOUT = "assignment.zip"
IMAGE = re.compile(r"""!\[[^\]]*\]\(<?([^)>"]+?)>?(?: +"[^"]*")?\)|<img[^>]* src=["']([^"']+)""")


def assign(folder: Path, overrides: Sequence[str]) -> Path:
    if (folder / ASSIGNMENT).exists():
        raise LabError("This project was made from a handout. Run assign in the teacher's project.")
    source = load(folder, read_overrides(overrides))
    build(source.folder, overrides)  # which also sets an older handout aside
    material = cache.material(source, "typst")
    texts, solvers = texts_of(source), solver_points(source, material)
    found = handout.discussions(texts)
    shown = sample(key_source(source, range(len(found))))
    asked = [
        Asked(number, place, shown[place].points, found[place][1].quoted)
        for number, place in enumerate(sorted(shown), 1)
    ]
    blank = handout.for_students(texts, shown, outputs.portable(source), source.language)
    if source.settings.exercise:
        blank[SOLVERS] = stubs_for(solvers, source.language)
    files, assignment = _handout(source, blank, asked, solvers, overrides)
    for name in files.keys() & set(material.solver_files) - {SOLVERS}:
        raise LabError(
            f"No handout was made, because the text needs {name}, which is part of your solvers. "
            "Move what the text needs into a file of its own."
        )
    key = [(f"the answer to '{_brief(each.quoted)}'", each.answer) for _, each in found]
    key += [(f"the answer to '{_brief(each.question)}'", each.answer) for each in shown.values()]
    key += solver_bodies(source, material.solver_files)
    wordings = (each.text for each in source.wording.shipped.values())
    refuse_leaks(key, files, "".join([*wordings, *(each.quoted for _, each in found)]))
    path = outputs.deliver(source, HANDOUT, zipped(files | {ASSIGNMENT: assignment.saved()}))
    for each in asked:
        points = "none" if each.points is None else f"{each.points:g}"
        keyed = "with a key" if found[each.place][1].answer else "no key"
        question = _brief(shown[each.place].question)
        print(f"Question {each.number} (points: {points}; {keyed}): {question}", file=sys.stderr)
    for name, worth in solvers.items():
        print(f"Solver {name} (points: {worth:g})", file=sys.stderr)
    print(f"In the handout: {', '.join(sorted(files))}.", file=sys.stderr)
    return path


def texts_of(source: Source) -> dict[str, str]:
    return {name: read_text(source.folder / name) for name in (REPORT, *source.included)}


def key_source(source: Source, places: Collection[int]) -> Source:
    """The teacher's project, with its questions numbered as in the handout."""
    return with_texts(source, handout.numbered(texts_of(source), places))


def series_of(source: Source) -> str:
    settings = outputs.portable(source)
    facts = [settings.numerical(), settings.exercise, settings.course, settings.lab_title]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


def _handout(
    source: Source,
    blank: Mapping[str, str],
    asked: list[Asked],
    solvers: dict[str, float],
    overrides: Sequence[str],
) -> tuple[dict[str, bytes], Assignment]:
    """Render a copy that has no key, and take only what that render used."""
    with TemporaryDirectory() as temporary:
        stage = Path(temporary, "handout").resolve()
        _copy(source, stage)
        options = {
            name: handout.template_for_students(path, name)
            for name, path in named_files(source).items()
            if name == "_quarto.yml" or re.fullmatch(r"templates/\w\w/.+\.yml", name)
        }
        for name, text in {**blank, **options}.items():
            if own_files(stage, [name]):
                write(stage / name, text)
        seeded = [f"seed:{source.settings.seed}"]
        try:
            _, warnings = render(stage, seeded, ["pdf"])
            copy = load(stage, read_overrides(seeded))
            files = input_files(copy) | {REPORT: blank[REPORT].encode()}
        except LabError as error:
            problem = str(error).replace(str(stage), str(source.folder))
            raise LabError(f"No handout was made. Without your answers: {problem}") from None
        if warnings:
            raise LabError(f"No handout was made, because the PDF has a fault: {warnings[0]}")
        texts = texts_of(copy) | options
        # Another seed, or the web page, may show an image that this PDF did not.
        named = (unquote("".join(pair)) for text in texts.values() for pair in IMAGE.findall(text))
        files |= {name: path.read_bytes() for name, path in own_files(stage, named).items()}
        data, _ = packed_data(copy.settings, stage, files)
    others = files.keys() - {Path(name).as_posix() for name in texts} - {"_engine.js", SOLVERS}
    return data | files, Assignment(
        labreport=__version__,
        series=series_of(source),
        overrides=list(overrides),
        texts=texts,
        files={name: checksum(files[name]) for name in sorted(others)},
        data={name: checksum(content) for name, content in data.items()},
        questions=asked,
        solvers=solvers,
    )


def _copy(source: Source, stage: Path) -> None:
    left_out = shutil.ignore_patterns(".*", OUTPUT, "__pycache__")
    shutil.copytree(source.folder, stage, ignore=left_out, ignore_dangling_symlinks=True)
    shutil.copytree(source.folder / WORK / "cache", stage / WORK / "cache")
    for name in filter(None, [source.settings.logo, *(n for _, n in source.settings.data_files)]):
        if shown_path(name) != Path(name).as_posix():  # it is outside the project
            write(stage / shown_path(name), (source.folder / name).read_bytes())


def _brief(question: str) -> str:
    return brief(re.sub(r"(?m)^>", "", question))
