"""Tells the author's files from those of Python, its libraries and the system."""

import os
import site
import sys
from pathlib import Path

from labreport.bundled import PACKAGE, TEMPLATES
from labreport.project.files import WORK

SYSTEM = ("/dev", "/proc", "/sys", "/etc", "/usr", "/lib", "/System", "/Library", "C:/Windows")
PERSONAL = (".cache", ".config", ".matplotlib", ".fonts", ".local/share/fonts", "Library/Fonts")


class Places:
    def __init__(self, project: Path, *others: Path) -> None:
        self.project = project
        python = [sys.prefix, sys.base_prefix, *site.getsitepackages(), site.getusersitepackages()]
        roots = [*python, *SYSTEM, *(Path.home() / name for name in PERSONAL)]
        roots += [PACKAGE, TEMPLATES, project / WORK, *others]
        self._foreign = {Path(os.path.realpath(str(root))) for root in roots}

    def own(self, file: str) -> str:
        """Its name from the project if it is inside, its full path if outside, "" if foreign."""
        path = Path(os.path.abspath(file))  # noqa: PTH100 - a link keeps the name that was used
        for folder in path, *path.parents:
            if folder == self.project:
                return path.relative_to(folder).as_posix()
            if folder in self._foreign:
                return ""
        real = os.path.realpath(path)
        return path.as_posix() if real == str(path) else self.own(real)
