"""Headline numbers and verdicts for a range of seeds."""

import csv
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from labreport.errors import LabError
from labreport.progress import progress
from labreport.project.compute import applicable, stored_results, study
from labreport.project.parallel import parallel_map
from labreport.project.source import load, read_overrides
from labreport.settings import Settings
from labreport.studies.common.lab import prepare

MOST_SEEDS = 1_000_000
CONSTANT = ("file", "rules", "design")
LISTS = ("train_rms", "test_rms")  # the only lists that count as headlines


def sweep(folder: Path, overrides: Sequence[str], seeds: str, workers: int | None) -> None:
    source = load(folder, read_overrides(overrides))
    chosen = _parse_seeds(seeds)
    if workers is not None and workers < 1:
        raise LabError(f"--workers is {workers}. Give 1 or more.")
    rows = parallel_map(
        partial(headlines, source.settings, source.folder), chosen, workers, chunk=4
    )
    writer = None
    for row in progress(rows, "Seeds", len(chosen)):
        if writer is None:
            writer = csv.DictWriter(
                sys.stdout, list(row), extrasaction="ignore", lineterminator="\n"
            )
            writer.writeheader()
        writer.writerow(row)


def headlines(settings: Settings, folder: Path, seed: int) -> dict[str, Any]:
    """Values of that seed's results.json, under their dotted paths."""
    lab = prepare(replace(settings, seed=seed), folder)
    names = [name for name in applicable(lab) if getattr(study(name), "SWEPT", True)]
    return {"seed": seed, **dict(_flattened(stored_results(lab, names), ()))}


def _flattened(value: Any, path: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for key, each in value.items():
            # A number as a key is a penalty or a degree, and differs from seed to seed.
            if key.isidentifier() and key not in CONSTANT:
                yield from _flattened(each, (*path, key))
    elif not isinstance(value, list):
        yield ".".join(path), value
    elif path[-1] in LISTS:
        yield from ((".".join([*path, str(k)]), each) for k, each in enumerate(value))
    elif path[-1] == "leaders":
        yield ".".join(path), " ".join(value)


def _parse_seeds(text: str) -> range:
    ends = re.fullmatch(r"(\d{1,19}):(\d{1,19})", text.strip())
    if not ends or not 0 < int(ends[2]) - int(ends[1]) <= MOST_SEEDS:
        raise LabError(
            f"--seeds is {text!r}. Give FIRST:END, such as 0:1000, for 1 to {MOST_SEEDS:,} seeds."
        )
    return range(int(ends[1]), int(ends[2]))
