"""What a teacher set. A handout carries this record, and so does each project made from it."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from labreport.errors import LabError
from labreport.identity import canonical_id
from labreport.setting_types import Text

ASSIGNMENT = "assignment.json"
FORMAT = 1
# Nine digits: two of 200 students share a seed in one class of 45,000.
SEEDS = range(10**8, 10**9)


@dataclass(frozen=True)
class Asked:
    number: int
    place: int  # among all the discussions of the teacher's text, from 0
    points: float | None
    quoted: str


@dataclass(frozen=True)
class Assignment:
    labreport: str  # the version that made it
    series: str  # a digest of the settings, so that mending the text changes no student's data
    overrides: list[str]  # the -P that `assign` was given
    texts: dict[str, str]  # report.qmd, its includes and the overridden templates
    data: dict[str, str]  # a checksum of each data file, in the form that a hand-in has it
    files: dict[str, str]  # and of each other file
    questions: list[Asked]
    solvers: dict[str, float]  # the points for each

    @classmethod
    def parse(cls, data: bytes) -> Self:
        try:
            record = json.loads(data)
            if record.pop("format") == FORMAT:
                return cls(**record | {"questions": [Asked(**q) for q in record["questions"]]})
        except (ValueError, TypeError, KeyError, AttributeError):
            raise LabError(f"{ASSIGNMENT} is damaged. Take it from the handout again.") from None
        raise LabError(f"{ASSIGNMENT} comes from a later labreport. Upgrade labreport.")

    @property
    def numbers(self) -> list[int]:
        return [each.number for each in self.questions]

    def saved(self) -> bytes:
        return json.dumps({"format": FORMAT} | asdict(self), indent=1, ensure_ascii=False).encode()

    def seed_for(self, student_id: str) -> int:
        digest = hashlib.sha256(f"{self.series} {canonical_id(student_id)}".encode()).digest()
        return SEEDS[int.from_bytes(digest) % len(SEEDS)]

    def seeded(self, given: dict[str, Text]) -> dict[str, Text]:
        """The settings with the student's own seed, unless they name another."""
        if str(given.get("seed", "auto")).strip().lower() not in ("auto", ""):
            return given
        if not canonical_id(student_id := str(given.get("student-id", ""))):
            raise LabError(
                "Your data follow from your student ID, which is empty. "
                "Set student-id in report.qmd."
            )
        return given | {"seed": str(self.seed_for(student_id))}


def assignment_of(folder: Path) -> Assignment | None:
    path = folder / ASSIGNMENT
    return Assignment.parse(path.read_bytes()) if path.is_file() else None


def checksum(content: bytes) -> str:
    """Git and editors may change a text file's line ends, or add a byte-order mark."""
    plain = content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    return hashlib.sha256(plain).hexdigest()
