"""Folders that Quarto can use. On Windows it fails on a path with a space or a Chinese character,
which is every path of a user who has one in their name."""

import locale
import os
import re
import secrets
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

from labreport.errors import LabError
from labreport.project.files import locked, write

WINDOWS = sys.platform == "win32"
CACHE = "LABREPORT_CACHE"
# In the user's cache: the annex's path and a secret. In the annex: the same text.
DEED = "annex.txt"
PLAIN = r"a folder whose path has only English letters and digits, with no space, such as C:\lab"


def is_usable(path: Path) -> bool:
    """Quarto's Lua misreads what is not ASCII, and its batch files split at spaces and signs."""
    return not WINDOWS or bool(re.fullmatch(r"[\w:\\/.~-]+", str(path), re.ASCII))


def home() -> Path:
    """Where Quarto is installed."""
    chosen = os.environ.get(CACHE)
    cache = Path(chosen or platformdirs.user_cache_dir("labreport", False)).resolve()
    if is_usable(cache):
        return cache
    if chosen:
        raise LabError(f"Quarto cannot run from {cache}. Set {CACHE} to {PLAIN}.")
    return _annex(cache)


def temporary() -> Path:
    """Where Quarto works."""
    if is_usable(usual := Path(tempfile.gettempdir()).resolve()):
        return usual
    (folder := home() / "temp").mkdir(parents=True, exist_ok=True)
    return folder


def check_project(folder: Path) -> None:
    """For a Quarto in the project itself, which opens files there through the code page."""
    page = locale.getencoding() if WINDOWS else "utf-8"
    if foreign := [
        name for name in folder.parts if name.encode(page, "replace").decode(page) != name
    ]:
        raise LabError(
            f"Quarto cannot work in {folder}, because the system's language cannot spell "
            f"'{foreign[0]}'. Use 'labreport render', or move the project to {PLAIN}."
        )


def _annex(cache: Path) -> Path:
    """A private folder outside the user's profile, made once."""
    with locked(cache / "annex.lock"):
        with suppress(OSError, ValueError):
            deed = (cache / DEED).read_text("ascii")
            folder = Path(deed.partition("\n")[0])
            # If it was deleted, another user could put programs under its name, but not the secret.
            if deed and (folder / DEED).read_text("ascii") == deed:
                return folder
        shared = Path(os.environ.get("PROGRAMDATA", r"C:\ProgramData")).resolve()
        folder = shared / f"labreport-{secrets.token_hex(4)}"
        if not (is_usable(folder) and _made_private(folder)):
            raise LabError(
                f"Quarto cannot run from {cache}, and no folder could be made for it in {shared}. "
                f"Set {CACHE} to {PLAIN}."
            )
        deed = f"{folder}\n{secrets.token_hex()}\n"
        for place in folder, cache:
            write(place / DEED, deed)
        return folder


def _made_private(folder: Path) -> bool:
    if sys.platform == "win32":  # where mkdir ignores its mode before Python 3.12.4
        import ctypes
        from ctypes import wintypes

        class Attributes(ctypes.Structure):
            _fields_ = (
                ("size", wintypes.DWORD),
                ("descriptor", wintypes.LPVOID),
                ("inherited", wintypes.BOOL),
            )

        # Full access for the system, the administrators and the owner, and nothing inherited.
        rights, descriptor = (
            "D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)(A;OICI;FA;;;OW)",
            wintypes.LPVOID(),
        )
        parse = ctypes.windll.advapi32.ConvertStringSecurityDescriptorToSecurityDescriptorW
        if not parse(rights, 1, ctypes.byref(descriptor), None):
            return False
        attributes = Attributes(ctypes.sizeof(Attributes), descriptor, False)
        return bool(ctypes.windll.kernel32.CreateDirectoryW(str(folder), ctypes.byref(attributes)))
    with suppress(OSError):
        folder.mkdir(0o700)
        return True
    return False
