"""Finds the file that an image's name means, and what kind of image it really is."""

import re
import unicodedata
from pathlib import Path
from urllib.parse import unquote

# Those that Typst can set, by how their files start.
STARTS = {
    ".png": rb"\x89PNG",
    ".jpg": rb"\xff\xd8",
    ".gif": rb"GIF8",
    ".webp": rb"RIFF....WEBP",
    ".pdf": rb"%PDF",
    ".svg": rb"(\xef\xbb\xbf)?\s*<",
    ".svgz": rb"\x1f\x8b",
}


def find(folder: Path, typed: str) -> str | None:
    """Its name in the project. A screenshot's name has a space that no keyboard types."""
    path = Path(unquote(typed).replace("\\", "/"))
    if path.anchor or ".." in path.parts:
        return None
    alike = (each for each in (folder / path).parent.glob("*") if _plain(each) == _plain(path))
    found = folder / path if (folder / path).is_file() else min(alike, default=None)
    return found.relative_to(folder).as_posix() if found and found.is_file() else None


def true_suffix(path: Path) -> str | None:
    with path.open("rb") as file:
        start = file.read(200)
    kind = next((each for each in STARTS if re.match(STARTS[each], start, re.DOTALL)), None)
    return path.suffix if kind == path.suffix.lower().replace("jpeg", "jpg") else kind


def _plain(path: Path) -> str:
    return unicodedata.normalize("NFKC", path.name).casefold()
