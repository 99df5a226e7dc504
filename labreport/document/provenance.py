"""What a report prints about itself: who wrote what, its settings and its command."""

import hashlib
import json
import re
import shlex
from dataclasses import replace
from typing import Any

from labreport.bundled import SOLVERS, TEMPLATES
from labreport.document.code import Ran
from labreport.document.expressions import Markdown
from labreport.document.material import COMMENT, Material
from labreport.document.outline import FRONT_MATTER, sections
from labreport.document.wording import Passage, Wording
from labreport.identity import shown_path
from labreport.settings import Settings

DIGESTS = TEMPLATES / "digests.txt"  # of the texts that any version has shipped
CONDITION = re.compile(r"\{%[-+ ]*(?:if|elif|else|endif)\b.*?%\}")
EXHIBIT = re.compile(r"(?s)(`+).+?\1|\{[^{}\n]*#((?:fig|tbl)-(?!tasks\b)[\w-]+)")  # outside code


def digest(text: str) -> str:
    """Comments, conditions and line breaks put no words on the page, so they do not count."""
    words = CONDITION.sub("", COMMENT.sub("", text)).split()
    return hashlib.sha256("".join(words).encode()).hexdigest()[:8]


def shipped_digests() -> set[str]:
    return set(DIGESTS.read_text("ascii").split())


def upgraded(body: Passage, wording: Wording) -> Passage:
    """report.qmd, with today's note in place of 0.1.0's, on as many lines."""
    old = wording["passages", "provenance of 0.1.0"].text
    new = "`{lab} provenance(" + "\n" * old.count("\n") + ")`"
    return replace(body, text=body.text.replace(old, new))


def own_parts(body: Passage, woven: str, placed: set[str], wording: Wording) -> dict[str, Any]:
    """What the package did not ship. `placed` has the labels of the exhibits that it made."""
    known = shipped_digests()
    known |= {digest(each.text) for each in wording.shipped.values()}
    opening, *written = sections(body.text)
    shown = [each.title for each in sections(woven)[1:]]
    untouched, above = {each.title for each in written}, ""
    for each in written:
        above = each.title if each.title in shown else above
        # What follows the {% endif %} of a hidden section appears under the heading above it.
        spills = "{lab}" not in each.title and each.text.rpartition("{% endif %}")[2].strip()
        if (each.title in shown or spills) and digest(each.unanswered) not in known:
            untouched.discard(above)
    labels = [label for _, label in EXHIBIT.findall(woven) if label and label not in placed]
    reworded = [key for key, each in wording.passages.items() if digest(each.text) not in known]
    return {
        "sections": [Markdown(title) for title in shown if title not in untouched],
        "opening": digest(FRONT_MATTER.sub("", opening.text)) != digest(""),
        "exhibits": [Markdown(f"[@{label}]") for label in labels],
        "wordings": [_code(".".join(key)) for key in reworded],
    }


def own_code(ran: Ran, modules: list[str], material: Material) -> dict[str, Any]:
    """An exercise's solvers.py is credited function by function, and so not here."""
    others = {SOLVERS}.intersection(material.solver_files)
    credited = [_code(shown_path(name)) for name in modules if name not in others]
    takers = material.results.get("solvers", {}).get("studies", material.results)
    unsolved = [name for name in material.results if name not in (*takers, "data", "solvers")]
    return {"cells": bool(ran.shown), "modules": credited, "apart": unsolved}


def settings_line(settings: Settings) -> Markdown:
    given = {name: value for name, value in settings.numerical().items() if value not in ([], "")}
    return _code("; ".join(f"{name}: {_typed(value)}" for name, value in given.items()))


def command(settings: Settings) -> Markdown:
    """The command that gives these numbers in a project with default settings."""
    defaults, words = Settings().as_dict(), ["labreport", "render", "--seed", str(settings.seed)]
    for name, value in settings.numerical().items():
        if name != "seed" and value != defaults[name]:
            words += ["-P", f"{name}:{_typed(value)}"]
    return _code(shlex.join(words))


def _typed(value: Any) -> str:
    """A value as -P reads it back."""
    if isinstance(value, list):
        items = [_typed(item) for item in value]
        simple = all(re.fullmatch(r"[\w.+ -]+", item) for item in items)
        return ",".join(items) if simple else json.dumps(value, ensure_ascii=False)
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False) if value.startswith(("'", '"', "[")) else value
    return repr(value).lower().removesuffix(".0")


def _code(text: str) -> Markdown:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return Markdown(f"{fence} {text} {fence}{{shortcodes=false}}")
