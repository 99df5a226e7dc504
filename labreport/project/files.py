"""Writing files so that a reader, or a kill, never meets half of one."""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

WORK = ".labreport"
CELLS = f"{WORK}/cells"  # the outputs of the author's code
OUTPUT = "_output"
PREVIOUS = "previous"  # in OUTPUT
FULL_DISK = "The disk is full. Free some space, and try again."
DENIED, IN_USE = 5, (32, 33)  # Windows' own codes
PAUSES = (0.01, 0.05, 0.2, 0.5)  # seconds; a virus scanner holds a new file for a moment


def explained(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return FULL_DISK
    code, target = getattr(error, "winerror", None), error.filename2
    # Windows only denies access to an open file that another would replace.
    is_held = code == DENIED and target and Path(target).is_file() and os.access(target, os.W_OK)
    if is_held or code in IN_USE:
        name = target if is_held else error.filename
        return f"{name} is open in another program. Close it, and try again."
    name = target if target and str(error.filename).endswith(".partial") else error.filename
    return f"{error.strerror or error}: {name}. Close the file or check the path."


def check_closed(path: Path) -> None:
    """Fail as a change to this file would, if Word or a viewer has it open."""
    if path.is_file():
        path.rename(path)


def write(path: Path, content: bytes | str) -> None:
    """Replace the file in one step, and leave it alone if it already has this content."""
    data = content.encode("utf-8") if isinstance(content, str) else content
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        for pause in PAUSES:
            with suppress(PermissionError):
                partial.replace(path)
                return
            time.sleep(pause)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for other processes. The system frees the lock of one that is killed."""
    from filelock import FileLock

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path).acquire(poll_interval=0.01):
        yield
