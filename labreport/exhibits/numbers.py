"""How numbers are printed. The results are Markdown, to be used outside mathematics."""

from collections.abc import Sequence

MISSING = "–"
MOST_DECIMALS = 8
MOST_DIGITS = 8
LARGEST_FIXED = 1e9  # two decimals of a float64 are still right well beyond this


def fixed(value: float | None, decimals: int) -> str:
    if value is None:
        return MISSING
    if abs(value) >= LARGEST_FIXED or decimals > MOST_DECIMALS:
        return scientific(round(value, decimals), 3)
    return f"{value:z.{decimals}f}".replace("-", "−")


def scientific(value: float, digits: int) -> str:
    if value == 0:
        return "0"
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    return f"{mantissa}\u00a0×\u00a010^{int(exponent)}^".replace("-", "−")


def significant(value: float | None, digits: int = 3) -> str:
    """At least `digits` significant digits, in powers of ten if very large or small."""
    if value is None:
        return MISSING
    exponent = rounded_exponent(value, digits)
    if value == 0 or not -4 <= exponent < min(7, digits + 4):
        return scientific(value, digits)
    return fixed(value, max(0, digits - 1 - exponent))


def percent(share: float) -> str:
    """A whole percentage, which shows 0% and 100% only when they are exact."""
    whole = round(100 * share)
    if whole in (0, 100) and share not in (0, 1):
        return "\\>99%" if whole else "\\<1%"
    return f"{whole}%"


def shortest(value: float) -> str:
    """A setting as a user would type it: 2 and not 2.0."""
    return repr(value + 0.0).removesuffix(".0")


def column(values: Sequence[float]) -> list[str]:
    """Numbers whose digits line up, each with three significant digits or more."""
    exponents = [rounded_exponent(value, 3) for value in values if value] or [0]
    decimals = max(0, 2 - min(exponents), 3 - max(exponents))
    if decimals > MOST_DECIMALS or max(exponents) + 1 + decimals > MOST_DIGITS:
        return [scientific(value, 4) for value in values]
    return [fixed(value, decimals) if value else "0" for value in values]


def textbook_column(weights: Sequence[float]) -> list[str]:
    """Two decimals, as PRML prints weights, for as long as float64 holds them."""
    if max(map(abs, weights)) < LARGEST_FIXED:
        return [fixed(weight, 2) for weight in weights]
    return column(weights)


def rounded_exponent(value: float, digits: int) -> int:
    """The power of ten of the value once it is rounded to this many digits."""
    return int(f"{value:.{digits - 1}e}".split("e")[1])
