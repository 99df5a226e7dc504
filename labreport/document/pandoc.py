"""Runs Pandoc with Lua files of the package or the project."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory


def convert(
    pandoc: str, text: str, reader: str, writer: Path, filters: Sequence[Path] = ()
) -> "subprocess.CompletedProcess[str]":
    """Pandoc is given copies, since it cannot open a path that the locale cannot spell."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for path in writer, *filters:
            shutil.copyfile(path, Path(folder, path.name))
        options = ["-f", reader, "-t", writer.name, *(f"--lua-filter={f.name}" for f in filters)]
        return subprocess.run(
            [pandoc, "--quiet", *options],
            input=text,
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
