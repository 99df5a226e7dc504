"""The one error that users see."""

import difflib
from collections.abc import Iterable


class LabError(ValueError):
    """Bad input. The message is one line that names the cause and the remedy."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or lists the names if none is near."""
    names = list(known)
    nearest = difflib.get_close_matches(name.lower(), names, n=1, cutoff=0.5)
    return f"Did you mean '{nearest[0]}'?" if nearest else f"Choose from: {', '.join(names)}."


def printable(text: str, longest: int = 40) -> str:
    """A user's text as it can stand in a one-line message."""
    text = "".join(c if c.isprintable() else " " for c in text[: longest + 1])
    return text if len(text) <= longest else text[:longest] + "…"


def brief(prose: str, longest: int = 60) -> str:
    """The same for text that may be wrapped or indented."""
    return printable(" ".join(prose.split()), longest)
