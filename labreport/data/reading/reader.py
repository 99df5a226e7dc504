"""From a path to measurements: cells, then the table among them, then the chosen columns."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from labreport.data.reading import limits
from labreport.data.reading.columns import (
    Column,
    check_distinct,
    default_features,
    describe,
    find,
    listing,
)
from labreport.data.reading.extract import NOTE, restored
from labreport.data.reading.grid import Grid, printable
from labreport.data.reading.layout import find_layout
from labreport.data.reading.marks import Numbers
from labreport.data.reading.measurements import Measurements
from labreport.data.reading.sideways import upright
from labreport.data.reading.text import read_text
from labreport.data.reading.workbook import read_workbook
from labreport.errors import LabError


def read(path: Path, target: str, features: Sequence[str]) -> Measurements:
    wanted = [target, *features]
    grid, sheet = _load(path, wanted)
    if path.with_name(path.name + NOTE).is_file():
        return restored(path, wanted, grid.values)
    grid, lines_around = upright(grid, wanted)
    layout = find_layout(grid, wanted)
    columns = describe(grid, layout)
    used = _choose(grid.file, columns, target, features)

    numbers = Numbers(grid, layout.rows, [column.position for column in columns if column.numeric])
    values = {column.position: _values(grid, numbers, column) for column in used}
    constant = _constant_features(used, values)
    if constant and (features or len(constant) == len(used) - 1):
        raise LabError(
            f"{grid.file}: column '{constant[0].name}' has the same value in every usable row, "
            "so it explains nothing. Choose other features."
        )
    for column in constant:
        del values[column.position]
    used = [column for column in used if column.position in values]

    complete = _complete(values)
    missing = {c.name: count for c in used if (count := int(np.isnan(values[c.position]).sum()))}
    table = np.stack([values[column.position] for column in used])
    if missing:
        table = table.compress(complete, axis=1)
    left_out, skipped = _left_out(columns, used, constant), layout.skipped_lines
    if grid.place == "column":
        left_out, skipped = left_out | {f"column {k}": "text" for k in skipped}, lines_around
    found = Measurements(
        target=used[0].name,
        features=tuple(column.name for column in used[1:]),
        X=table[1:].T,
        y=table[0],
        rows_dropped=int((~complete).sum()),
        missing=missing,
        left_out=left_out,
        skipped_lines=skipped,
        sheet=sheet,
    )
    if not complete.any():
        raise LabError(f"{grid.file} has no complete row. {found.why_few_rows()}")
    return found


def _load(path: Path, wanted: Sequence[str]) -> tuple[Grid, str | None]:
    file = printable(path.name, 255)
    try:
        if not path.is_file():
            raise LabError(f"There is no file named '{file}' at that path. Check its spelling.")
        limits.check(file, path.stat().st_size / 1e6, "MB")
        data = path.read_bytes()
    except OSError as error:
        raise LabError(
            f"{file} cannot be read ({error.strerror}). Close it elsewhere, or use a copy."
        ) from None
    if data.startswith(b"PK\x03\x04"):
        return read_workbook(file, data, wanted)
    return read_text(file, data), None


def _choose(file: str, columns: list[Column], target: str, features: Sequence[str]) -> list[Column]:
    """The target, then the features."""
    if not target.strip():
        raise LabError(f"Set the target to the column of {file} to predict: {listing(columns)}.")
    used = [find(file, columns, name) for name in (target, *features)]
    for place, column in enumerate(used):
        if column in used[:place]:
            raise LabError(
                f"Column '{column.name}' is chosen twice. Name it once, as target or as a feature."
            )
    if not features:
        others = [column for column in columns if column is not used[0]]
        used += default_features(others, any(column.label for column in columns))
    if len(used) == 1:
        kinds = ", ".join(f"'{c.name}': {c.kind}" for c in columns[:30] if c is not used[0])
        raise LabError(
            f"{file} has no numeric column to predict '{used[0].name}' from "
            f"({kinds or 'it is the only column'}). Add one, or name the features."
        )
    check_distinct(file, used)
    return used


def _values(grid: Grid, numbers: Numbers, column: Column) -> NDArray[np.float64]:
    if column.kind == "empty":
        raise LabError(f"{grid.file}: column '{column.name}' has no values. Choose another.")
    if len(column.faults):
        cell = grid.quote(column.faults[0], column.position, column.name)
        if column.numeric:
            raise LabError(
                f"{cell} is not a finite number. Correct it, write NA if it is missing, "
                "or name the features without this column."
            )
        if column.kind == "date":
            raise LabError(
                f"{cell} is a date or a time. Add a column of numbers, such as days or seconds "
                "since the start, and use that."
            )
        raise LabError(f"{cell} is text. Write the column as plain numbers, or choose another.")
    return numbers.read(column.position, column.name)


def _complete(values: dict[int, NDArray[np.float64]]) -> NDArray[np.bool_]:
    complete: NDArray[np.bool_] = ~np.any([np.isnan(v) for v in values.values()], axis=0)
    return complete


def _constant_features(used: list[Column], values: dict[int, NDArray[np.float64]]) -> list[Column]:
    """Features with one value wherever they have any, or else in the rows complete in the rest."""
    varied = {p: v for p, v in values.items() if np.nanmin(v) < np.nanmax(v)}
    if varied and 1 < (complete := _complete(varied)).sum() < len(complete):
        varied = {p: v for p, v in varied.items() if v[complete].min() < v[complete].max()}
    return [column for column in used[1:] if column.position not in varied]


def _left_out(columns: list[Column], used: list[Column], constant: list[Column]) -> dict[str, str]:
    taken, left_out = {column.name for column in used}, {}
    for column in columns:
        if column not in used:
            name = column.name
            if name in taken or name in left_out:
                name = f"{name} (column {column.position + 1})"
            kind = "not chosen" if column.kind == "number" else column.kind
            left_out[name] = "constant" if column in constant else kind
    return left_out
