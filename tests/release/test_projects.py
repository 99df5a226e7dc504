"""Projects made by 0.1.0 render with no manual step, and keep what their author wrote."""

import re
import shutil
import zipfile

import pytest
from driving import labreport, pdf_text, results

NAMES = ["en-sine", "zh-sine", "zh-cooling", "en-houses", "en-far", "zh-copies", "en-serial"]


def own_files(project):
    paths = (path.relative_to(project) for path in project.rglob("*") if path.is_file())
    return {p: (project / p).read_bytes() for p in paths if not re.match(r"\.|_output", str(p))}


def other_texts(project):
    with zipfile.ZipFile(project / "_output/report.docx") as word:
        pages = [word.read("word/document.xml"), (project / "_output/report.html").read_bytes()]
    return [re.sub("<[^>]*>", "", page.decode()) for page in pages]


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name != "zh-sine")) for name in NAMES]
)
def test_a_project_renders_and_keeps_its_text(release, tmp_path, name):
    project = shutil.copytree(release / "projects" / name, tmp_path / name)
    written, old = own_files(project), pdf_text(project / "_output/report.pdf")
    formats = ["pdf", "html", "docx"] if name == "en-sine" else ["pdf"]
    done = labreport("render", project, *(f"--to={each}" for each in formats))
    assert "warn" not in done.stderr.lower()
    assert own_files(project) == written

    record = results(project)
    data, text = record["data"], pdf_text(project / "_output/report.pdf")
    answer = f"My answer 我的回答 uses {data['points'] * 11} points."
    expected = [answer, "My own section", "My photograph", "张三", "0042"]
    expected += [f"My notes on {data['test_points']} test points."]
    expected += [f"My fits to {data['points']} points."] * (data["kind"] != "table")
    if data["kind"] == "sine":
        # The sine's numbers were right, so these sentences print what they printed then.
        sentences = r"Best \d+ at [\d.]+", r"the first slope is \S+", r"Noise 0\.3, \S+ \S+"
        expected += [re.search(each, old)[0] for each in sentences]
        expected += ["The lasso keeps", "Write {% this.", "def fit_ridge("]
    for page in [text, *(other_texts(project) if "html" in formats else [])]:
        squeezed = "".join(page.split())
        assert [each for each in expected if "".join(each.split()) not in squeezed] == []
    assert text.count("My answer") >= old.count("My answer") > 0
