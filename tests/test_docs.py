"""The docs' examples run, and their tables agree with the code."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest
from driving import CHECKOUT, QUICK, labreport, pdf_text, results

from labreport import studies
from labreport.project.cells.options import OPTIONS
from labreport.project.source import front_matter
from labreport.settings import Settings

PAGES = [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+)")?\n((?s:.*?))^```$', re.MULTILINE)
ANY_BLOCK = re.compile(r'^(```+)(\w+)(?: title="(.+)")?\n((?s:.*?))^\1$', re.MULTILINE)
STUDENT = CHECKOUT / "tests/exercise/students/textbook.py"
CLONED = [
    "labreport",
    "templates",
    "examples",
    "report.qmd",
    "_quarto.yml",
    "_engine.js",
    "run.py",
    "LICENSE",
]


def follow(page, clone):
    """Do what the page says in a copy of the checkout. A titled block is added to that file."""
    for name in CLONED:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(
            CHECKOUT / name, clone / name
        )
    folder = clone
    for _, language, title, code in ANY_BLOCK.findall(page.read_text("utf-8")):
        if title:
            with (folder / title).open("a", encoding="utf-8") as file:
                file.write(f"\n{code}")
        elif language == "python":
            subprocess.run(
                [sys.executable, "-W", "error", "-c", code], check=True, capture_output=True
            )
        elif "run.py" not in code:  # CI itself runs that
            for program, *arguments in (shlex.split(line, True) for line in code.splitlines()):
                assert program in ("cd", "labreport")
                if program == "cd":
                    folder /= arguments[0]
                    if (folder / "solvers.py").is_file():
                        shutil.copy(STUDENT, folder / "solvers.py")
                else:
                    labreport(*arguments, cwd=folder, environment={"PYTHONPATH": str(clone)})


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "README",
        "quickstart.zh",
        "settings",
        "own-data",
        "fit",
        "hand-in",
        "python",
        "exercise",
        "teaching",
    ],
)
def test_a_pages_commands_succeed(tmp_path, name):
    [page] = [page for page in PAGES if page.stem == name]
    assert BLOCK.search(page.read_text("utf-8"))
    follow(page, tmp_path)


@pytest.mark.slow
def test_writing_your_own_text(project):
    for _, title, code in BLOCK.findall((CHECKOUT / "docs/writing.md").read_text("utf-8")):
        (project / title).parent.mkdir(parents=True, exist_ok=True)
        with (project / title).open("a", encoding="utf-8") as file:
            file.write(f"\n{code}")
    labreport("render", project, "--to", "pdf")
    text = pdf_text(project / "_output/report.pdf")
    assert f"Because its test error, {results(project)['degree']['best_test_rms']:.3f}, is" in text
    assert "My fits to 10 points." in text


def test_your_own_code(project):
    page = (CHECKOUT / "docs/code.md").read_text("utf-8")
    for _, title, code in re.findall(r'(?ms)^(```+)\w+ title="(.+?)"\n(.*?)^\1$', page):
        with (project / title).open("a", encoding="utf-8") as file:
            file.write(f"\n{code}")
    labreport("render", project, "--to", "pdf", *QUICK)
    lowest = min(results(project)["degree"]["test_rms"][:8])
    assert re.search(rf"Figure \d+ is {lowest:.3f}\.", pdf_text(project / "_output/report.pdf"))
    options = re.findall(r"(?m)^\| (`.*?`) \|", page.partition("## Options")[2])
    assert set(re.findall("`(.*?)`", "".join(options))) == OPTIONS.keys()


@pytest.mark.slow
def test_adding_a_study(tmp_path):
    follow(CHECKOUT / "docs/adding-a-study.md", tmp_path)
    largest = results(tmp_path)["misses"]["largest"]
    assert f"The worst miss, {largest:.3f}, lies" in pdf_text(tmp_path / "_output/report.pdf")


def test_the_settings_page_gives_every_setting_its_default_and_every_study():
    settings, listed = (CHECKOUT / "docs/settings.md").read_text("utf-8").split("\n## Studies")
    rows = re.findall(r"^\| `([a-z-]+)` \| `(.+?)` \|", settings, re.MULTILINE)
    header = "".join(f"  {name}: {default}\n" for name, default in rows)
    documented = front_matter(f"---\nparams:\n{header}---\n")[1]
    assert documented.keys() == Settings().as_dict().keys()
    assert Settings.from_text(documented) == Settings()
    names = re.findall(r"^\| `([a-z-]+)` \|", listed, re.MULTILINE)
    assert {"data", *(name.replace("-", "_") for name in names)} == set(studies.NAMES)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists()
