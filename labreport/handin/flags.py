"""What needs a teacher's look, and the words for it."""

from functools import cache
from typing import NamedTuple

import yaml

from labreport.bundled import TEMPLATES
from labreport.errors import printable

LONGEST_DETAIL = 300


class Flag(NamedTuple):
    kind: str  # a key of the wording's flags
    detail: str = ""

    def worded(self, language: str) -> str:
        words = wording(language)
        label, shown = words["flags"][self.kind], printable(self.detail, LONGEST_DETAIL)
        return words["page"]["flag"].format(label, shown) if shown else label


@cache
def wording(language: str) -> dict[str, dict[str, str]]:
    text = (TEMPLATES / "marking" / f"{language}.yml").read_text("utf-8")
    words: dict[str, dict[str, str]] = yaml.load(text, yaml.BaseLoader)
    return words
