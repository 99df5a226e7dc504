"""A report worked out for one seed, with nothing drawn or written until it is asked for."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from labreport.document.material import Material, Source
from labreport.document.weave import Woven, weave
from labreport.exhibits.plots import Plot
from labreport.project import cache, cells
from labreport.project.compute import study_record
from labreport.project.files import WORK
from labreport.project.solved import solvers_file
from labreport.studies import study
from labreport.studies.common.lab import prepare
from labreport.studies.common.running import Run, record, run_study


@dataclass(frozen=True)
class Worked:
    seed: int
    runs: dict[str, Run]
    material: Material
    plots: dict[str, Plot]  # by the path that the woven text gives them

    def woven(self, source: Source, runs_cells: bool = False) -> Woven:
        """`source` is the teacher's own text, with or without the key."""
        source = with_seed(source, self.seed)
        material = replace(self.material, folder=source.folder / WORK)
        if not (runs_cells and source.cells):
            return weave(source, material, "typst", "")
        material = replace(material, key=cache.fingerprint(source))
        return weave(source, material, "typst", "", cells.runner(source, material, "typst"))


def with_seed(source: Source, seed: int) -> Source:
    return replace(source, settings=replace(source.settings, seed=seed))


def work_out(source: Source, seed: int, known: Mapping[str, Run]) -> Worked:
    """`known` has the studies that need not be run. Others may run the project's solvers.py."""
    lab, words = prepare(with_seed(source, seed).settings, source.folder), source.wording.labels()
    names = [name for name in source.studies if study(name).applies(lab)]
    if source.settings.exercise and (waiting := [name for name in names if name not in known]):
        # The study of the solvers counts the fits that they gave to all the others.
        is_checked = "solvers" in waiting
        outputs = record(lab, names if is_checked else waiting, solvers_file(source), is_checked)
        lab = replace(lab, recorded=outputs)
    runs = {name: known.get(name) or run_study(name, lab) for name in names}
    parts: dict[str, dict[str, Any]] = {part: {} for part in cache.PARTS}
    plots: dict[str, Plot] = {}
    for name, run in runs.items():
        made, drawn = study_record(lab, words, "svg", name, run)
        parts = {part: parts[part] | made[part] for part in parts}
        plots |= {f"{WORK}/{file}": plot for file, plot in drawn.items()}
    material = Material(
        "", source.folder / WORK, versions=cache.versions(), solver_files=[], **parts
    )
    return Worked(seed, runs, material, plots)
