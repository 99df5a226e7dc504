"""Headline numbers and verdicts for a range of seeds."""

import csv
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from labreport.document.material import Source
from labreport.errors import LabError
from labreport.progress import progress
from labreport.project.parallel import parallel_map
from labreport.project.solved import solvers_file
from labreport.project.source import load, read_overrides
from labreport.studies import study
from labreport.studies.common.lab import prepare
from labreport.studies.common.results import headlines, plain
from labreport.studies.common.running import record, run_study

MOST_SEEDS = 1_000_000


def sweep(folder: Path, overrides: Sequence[str], seeds: str, workers: int | None) -> None:
    source = load(folder, read_overrides(overrides))
    chosen = _parse_seeds(seeds)
    if workers is not None and workers < 1:
        raise LabError(f"--workers is {workers}. Give 1 or more.")
    rows = parallel_map(partial(_row, source), chosen, workers, chunk=4)
    writer = None
    for row in progress(rows, "Seeds", len(chosen)):
        if writer is None:
            writer = csv.DictWriter(
                sys.stdout, list(row), extrasaction="ignore", lineterminator="\n"
            )
            writer.writeheader()
        writer.writerow(row)


def _row(source: Source, seed: int) -> dict[str, Any]:
    """Values of that seed's results.json, under their dotted paths."""
    lab, row = prepare(replace(source.settings, seed=seed), source.folder), {"seed": seed}
    names = [
        n for n in source.studies if getattr(study(n), "SWEPT", True) and study(n).applies(lab)
    ]
    if source.settings.exercise:
        lab = replace(lab, recorded=record(lab, names, solvers_file(source), checked=False))
    for name in names:
        result = run_study(name, lab).result
        row.update(headlines(result, plain(result, lab.decimals), name))
    return row


def _parse_seeds(text: str) -> range:
    ends = re.fullmatch(r"(\d{1,19}):(\d{1,19})", text.strip())
    if not ends or not 0 < int(ends[2]) - int(ends[1]) <= MOST_SEEDS:
        raise LabError(
            f"--seeds is {text!r}. Give FIRST:END, such as 0:1000, for 1 to {MOST_SEEDS:,} seeds."
        )
    return range(int(ends[1]), int(ends[2]))
