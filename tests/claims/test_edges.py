import re

import jinja2
import pytest
from claims.cases import CASES, SINES, SLOW
from claims.checker import objections
from claims.prose import dangling_references, leaks
from claims.reading import compiled_once

from labreport.document.weave import weave
from labreport.exhibits import drawing
from labreport.project import cache, compute, parallel
from labreport.studies.common.running import Run

# Drawing takes most of the time, so only the cases that leave a figure least to show are drawn.
DRAWN = (
    "3 points without noise", "huge noise", "3 rows", "a 0-1 feature", "an exact plane",
    "more features than rows", "more products than rows", "only a validation set",
)  # fmt: skip


def marked(cases, slow):
    return [pytest.param(each, marks=[pytest.mark.slow] * (each in slow)) for each in cases]


def section(words, title):
    return words.partition(f"# {title}")[2].partition("# ")[0]


def cells(material, table):
    lines = [line for line in material.tables[table]["markdown"].splitlines() if "--" not in line]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


@pytest.mark.slow
def test_no_claim_is_false_in_the_varied_reports(varied_reports):
    found = {str(each.lab.settings.numerical()): objections(each) for each in varied_reports}
    assert {settings: each for settings, each in found.items() if each} == {}


@pytest.mark.parametrize("case", marked(SINES, SLOW))
def test_no_claim_is_false_at_another_seed(report_of, case):
    assert objections(report_of(case, again=True)) == []


@pytest.mark.parametrize("case", marked(CASES, SLOW + DRAWN[2:]))
def test_the_text_is_whole(report_of, case, monkeypatch, capfd):
    monkeypatch.setattr(parallel, "cores", lambda: 1)  # so that a warning is raised here
    report = report_of(case, again=True) if case in SINES else report_of(case)
    monkeypatch.setattr(compute, "run_study", lambda name, lab: Run(report.plotted[name], lab))
    monkeypatch.setattr(jinja2.Environment, "compile", compiled_once)
    if case not in DRAWN:
        monkeypatch.setattr(drawing, "draw", lambda plot, image_format: b"")
    source = report.source
    material = cache.material(source, "typst")
    text = weave(source, material, "typst", "1.0").markdown
    assert "# Conclusion" in text
    assert leaks(text) == []
    assert dangling_references(text) == set()
    results, words = material.results, " ".join(text.split())
    has_powers = results["data"]["kind"] != "table" and source.settings.basis == "powers"
    drops_powers = has_powers and results["lasso"]["verdicts"]["kept"] == "some"
    assert ("Neighbouring powers" in words) == drops_powers
    abstract, conclusion = (section(words, title) for title in ("Abstract", "Conclusion"))
    if "comparison" in results:
        test_row = cells(material, "comparison")[2]
        assert re.findall(r"(\S+) with (?:ridge|the lasso|bagged|plain)", abstract) == [
            *test_row[2:], test_row[1]
        ]  # fmt: skip
    if degree := results.get("degree"):
        named = {degree["chosen"], degree["best"]} - {None}
        chooser = "The validation set" if results["data"]["validation_points"] else "validation"
        for summary in abstract, conclusion:
            assert re.search(rf"{chooser} chooses degree {degree['chosen']}\b", summary)
            assert all(re.search(rf"degree {m}\b", summary) for m in named)
        discussed = re.findall(
            r"\$M = (\d+)\$", re.sub(r"\|.*\|", "", section(words, "Too simple"))
        )
        shown = cells(material, "coefficients")[0]
        assert {f"$M = {m}$" for m in discussed} <= set(shown)
        assert named <= set(map(int, discussed))
    if not results["data"]["test_points"]:
        assert not re.search("test error|Test ", words)
    assert capfd.readouterr().err == ""
