import shutil
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """projects/NAME and hand-ins/NAME (unzipped), as 0.1.0 left them. See make.py."""
    folder = tmp_path_factory.mktemp("release")
    shutil.unpack_archive(Path(__file__).with_name("0.1.0.tar.xz"), folder, filter="data")
    return folder
