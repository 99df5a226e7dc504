"""The state of whatever the cells looked at on disk, to tell later whether it has changed."""

import hashlib
import sys
from pathlib import Path

from labreport.project.files import OUTPUT
from labreport.project.mirror import TAKEN

# A render makes these, so they are no reason to run the cells again.
PASSING = {OUTPUT, "__pycache__", *(Path(name).parts[0] for to in TAKEN.values() for name in to)}


def state(project: Path, look: str, name: str) -> str:
    """`look` is at a file's "content", a folder's "entries" or "modules", or a path's "kind"."""
    path = project / name
    try:
        if look == "content" and path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
        if look in ("entries", "modules") and path.is_dir():
            names = (e.name for e in path.iterdir() if look == "entries" or _is_importable(e))
            return "/".join(sorted(n for n in names if n not in PASSING and n[0] != "."))
        return "file" if path.is_file() else "folder" if path.is_dir() else "absent"
    except OSError:
        return "unreadable"


def installed() -> list[str]:
    """Every installed package with its version, since even an absent one can change an output."""
    return sorted({path.name for each in sys.path if each for path in Path(each).glob("*-info")})


def _is_importable(path: Path) -> bool:
    return path.suffix == ".py" or (path.name.isidentifier() and any(path.glob("*.py")))
