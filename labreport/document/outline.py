"""What a report holds, read from its text with nothing evaluated."""

import re
from collections.abc import Container
from dataclasses import dataclass

from labreport import studies
from labreport.bundled import LANGUAGES
from labreport.document.material import COMMENT
from labreport.document.wording import Passage, shipped
from labreport.errors import LabError, suggestion

DISCUSSION = r"\{%[-+ ]*call discussion\(.*?%\}(?P<discussion>.*?)\{%[-+ ]*endcall[-+ ]*%\}"
RAW = r"\{%[-+ ]*raw[-+ ]*%\}.*?\{%[-+ ]*endraw[-+ ]*%\}"
FRONT_MATTER = re.compile(r"\A\s*---.*?^(?:---|\.\.\.)", re.DOTALL | re.MULTILINE)
# The first five hide what only looks like a heading. An {% if %} just above one goes with it.
HEADING = re.compile(
    rf"{FRONT_MATTER.pattern}|{COMMENT.pattern}|{RAW}|{DISCUSSION}"
    r"|^(?P<fence>```+|~~~+)[^`\n]*$.*?^(?P=fence)"
    r"|^(?:\{%[-+ ]*(?:if|for) [^%\n]*%\}\s*\n)*(?P<level>#{1,6}) +(?P<heading>[^\n]*)",
    re.DOTALL | re.MULTILINE,
)
ATTRIBUTES = re.compile(r"\{(?!lab\}|%)[^{}]*\}\s*$")
CODE = re.compile(rf"{COMMENT.pattern}|{RAW}|`\{{lab\}}(.*?)`|\{{%(.*?)%\}}", re.DOTALL)
# A variable, or a quoted name. A finding with a form after it only sums up a study shown elsewhere.
NAME = re.compile(r"""(?<![\w.])(\w+)|["'](?:(\w+)\.\w+["']\s*\)|([^"']*)["'])""")


@dataclass(frozen=True)
class Section:
    """A heading and the text up to the next one. What precedes the first has level 0."""

    level: int
    heading: str
    text: str
    line: int

    @property
    def title(self) -> str:
        return ATTRIBUTES.sub("", self.heading).strip()

    @property
    def discussions(self) -> list[tuple[str, str]]:
        found = re.findall(DISCUSSION, COMMENT.sub("", self.text), re.DOTALL)
        return [question_and_answer(each) for each in found]

    @property
    def unanswered(self) -> str:
        """The text with each discussion cut down to its question."""
        text = COMMENT.sub("", self.text)
        return re.sub(DISCUSSION, lambda each: question_and_answer(each[1])[0], text, flags=re.S)

    def names(self, attribute: str) -> list[str]:
        """The studies in an attribute such as {study="ridge lasso"}."""
        values = re.findall(rf"""\{{.*\b{attribute}=("[^"]*"|'[^']*'|[\w,-]+)""", self.heading)
        return re.findall(r"\w+", " ".join(values).replace("-", "_"))


def sections(text: str) -> list[Section]:
    found = [each for each in HEADING.finditer(text) if each["level"]]
    starts = [0, *(each.start() for each in found)]
    headings = [(0, ""), *((len(each["level"]), each["heading"]) for each in found)]
    return [
        Section(*heading, text[start:end], text.count("\n", 0, start))
        for heading, start, end in zip(headings, starts, [*starts[1:], None], strict=True)
    ]


def question_and_answer(discussion: str) -> tuple[str, str]:
    """The quoted lines that open a discussion, and the rest."""
    _, question, answer = re.split(r"\A((?:>.*\n?)*)", discussion.strip())
    return "\n".join(line[1:].strip() for line in question.splitlines()), answer.strip()


def studies_used(*texts: str) -> tuple[str, ...]:
    """The studies that report.qmd and the files that it includes need, whatever `omit` says."""
    owners = {
        key[1].partition("-")[2]: passage.file.split("/")[-1].removesuffix(".yml")
        for key, passage in shipped(LANGUAGES[0]).items()
        if key[0] == "captions"
    }
    used = {"data"}
    for text in texts:
        used.update(name for section in sections(text) for name in section.names("study"))
        for code in map("".join, CODE.findall(text)):
            for variable, of_finding, quoted in NAME.findall(code):
                used.add(variable or of_finding or owners.get(quoted, ""))
    return tuple(name for name in studies.EVERY if name in used)


def tables_placed(*texts: str) -> set[str]:
    """The tables that these texts ask for, themselves or through the package's passages."""
    code = " ".join("".join(parts) for text in texts for parts in CODE.findall(text))
    called = re.findall(r"""\b(table|passage)\(\s*["']([^"']+)""", code)
    worded = [
        passage.text
        for key, passage in shipped(LANGUAGES[0]).items()
        if key[0] == "passages" and ("passage", key[1]) in called
    ]
    named = {name for kind, name in called if kind == "table"}
    return named | tables_placed(*worded) if worded else named


def for_studies(passage: Passage, present: Container[str]) -> Passage:
    """Empty lines take the place of each section whose heading names only absent studies."""
    kept, dropped_level = [], 0
    for section in sections(passage.text):
        names = section.names("study") + section.names("serves")
        for name in set(names) - set(studies.EVERY):
            problem = f"There is no study '{name}'. {suggestion(name, studies.NAMES)}"
            raise LabError(f"{passage.file}, line {passage.line + section.line}: {problem}")
        if not 0 < dropped_level < section.level:
            is_wanted = not names or any(name in present for name in names)
            dropped_level = 0 if is_wanted else section.level
        kept.append("\n" * section.text.count("\n") if dropped_level else section.text)
    return Passage("".join(kept), passage.file, passage.line)
