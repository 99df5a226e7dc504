"""The tables of a problem: which columns of each are used, and which set each row is in."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from labreport.data.files import SETS, TRAIN, Given
from labreport.data.reading.categories import marked_set
from labreport.data.reading.columns import Column, find, listing
from labreport.data.reading.table import Table, read_table
from labreport.errors import LabError


@dataclass(frozen=True)
class Source:
    """Rows of one file, whose targets may be in another."""

    part: str
    table: Table
    targets: Table
    target: Column

    @property
    def target_name(self) -> str:
        apart = self.targets is not self.table and not self.target.label
        return Path(self.targets.file).stem if apart else self.target.name


def sources(path: Path, wanted: Sequence[str], given: Given) -> list[Source]:
    """The data file, then the file of each other set."""
    named = {TRAIN: path} | {part: file for part, file in given.sets.items() if file}
    if given.target_files and len(given.target_files) != len(named):
        raise LabError(
            f"Give a target file for each of {', '.join(each.name for each in named.values())}, "
            f"in that order. The setting target-file names {len(given.target_files)}."
        )
    targets = dict(zip(named, given.target_files, strict=False))
    found = [_source(TRAIN, path, targets.get(TRAIN), wanted)]
    first, own = found[0], found[0].table.sets
    # Positions are those of the data file. In the others, columns go by name.
    wanted = [first.target.name, *wanted[1:]] if first.target.label else wanted
    seen = {path.resolve(): "data"}
    for part in SETS[1:]:
        if not (file := given.sets.get(part, path if part in own else None)):
            continue
        found.append(_source(part, file, targets.get(part), wanted))
        twin = seen.setdefault(file.resolve(), part)
        if twin != part and part not in found[-1].table.sets:
            raise LabError(
                f"The settings {twin} and {part} both name {file.name}, and a row can be in only "
                f"one set. Remove {part}, or set split to a column that marks each row's set."
            )
    return found


def _source(part: str, path: Path, target_file: Path | None, wanted: Sequence[str]) -> Source:
    target = wanted[0].strip()
    if not target_file:
        table = read_table(path, wanted, part)
        if not target:
            raise LabError(
                f"Set the target to the column of {table.file} to predict: "
                f"{listing(table.columns)}."
            )
        if Path(target).suffix and target not in table.layout.names and _is_beside(path, target):
            raise LabError(
                f"The target, {target}, is a file and no column of {table.file}. "
                "Give it as target-file."
            )
        return Source(part, table, table, find(table.file, table.columns, target))
    if target_file.resolve() == path.resolve():
        raise LabError(f"The target file is {path.name} itself. Give only the target's column.")
    table, targets = read_table(path, ["", *wanted[1:]]), read_table(target_file, [target])
    _check_aligned(table, targets)
    choice = [each for each in targets.columns if each.kind == "number"] or targets.columns
    if not target and len(choice) > 1:
        raise LabError(
            f"Set the target to the column of {targets.file} to predict: {listing(choice)}."
        )
    column = find(targets.file, targets.columns, target) if target else choice[0]
    return Source(part, table, targets, column)


def _is_beside(path: Path, name: str) -> bool:
    return Path(name).name in (each.name for each in path.parent.glob("*"))


def _check_aligned(table: Table, targets: Table) -> None:
    if len(table) != len(targets):
        raise LabError(
            f"{table.file} has {len(table):,} rows and {targets.file} has {len(targets):,}. "
            "Give each row one target, and write NA for one that is missing."
        )
    keys = {each.label: each for each in table.columns if each.kind in ("index", "text", "days")}
    for column in targets.columns:
        if column.label and column.label in keys:
            differs = table.words(keys[column.label]).ne_missing(targets.words(column))
            if differs.any():
                raise LabError(
                    f"{targets.quote(differs.arg_true()[0], column)} differs from the same row "
                    f"of {table.file}. Put the rows of both files in one order."
                )


def counterpart(column: Column, first: Table, other: Table) -> Column:
    """The same column in another set's file: by name or, with no names, by position."""
    if other is first:
        return column
    if first.layout.has_header != other.layout.has_header:
        raise LabError(
            f"Only one of {first.file} and {other.file} names its columns. Give both the header."
        )
    if not column.label and len(first.columns) != len(other.columns):
        raise LabError(
            f"{first.file} has {len(first.columns)} columns and {other.file} has "
            f"{len(other.columns)}. Give both the same columns, or name them."
        )
    return find(other.file, other.columns, column.name, by_position=False)


def marked(
    table: Table, column: Column, given: Given
) -> tuple[NDArray[np.float64], dict[str, list[str]]]:
    """Each row's place in SETS, or NaN if it has no mark; and the marks of each set."""
    cells, places, marks = table.words(column), {}, dict[str, list[str]]()
    for mark in cells.drop_nulls().unique(maintain_order=True):
        if not (part := marked_set(column.label, mark)):
            raise LabError(
                f"{table.quote((cells == mark).arg_true()[0], column)} marks no set. "
                "Write train, validation or test; or yes and no, or 1 and 0."
            )
        if part in given.sets:
            raise LabError(
                f"Column '{column.name}' marks {part} rows, and the setting {part} says otherwise. "
                f"Remove split or {part}."
            )
        places[mark] = SETS.index(part)
        marks.setdefault(part, []).append(mark)
    if TRAIN not in marks or len(marks) == 1:
        raise LabError(
            f"Column '{column.name}' does not part training rows from others. "
            "Set split to one that does."
        )
    return cells.replace_strict(places, return_dtype=pl.Float64).to_numpy(), marks
