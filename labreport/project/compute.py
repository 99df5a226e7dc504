"""Runs the studies, and turns their results and exhibits into files' contents."""

import json
import math
from typing import Any

from labreport import studies
from labreport.document.material import EXPLORER
from labreport.exhibits.plots import Plot
from labreport.exhibits.tables import Table
from labreport.studies import study
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.results import plain
from labreport.studies.common.running import Run, run_study, set_up_of

EXPLORER_COST = 5
# A figure's file and its plot, or an entry: the explorer's, or a study's, such as "ridge.svg.json".
Task = tuple[str, Plot | None]


def applicable(lab: Lab) -> list[str]:
    return [name for name in studies.wanted(lab.settings) if study(name).applies(lab)]


def study_record(
    lab: Lab, words: Words, image_format: str, name: str, run: Run | None
) -> tuple[dict[str, Any], dict[str, Plot]]:
    """What a document needs of a study's run, if it has one, and the figures still to draw."""
    record: dict[str, Any] = {"results": {}, "stored": {}, "figures": {}, "tables": {}}
    plots = {}
    if run:
        record["results"][name] = plain(run.result, nan=math.nan if run.gaps else None)
        record["stored"][name] = plain(run.result, lab.decimals)
        for exhibit in study(name).exhibits(run.result, lab, words):
            rests_on = {"solvers": run.solvers, "gaps": run.gaps and run.gaps * exhibit.has_gap}
            if isinstance(exhibit, Table):
                record["tables"][exhibit.name] = {
                    "markdown": exhibit.markdown(),
                    "csv": exhibit.csv(),
                    **rests_on,
                }
                continue
            file = f"{exhibit.name}.{image_format}"
            plots[file] = exhibit.with_gaps_marked() if run.gaps else exhibit
            record["figures"][exhibit.name] = {
                "file": file, "width": exhibit.width, "notes": exhibit.notes(), **rests_on,
            }  # fmt: skip
    return record, plots


def perform(lab: Lab, words: Words, task: Task) -> tuple[bytes, dict[str, Plot]]:
    """The content of a file in the cache, and the figures that it names, by their files."""
    from labreport.exhibits.drawing import draw
    from labreport.studies.common.explorer import explorer

    file, plot = task
    if plot:
        return draw(plot, file.rpartition(".")[2]), {}
    if file == EXPLORER:
        states = explorer(lab, words) if lab.problem.has_one_input else None
        return json.dumps(states, separators=(",", ":")).encode("ascii"), {}
    name, image_format, _ = file.split(".")
    run = run_study(name, lab) if study(name).applies(lab) else None
    record, plots = study_record(lab, words, image_format, name, run)
    return json.dumps(record).encode("ascii"), plots


def entry_set_up(lab: Lab, entry: str) -> list[object]:
    name = entry.split(".")[0]
    return set_up_of(name, lab) if entry != EXPLORER and study(name).applies(lab) else []


def cost(entry: str) -> int:
    return EXPLORER_COST if entry == EXPLORER else getattr(study(entry.split(".")[0]), "COST", 1)
