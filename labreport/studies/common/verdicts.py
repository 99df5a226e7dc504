"""Rules that several verdicts share. They judge errors as printed."""

import math
from collections.abc import Iterable, Sequence, Sized
from dataclasses import dataclass
from decimal import Decimal
from typing import ClassVar, Literal

import numpy as np

from labreport.data.problem import Problem
from labreport.exhibits.numbers import Number
from labreport.fits.fit import Fit
from labreport.models.supplied import Gap
from labreport.studies.common.methods import METHODS

Change = Literal["better", "worse", "inconclusive", "untested"]
Choice = Literal["same", "inconclusive", "costly", "untested"]
Misfit = Literal["clear", "uncertain", "inconclusive", "none", "untested"]
Lead = Literal["one", "several", "inconclusive"]
Rule = Literal["margin", "paired", "untested"]

NOTICEABLE = 0.05  # one error must exceed another by this share to count as higher
CLEARLY = 0.25  # how far a test error must exceed the best one to show a bad fit
STANDARD_ERRORS = 2.5  # not 2, because the comparisons are several and the draws may be few


@dataclass(frozen=True)
class Judge:
    """Compares two fits on the test set, by a fixed margin."""

    rule: ClassVar[Rule] = "margin"
    problem: Problem

    def worse(self, fit: Fit, other: Fit, margin: float = NOTICEABLE) -> bool:
        test = self.problem.test
        return not _any_gap(fit, other) and exceeds(
            test.error(fit), test.error(other), self.problem.decimals, margin
        )

    def gap(self, fit: Fit, other: Fit) -> tuple[float, float] | None:
        """What the judgement rests on, if that is more than the two errors."""
        return None

    def change(self, new: Fit, old: Fit) -> Change:
        if _any_gap(new, old):
            return "untested"
        return (
            "better"
            if self.worse(old, new)
            else "worse"
            if self.worse(new, old)
            else "inconclusive"
        )

    def choice(self, chosen: Fit, best: Fit) -> Choice:
        """How a choice made without the test set compares with the test set's own."""
        if chosen is best:
            return "same"
        return "costly" if self.worse(chosen, best) else "inconclusive"

    def misfit(self, fit: Fit, best: Fit) -> Misfit:
        by_size = Judge(self.problem)
        if by_size.worse(fit, best, CLEARLY):
            return "clear" if self.worse(fit, best) else "uncertain"
        return "inconclusive" if by_size.worse(fit, best, 0) else "none"

    def best(self, fits: Sequence[Fit]) -> int | None:
        """The position of the first fit with the lowest test error."""
        best = lowest(map(self.problem.test.error, fits), self.problem.decimals)
        return None if _any_gap(fits[best]) else best


class PairedJudge(Judge):
    """For test rows that cannot be drawn again: a gap must stand out from their own scatter."""

    rule = "paired"

    def worse(self, fit: Fit, other: Fit, margin: float = 0) -> bool:
        gap, error = (Decimal(f"{each:.3g}") for each in self.gap(fit, other))
        return super().worse(fit, other, margin) and gap > Decimal(STANDARD_ERRORS) * error

    def gap(self, fit: Fit, other: Fit) -> tuple[float, float]:
        """The mean difference of squared misses and its standard error. Copies count as one row."""
        test = self.problem.test
        gaps = (fit.curve(test.x) - test.t) ** 2 - (other.curve(test.x) - test.t) ** 2
        sums = np.bincount(test.groups, gaps - gaps.mean())
        error = np.hypot.reduce(sums) * np.sqrt(len(sums) / (len(sums) - 1)) / len(test)
        return float(gaps.mean()), float(error)


class NoJudge(Judge):
    """With no test set, nothing is better or worse."""

    rule = "untested"

    def worse(self, fit: Fit, other: Fit, margin: float = 0) -> bool:
        return False

    def change(self, new: Fit, old: Fit) -> Change:
        return "untested"

    def choice(self, chosen: Fit, best: Fit) -> Choice:
        return "untested"

    def misfit(self, fit: Fit, best: Fit) -> Misfit:
        return "untested"

    def best(self, fits: Sequence[Fit]) -> int | None:
        return None


def _any_gap(*fits: Fit) -> bool:
    return any(isinstance(fit, Gap) for fit in fits)


def printed(value: float, decimals: int) -> Decimal:
    return Decimal(Number.fixed(value, decimals).text() if math.isfinite(value) else math.inf)


def exceeds(high: float, low: float, decimals: int, margin: float = NOTICEABLE) -> bool:
    return printed(high, decimals) > (1 + Decimal(str(margin))) * printed(low, decimals)


def lowest(errors: Iterable[float], decimals: int) -> int:
    """The first position whose error prints as the lowest."""
    shown = [printed(error, decimals) for error in errors]
    return shown.index(min(shown))


def judge_lead(leaders: Sized) -> Lead:
    """Whether one method leads, or some or all of them cannot be separated from the best."""
    count = len(leaders)
    return "one" if count == 1 else "inconclusive" if count == len(METHODS) else "several"
