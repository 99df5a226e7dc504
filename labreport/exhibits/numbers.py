"""Numbers, and how each is to be rounded when a format prints it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

MISSING = "–"
GAP = "[?]"  # for NaN: a number that a student's solver did not give
MOST_DECIMALS = 8
MOST_DIGITS = 8
LARGEST_FIXED = 1e9  # two decimals of a float64 are still right well beyond this


@dataclass(frozen=True)
class Number:
    value: float | None
    decimals: int = 0
    in_powers_of_ten: bool = False

    @classmethod
    def fixed(cls, value: float | None, decimals: int) -> Self:
        if value is not None and math.isnan(value):
            return cls(value)
        if value is not None and (abs(value) >= LARGEST_FIXED or decimals > MOST_DECIMALS):
            return cls.scientific(round(value, decimals), 3)
        return cls(value, decimals)

    @classmethod
    def scientific(cls, value: float, digits: int) -> Self:
        return cls(value, digits - 1, True) if value else cls(0)

    @classmethod
    def significant(cls, value: float | None, digits: int = 3) -> Self:
        """At least `digits` significant digits, in powers of ten if very large or small."""
        exponent = rounded_exponent(value or 0, digits)
        if value is not None and (value == 0 or not -4 <= exponent < min(7, digits + 4)):
            return cls.scientific(value, digits)
        return cls.fixed(value, max(0, digits - 1 - exponent))

    def text(self, power: str = "e{}") -> str:
        """As a spreadsheet reads it, unless `power` gives another form of the exponent."""
        if self.value is None:
            return ""
        if math.isnan(self.value):
            return GAP
        if not self.in_powers_of_ten:
            return f"{self.value:z.{self.decimals}f}"
        mantissa, exponent = f"{self.value:.{self.decimals}e}".split("e")
        return mantissa + power.format(int(exponent))

    def markdown(self) -> str:
        """To be used outside mathematics."""
        return self.text("\u00a0×\u00a010^{}^").replace("-", "−") or MISSING

    def html(self) -> str:
        return self.text("\u00a0×\u00a010<sup>{}</sup>").replace("-", "−") or MISSING


def fixed(value: float | None, decimals: int) -> str:
    return Number.fixed(value, decimals).markdown()


def significant(value: float | None, digits: int = 3) -> str:
    return Number.significant(value, digits).markdown()


def percent(share: float) -> str:
    """A whole percentage, which shows 0% and 100% only when they are exact."""
    whole = round(100 * share)
    if whole in (0, 100) and share not in (0, 1):
        return "\\>99%" if whole else "\\<1%"
    return f"{whole}%"


def shortest(value: float) -> str:
    """A setting as a user would type it: 2 and not 2.0."""
    return repr(value + 0.0).removesuffix(".0")


def column(values: Sequence[float]) -> list[Number]:
    """Numbers whose digits line up, each with three significant digits or more."""
    exponents = [rounded_exponent(value, 3) for value in values if value] or [0]
    decimals = max(0, 2 - min(exponents), 3 - max(exponents))
    if decimals > MOST_DECIMALS or max(exponents) + 1 + decimals > MOST_DIGITS:
        return [Number.scientific(value, 4) for value in values]
    return [Number(value, decimals if value else 0) for value in values]


def textbook_column(weights: Sequence[float]) -> list[Number]:
    """Two decimals, as PRML prints weights, for as long as float64 holds them."""
    if max(map(abs, weights)) < LARGEST_FIXED:
        return [Number(weight, 2) for weight in weights]
    return column(weights)


def rounded_exponent(value: float, digits: int) -> int:
    """The power of ten of the value once it is rounded to this many digits."""
    return int(f"{value:.{digits - 1}e}".partition("e")[2] or 0)
