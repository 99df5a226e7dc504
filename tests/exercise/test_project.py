"""An exercise from `init` to `verify`."""

import json
import platform
import re
import shutil

import numpy as np
import pytest
from calling import command
from claims.prose import dangling_references, leaks
from driving import CHECKOUT, edit, labreport, pdf_text, results
from zips import changed, contents, zipped

from labreport.document.weave import weave
from labreport.handin.check import check
from labreport.handin.discovery import discover
from labreport.project import cache
from labreport.project.init import init
from labreport.project.source import front_matter, load
from labreport.settings import Settings

STUDENTS = CHECKOUT / "tests/exercise/students"
DEGREE_ONLY = {"omit": "size,ridge,lasso,stopping,descents,comparison", "degrees": "0,1"}
COUNTED = """
import os
from algebra import solve

with open(os.environ["RUNS"], "a") as runs:
    runs.write("x")

def least_squares(Phi, t):
    return solve(Phi.T @ Phi, Phi.T @ t)
"""
ALGEBRA = "import numpy as np\n\ndef solve(A, b):\n    return {} * np.linalg.inv(A) @ b\n"
ANSWER = """
```{python}
from solvers import ridge
import numpy as np
print("shrunk to", ridge(np.eye(1), np.array([6.0]), 2))
```
"""


def woven(project, to="typst", **settings):
    source = load(project, settings)
    return weave(source, cache.material(source, to), to, "1.9").markdown


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    """Half done, with one wrong solver, and packed on an older processor if this one has more."""
    project = tmp_path_factory.mktemp("exercise") / "lab"
    command("init", project, "--exercise")
    shutil.copy(STUDENTS / "textbook.py", project / "solvers.py")
    for old, new in [
        ("import numpy as np", "import numpy as np\nfrom algebra import solve"),
        ("np.linalg.inv(Phi.T @ Phi) @ Phi.T @ t", "solve(Phi.T @ Phi, Phi.T @ t)"),
        ("penalty * np.eye", "penalty / 2 * np.eye"),
        ("def conjugate_gradient", "def unused"),
        ("    fits = []", "    raise NotImplementedError"),
    ]:
        edit(project / "solvers.py", old, new)
    (project / "algebra.py").write_text(ALGEBRA.format(1))
    edit(project / "report.qmd", "line. -->\n", f"line. -->\n{ANSWER}")
    newer = " ".join(np.show_config(mode="dicts")["SIMD Extensions"].get("found", []))
    old = {"NPY_DISABLE_CPU_FEATURES": newer, "OPENBLAS_CORETYPE": "Nehalem"}
    old = old if platform.machine() == "x86_64" else {}
    done = labreport("pack", project, "-P", "degrees:0,1,3,14", "-P", "points:15", environment=old)
    return project, done.stderr


def checked(path):
    with discover([path]) as [found]:
        return check(found)


@pytest.mark.slow
def test_the_pdf_says_what_each_function_gave_and_who_wrote_it(packed):
    project, said = packed
    text = pdf_text(project / "_output/report.pdf")
    assert text.count("Not answered.") == said.count("Not answered:") == 13
    for words in [
        "shrunk to [3.]",
        "ridge: These are the weights for half the penalty.",
        "The check found ridge wrong.",
        "[?] marks a gap: bagging gave no weights.",
        "Bagged [?] [?] [?] [?] [?]",
        "lasso, on this lab’s data: It stops short of the minimum",
        "penalty / 2 * np.eye",
        "algebra.py import numpy as np def solve(A, b):",
        "labreport/fits/descent.py def conjugate_gradient",
        "the author wrote least_squares, lasso, gradient_descent, early_stopping and ridge,",
        "For conjugate_gradient, which solvers.py does not have,",
        "The code in algebra.py is the author’s.",
    ]:
        assert words in text
    assert "def unused" not in text and "wrote or edited" not in text
    assert "Solvers that are wrong: ridge." in said and "not written: bagging." in said
    assert set(results(project)["stopping"]["bagged"].values()) == {None}
    assert "Bagged,[?],[?]" in (project / "_output/tables/stopped.csv").read_text("utf-8")


