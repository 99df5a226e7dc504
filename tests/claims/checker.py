"""Holds a report's text against its numbers. It shares no code with the verdicts."""

import re
from functools import cache

from claims.findings import APPLIES, claims_of
from claims.reading import misreadings, renderer, shipped
from claims.recomputed import NUMBERS
from claims.standing import SENTENCES

from labreport import studies
from labreport.bundled import LANGUAGES

DEGREE = re.compile(r"(?:M ?= ?|[Dd]egree )(\d+)|(\d+)阶")


@cache
def wordings(language):
    """The keys of the wordings that say what was done or found, by finding or passage and form."""
    names = (*studies.NAMES, "problem", "summary")
    files, found = {f"templates/{language}/{name}.yml" for name in names}, {}
    for key, passage in shipped(language).items():
        if key[0] == "findings":
            verdict, _, form = key[2].partition(" ")
            found.setdefault((f"{key[1]}.{verdict}", form), []).append(key)
        elif key[0] == "passages" and passage.file in files:
            found.setdefault((key[1], ""), []).append(key)
    return found


def is_used(report, name):
    if "." not in name:
        return bool(APPLIES[name](report))
    study, verdict = name.split(".")
    return study in report.results and bool(report.results[study]["verdicts"][verdict])


def false_words(report, language):
    render = renderer(report, language)
    for name, form in wordings(language):
        if not is_used(report, name):
            continue
        text = render(name, form)
        found = misreadings(text, language, form, claims_of(report, name, language))
        if name.startswith("degree."):
            discussed = {int("".join(each)) for each in DEGREE.findall(text)}
            found += [f"degree {m} is not shown" for m in discussed - set(report.degree.shown)]
        yield from (f"{f'{name} {form}'.strip()}, {language}: {each}" for each in found)


def objections(report):
    found = [each for language in LANGUAGES for each in false_words(report, language)]
    for kind, checks in ("sentence", SENTENCES), ("recomputed", NUMBERS):
        for study in report.results:
            outcomes = checks[study](report) if study in checks else ()
            found += [f"{study}, {kind}: “{phrase}”" for phrase, holds in outcomes if not holds]
    return found
