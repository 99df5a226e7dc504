import pytest
from claims.cases import CASES
from claims.checker import objections
from claims.prose import dangling_references, leaks
from claims.report import compute

from labreport.document.weave import weave
from labreport.project import cache, parallel
from labreport.project.source import load


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("case", CASES)
def test_no_claim_is_false(project, case, seed):
    assert objections(compute(project, CASES[case] | {"seed": str(seed)})) == []


@pytest.mark.parametrize("case", CASES)
def test_the_text_is_whole(project, case, monkeypatch, capfd):
    monkeypatch.setattr(parallel, "cores", lambda: 1)  # so that a warning is raised here
    source = load(project, CASES[case])
    material = cache.material(source, "typst")
    text = weave(source, material, "typst", "1.0").markdown
    assert "# Conclusion" in text
    assert leaks(text) == []
    assert dangling_references(text) == set()
    if material.results["data"]["degree"] == 1:
        assert "Neighbouring powers" not in text
    assert capfd.readouterr().err == ""
