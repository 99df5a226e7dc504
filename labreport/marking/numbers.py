"""Finds an answer that quotes numbers which are in another student's report and not its own."""

import math
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

from labreport.document.prose import EXPRESSION, FENCED
from labreport.marking.evidence import Alike, Side, marked

DECIMAL = re.compile(r"(?<![\d.])\d{1,12}\.\d{1,12}(?!\d|\.\d)")
FEWEST_DIGITS = 3  # 0.31 is in almost every report
NEAR = 0.1  # the share of a number within which the class's numbers show how common it is
# The matches that chance may give in a whole class, among the numbers of another student's question
# and answer, its section, and the whole report. The nearer a number, the likelier it is copied.
BY_CHANCE = 1, 0.5, 0.2
MOST_CHANCE, CHANCE_OF_ONE = 0.05, 0.0001  # for one answer, and for one number alone


@dataclass(frozen=True)
class Quoting:
    """One student's numbers."""

    printed: list[str]  # all in the PDF
    typed: Mapping[int, str]  # each answer, with its expressions unevaluated
    worded: Mapping[int, str]  # each question and its answer, with their numbers
    sections: Mapping[int, str]  # the report's text above each question


def decimals_in(text: str) -> list[str]:
    found = DECIMAL.findall(unicodedata.normalize("NFKC", text))
    return [each for each in found if len(each.replace(".", "").lstrip("0")) >= FEWEST_DIGITS]


def quoted_numbers(students: Mapping[str, Quoting]) -> Iterator[Alike]:
    typed = {
        key: {n: decimals_in(EXPRESSION.sub(" ", FENCED.sub("", t))) for n, t in each.typed.items()}
        for key, each in students.items()
    }
    own = {
        key: set(Counter(each.printed) - Counter(chain(*typed[key].values())))
        for key, each in students.items()
    }
    foreign = {(key, n): set(typed[key][n]) - own[key] for key in students for n in typed[key]}
    tried = sum(len(each) > 1 for each in foreign.values())
    chances = [min(MOST_CHANCE, allowed / max(tried, 1)) for allowed in BY_CHANCE]
    reports = _Pools(own, chances[2])
    for number in sorted({number for _, number in foreign}):
        worded = {key: each.worded.get(number, "") for key, each in students.items()}
        near = {key: own[key].intersection(decimals_in(worded[key])) for key in students}
        above = {
            key: near[key] | own[key].intersection(decimals_in(each.sections.get(number, "")))
            for key, each in students.items()
        }
        pools = _Pools(near, chances[0]), _Pools(above, chances[1]), reports
        for key in students:
            quoted = foreign.get((key, number), set())
            if other := next(filter(None, (each.source_of(quoted) for each in pools)), None):
                shared = quoted & own[other]
                theirs = "\n\n".join([worded[other], ", ".join(sorted(shared - near[other]))])
                mine = students[key].typed[number]
                sides = [_side(key, mine, shared), _side(other, theirs, shared)]
                yield Alike("numbers", f"Q{number}", sides)


def _side(key: str, text: str, shared: Collection[str]) -> Side:
    text = unicodedata.normalize("NFKC", text)
    spans = (each.span() for each in DECIMAL.finditer(text) if each[0] in shared)
    return Side(key, marked(text, spans))


class _Pools:
    """A set of numbers for each student."""

    def __init__(self, pools: Mapping[str, set[str]], chance: float) -> None:
        self.size, self.chance = len(pools), chance
        self.holders, self.values = defaultdict(list), defaultdict(list)
        for key, pool in pools.items():
            for number in pool:
                self.holders[number].append(key)
                self.values[_places(number)].append(float(number))
        for values in self.values.values():
            values.sort()

    def source_of(self, numbers: set[str]) -> str | None:
        """The student who has at least half of them, if chance would hardly give that."""
        matches = defaultdict(list)
        for number in sorted(numbers):
            for key in self.holders.get(number, ()):
                matches[key].append(self._share(number))
        expected = {
            key: self.size * math.comb(len(numbers), len(shares)) * math.prod(shares)
            for key, shares in matches.items()
            if 2 * len(shares) >= len(numbers)
            and (len(shares) > 1 or shares[0] * self.size < CHANCE_OF_ONE)
        }
        best = min(expected, key=expected.__getitem__, default=None)
        return best if best and expected[best] < self.chance else None

    def _share(self, number: str) -> float:
        """The chance that a student has this number."""
        value, values = float(number), self.values[_places(number)]
        near = bisect_right(values, value * (1 + NEAR)) - bisect_left(values, value * (1 - NEAR))
        smooth = near / (2 * NEAR * value * 10 ** _places(number))
        return float(max(smooth, len(self.holders[number]) - 1) / self.size)


def _places(number: str) -> int:
    return len(number.partition(".")[2])
