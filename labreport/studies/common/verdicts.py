"""Rules that several verdicts share. They judge errors as printed, so alike is a tie."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Literal

from labreport.studies.common.methods import METHODS

Change = Literal["better", "worse", "inconclusive"]
Choice = Literal["same", "inconclusive", "costly"]
Lead = Literal["one", "several", "inconclusive"]

NOTICEABLE = 0.05  # one error must exceed another by this share to count as higher
CLEARLY = 0.25  # how far a test error must exceed the best one to show a bad fit
STANDARD_ERRORS = 2.5  # not 2, because the draws are few and the comparisons several


def printed(value: float, decimals: int) -> Decimal:
    return Decimal(f"{value:.{decimals}f}")


def exceeds(high: float, low: float, decimals: int, margin: float = NOTICEABLE) -> bool:
    return printed(high, decimals) > (1 + Decimal(str(margin))) * printed(low, decimals)


def change(new: float, old: float, decimals: int) -> Change:
    if exceeds(old, new, decimals):
        return "better"
    return "worse" if exceeds(new, old, decimals) else "inconclusive"


def lowest(errors: Iterable[float], decimals: int) -> int:
    """The first position whose error prints as the lowest."""
    shown = [printed(error, decimals) for error in errors]
    return shown.index(min(shown))


def judge_choice(test_errors: list[float], chosen: int, best: int, decimals: int) -> Choice:
    """How a choice made on the training set compares with the test set's own."""
    if chosen == best:
        return "same"
    return "costly" if exceeds(test_errors[chosen], test_errors[best], decimals) else "inconclusive"


def judge_lead(leaders: list[str]) -> Lead:
    """Whether one method leads, several share the lead, or all of them tie."""
    count = len(leaders)
    return "one" if count == 1 else "inconclusive" if count == len(METHODS) else "several"
