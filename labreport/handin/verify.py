"""Checks many hand-ins, and reports a row for each."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from labreport.errors import LabError, printable
from labreport.exhibits.terminal import aligned
from labreport.exhibits.text import spreadsheet_csv
from labreport.handin.check import Checked, check
from labreport.handin.discovery import discover
from labreport.handin.flags import LONGEST_DETAIL
from labreport.progress import progress
from labreport.project.files import write
from labreport.project.parallel import parallel_map

HEADER = ["file", "id", "name", "seed", "seed shared with", "result"]
NAMED_SHARERS = 3
CAVEAT = "A match shows that a hand-in is consistent with its settings, not who wrote it."


def verify(paths: Sequence[Path], csv_file: Path | None) -> bool:
    """Print the rows, and say whether every hand-in matches."""
    if csv_file and csv_file.exists() and not _is_ours(csv_file):
        raise LabError(
            f"--csv would replace {csv_file}, which verify did not write. Give another name."
        )
    with discover(paths) as everything:
        found = [each for each in everything if not each.skipped]
        checked = list(progress(parallel_map(check, found), "Verifying", len(found)))
    rows = [HEADER, *_rows([each.name for each in found], checked)]
    rows += [[e.name, "", "", "", "", f"skipped: {e.skipped}"] for e in everything if e.skipped]
    rows = [[printable(cell, len(cell)) for cell in row] for row in rows]
    matches = sum(not each.problem for each in checked)
    print(*aligned(rows, len(HEADER)), f"\n{matches} of {len(found)} match. {CAVEAT}", sep="\n")
    if csv_file:
        write(csv_file, spreadsheet_csv(rows).encode("utf-8-sig"))
    return matches == len(found)


def _is_ours(path: Path) -> bool:
    start = ",".join(HEADER).encode("utf-8-sig")
    with path.open("rb") as file:
        return file.read(len(start)) in (b"", start)


def _result(checked: Checked) -> str:
    version = f" (packed with labreport {checked.other_version})" * bool(checked.other_version)
    if checked.problem:
        return f"FAILED: {printable(checked.problem, LONGEST_DETAIL)}{version}"
    match = "match" + "; cell outputs were not recomputed" * checked.has_cells
    match += "".join(f"; {line}" for line in checked.shortfalls)
    if names := ", ".join(dict.fromkeys(checked.not_compared)):
        return f"{match}; not compared, because corrected since{version}: {names}"
    return match + version


def _rows(names: list[str], checked: list[Checked]) -> Iterator[list[str]]:
    seeds = {n: c.settings.seed for n, c in zip(names, checked, strict=True) if c.settings}
    for name, each in zip(names, checked, strict=True):
        facts = ["", "", "", ""]
        if settings := each.settings:
            others = [other for other in seeds if seeds[other] == settings.seed and other != name]
            more = [f"and {len(others) - NAMED_SHARERS} more"] * (len(others) > NAMED_SHARERS)
            shared = ", ".join(others[:NAMED_SHARERS] + more)
            facts = [settings.student_id, settings.student_name, str(settings.seed), shared]
        yield [name, *facts, _result(each)]
