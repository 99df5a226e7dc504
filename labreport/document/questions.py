"""The questions and answers in a text, as typed, with nothing evaluated."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from labreport.document.material import INCLUDE

# What is never closed runs to the end, so that a hand-in cannot make a search quadratic.
HIDING = re.compile(
    r"(?sm)(?P<alone>^)?(?P<comment><!--.*?(?:-->|\Z))(?(alone)\n?)"
    r"|\{%[-+\s]*raw[-+\s]*%\}.*?(?:endraw[-+\s]*%\}|\Z)"
)
BLOCK = re.compile(
    r"(?s)\{%[-+\s]*call\s+discussion\s*\((?P<arguments>[^%]{0,200})\)[-+\s]*%\}"
    r"(?P<before>[\s\0]*)(?P<question>(?:>[^\n]*\n?)*)(?P<answer>.*?)"
    r"(?:\{%[-+\s]*endcall[-+\s]*%\}|\Z)"
)
MOST_INCLUDES = 200


@dataclass(frozen=True)
class Question:
    """One discussion block. Its parts have no comments."""

    arguments: str
    quoted: str
    answer: str
    start: int
    end: int

    @property
    def number(self) -> int | None:
        """Given to it by `labreport assign`."""
        found = re.search(r"\bnumber\s*=\s*(\d{1,4})\b", self.arguments)
        return int(found[1]) if found else None


def questions(text: str) -> list[Question]:
    def part(found: re.Match[str], name: str) -> str:
        return without_comments(text[slice(*found.span(name))]).strip("\n").rstrip()

    return [
        Question(
            each["arguments"].strip(), part(each, "question"), part(each, "answer"), *each.span()
        )
        for each in BLOCK.finditer(_masked(text))
    ]


def with_questions(text: str, new: Callable[[Question], str]) -> str:
    """The text with each discussion block replaced."""
    parts, position = [], 0
    for each in questions(text):
        parts += [text[position : each.start], new(each)]
        position = each.end
    return "".join(parts) + text[position:]


def without_comments(text: str, spared: Callable[[str], bool] = lambda _: False) -> str:
    def kept(found: re.Match[str]) -> str:
        return "" if found["comment"] and not spared(found["comment"]) else found[0]

    return HIDING.sub(kept, text)


def in_order(first: str, read: Callable[[str], str]) -> Iterator[tuple[str, Question]]:
    """The questions of a file and of those that it includes, as a reader meets them."""
    seen: set[str] = set()

    def within(name: str) -> Iterator[tuple[str, Question]]:
        if name in seen or len(seen) > MOST_INCLUDES:
            return
        seen.add(name)
        text, position = read(name), 0
        for question in [*questions(text), None]:
            between = text[position : question.start if question else None]
            for included in INCLUDE.findall(without_comments(between)):
                yield from within(included)
            if question:
                position = question.end
                yield name, question

    return within(first)


def squeezed(text: str) -> str:
    """Text as it is compared, since an editor may wrap or indent it anew."""
    return "".join(text.split())


def _masked(text: str) -> str:
    return HIDING.sub(lambda each: ("\0" if each["comment"] else "x") * len(each[0]), text)
