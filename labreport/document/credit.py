"""Takes what a teacher's handout held out of what the provenance note credits to the author."""

from typing import Any

from labreport.document.code import TOKEN, set_aside
from labreport.document.material import Source
from labreport.document.outline import FRONT_MATTER, Section, sections
from labreport.document.provenance import digest
from labreport.document.questions import squeezed
from labreport.document.wording import Passage


def credited(own: dict[str, Any], source: Source, woven: str) -> dict[str, Any]:
    """`own` has all that the package did not ship. `woven` still has tokens for the cells."""
    if not source.handed:
        return own | {"teacher": False}
    whole, kept = squeezed("".join(source.handed.values())), set[str]()
    for passage in source.body, *source.included.values():
        original = set_aside(Passage(source.handed.get(passage.file, ""), passage.file), {})
        known = set(map(_digest, sections(original.text)))
        found = (each for each in sections(passage.text) if _digest(each) in known)
        kept |= {each.title for each in found if each.level or passage is source.body}
    wordings = {".".join(key): each.text for key, each in source.wording.passages.items()}
    return own | {
        "teacher": True,
        "sections": [title for title in own["sections"] if title not in kept],
        "opening": own["opening"] and "" not in kept,
        "exhibits": [each for each in own["exhibits"] if f"#{each[2:-1]}" not in whole],
        "wordings": [e for e in own["wordings"] if squeezed(wordings[_name(e)]) not in whole],
        "modules": [each for each in own["modules"] if _name(each) not in source.handed],
        "cells": any(squeezed(source.cells[n].text) not in whole for n in TOKEN.findall(woven)),
    }


def _digest(section: Section) -> str:
    return digest(FRONT_MATTER.sub("", section.unanswered))


def _name(code: str) -> str:
    """The text of an inline code span."""
    return code.partition("` ")[2].rpartition(" `")[0]
