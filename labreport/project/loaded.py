"""`labreport.load`: a project's data and results, for a code cell or a notebook."""

import copy
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from labreport.data.sample import Sample
from labreport.data.streams import stream
from labreport.document.material import Source
from labreport.errors import LabError, suggestion
from labreport.project import cache, outputs, source
from labreport.project.cells.process import RUN
from labreport.project.compute import applicable
from labreport.settings import Settings
from labreport.studies.common.lab import prepare


class Results(Mapping[str, Any]):
    """What results.json holds. A study is read, or computed, when it is first asked for."""

    def __init__(self, project: Source, studies: list[str]) -> None:
        self._project, self._names = project, [*outputs.HEADER, *studies]
        self._known: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._names:
            raise KeyError(f"This run has no {name!r}. {suggestion(str(name), self._names)}")
        if name not in self._known:
            one = replace(self._project, studies=("data" if name in outputs.HEADER else name,))
            to = next((to for to in ("typst", "docx") if cache.has(one, to)), "typst")
            if not cache.has(one, to):
                _compute_apart(one)
            self._known[name] = outputs.results(one, cache.material(one, to))[name]
        return self._known[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __repr__(self) -> str:
        return f"<results: {', '.join(self._names)}>"


@dataclass(frozen=True)
class Loaded:
    train: Sample = field(repr=False)
    test: Sample = field(repr=False)
    validation: Sample | None = field(repr=False)
    settings: Settings
    results: Results

    def rng(self, name: str) -> np.random.Generator:
        """A new generator that the seed and this name fix. The report draws from the same ones."""
        return stream(self.settings.seed, name)


def load(folder: str | os.PathLike[str] = ".") -> Loaded:
    """The lab of the project in this folder. In a code cell, that of the run being rendered."""
    run = pickle.loads(Path(os.environ[RUN]).read_bytes())[0] if RUN in os.environ else None
    is_rendering = run and (Path(folder) == Path() or Path(folder).resolve() == run.folder)
    project: Source = run if run and is_rendering else source.load(Path(folder), {})
    lab = prepare(project.settings, project.folder)
    samples = copy.deepcopy((lab.train, lab.test, lab.problem.validation))  # some are constants
    return Loaded(*samples, project.settings, Results(project, applicable(lab)))


def _compute_apart(project: Source) -> None:
    """In a new process, which nothing that the caller has set or replaced can affect."""
    done = subprocess.run(
        [sys.executable, "-P", "-m", __name__], input=pickle.dumps(project), capture_output=True
    )
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise LabError(f"The study {project.studies[0]} could not be computed: {said}")


if __name__ == "__main__":
    cache.fill(pickle.load(sys.stdin.buffer), ["typst"])
