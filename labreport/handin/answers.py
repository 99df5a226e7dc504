"""A student's answers with their numbers filled in, stored by `pack` so that nobody need run them.

A stored answer is believed only as far as it agrees with both report.qmd and the PDF.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from labreport.document.embeds import Discussed
from labreport.document.prose import EXPRESSION, FENCED, GAP, letters, wording_only
from labreport.document.questions import Question, squeezed
from labreport.handin.archive import HandIn
from labreport.project.files import WORK

ANSWERS, FORMAT = "answers.json", 1
MADE_IMAGE = re.compile(rf"(?<=\]\(){re.escape(WORK)}/[\w/-]+\.\w+(?=\))")
LONGEST_ANSWER = 100_000  # characters
SHORTEST_RUN = 12  # letters; a shorter one is found anywhere
PAGE = 1000  # letters; a page break may part a run once in as many


@dataclass(frozen=True)
class Answer:
    typed: str  # as report.qmd has it
    shown: str  # with its numbers, or else as typed
    is_woven: bool
    doubt: str  # a passage in which the stored answer, report.qmd and the PDF disagree


def answer_files(folder: Path, discussions: Sequence[Discussed]) -> dict[str, bytes]:
    """The answers, and the figures that the report made for them."""
    files: dict[str, bytes] = {}

    def carried(image: re.Match[str]) -> str:
        if not (folder / image[0]).is_file():
            return image[0]
        name = f"answers/{len(files) + 1}{Path(image[0]).suffix}"
        files[name] = (folder / image[0]).read_bytes()
        return name

    answers = [[d.number, MADE_IMAGE.sub(carried, d.answer)] for d in discussions if d.number]
    record = json.dumps({"format": FORMAT, "answers": answers}, indent=1, ensure_ascii=False)
    return files | {ANSWERS: record.encode()}


def stored_answers(handin: HandIn) -> dict[int, str]:
    stored: dict[int, str] = {}
    for number, text in handin.record(ANSWERS, FORMAT)["answers"] if ANSWERS in handin else ():
        stored[number] = f"{stored.get(number, '')}\n\n{text}".strip("\n")
    return stored


def answer(blocks: Sequence[Question], stored: str | None, pdf_letters: str) -> Answer:
    """`blocks` are those that have the question's number: one, unless the student copied it."""
    typed = "\n\n".join(each.answer for each in blocks).strip("\n")[:LONGEST_ANSWER]
    is_plain = not (EXPRESSION.search(typed) or FENCED.search(typed))
    if stored is None:
        return Answer(typed, typed, is_plain, _absent_from_pdf(_certain(typed), pdf_letters))
    stored = stored[:LONGEST_ANSWER]
    if is_plain:
        doubt = "" if squeezed(stored) == squeezed(typed) else stored or typed
    else:
        doubt = _absent_from_stored(typed, stored)
    if doubt:
        return Answer(typed, typed, is_plain, doubt)
    return Answer(typed, stored, True, _absent_from_pdf(stored, pdf_letters))


def _certain(typed: str) -> str:
    """Less what stands between two statements, which may or may not be shown."""
    before, _, rest = FENCED.sub(GAP, typed).partition("{%")
    return before + GAP + rest.rpartition("%}")[2]


def _absent_from_stored(typed: str, stored: str) -> str:
    position, stored = 0, squeezed(stored)
    for piece in EXPRESSION.sub(GAP, _certain(typed)).split(GAP):
        if (position := stored.find(squeezed(piece), position)) < 0:
            return piece
        position += len(squeezed(piece))
    return ""


def _absent_from_pdf(markdown: str, pdf: str) -> str:
    # The cells of a table that is laid out with spaces may wrap, and so come out in another order.
    lines = wording_only(markdown).split("\n")
    text = "\n".join(GAP if re.search(r"\S   +\S", line) else line.strip() for line in lines)
    for run in re.split(rf"{GAP}|\n\n|\|", text):
        wanted = letters(run)
        for _ in range(2 + len(wanted) // PAGE):
            wanted = wanted[_longest_start(wanted, pdf) :]
        if wanted and len(letters(run)) >= SHORTEST_RUN:
            return run
    return ""


def _longest_start(wanted: str, text: str) -> int:
    low, high = 0, len(wanted)
    while low < high and wanted[:high] not in text:
        middle = (low + high) // 2
        low, high = (middle, high - 1) if wanted[:middle] in text else (low, middle - 1)
    return high
