import re

import pytest
from claims.cases import CASES
from claims.checker import objections
from claims.prose import dangling_references, leaks
from claims.report import compute

from labreport.document.weave import weave
from labreport.project import cache, parallel
from labreport.project.source import load


def section(words, title):
    return words.partition(f"# {title}")[2].partition("# ")[0]


def cells(material, table):
    lines = [line for line in material.tables[table]["markdown"].splitlines() if "--" not in line]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def test_no_claim_is_false_in_the_varied_reports(varied_reports):
    found = {str(each.lab.settings.numerical()): objections(each) for each in varied_reports}
    assert {settings: each for settings, each in found.items() if each} == {}


@pytest.mark.parametrize("case", CASES)
def test_no_claim_is_false_at_another_seed(project, case):
    assert objections(compute(project, CASES[case] | {"seed": "2"})) == []


@pytest.mark.parametrize("case", CASES)
def test_the_text_is_whole(project, case, monkeypatch, capfd):
    monkeypatch.setattr(parallel, "cores", lambda: 1)  # so that a warning is raised here
    source = load(project, CASES[case])
    material = cache.material(source, "typst")
    text = weave(source, material, "typst", "1.0").markdown
    assert "# Conclusion" in text
    assert leaks(text) == []
    assert dangling_references(text) == set()
    results, words = material.results, " ".join(text.split())
    drops_powers = "degree" in results and results["lasso"]["verdicts"]["kept"] == "some"
    assert ("Neighbouring powers" in words) == drops_powers
    abstract, conclusion = (section(words, title) for title in ("Abstract", "Conclusion"))
    if "comparison" in results:
        test_row = cells(material, "comparison")[2]
        assert re.findall(r"(\S+) with (?:ridge|the lasso|bagged|plain)", abstract) == [
            *test_row[2:], test_row[1]
        ]  # fmt: skip
    if degree := results.get("degree"):
        chosen, best = (f"degree {degree[each]}" for each in ("chosen", "best"))
        for summary in abstract, conclusion:
            assert f"Cross-validation chooses {chosen}," in summary
            assert re.search(rf"{best}\b", summary)
        discussed = re.findall(
            r"\$M = (\d+)\$", re.sub(r"\|.*\|", "", section(words, "Too simple"))
        )
        shown = cells(material, "coefficients")[0]
        assert {f"$M = {m}$" for m in discussed} <= set(shown)
        assert {degree["chosen"], degree["best"]} <= set(map(int, discussed))
    assert capfd.readouterr().err == ""
