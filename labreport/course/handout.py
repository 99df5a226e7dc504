"""The teacher's text as students get it: numbered questions, no answers, and no private notes."""

import json
import re
from collections.abc import Collection, Mapping
from functools import cache, partial
from pathlib import Path

import yaml

from labreport.bundled import BUNDLED, TEMPLATES
from labreport.document.material import COMMENT
from labreport.document.questions import Question, in_order, with_questions, without_comments
from labreport.document.yaml_text import read_text
from labreport.errors import LabError
from labreport.handin.flags import wording
from labreport.handin.review import STUDENTS_OWN
from labreport.project.source import FRONT_MATTER, REPORT, replace_params
from labreport.settings import Settings


def discussions(texts: Mapping[str, str]) -> list[tuple[str, Question]]:
    """All but those inside an answer, which are part of the key."""
    return list(in_order(REPORT, texts.__getitem__))


def numbered(texts: Mapping[str, str], places: Collection[int]) -> dict[str, str]:
    """The texts, line for line, with a number on each discussion at these places."""
    found = discussions(texts)
    numbers = {(found[k][0], found[k][1].start): n for n, k in enumerate(sorted(places), 1)}

    def block(name: str, question: Question) -> str:
        typed = texts[name][question.start : question.end]
        if not (number := numbers.get((name, question.start))):
            return typed
        added = ", " * bool(question.arguments) + f"number={number}"
        return re.sub(r",?(?=\s*\)[-+\s]*%\})", added, typed, count=1)

    return {name: with_questions(text, partial(block, name)) for name, text in texts.items()}


def for_students(
    texts: Mapping[str, str], places: Collection[int], settings: Settings, language: str
) -> dict[str, str]:
    words = wording(language)["handout"]

    def unanswered(question: Question) -> str:
        opening = f"{{% call discussion({question.arguments}) %}}"
        return f"{opening}\n{question.quoted}\n\n{words['marker']}\n\n{{% endcall %}}"

    blank = {
        name: with_questions(without_comments(text, _is_shipped), unanswered)
        for name, text in numbered(texts, places).items()
    }
    text = replace_params(blank[REPORT], "")
    header = FRONT_MATTER.match(text)
    assert header
    top = yaml_without_comments(header[0]) + _params(settings, words)
    return blank | {REPORT: top + text[header.end() :]}


def yaml_without_comments(text: str) -> str:
    """A comment is what starts with # between two tokens."""
    parts, position = [], 0
    for token in yaml.scan(text, yaml.BaseLoader):
        assert token.start_mark and token.end_mark
        start, end = max(token.start_mark.index, position), max(token.end_mark.index, position)
        parts += [re.sub(r"[ \t]*#.*", "", text[position:start]), text[start:end]]
        position = end
    return "".join(parts)


def template_for_students(path: Path, name: str) -> str:
    """An overridden file of wordings, or _quarto.yml."""
    text = yaml_without_comments(read_text(path))
    if re.search(r"call\s+discussion", text):
        raise LabError(f"{name} has a question. Move it to {REPORT}, where students can answer it.")
    return without_comments(text)


def _params(settings: Settings, words: Mapping[str, str]) -> str:
    values = settings.as_dict()
    lines = [f"  # {words['yours']}", *(f'  {name}: ""' for name in STUDENTS_OWN), ""]
    lines += [f"  # {words['set']}", f"  seed: auto  # {words['seed']}"]
    lines += [
        f"  {name}: {json.dumps(value, ensure_ascii=False)}"
        for name, value in values.items()
        if name not in ("seed", *STUDENTS_OWN)
    ]
    return "params:\n" + "".join(f"{line}\n" for line in lines)


@cache
def shipped_text() -> str:
    paths = [BUNDLED / REPORT, *sorted(TEMPLATES.rglob("*.qmd"))]
    return "\n".join(path.read_text("utf-8") for path in paths)


def _is_shipped(comment: str) -> bool:
    return comment in COMMENT.findall(shipped_text())
