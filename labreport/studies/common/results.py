"""Turns a study's result into plain data, for templates and for results.json."""

import math
from dataclasses import fields, is_dataclass
from typing import Annotated, Any, TypeVar

import numpy as np

Value = TypeVar("Value")
Drawn = Annotated[Value, "drawn"]  # only plotted, so left out of the plain data
Exact = Annotated[Value, "exact"]  # the same on every processor, so stored unrounded
Relative = Annotated[Value, "relative"]  # in units of its own, so never too small to store

STORED_DIGITS = 7
FINER_DECIMALS = 6  # than a printed error
EVERY_DECIMAL = 400


def plain(value: Any, decimals: int | None = None) -> Any:
    """Dicts, lists and numbers, with None for a number that is not finite.

    Given the decimals of a printed error, it also rounds away the digits in which processors
    differ. The report prints the unrounded numbers, because rounding twice can be wrong.
    """
    if is_dataclass(value):
        rounding = {
            "": decimals,
            "exact": None,
            "relative": None if decimals is None else EVERY_DECIMAL,
        }
        return {
            each.name: plain(getattr(value, each.name), rounding[tag])
            for each in fields(value)
            if (tag := getattr(each.type, "__metadata__", [""])[0]) != "drawn"
        }
    if isinstance(value, np.ndarray | np.generic):
        if decimals is None and np.isfinite(value).all():
            return value.tolist()
        value = value.tolist()
    if isinstance(value, dict):
        return {str(key): plain(each, decimals) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each, decimals) for each in value]
    if isinstance(value, float):
        if not math.isfinite(value):
            return None
        if decimals is not None:
            return float(f"{round(float(value), decimals + FINER_DECIMALS):z.{STORED_DIGITS}g}")
    return value
