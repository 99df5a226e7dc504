"""Renders a wording as the report would, and holds its words against the claims known for it."""

import html
import re
from copy import copy
from dataclasses import replace
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

import jinja2

from labreport.bundled import TEMPLATES
from labreport.document.expressions import Markdown
from labreport.document.material import Material
from labreport.document.weave import evaluator
from labreport.document.wording import Wording

# Numbers, and the words that compare, deny or name a method. None may stand outside a claim.
TELLING = re.compile(
    r"\d|\b(?:better|worse|best|worst|lower\w*|higher|lowest|highest|larger|smaller|largest|smallest"
    r"|above|below|more|less|fewer|most|rises?|raises|falls|down|up|beats?|trails?|leads?|wins"
    r"|no|not|none|cannot|neither|only|\w+fits|ridge|lasso|squares|stopping)\b"
    r"|[不未没无非高低升降优劣好差大小最胜]|过拟合|欠拟合|岭回归|Lasso|早停",
    re.IGNORECASE,
)
SENTENCE = re.compile(r".+?(?:\.(?= |$)|。|$)")
COMPILED, COMPILE = {}, jinja2.Environment.compile


class Claim(NamedTuple):
    """A phrase in each language, with its numbers filled in, and whether the data bear it out."""

    en: str
    zh: str
    holds: bool = True
    required_in: tuple = ()  # the forms that must have the phrase whenever it holds


def as_read(markdown, language):
    """Without markup, so that "$\\ln\\lambda = 3$" is "ln λ = 3"."""
    text = markdown.replace(r"\ln\lambda", "ln λ").replace(r"\lambda", "λ").replace(r"\kappa", "κ")
    words = re.sub(r"[$*\\]", "", html.unescape(text)).split()
    return ("" if language == "zh" else " ").join(words)


def misreadings(text, language, form, claims):
    """What is false in the text, missing from it, or said without a claim to check it by."""
    found, read = [], bytearray(len(text))
    for claim in claims:
        phrase = getattr(claim, language)
        start = text.find(phrase) if phrase else -1
        if start >= 0 and not claim.holds:
            found.append(f"“{phrase}” is false")
        if start < 0 and phrase and claim.holds and form in claim.required_in:
            found.append(f"“{phrase}” is missing")
        while start >= 0:
            read[start : start + len(phrase)] = b"\1" * len(phrase)
            start = text.find(phrase, start + 1)
    for sentence in SENTENCE.finditer(text):
        telling = TELLING.finditer(text, *sentence.span())
        unread = [each[0] for each in telling if not read[each.start()]]
        if unread or not any(read[slice(*sentence.span())]):
            found.append(f"no claim covers “{' '.join(unread)}” in “{sentence[0].strip()}”")
    return found


@cache
def shipped(language):
    return Wording(TEMPLATES.parent, language).shipped


def renderer(report, language):
    """A function from a finding or a passage to its text. `changed` replaces wordings by key."""
    wording = copy(report.source.wording)
    source = replace(report.source, language=language, wording=wording)
    tables = {"weights": {}} if report.comparison and report.comparison.standardised else {}
    material = Material("", source.folder, report.results, {}, {}, tables, {})
    expressions, embeds = evaluator(source, material, "typst", "1.0")
    expressions.names |= dict.fromkeys(["figure", "table"], lambda name: Markdown(""))

    def render(name, form="", changed=None):
        wording.passages = shipped(language) | (changed or {})
        with patch.object(jinja2.Environment, "compile", compiled_once):
            text = embeds.finding(name, form) if "." in name else embeds.passage(name)
        return as_read(text, language)

    return render


def compiled_once(environment, text):
    """Compiling a wording for every report would take longer than computing the report."""
    if text not in COMPILED:
        COMPILED[text] = COMPILE(environment, text)
    return COMPILED[text]
