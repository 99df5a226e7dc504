import os
from pathlib import Path

import pytest
from hypothesis import settings

from labreport.project.init import init

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """The folder of outside data with known answers, which is not part of the project."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "reference"
    if not folder.is_dir():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("the outside reference data is not beside this checkout")
    return folder


@pytest.fixture
def project(tmp_path):
    """A fresh English project."""
    return init(tmp_path / "project", "en").parent
