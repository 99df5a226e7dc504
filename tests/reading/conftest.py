from pathlib import Path

import pytest

from labreport.data.reading import read_measurements


@pytest.fixture(scope="session")
def cases():
    return Path(__file__).parent / "cases"


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Save text or bytes as data.csv, and read it."""
    path = tmp_path_factory.mktemp("files") / "data.csv"

    def read(content, target, features=()):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_measurements(path, target, features)

    return read
