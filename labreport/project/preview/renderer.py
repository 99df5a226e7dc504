"""One `labreport render`, started before it is needed."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from labreport.project.quarto import PYTHON


class Renderer:
    """Each render has a process of its own, so none can see what an earlier one left in memory."""

    def __init__(
        self, folder: Path, overrides: Iterable[str], suffixes: Iterable[str], seen: object
    ) -> None:
        self.seen = seen  # how things stood when it started
        command = [*PYTHON, "-m", "labreport", "render", "--when-told", str(folder)]
        command += [f"--to={each}" for each in suffixes] + [f"-P{each}" for each in overrides]
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )

    @property
    def is_waiting(self) -> bool:
        return self._process.poll() is None

    def run(self) -> tuple[bool, str]:
        """Whether it failed, and what it said."""
        said = self._process.communicate(b"\n")[1].decode("utf-8", "replace")
        return self._process.returncode != 0, said.strip()

    def stop(self) -> None:
        if self.is_waiting and sys.platform != "win32":  # where the end of its input must do
            os.killpg(self._process.pid, signal.SIGINT)
        with self._process:
            pass
