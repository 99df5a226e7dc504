"""Keeps Jinja from what only looks like one of its statements or comments."""

import re
from collections.abc import Iterator

from labreport.document.typed.spans import CODE, FENCED, Edit, edited, hidden

NOTHING = "\0"  # prints nothing, and keeps the line break that Jinja would drop after a comment
RAW = r"\{%[-+ ]*raw[-+ ]*%\}(?s:.*?)\{%[-+ ]*endraw[-+ ]*%\}"
FORMAT = r"\{%(?:[-+#0-9.]*[a-zA-Z](?![a-zA-Z])|[0-9.]|\}|\()"  # as in "{%d}" % 3
PIECE = re.compile(rf"(?P<raw>{RAW})|{FENCED}|{CODE}|<!--|{FORMAT}", re.MULTILINE)
COMMENT_END = re.compile("<!--|-->")


class Unclosed(Exception):
    """A comment that starts at this position never ends."""


def shielded(text: str) -> str:
    return edited(text, _edits(text))


def _edits(text: str) -> Iterator[Edit]:
    position = 0
    while found := PIECE.search(text, position):
        start, position = found.span()
        if found[0] == "<!--":
            position = _comment_end(text, start)
            follows_text = bool(text[text.rfind("\n", 0, start) + 1 : start].strip())
            lines = "\n" * text.count("\n", start, position)
            yield start, position, f"<!-- {lines} -->{NOTHING * follows_text}"
        elif not _is_template(found):
            yield start, position, hidden(found[0], r"\{(?=%)|<(?=!--)")


def _is_template(found: re.Match[str]) -> bool:
    """Code is left to Jinja if it has an expression or {% raw %} in it, or is for one format."""
    is_for_a_format = (found["info"] or "").strip().startswith("{=")
    return is_for_a_format or bool(re.search(rf"`\{{lab\}}|{RAW}", found[0]))


def _comment_end(text: str, start: int) -> int:
    """Comments nest, so that one can disable a section that has others."""
    depth = 0
    for mark in COMMENT_END.finditer(text, start):
        depth += 1 if mark[0] == "<!--" else -1
        if not depth:
            return mark.end()
    raise Unclosed(start)
