"""Quarto works beside report.qmd, where it overwrites and deletes whatever has certain names."""

from pathlib import Path

from labreport.document.formats import UNFINISHED, Dressing
from labreport.errors import LabError
from labreport.project import paths
from labreport.project.mirror import TAKEN
from labreport.project.record import recording


def claim(folder: Path, to: str) -> None:
    """For a Quarto in the project itself: refuse if a user's file is in the way."""
    paths.check_project(folder)
    draft, *others = (folder / name for name in TAKEN[to])
    if draft.is_file() and UNFINISHED.encode() in draft.read_bytes():
        with recording(folder) as record:
            for path in draft, *(other for other in others if any(other.glob("*"))):
                record.keep(path)
    for path in draft, *others:
        if path.is_file() or any(path.glob("*")):
            name = path.relative_to(folder).as_posix()
            raise LabError(f"Quarto would destroy {name}. Rename it, or use 'labreport render'.")


def bring_filters(dressing: Dressing) -> None:
    """Lua opens a filter through the code page, which may not spell the package's folder."""
    for each in dressing.pandoc["filters"]:
        if not (path := Path(each["path"])).as_posix().isascii():
            each["path"] = dressing.add(f"{path.parent.name}-{path.name}", path.read_bytes())
