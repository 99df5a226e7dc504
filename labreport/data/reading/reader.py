"""From tables to measurements: the chosen columns, in the rows that have them all."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from labreport.data.files import SETS, Given, note_of
from labreport.data.reading import limits, variables
from labreport.data.reading.columns import FEATURES, Column, check_distinct, default_features, find
from labreport.data.reading.extract import restored
from labreport.data.reading.measurements import Measurements, Part
from labreport.data.reading.sets import Source, counterpart, marked, sources
from labreport.data.reading.variables import Days, Indicators, Variable
from labreport.errors import LabError


def read(path: Path, target: str, features: Sequence[str], given: Given) -> Measurements:
    wanted = [target, *features]
    if path.name and note_of(path).is_file():
        return restored(path, wanted, given)
    first, *_ = files = sources(path, wanted, given)
    table = first.table
    split = find(table.file, table.columns, given.split) if given.split else None
    y = variables.numbers(first.target_name, [(each.targets, each.target) for each in files])
    chosen = {
        column: variables.feature([(s.table, counterpart(column, table, s.table)) for s in files])
        for column in _choose(first, features, split)
    }
    constant = _constant(y, chosen)
    if constant and (features or len(constant) == len(chosen)):
        raise LabError(
            f"{table.file}: column '{constant[0].name}' has the same value in every usable row, "
            "so it explains nothing. Choose other features."
        )
    reasons = dict.fromkeys(constant, "constant")
    if not features:
        varied = {column: each for column, each in chosen.items() if column not in constant}
        reasons |= dict.fromkeys(_redundant(y, varied), "redundant")
    used = [each for column, each in chosen.items() if column not in reasons]

    places = np.concatenate([np.full(len(s.table), SETS.index(s.part), float) for s in files])
    marks: dict[str, list[str]] = {}
    if split:
        taken = Given({**{each.part: path for each in files[1:]}, **given.sets})
        places[: len(table)], marks = marked(table, split, taken)
    needed = [y, *used, Variable(split.name if split else "", places)]
    rows = np.flatnonzero(_complete(needed))
    missing = {each.name: count for each in needed if (count := int(np.isnan(each.values).sum()))}
    if not len(rows):
        empty = Measurements(y.name, (), y.values[:0], y.values[:0], len(places), missing, {}, ())
        raise LabError(f"{table.file} has no complete row. {empty.why_few_rows()}")
    rows = rows[places[rows].argsort(kind="stable")]
    counts = np.bincount(places[rows].astype(int), minlength=len(SETS))
    sets = _parts(files, marks, dict(zip(SETS, counts.tolist(), strict=True)))
    used = [each.based_on(rows[: counts[0]]) for each in used]
    limits.check_shape(f"{table.file}, as numbers,", len(rows), sum(v.width(rows) for v in used))
    columns = [pair for each in used for pair in each.features(rows).items()]
    return Measurements(
        target=y.name,
        features=tuple(name for name, _ in columns),
        X=np.stack([values for _, values in columns]).T,
        y=y.values[rows],
        rows_dropped=len(places) - len(rows),
        missing=missing,
        left_out=_left_out(files, [*chosen, *filter(None, [split])], reasons),
        skipped_lines=table.skipped_lines,
        sheet=table.sheet,
        baselines={v.name: v.zero(rows) for v in used if isinstance(v, Indicators)},
        first_dates={v.name: v.zero(rows) for v in used if isinstance(v, Days)},
        target_file=first.targets.file if given.target_files else None,
        split=split.name if split else None,
        sets=sets,
    )


def _choose(source: Source, features: Sequence[str], split: Column | None) -> list[Column]:
    table, target = source.table, source.target
    used = [target, *filter(None, [split])]
    chosen = [find(table.file, table.columns, name) for name in features]
    for place, column in enumerate(every := [*used, *chosen]):
        if column in every[:place]:
            raise LabError(
                f"Column '{column.name}' is chosen twice. Name it once, as target or as "
                f"{'split' if column is split else 'a feature'}."
            )
    others = [column for column in table.columns if column not in used]
    if source.targets is not table:  # The data file may hold a copy of the target.
        others = [column for column in others if column.name != source.target_name]
    chosen = chosen or default_features(others, table.layout.has_header)
    if not chosen:
        kinds = ", ".join(f"'{column.name}': {column.kind}" for column in others[:30])
        raise LabError(
            f"{table.file} has no numeric column to predict '{source.target_name}' from "
            f"({kinds or 'it is the only column'}). Add one, or name the features."
        )
    check_distinct(table.file, [target] * bool(target.label) + chosen)
    return chosen


def _complete(needed: Sequence[Variable]) -> NDArray[np.bool_]:
    complete: NDArray[np.bool_] = ~np.any([np.isnan(each.values) for each in needed], axis=0)
    return complete


def _constant(target: Variable, features: dict[Column, Variable]) -> list[Column]:
    """Features with one value wherever they have any, or else in the rows complete in the rest."""
    varied = [v for v in [target, *features.values()] if np.nanmin(v.values) < np.nanmax(v.values)]
    if varied and (complete := _complete([target, *varied])).any():
        if 1 < complete.sum() < len(complete):
            varied = [each for each in varied if np.ptp(each.values[complete])]
        # One row makes no indicator.
        varied = [each for each in varied if each.width(complete)]
    return [column for column, each in features.items() if each not in varied]


def _redundant(target: Variable, features: dict[Column, Variable]) -> list[Column]:
    """Categories that only label a number, as job titles do grades, or that group a finer one."""
    kept, rows = dict(features), _complete([target, *features.values()])
    for column, category in features.items():
        if isinstance(category, Indicators) and column in kept and rows.any():
            settled = [c for c in kept if c is not column and category.settles(kept[c], rows)]
            is_label = not all(isinstance(kept[c], Indicators) for c in settled)
            for each in [column] if is_label else settled:
                del kept[each]
    return [column for column in features if column not in kept]


def _left_out(
    files: list[Source], chosen: list[Column], reasons: dict[Column, str]
) -> dict[str, str]:
    first = files[0]
    used = [first.target, *(column for column in chosen if column not in reasons)]
    taken, left_out = {column.name for column in used}, {}
    for column in first.table.columns:
        if column not in used:
            name = column.name
            if name in taken or name in left_out:
                name = f"{name} (column {column.position + 1})"
            kind = "not chosen" if column.kind in FEATURES else column.kind
            left_out[name] = reasons.get(column, kind)
    read = {name for each in files for name in each.table.variables}
    return left_out | {name: why for name, why in first.table.unused.items() if name not in read}


def _parts(
    files: list[Source], marks: dict[str, list[str]], counts: dict[str, int]
) -> dict[str, Part]:
    """Nothing, if no set but the training set is given."""
    origins = dict.fromkeys(marks, files[0]) | {each.part: each for each in files}
    parts = {}
    for name in filter(origins.get, SETS if len(origins) > 1 else ()):
        table, targets = origins[name].table, origins[name].targets
        if not counts[name]:
            raise LabError(f"{table.file} has no complete {name} row. Fill in its missing values.")
        parts[name] = Part(
            rows=counts[name],
            file=table.file,
            target_file=None if targets is table else targets.file,
            marks=sorted(marks.get(name, ())),
            variables=list(table.variables),
            sheet=table.sheet,
            skipped_lines=list(() if table is files[0].table else table.skipped_lines),
        )
    return parts
