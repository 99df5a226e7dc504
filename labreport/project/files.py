"""Writing files so that a reader, or a kill, never meets half of one."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WORK = ".labreport"
CELLS = f"{WORK}/cells"  # the outputs of the author's code
OUTPUT = "_output"
PREVIOUS = "previous"  # in OUTPUT
FULL_DISK = "The disk is full. Free some space, and try again."


def explained(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return FULL_DISK
    return f"{error.strerror or error}: {error.filename}. Close the file or check the path."


def write(path: Path, content: bytes | str) -> None:
    """Replace the file in one step, and leave it alone if it already has this content."""
    data = content.encode("utf-8") if isinstance(content, str) else content
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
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
