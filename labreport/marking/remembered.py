"""Keeps what each hand-in gave, so that a late one does not cost the whole class's time again."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import cache, partial
from pathlib import Path

from labreport.bundled import TEMPLATES, source_files
from labreport.course.assign import texts_of
from labreport.handin.discovery import Found
from labreport.handin.flags import Flag
from labreport.marking.examine import Course, Examined, Reply, Solver, examine
from labreport.marking.paper import Posed
from labreport.progress import progress
from labreport.project.cache import digest
from labreport.project.cells.inputs import installed
from labreport.project.files import WORK, write
from labreport.project.parallel import parallel_map
from labreport.project.resources import used_files


def examine_all(course: Course, found: Sequence[Found]) -> list[Examined]:
    basis, of_zip = _basis(course), cache(lambda path: digest("", [path]))
    paths = [
        course.out / WORK / "examined" / digest([basis, of_zip(each.archive), each.root], [])
        if each.archive
        else None
        for each in found
    ]
    known = [_recalled(course.out, path) if path else None for path in paths]
    waiting = [k for k, each in enumerate(known) if each is None]
    outcomes = parallel_map(
        partial(examine, course),
        [found[k] for k in waiting],
        reads_data=course.handout.settings.from_file,
    )
    for k, examined in zip(waiting, progress(outcomes, "Checking", len(waiting)), strict=True):
        known[k] = examined
        if path := paths[k]:
            write(path, json.dumps(asdict(examined)))
    return [each for each in known if each]


def _basis(course: Course) -> str:
    """All else that an examination depends on."""
    files = [*source_files(), *sorted(TEMPLATES.rglob("*.yml"))]
    facts: list[object] = [course.assignment.saved().decode(), installed()]
    if course.key:
        files += sorted({*used_files(course.key).values(), *course.key.folder.glob("*.py")})
        facts.append(texts_of(course.key))
    return digest(facts, files)


def _recalled(out: Path, path: Path) -> Examined | None:
    with suppress(OSError, ValueError):
        examined = Examined(**(record := json.loads(path.read_bytes())))
        examined.flags = [Flag(*each) for each in record["flags"]]
        examined.posed = {int(n): Posed(**each) for n, each in record["posed"].items()}
        examined.replies = {int(n): Reply(**each) for n, each in record["replies"].items()}
        examined.solvers = {name: Solver(**each) for name, each in record["solvers"].items()}
        if all((out / name).is_file() for name in examined.assets):
            return examined
    return None
