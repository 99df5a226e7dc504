import pytest
from claims.checker import objections
from claims.report import compute


@pytest.mark.parametrize(
    "seed", [5, *(pytest.param(k, marks=pytest.mark.slow) for k in range(6, 11))]
)
def test_no_claim_is_false_at_default_settings(project, seed):
    assert objections(compute(project, {"seed": str(seed)})) == []
