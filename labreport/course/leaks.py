"""The last check of a handout: that no passage of the key stands anywhere in it."""

import html
import re
from collections.abc import Iterable, Mapping

from labreport.course.handout import shipped_text
from labreport.document.prose import FENCED, letters
from labreport.errors import LabError, brief

TELLING = 40  # bytes of letters and digits; anything shorter may be repeated by chance


def refuse_leaks(key: Iterable[tuple[str, str]], files: Mapping[str, bytes], public: str) -> None:
    """`key` pairs each answer with its description. `public` is text that an answer may repeat."""
    shipped = {name: letters(data.decode(errors="ignore")) for name, data in files.items()}
    public = letters(public + shipped_text())
    for what, answer in key:
        for passage in re.split(r"\n\s*\n", html.unescape(FENCED.sub("", answer))):
            if len((wanted := letters(passage)).encode()) < TELLING or wanted in public:
                continue
            for name in (name for name, text in shipped.items() if wanted in text):
                raise LabError(
                    f"No handout was made, because {name} would give away part of {what}: "
                    f"'{brief(passage)}'. Keep that text inside the answer only."
                )
