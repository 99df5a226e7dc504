"""Checks many hand-ins, and reports a row for each."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from labreport.errors import LabError
from labreport.exhibits.terminal import aligned
from labreport.exhibits.text import spreadsheet_csv
from labreport.handin.check import Checked, check
from labreport.progress import progress
from labreport.project.files import PREVIOUS, write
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
    zips = list(dict.fromkeys(found for path in paths for found in _expanded(path)))
    checked = list(progress(parallel_map(check, zips), "Verifying", len(zips)))
    rows = [HEADER, *_rows(zips, checked)]
    matches = sum(not each.problem for each in checked)
    print(*aligned(rows, len(HEADER)), f"\n{matches} of {len(zips)} match. {CAVEAT}", sep="\n")
    if csv_file:
        write(csv_file, spreadsheet_csv(rows).encode("utf-8-sig"))
    return matches == len(zips)


def _is_ours(path: Path) -> bool:
    start = ",".join(HEADER).encode("utf-8-sig")
    with path.open("rb") as file:
        return file.read(len(start)) in (b"", start)


def _expanded(path: Path) -> list[Path]:
    """A folder stands for its zips, and so does a pattern that Windows left unexpanded."""
    if path.is_file():
        return [path]
    if not path.is_dir():
        return sorted(path.parent.glob(path.name)) or [path]
    found = sorted(each for each in path.rglob("*.[zZ][iI][pP]") if each.parent.name != PREVIOUS)
    if not found:
        raise LabError(f"There is no zip in {path}. Give the zips, or a folder that has them.")
    return found


def _result(checked: Checked) -> str:
    version = f" (packed with labreport {checked.other_version})" * bool(checked.other_version)
    if checked.problem:
        return f"FAILED: {checked.problem[:300]}{version}"
    if names := ", ".join(dict.fromkeys(checked.not_compared)):
        return f"match; not compared, because corrected since{version}: {names}"
    return "match"


def _rows(zips: list[Path], checked: list[Checked]) -> list[list[str]]:
    by_seed = defaultdict(list)
    for path, each in zip(zips, checked, strict=True):
        if each.settings:
            by_seed[each.settings.seed].append(path)
    rows = []
    for path, each in zip(zips, checked, strict=True):
        facts = ["", "", "", ""]
        if settings := each.settings:
            others = [other.name for other in by_seed[settings.seed] if other != path]
            more = [f"and {len(others) - NAMED_SHARERS} more"] * (len(others) > NAMED_SHARERS)
            shared = ", ".join(others[:NAMED_SHARERS] + more)
            facts = [settings.student_id, settings.student_name, str(settings.seed), shared]
        row = [path.name, *facts, _result(each)]
        rows.append(["".join(c if c.isprintable() else " " for c in cell) for cell in row])
    return rows
