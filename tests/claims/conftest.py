from functools import cache

import pytest
from claims.cases import CASES, SLOW, make_project
from claims.report import QUICK, compute
from claims.skewed import skewed_file
from threadpoolctl import threadpool_limits

# M = 9 is lucky; ridge harms; more points harm; M = 9 is best; the lasso keeps nothing.
# In the last three, all four methods tie in one of the comparisons.
UNUSUAL_SEEDS = (14, 51, 86, 140, 262, 329, 334, 632)
BRIEF = {"omit": "repeated-comparison,textbook"}  # slow, and the seeds reach their wordings
NO_MAJORITY = ("1.2", "2")  # noise at which no degree wins most draws
SKEWED_FILES = (*range(10), 175)  # the last has test errors above 1e30
# Without the comparison, the summary quotes whichever cures are left.
OMITTED = (
    "comparison",
    "comparison,ridge",
    "comparison,ridge,lasso,early-stopping",
    "lasso,degree",
)


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    return make_project(tmp_path_factory.mktemp("project"))


@pytest.fixture(autouse=True)
def one_thread():
    with threadpool_limits(1):
        yield


@pytest.fixture(scope="session")
def report_of(project):
    """A case's report, computed once. A sine's may be at another seed, with the slow studies."""

    @cache
    def report(case, again=False):
        return compute(project, CASES[case] | {"seed": "2"} if again else BRIEF | CASES[case])

    return report


@pytest.fixture(scope="session")
def varied_reports(project, report_of):
    """Real reports that between them reach most wordings."""
    settings = [QUICK | {"seed": str(seed)} for seed in (*range(1, 5), *UNUSUAL_SEEDS)]
    settings += [QUICK | BRIEF | {"noise-level": level} for level in NO_MAJORITY]
    settings += [QUICK | skewed_file(project, number) for number in SKEWED_FILES]
    settings += [QUICK | {"omit": f"{names},repeated-comparison"} for names in OMITTED]
    with threadpool_limits(1):
        cases = [report_of(name) for name in CASES if name not in SLOW]
        return [*(compute(project, each) for each in settings), *cases]
