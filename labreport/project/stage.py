"""A Quarto that starts up in a mirror of the project, and then waits for the woven text."""

import json
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from labreport.document.material import Material, Source
from labreport.errors import LabError
from labreport.project import failures, mirror, paths, quarto
from labreport.project.files import FULL_DISK, OUTPUT, write
from labreport.project.source import REPORT
from labreport.project.toolchain import NAMED, Toolchain

# _engine.js writes its request after this word. The variable names the file of the answer.
REQUEST, ANSWER = b"labreport asks ", "LABREPORT_ANSWER"
LEAST_ROOM = 5_000_000  # bytes; a Quarto that fails with less is taken to have run out


@dataclass(frozen=True)
class Stage:
    to: str
    folder: Path
    header: str
    environment: dict[str, str]
    process: "subprocess.Popen[bytes]"

    def suits(self, source: Source, to: str) -> bool:
        return (self.to, self.header) == (to, mirror.header(source))

    def toolchain(self, source: Source) -> Toolchain:
        """Unless the environment names its parts, this waits for Quarto to tell."""
        if all(name in self.environment for name in NAMED):
            return Toolchain.of(self.environment)
        for line in self.process.stdout or ():
            if REQUEST in line:
                request = json.loads(line.partition(REQUEST)[2])
                return Toolchain.of(request["environment"], request["arch"])
        raise LabError(self._problem(source))

    def proceed(self, answer: dict[str, Any]) -> None:
        write(Path(self.environment[ANSWER]), json.dumps(answer))
        self.signal()

    def take_figures(self, source: Source, material: Material) -> None:
        """Those that are drawn so far."""
        paths = (material.folder / figure["file"] for figure in material.figures.values())
        names = (path.relative_to(source.folder).as_posix() for path in paths if path.is_file())
        mirror.supply(source.folder, self.folder, names)

    def signal(self) -> None:
        """Quarto waits twice: for its text before Pandoc runs, and for the figures after."""
        assert self.process.stdin
        with suppress(OSError):  # it has failed already, and its log will say why
            self.process.stdin.write(b"\n")

    def made(self, source: Source) -> dict[str, bytes]:
        """Wait for the files that Quarto puts in _output."""
        if self.finish():
            raise LabError(self._problem(source))
        output = self.folder / OUTPUT
        files = filter(Path.is_file, output.rglob("*"))
        return {path.relative_to(output).as_posix(): path.read_bytes() for path in files}

    def finish(self) -> int:
        """A Quarto that has had no answer gives up when its input closes."""
        if self.process.stdin and not self.process.stdin.closed:
            self.process.communicate()
        return self.process.wait()

    @property
    def log(self) -> str:
        said = self.folder.with_suffix(".log").read_text("utf-8", "replace")
        return re.sub(r"\x1b\[[\d;]*m", "", said)

    def _problem(self, source: Source) -> str:
        # Deno, SQLite, Pandoc and Typst each have their own words for it, in the system's language.
        if shutil.disk_usage(self.folder).free < LEAST_ROOM:
            return f"{FULL_DISK} Quarto works in {self.folder.parents[1]}."
        log = self.log.replace(str(self.folder), str(source.folder))
        return failures.failure(source, log, self.to)


@contextmanager
def staged(source: Source, to: str) -> Iterator[Stage]:
    if not (source.folder / "_quarto.yml").is_file():
        raise LabError(f"{source.folder} has no _quarto.yml. Copy one from a new 'labreport init'.")
    found = quarto.find()
    with TemporaryDirectory(dir=paths.temporary(), ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary, to).resolve()
        mirror.make(source, folder, to)
        environment = found.environment | {ANSWER: str(folder.with_suffix(".json"))}
        with folder.with_suffix(".log").open("wb") as log:
            # A quieter log level would hide Pandoc's warnings as well.
            process = subprocess.Popen(
                [found.program, "render", REPORT, "--to", to],
                bufsize=0, cwd=folder, env=environment,
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log,
            )  # fmt: skip
        stage = Stage(to, folder, mirror.header(source), environment, process)
        try:
            yield stage
        finally:
            stage.finish()
