"""Converts a setting's text to its type, or says what it should have been."""

import math
import re
from collections.abc import Callable
from typing import Any

from labreport.formula import Formula

Text = str | list[str]

LONGEST_TEXT = 200


class Expected(Exception):
    """Says what a setting should have been."""


def whole(low: int, high: int) -> Callable[[Text], int]:
    def parse(text: Text) -> int:
        if (
            isinstance(text, str)
            and re.fullmatch(r"\+?\d{1,30}", text)
            and low <= int(text) <= high
        ):
            return int(text)
        raise Expected(f"a whole number from {low} to {high}")

    return parse


def number(low: float, high: float) -> Callable[[Text], float]:
    def parse(text: Text) -> float:
        try:
            value = float(str(text).replace("−", "-"))
        except ValueError:
            value = math.nan
        if low <= value <= high:
            return value + 0.0
        raise Expected(f"a number from {low:g} to {high:g}")

    return parse


def choice(*options: str) -> Callable[[Text], str]:
    def parse(text: Text) -> str:
        if isinstance(text, str) and text.lower() in options:
            return text.lower()
        raise Expected(" or ".join(options))

    return parse


def switch(text: Text) -> bool:
    return choice("true", "false", "yes", "no")(text) in ("true", "yes")


def words(text: Text) -> str:
    if isinstance(text, str) and len(text) <= LONGEST_TEXT:
        return " ".join(re.sub("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text).split())
    raise Expected(f"text of at most {LONGEST_TEXT} characters, in quotes if it has [ ] or {{ }}")


def formula(text: Text) -> str:
    typed = words(text)
    if typed.lower() != "sine" and (fault := Formula(typed).fault()):
        raise Expected(f"sine, or a formula in x such as 1/(1+25*x^2). {fault}")
    return "sine" if typed.lower() == "sine" else typed


def path(text: Text) -> str:
    if isinstance(text, str) and "\0" not in text:
        return text.replace("\\", "/")
    raise Expected("a file name")


def paths(text: Text) -> tuple[str, ...]:
    return tuple(map(path, names(text)))


def data_source(text: Text) -> str:
    name = path(text)
    return name.lower() if name.lower() in ("sine", "bishop") else name


def names(text: Text) -> tuple[str, ...]:
    items = re.split("[,，]", text) if isinstance(text, str) else text
    return tuple(name for item in items if (name := words(item)))


def labelled(text: Text) -> tuple[str, ...]:
    """Texts of the form "label: value". The value may be empty."""
    parts = (re.split(": |:$|：|$", item, maxsplit=1) for item in names(text))
    return tuple(f"{label.strip()}: {value.strip()}" for label, value in parts)


def several(
    parse: Callable[[Text], Any], fewest: int, most: int, auto: bool = False
) -> Callable[[Text], tuple[Any, ...]]:
    """A list of distinct values, in rising order. "auto" is the empty list."""

    def parse_all(text: Text) -> tuple[Any, ...]:
        if auto and text == "auto":
            return ()
        items = re.findall(r"[^,，\s]+", text) if isinstance(text, str) else text
        count = f"{fewest}" if fewest == most else f"{fewest} to {most}"
        try:
            values = sorted(set(map(parse, items)))
        except Expected as each:
            raise Expected(f"a list of {count} values, each {each}") from None
        if not fewest <= len(values) <= most:
            raise Expected(f"a list of {count} different values")
        return tuple(values)

    return parse_all
