import pytest
from claims.cases import CASES, make_project
from claims.report import QUICK, compute
from threadpoolctl import threadpool_limits

# M = 9 is lucky; ridge harms; more points harm; M = 9 is best; the lasso keeps nothing.
# In the last three, all four methods tie in one of the comparisons.
UNUSUAL_SEEDS = (14, 51, 86, 140, 262, 329, 334, 632)


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    return make_project(tmp_path_factory.mktemp("project"))


@pytest.fixture(autouse=True)
def one_thread():
    with threadpool_limits(1):
        yield


@pytest.fixture(scope="session")
def varied_reports(project):
    """Real reports that between them reach most wordings."""
    settings = [QUICK | {"seed": str(seed)} for seed in (*range(6), *UNUSUAL_SEEDS)]
    settings += [each for name, each in CASES.items() if name != "10,000 points"]
    with threadpool_limits(1):
        return [compute(project, each) for each in settings]
