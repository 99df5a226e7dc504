"""One module for each experiment. Nothing outside this folder needs an edit for a new one."""

import importlib
import pkgutil
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Protocol

from labreport.errors import LabError, suggestion
from labreport.settings import Settings

if TYPE_CHECKING:
    from labreport.exhibits.plots import Plot
    from labreport.exhibits.tables import Table
    from labreport.studies.common.lab import Lab, Words

NAMES = tuple(module.name for module in pkgutil.iter_modules(__path__) if not module.ispkg)
EXERCISE = ("descents", "solvers", "stopping")  # in exercise/
EVERY = NAMES + EXERCISE


class Study(Protocol):
    """A study's module. It may also set `SWEPT = False`, and a `COST` above 1 to start early.

    With `SOLVERS`, the functions of solvers.py that its exhibits rest on, an exercise gives it the
    student's methods. Any of their fits may then be a gap, which is all NaN.

    If `set_up(lab)` lists all that its result depends on, seeds that agree on that share one run.

    If its text names values of ln λ, `cited_penalties(lab)` puts them on the explorer's slider.
    """

    def applies(self, lab: "Lab") -> bool:
        """Whether the problem has what the study needs."""

    def run(self, lab: "Lab") -> Any:
        """A frozen dataclass of numbers, with a dataclass `verdicts` that chooses the findings."""

    def exhibits(self, result: Any, lab: "Lab", words: "Words") -> Iterator["Plot | Table"]:
        """Figures and tables of the result. Nothing is fitted here."""


def study(name: str) -> Study:
    return importlib.import_module(f"{__name__}{'.exercise' * (name in EXERCISE)}.{name}")


def wanted(settings: Settings) -> list[str]:
    """The studies that the settings do not leave out."""
    names = EVERY if settings.exercise else NAMES
    optional = [name.replace("_", "-") for name in names if name not in ("data", "solvers")]
    omitted = [name.lower().replace("_", "-").replace(" ", "-") for name in settings.omit]
    for name in omitted:
        if name not in optional:
            raise LabError(f"There is no study {name!r} to omit. {suggestion(name, optional)}")
    return [name for name in names if name.replace("_", "-") not in omitted]
