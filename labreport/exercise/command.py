"""`labreport check`."""

from pathlib import Path

from labreport.bundled import SOLVERS
from labreport.errors import LabError
from labreport.exercise.judge import judge, passed, record
from labreport.exercise.messages import report, wording


def check(folder: Path, seed: int, language: str) -> bool:
    if not (folder / SOLVERS).is_file():
        raise LabError(wording(language)["report"]["no file"].format(folder=folder))
    verdicts = judge(seed, record(folder / SOLVERS, seed))
    print(report(verdicts, seed, language))
    return passed(verdicts)
