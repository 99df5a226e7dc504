"""Finds pairs of answers that share much more than the class's answers usually do.

Answers are compared by their runs of words. A run does not count if the handout has it, or if many
students wrote it. The norm is the median of what each answer shares with its nearest.
"""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, combinations, product
from statistics import median
from typing import NamedTuple

from labreport.document.prose import EXPRESSION, FENCED, INLINE
from labreport.marking.evidence import Alike, Side, marked

CHINESE = "\u3400-\u9fff"
# Formulas and numbers are all one word: a derivation has few forms, and numbers are easily changed.
TOKEN = re.compile(
    rf"(?P<value>{EXPRESSION.pattern}|(?s:{INLINE.pattern.removeprefix('(?s)')})|\d[\d.]*)"
    rf"|!\[[^\]]{{0,500}}\]\([^)]{{0,500}}\)|(?P<word>[{CHINESE}]|[^\W\d_{CHINESE}]+)"
)
CHARACTER, SHORT, LONG = 2, 12, 36  # in thirds of a word
FEWEST_FOR_NORM = 8  # other answers

Run = tuple[int | str, ...]  # its length, and its words


class _Rule(NamedTuple):
    lengths: tuple[int, ...]  # of the runs
    most_writers: int
    fewest_words: int
    times_norm: float
    is_whole: bool  # the words count in proportion to their share of the longer answer


RULES = [
    # Much the same answer. Even common phrases are seldom strung together in the same way.
    _Rule((SHORT, LONG), 10, 14, 1.9, is_whole=True),
    # Wording that next to nobody else has, in however long an answer.
    _Rule((SHORT,), 3, 24, 3, is_whole=False),
]


class _Text:
    def __init__(self, markdown: str) -> None:
        self.text = FENCED.sub("", markdown)
        self.words: list[str] = []
        self.spans: list[tuple[int, int]] = []
        for token in TOKEN.finditer(self.text):
            word = unicodedata.normalize("NFKC", token["word"] or "#").casefold()
            if word != "#" or self.words[-1:] != ["#"]:
                self.words.append(word)
                self.spans.append(token.span())
        self.weights = [CHARACTER if re.match(f"[{CHINESE}]", w) else 3 for w in self.words]
        self.runs: dict[Run, list[range]] = defaultdict(list)
        totals = [0, *accumulate(self.weights)]
        for start, length in product(range(len(self.words)), (SHORT, LONG)):
            if (end := bisect_left(totals, totals[start] + length)) < len(totals):
                self.runs[(length, *self.words[start:end])].append(range(start, end))

    def covered(self, runs: Iterable[Run]) -> set[int]:
        return {k for run in runs for place in self.runs[run] for k in place}

    def length(self, places: Iterable[int]) -> float:
        return sum(self.weights[k] for k in places) / 3

    def side(self, key: str, runs: Iterable[Run]) -> Side:
        places = sorted((place.start, place.stop) for run in runs for place in self.runs[run])
        return Side(
            key, marked(self.text, ((self.spans[a][0], self.spans[b - 1][1]) for a, b in places))
        )


def runs_of(texts: Iterable[str]) -> set[Run]:
    return {run for text in texts for run in _Text(text).runs}


def similar_answers(subject: str, answers: Mapping[str, str], given: set[Run]) -> Iterator[Alike]:
    """`given` has the runs of the text that every student was handed."""
    texts = {key: _Text(answer) for key, answer in answers.items()}
    # An echo of the question neither counts as likeness nor waters it down.
    own = {
        key: set(range(len(text.words))) - text.covered(text.runs.keys() & given)
        for key, text in texts.items()
    }
    found: dict[tuple[str, str], tuple[float, float]] = {}
    for rule in RULES:
        found = dict(_standing_out(rule, texts, own, given)) | found
    for pair, (words, norm) in found.items():
        shared = (texts[pair[0]].runs.keys() & texts[pair[1]].runs.keys()) - given
        sides = [texts[key].side(key, shared) for key in pair]
        yield Alike("similar answer", subject, sides, words, norm)


def _standing_out(
    rule: _Rule, texts: Mapping[str, _Text], own: Mapping[str, set[int]], given: set[Run]
) -> Iterator[tuple[tuple[str, str], tuple[float, float]]]:
    """Pairs, with the words that they share and the norm."""
    writers: dict[Run, list[str]] = defaultdict(list)
    shared = defaultdict(list)
    for key, text in texts.items():
        for run in text.runs.keys() - given:
            writers[run] += [key] * (run[0] in rule.lengths)
    most = min(rule.most_writers, max(3, len(texts) // 2))
    for run, keys in writers.items():
        for pair in combinations(keys, 2) if len(keys) <= most else ():
            shared[pair].append(run)
    words, nearest = {}, dict.fromkeys(texts, 0.0)
    for pair, runs in shared.items():
        words[pair] = min(texts[key].length(texts[key].covered(runs) & own[key]) for key in pair)
        nearest |= {key: max(nearest[key], words[pair]) for key in pair}
    for pair in (pair for pair in shared if words[pair] >= rule.fewest_words):
        others = [nearest[key] for key in texts if key not in pair]
        norm = median(others) if len(others) >= FEWEST_FOR_NORM else 0
        share = words[pair] / max(texts[key].length(own[key]) for key in pair)
        amount = words[pair] * (share if rule.is_whole else 1)
        # In a class where most copied, the norm must not excuse them all.
        if amount >= median([rule.fewest_words, rule.times_norm * norm, 2 * rule.fewest_words]):
            yield pair, (words[pair], norm)
