import os
import shutil
from pathlib import Path

import pytest
from driving import QUICK
from hypothesis import settings

from labreport.project import cache
from labreport.project.init import init
from labreport.project.source import load, read_overrides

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


@pytest.fixture(scope="session")
def quick_cache(tmp_path_factory):
    source = load(init(tmp_path_factory.mktemp("quick"), "en"), read_overrides(QUICK[1:]))
    return cache.fill(source, ["typst", "html"]).parent


@pytest.fixture
def project(tmp_path, quick_cache):
    """A new English project, whose cache has the studies of QUICK."""
    folder = init(tmp_path / "project", "en").parent
    shutil.copytree(quick_cache, folder / ".labreport/cache")
    return folder
