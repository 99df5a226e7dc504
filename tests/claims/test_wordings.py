import re
from dataclasses import replace
from typing import get_args, get_type_hints

import pytest
from claims import checker
from claims.findings import CLAIMS
from claims.prose import leaks

from labreport import studies
from labreport.bundled import LANGUAGES, TEMPLATES
from labreport.document.material import Material
from labreport.document.weave import evaluator
from labreport.document.wording import Wording
from labreport.project.source import load
from labreport.studies import study

WRITTEN = [language for language in LANGUAGES if any((TEMPLATES / language).glob("*.yml"))]
SILENT = {
    ("bayes", "search", "", "inside"),
    ("bayes", "coverage", "", "untested"),
    ("optimisers", "penalty", "", "none"),
    ("optimisers", "rank", "", "full"),
    ("data", "rule", "", "margin"),
    ("degree", "drawn", "", "panels"),
    ("degree", "drawn", "", "overlaid"),
    ("data", "test_set", "", "enough"),
    ("lasso", "search", "", "inside"),
    ("ridge", "search", "", "inside"),
}


def wordings(project, language):
    """Each wording's study, verdict, form and value."""
    keys = [key[1:] for key in Wording(project, language).passages if key[0] == "findings"]
    return {(name, *heading.partition(" ")[::2], value) for name, heading, value in keys}


def literals(annotation):
    if isinstance(annotation, str):
        return [annotation]
    return [value for each in get_args(annotation) for value in literals(each)]


def declared_values():
    return {
        (name, verdict): literals(annotation)
        for name in studies.NAMES
        for verdict, annotation in get_type_hints(study(name).Verdicts).items()
    }


@pytest.mark.parametrize("language", WRITTEN)
def test_every_form_words_exactly_the_declared_values(project, language):
    declared = declared_values()
    forms = {(*verdict, "") for verdict in declared} | {key[:3] for key in wordings(project, "en")}
    expected = {(*form, value) for form in forms for value in declared[form[:2]]}
    assert wordings(project, language) == expected


@pytest.mark.parametrize("language", WRITTEN)
def test_every_finding_and_passage_has_its_claims(language):
    assert set(CLAIMS) == {name for name, _ in checker.wordings(language)}


def results_reaching(reports, name, verdict, value):
    """Real results with this verdict if there are any, and else one with the verdict forced."""
    if real := [each for each in reports if (name, verdict, value) in each.verdicts]:
        return [(each.lab.settings, each.results) for each in (real[0], real[-1])]
    base = next(each for each in reports if (name, verdict) in [v[:2] for v in each.verdicts])
    forced = base.results[name] | {"verdicts": base.results[name]["verdicts"] | {verdict: value}}
    if name == "optimisers":  # its wordings quote counts that a stalled run lacks
        forced["runs"] = forced["runs"][:1]
    return [(base.lab.settings, base.results | {name: forced})]


@pytest.mark.slow
@pytest.mark.parametrize("language", WRITTEN)
def test_every_wording_renders(project, varied_reports, language):
    source = replace(load(project, {}), language=language, wording=Wording(project, language))
    for name, verdict, form, value in sorted(wordings(project, language)):
        for settings, results in results_reaching(varied_reports, name, verdict, value):
            material = Material("", project, results, {}, {}, {}, {})
            embeds = evaluator(replace(source, settings=settings), material, "typst", "1.0")[1]
            text = embeds.finding(f"{name}.{verdict}", form)
            assert text or value == "untested" or (name, verdict, form, value) in SILENT
            assert leaks(text) == []
            assert not re.search("[一-鿿]Lasso|[，、。] Lasso", text)
