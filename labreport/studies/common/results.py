"""Turns a study's result into plain data, for templates and for results.json."""

import math
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Annotated, Any, TypeVar

import numpy as np

Value = TypeVar("Value")
Drawn = Annotated[Value, "drawn"]  # only plotted, so left out of the plain data
Unstored = Annotated[Value, "unstored"]  # for the templates, but not for results.json
Exact = Annotated[Value, "exact"]  # the same on every processor, so stored unrounded
Relative = Annotated[Value, "relative"]  # in units of its own, so never too small to store
Weights = Annotated[Value, "weights"]  # exact if the result says so, and else relative
Measured = Annotated[Value, "measured"]  # whole numbers that may differ by one between machines
Listed = Annotated[Value, "listed"]  # a list that `sweep` prints; it leaves the others out
Shown = Annotated[Value, "shown"]  # a verdict that says what is drawn, and judges no fit
Setup = Annotated[Value, "setup"]  # the same for every seed, so `sweep` leaves it out

STORED_DIGITS = 7
FINER_DECIMALS = 6  # than a printed error
EVERY_DECIMAL = 400


def plain(value: Any, decimals: int | None = None, nan: float | None = None) -> Any:
    """Dicts, lists and numbers, with None for an infinity, and `nan` for NaN.

    Given the decimals of a printed error, it also rounds away the digits in which processors
    differ. The report prints the unrounded numbers, because rounding twice can be wrong.
    """
    if is_dataclass(value):
        rounding = {"exact": None, "relative": None if decimals is None else EVERY_DECIMAL}
        rounding["weights"] = rounding["exact" if getattr(value, "exact", False) else "relative"]
        return {
            name: plain(getattr(value, name), rounding.get(tag, decimals), nan)
            for name, tag in tags(value).items()
            if tag != "drawn" and (tag != "unstored" or decimals is None)
        }
    if isinstance(value, np.ndarray | np.generic):
        if decimals is None and np.isfinite(value).all():
            return value.tolist()
        value = value.tolist()
    if isinstance(value, dict):
        return {str(key): plain(each, decimals, nan) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each, decimals, nan) for each in value]
    if isinstance(value, float):
        if not math.isfinite(value):
            return nan if math.isnan(value) else None
        if decimals is not None:
            return float(f"{round(float(value), decimals + FINER_DECIMALS):z.{STORED_DIGITS}g}")
    return value


def tags(result: Any) -> dict[str, str]:
    """How each field of a dataclass is marked, or ""."""
    return {each.name: getattr(each.type, "__metadata__", [""])[0] for each in fields(result)}


def headlines(value: Any, stored: Any, path: str, tag: str = "") -> Iterator[tuple[str, Any]]:
    """The single values of a result as they are stored, under their dotted paths."""
    if isinstance(stored, dict):
        marks, parts = (tags(value), vars(value)) if is_dataclass(value) else ({}, value)
        # A number as a key is a penalty or a degree, and differs from seed to seed.
        for key in filter(str.isidentifier, stored):
            if marks.get(key) != "setup":
                yield from headlines(parts[key], stored[key], f"{path}.{key}", marks.get(key, ""))
    elif not isinstance(stored, list):
        yield path, stored
    elif tag == "listed" and all(isinstance(each, str) for each in stored):
        yield path, " ".join(stored)
    elif tag == "listed":
        yield from ((f"{path}.{k}", each) for k, each in enumerate(stored))
