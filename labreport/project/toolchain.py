"""The parts of a Quarto that the package also uses."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

SHARE = "QUARTO_SHARE_PATH"
NAMED = (SHARE, "QUARTO_PANDOC", "QUARTO_TYPST")  # conda sets these before Quarto starts


@dataclass(frozen=True)
class Toolchain:
    share: Path
    pandoc: str
    typst: str

    @classmethod
    def of(cls, environment: Mapping[str, str], architecture: str = "") -> Self:
        """Found as Quarto finds them, from its own environment."""

        def program(name: str) -> str:
            tools = Path(environment.get("QUARTO_BIN_PATH", "")) / "tools"
            folder = tools if (name, os.name) == ("pandoc", "nt") else tools / architecture
            return environment.get(f"QUARTO_{name.upper()}") or str(folder / name)

        return cls(Path(environment[SHARE]), program("pandoc"), program("typst"))

    @property
    def version(self) -> str:
        return (self.share / "version").read_text("utf-8").strip()
