"""Messages about a report, in its language."""

import difflib
import functools
from collections.abc import Iterable

from labreport.bundled import TEMPLATES
from labreport.document.yaml_text import compose, entries, read_text


def say(language: str, key: str, /, **values: object) -> str:
    return _messages()[key][language].format(**values).strip()


def place(language: str, file: str, line: int) -> str:
    return _messages()["place"][language].format(file=file, line=line)


def nearest(language: str, name: str, known: Iterable[str], cutoff: float = 0.75) -> str:
    """An offer of the most similar name, or nothing."""
    close = difflib.get_close_matches(name, list(known), n=1, cutoff=cutoff)
    return say(language, "nearest", name=close[0]) if close else ""


@functools.cache
def _messages() -> dict[str, dict[str, str]]:
    name = "messages.yml"
    return {
        key: {language: text.value for language, text in entries(node, name).items()}
        for key, node in entries(compose(read_text(TEMPLATES / name), name), name).items()
    }
