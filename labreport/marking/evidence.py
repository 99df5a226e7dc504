"""Two texts that are alike, as the page shows them side by side."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Side(NamedTuple):
    student: str  # a row's key, or else the name of the package's function
    parts: list[str]  # every second one is shared


@dataclass(frozen=True)
class Alike:
    kind: str  # a key of the wording's flags
    subject: str  # a question or a solver
    sides: list[Side]
    amount: float = 0  # words of an answer, or per cent of a solver
    norm: float = 0  # the same for the rest of the class


def marked(text: str, spans: Iterable[tuple[int, int]]) -> list[str]:
    """The text cut at the ends of the spans, which come in order and may overlap."""
    cuts = [0]
    for start, end in spans:
        if len(cuts) > 1 and start <= cuts[-1]:
            cuts[-1] = max(cuts[-1], end)
        else:
            cuts += [start, end]
    return [text[start:end] for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]
