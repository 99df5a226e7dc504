import pytest
from course import classroom


@pytest.fixture(scope="session")
def handout(tmp_path_factory):
    """The short English lab. Tests must leave its project as it is."""
    return classroom.teacher(tmp_path_factory.mktemp("course") / "teacher", "en")
