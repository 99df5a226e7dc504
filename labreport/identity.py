"""Whether a seed, a file's name or a text gives away who wrote an anonymous report."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from labreport.errors import LabError

# Anything shorter turns up by chance: 4 letters or digits in a file's name, 6 digits among numbers.
TELLING, TELLING_NUMBER = 4, 6


class Identity:
    def __init__(self, given: Mapping[str, object]) -> None:
        self.name, self.id = (_folded(given.get(key, "")) for key in ("student-name", "student-id"))
        self.digits = max(re.findall(r"\d+", self.id), key=len, default="")

    def check_seed(self, seed: int) -> None:
        shown, digits = str(seed), re.sub(r"\D", "", self.id).lstrip("0")
        ends_id = len(shown) >= TELLING and digits.endswith(shown)
        if shown == digits or ends_id or (len(digits) > TELLING and digits in shown):
            raise LabError(
                "The seed gives away the student ID, which would undo anonymous. Change the seed."
            )

    def check_file_name(self, name: str) -> None:
        words = [word for word in self.name.split() if len(word) >= TELLING]
        if self._among([self.name, *words, self.id, self.digits], name):
            raise LabError(
                f"The name of the file {name} gives away the student, which would undo anonymous. "
                "Rename it."
            )

    def found_in(self, text: str) -> set[str]:
        ids = [i for i in (self.id, self.digits) if len(i) >= TELLING_NUMBER or not i.isdigit()]
        return self._among([self.name, *ids], text)

    def _among(self, marks: list[str], text: str) -> set[str]:
        # A Chinese character is three bytes, so two of them count as telling.
        telling, text = (mark for mark in marks if len(mark.encode()) >= TELLING), _folded(text)
        return {mark for mark in telling if re.search(_pattern(mark), text)}


def canonical_id(typed: str) -> str:
    """One form for an ID however it was typed, and for what a spreadsheet made of it."""
    text = re.sub(r"^(\d+)\.0$", r"\1", _folded(typed))
    return re.sub(r"^0+(?=.)", "", re.sub(r"[\W_]", "", text))


def shown_path(name: str) -> str:
    """A path as outputs show it: of one that leads out of the project, only the file's name."""
    leaves = Path(name).anchor or ".." in Path(name).parts
    return Path(name).name if leaves or not name else Path(name).as_posix()


def _folded(text: object) -> str:
    return unicodedata.normalize("NFKC", str(text)).casefold().strip()


def _pattern(mark: str) -> str:
    """The mark however it is spaced, or surname first, but not inside a longer word or number."""
    parts = re.findall(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+", mark) or [re.escape(mark)]
    orders = [parts, parts[-1:] + parts[:-1]] if " " in mark else [parts]
    spelt = "|".join(r"[\W_]{0,3}".join(order) for order in orders)
    before = r"(?<!\d)(?<!\d\.)" if mark[0].isdigit() else "(?<![a-z])" * mark.isascii()
    after = r"(?!\d)" if mark[-1].isdigit() else "(?![a-z])" * mark.isascii()
    return f"{before}({spelt}){after}"