@pytest.mark.slow
def test_verify_matches_without_the_code_and_names_what_fails(packed, tmp_path):
    files = contents(packed[0] / "_output/report.zip")
    assert "algebra.py" in files
    files["solvers.py"] = f"open({str(tmp_path / 'ran')!r}, 'w')".encode()
    row = command("verify", zipped(tmp_path / "a.zip", files, forge=True))
    assert "match;" in row and not (tmp_path / "ran").exists()
    assert "wrong: ridge; not written: bagging; not in the file: conjugate_gradient" in row


@pytest.mark.slow
def test_outputs_without_the_code_that_gave_them_do_not_match(packed, tmp_path):
    files = contents(packed[0] / "_output/report.zip")
    del files["solvers.py"]
    assert "lacks solvers.py" in checked(zipped(tmp_path / "a.zip", files, forge=True)).problem


def reweigh(record):
    record["solvers"]["outputs"]["ridge"][0]["weights"][0] += 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda r: r["solvers"]["status"].update(ridge="right"), "solvers.status.ridge is 'right'"),
        (lambda r: r["solvers"]["outputs"]["lasso"].pop(), "No output of lasso is recorded"),
        (lambda r: r.pop("solvers"), "outputs of solvers.py are damaged"),
        (reweigh, "recomputed"),
    ],
)
def test_verify_finds_an_altered_record(packed, tmp_path, change, problem):
    files = changed(contents(packed[0] / "_output/report.zip"), change)
    assert problem in checked(zipped(tmp_path / "a.zip", files, forge=True)).problem


def test_the_code_runs_once_and_again_when_a_module_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("RUNS", str(runs := tmp_path / "runs"))
    project = init(tmp_path / "lab", "zh", exercise=True).parent
    (project / "solvers.py").write_text(COUNTED)
    text = woven(project, **DEGREE_ONLY)
    assert "无法加载" in text and text.count("No module named") == 1 and not runs.exists()

    def intercept():
        material = cache.material(load(project, DEGREE_ONLY), "typst")
        return material.stored["degree"]["coefficients"]["0"][0] / np.mean(
            material.stored["data"]["t"]
        )

    (project / "algebra.py").write_text(ALGEBRA.format(1))
    assert intercept() == pytest.approx(1)
    edit(project / "report.qmd", "作答。 -->\n", "作答。 -->\n我的回答。\n")
    assert "我的回答。" in woven(project, "docx", **DEGREE_ONLY) and runs.read_text() == "x"
    (project / "algebra.py").write_text(ALGEBRA.format(2))
    assert intercept() == pytest.approx(2) and runs.read_text() == "xx"
    omitted = (f"-P{name}:{value}" for name, value in DEGREE_ONLY.items())
    header, row = labreport("sweep", project, "--seeds", "1:2", *omitted).stdout.splitlines()
    stored = cache.material(load(project, DEGREE_ONLY), "typst").stored["degree"]["train_rms"]
    swept = dict(zip(header.split(","), row.split(","), strict=True))
    assert json.loads(swept["degree.train_rms.1"]) == stored[1]


def test_both_languages_ask_the_same_of_the_same_settings():
    texts = [path.read_text("utf-8") for path in CHECKOUT.glob("templates/exercise/*/report.qmd")]
    assert [Settings.from_text(front_matter(t)[1]) for t in texts] == [Settings(exercise=True)] * 2
    english, chinese = (
        sorted(re.findall(r"`\{lab\} [^|`]*|@[\w-]*[a-z\d]|{% .*", t)) for t in texts
    )
    assert english == chinese


@pytest.mark.parametrize(
    ("language", "settings"),
    [
        ("en", {"data": str(CHECKOUT / "examples/houses.csv"), "target": "price"}),
        (
            "zh",
            {
                "data": str(CHECKOUT / "examples/cooling.csv"),
                "target": "temperature",
                "test": "none",
            },
        ),
    ],
)
def test_a_new_exercise_on_a_file_is_all_gaps_even_without_its_checks(tmp_path, language, settings):
    report = init(tmp_path, language, exercise=True)
    text, count = re.subn(r"(?s)## [^\n]*study=solvers.*?(?=\n## )", "", report.read_text("utf-8"))
    report.write_text(text, "utf-8")
    text = woven(tmp_path, **settings)
    assert count == 1 and leaks(text) == [] and dangling_references(text) == set()
    assert "def ridge(Phi, t, penalty)&#58;\n    raise NotImplementedError" in text
    assert "[?]" in text and {"en": "not yet written", "zh": "尚未完成"}[language] in text
