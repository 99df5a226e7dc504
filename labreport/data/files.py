"""The files that a problem is read from, before any of them is opened."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from labreport.settings import Settings

TRAIN, VALIDATION, TEST = SETS = ("train", "validation", "test")
NOTE = ".note.json"  # follows the whole name of a file that `pack` replaced with an extract
BESIDE = ".csv"  # likewise, for an extract that cannot take its original's name


@dataclass(frozen=True)
class Given:
    """What comes with the data file."""

    # The file of each set, or None for no such set. One not listed may be in the data file.
    sets: Mapping[str, Path | None] = field(default_factory=lambda: dict.fromkeys(SETS[1:]))
    split: str = ""  # the column that marks each row's set
    target_files: tuple[Path, ...] = ()  # one for the data file, then for each set's

    @classmethod
    def of(cls, settings: Settings, folder: Path) -> Self:
        named = {VALIDATION: settings.validation, TEST: settings.test}
        sets = {
            part: folder / name if (part, name) in settings.data_files else None
            for part, name in named.items()
            if name
        }
        return cls(sets, settings.split, tuple(folder / name for name in settings.target_file))

    @property
    def paths(self) -> list[Path]:
        return [*filter(None, self.sets.values()), *self.target_files]


def note_of(path: Path) -> Path:
    return path.with_name(path.name + NOTE)


def extract_of(path: Path) -> Path:
    beside = path.with_name(path.name + BESIDE)
    return beside if beside.is_file() else path


def files_read(settings: Settings, folder: Path) -> list[Path]:
    """All that the problem depends on. In an unpacked hand-in, an extract stands for the rest."""
    paths = [folder / name for _, name in settings.data_files]
    if paths and paths[0].name and note_of(paths[0]).is_file():
        return [
            each for each in (note_of(paths[0]), extract_of(paths[0]), *paths) if each.is_file()
        ]
    return paths
