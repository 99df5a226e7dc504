import pytest
from driving import tools

from labreport.document.weave import weave
from labreport.project import cache, cells
from labreport.project.init import init
from labreport.project.source import load


class Writer:
    """A project with a short report of its own, woven with its cells run."""

    def __init__(self, folder):
        self.folder = init(folder, "en").parent

    def write(self, body, header=""):
        """The body starts on line 4, if there is no header."""
        text = f"---\nengine: labreport\n{header}---\n{body}"
        (self.folder / "report.qmd").write_text(text, "utf-8")

    def weave(self, body=None, to="html", **overrides):
        if body is not None:
            self.write(body)
        source = load(self.folder, overrides)
        material = cache.material(source, "typst")
        return weave(source, material, to, "1.9", cells.runner(source, material, to, tools().typst))


@pytest.fixture
def writer(tmp_path):
    return Writer(tmp_path / "实验 one")


@pytest.fixture(scope="module")
def shared_writer(tmp_path_factory):
    return Writer(tmp_path_factory.mktemp("shared") / "实验 one")
