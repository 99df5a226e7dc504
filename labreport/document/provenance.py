"""What a report prints about itself: who wrote what, its settings and its command."""

import hashlib
import json
import re
import shlex
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from labreport.bundled import TEMPLATES
from labreport.document.expressions import Markdown
from labreport.document.material import COMMENT, Material, Source
from labreport.document.outline import FRONT_MATTER, Section, for_studies, sections
from labreport.document.wording import Passage, shipped
from labreport.settings import Settings

DIGESTS = TEMPLATES / "digests.txt"  # of the texts that any version has shipped
CONDITION = re.compile(r"\{%[-+ ]*(?:if|elif|else|endif)\b.*?%\}")
TYPED_EXHIBIT = re.compile(r"(?s)\{[^{}\n]*#((?:fig|tbl)-[\w-]+)(?=(.*?)(?:\n:::|\Z))")


def digest(text: str) -> str:
    """Comments, conditions and line breaks put no words on the page, so they do not count."""
    words = CONDITION.sub("", COMMENT.sub("", text)).split()
    return hashlib.sha256("".join(words).encode()).hexdigest()[:8]


def upgraded(source: Source) -> Passage:
    """report.qmd, with today's note in place of 0.1.0's, on as many lines."""
    old = source.wording["passages", "provenance of 0.1.0"].text
    new = "`{lab} provenance(" + "\n" * old.count("\n") + ")`"
    return replace(source.body, text=source.body.text.replace(old, new))


def authors_share(source: Source, material: Material, woven: str) -> dict[str, Any]:
    """The parts of the woven text that the package did not ship."""
    known = set(DIGESTS.read_text("ascii").split())
    written = sections(for_studies(source.body, material.results).text)
    texts = [COMMENT.sub("", each.text) for each in (source.body, *source.included.values())]
    typed = TYPED_EXHIBIT.findall("\n".join(texts))
    labels = {label for label, content in typed if digest(content) not in known}
    placed = TYPED_EXHIBIT.findall(re.sub(r"(?s)(`+).+?\1", "", woven))
    known |= {digest(each.text) for each in shipped(source.language).values()}
    wordings = [
        ".".join(key)
        for key, each in source.wording.passages.items()
        if digest(each.text) not in known
    ]
    return {
        "sections": list(map(Markdown, _own_titles(written[1:], sections(woven)[1:], known))),
        "opening": digest(FRONT_MATTER.sub("", written[0].text)) != digest(""),
        "exhibits": [Markdown(f"[@{label}]") for label, _ in placed if label in labels],
        "wordings": list(map(_code, wordings)),
    }


def _own_titles(written: list[Section], woven: list[Section], known: set[str]) -> Iterator[str]:
    shown, edited, above = [each.title for each in woven], set(), ""
    for section in written:
        above = section.title if section.title in shown else above
        # What follows the {% endif %} of a hidden section appears under the heading above it.
        spills = section.title not in shown and section.text.rpartition("{% endif %}")[2].strip()
        is_shown = section.title in shown or (spills and "{lab}" not in section.title)
        if is_shown and digest(section.unanswered) not in known:
            edited.add(above)
    untouched = {each.title for each in written} - edited
    return (title for title in shown if title not in untouched)


def settings_line(settings: Settings) -> Markdown:
    pairs = [
        f"{name}: {_typed(value)}" for name, value in settings.numerical().items() if value != []
    ]
    return _code("; ".join(pairs))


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
    return repr(value).removesuffix(".0")


def _code(text: str) -> Markdown:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return Markdown(f"{fence} {text} {fence}{{shortcodes=false}}")
