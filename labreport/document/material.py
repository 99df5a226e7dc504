"""What a document is woven from."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from labreport.document.wording import Passage, Wording
from labreport.settings import Settings

COMMENT = re.compile("<!--.*?-->", re.DOTALL)
EXPLORER = "explorer.json"  # in Material.folder
INCLUDE = re.compile(r'^\{\{< *include +"?(.+?)"? *>\}\} *$', re.MULTILINE)


@dataclass(frozen=True)
class Cell(Passage):
    """A code cell with its fences, or an inline expression, as it was typed."""

    indent: str | None = None  # None if it is inline


@dataclass(frozen=True)
class Source:
    """A report project as read from disk, with any overrides applied to its settings."""

    folder: Path
    body: Passage  # report.qmd with its params blanked out
    included: dict[str, Passage]
    language: str
    settings: Settings
    wording: Wording
    studies: tuple[str, ...]  # those that the document uses and the settings do not omit
    cells: dict[str, Cell] = field(default_factory=dict)  # by the tokens that stand for them
    # What a teacher's handout held, by name. Only report.qmd, includes and wordings have a text.
    handed: dict[str, str] = field(default_factory=dict)

    @property
    def passages(self) -> list[Passage]:
        """All that a user may have typed."""
        texts = self.included, self.cells, self.wording.passages
        return [self.body, *(passage for each in texts for passage in each.values())]


@dataclass(frozen=True)
class Material:
    """Plain data, so that a render from the cache needs neither NumPy nor Matplotlib."""

    key: str  # changes with anything that a number or a figure depends on
    folder: Path  # holds the figures' files
    results: dict[str, Any]  # by study, at full precision
    stored: dict[str, Any]  # the same, as results.json has them
    figures: dict[str, dict[str, Any]]  # file, width and notes for the caption
    tables: dict[str, dict[str, Any]]  # markdown and csv
    versions: dict[str, str]
    solver_files: list[str] = field(default_factory=list)  # what an exercise's solvers.py read

    @property
    def offers(self) -> set[str]:
        """What a passage may ask for: something that the problem has, or a table."""
        return {*self.results["data"]["offers"], *self.tables, "otherwise"}
