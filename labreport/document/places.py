"""Where in the author's files a piece of text was typed."""

import re
from urllib.parse import unquote

from labreport.document.material import COMMENT, Source
from labreport.document.messages import place


def place_of(source: Source, typed: str | re.Pattern[str]) -> str:
    """The start of a message about the first such text, or nothing if there is none."""
    if isinstance(typed, str):
        typed = re.compile(r"\s*".join(map(re.escape, typed.split())) or "(?!)")
    for passage in source.passages:
        text = COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), passage.text)
        for form in text, unquote(text):
            if found := typed.search(form):
                line = passage.line + form.count("\n", 0, found.start())
                return place(source.language, passage.file, line)
    return ""
