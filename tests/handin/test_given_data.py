"""Reports on other formats and on given sets pack only what they use, verify, and remake."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from calling import command
from driving import QUICK, pdf_text
from scipy.io import savemat
from zips import contents, zipped

from labreport.data.problem import Problem
from labreport.errors import LabError
from labreport.handin.data import packed_data
from labreport.project.cache import fingerprint
from labreport.project.init import init
from labreport.project.source import load
from labreport.settings import Settings

CASES = Path(__file__).parents[1] / "reading/cases"


def options(settings):
    return [f"-P{QUICK[1]},lasso", *(f"-P{name}:{value}" for name, value in settings.items())]


def write_sets(folder):
    """Three files, one outside the project. The test file has a copy, and a level of its own."""

    def row(k):
        kind = "*west*" if k == 31 else ["east", "north"][k % 3 == 0]
        return f"SECRET {k},2026-03-{k % 28 + 1:02},{kind},{'yn'[k % 2]},{k**1.5 % 7:.2f}\n"

    header, lacking = "who,day,kind,heated,y\n", "SECRET,2001-01-01,SECRET,y,\n"
    (folder / "a.csv").write_text(header + "".join(map(row, range(20))) + lacking, "utf-8")
    (folder.parent / "b.csv").write_text(header + "".join(map(row, range(20, 26))), "utf-8")
    (folder / "c.csv").write_text("SECRET\n" + header + "".join(map(row, [3, 30, 31, 32])), "utf-8")
    return {"data": "a.csv", "target": "y", "validation": "../b.csv", "test": "c.csv"}


def write_matlab(folder):
    rng, variables = np.random.default_rng(0), {"owner": "SECRET"}
    for name, rows in ("", 12), ("val", 21), ("test", 21):
        x = rng.uniform(-40, 40, (rows, 1))
        variables |= {f"X{name}": x, f"y{name}": (x + 40) ** 2 / 200 + rng.normal(size=x.shape)}
    savemat(folder / "ex.mat", variables)
    return {"data": "ex.mat", "target": "y"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("write", "language", "extract", "said"),
    [
        (
            write_sets,
            "en",
            "a.csv",
            [
                "“kind=*west*”",
                "counted in days from 2026-03-01",
                "The validation set is read from b.csv.",
                "the training set has 1 of its rows too",
            ],
        ),
        (write_matlab, "zh", "ex.mat.csv", ["验证集为文件 ex.mat 中的变量“Xval”"]),
    ],
)
def test_a_hand_in_has_every_set_and_nothing_else(tmp_path, write, language, extract, said):
    project = init(tmp_path / "project", language).parent
    command("pack", project, *options(write(project)))
    files = contents(path := project / "_output/report.zip")
    own = {name: data for name, data in files.items() if not name.startswith("code/")}
    assert [name for name in own if name.endswith((".csv", ".mat"))] == [extract]
    assert [each for each in (b"SECRET", b"2001-", b"../") if each in b"".join(own.values())] == []
    command("verify", path)

    shutil.unpack_archive(path, again := tmp_path / "elsewhere/again")
    command("render", again, "--to", "pdf")
    assert (again / "_output/report.pdf").read_bytes() == files["lab-report.pdf"]
    text = pdf_text(again / "_output/report.pdf").replace(" ", "")
    assert [each for each in said if each.replace(" ", "") not in text] == []

    head, _, last = files[extract].rpartition(b",test")
    forged = files | {extract: head + b"1,test" + last}
    command("verify", zipped(tmp_path / "forged.zip", forged, forge=True), fails=True)


@pytest.mark.parametrize(
    ("data", "settings", "whole"),
    [
        *((name, {}, []) for name in ["xy.xls", "xy.mat", "names.arff", "dates.csv", "yes-no.csv"]),
        ("xy.npy", {"target": "2"}, []),
        ("big5.csv", {"target": "價格"}, []),
        ("private-columns.csv", {}, []),
        ("dates.csv", {"target-file": "xy.xls"}, []),
        ("dates.csv", {"target-file": "xy.xls"}, ["dates.csv"]),
    ],
)
def test_each_extract_gives_the_same_problem(tmp_path, data, settings, whole):
    settings = Settings.from_text({"data": data, "target": "y"} | settings)
    kept = {name: (CASES / name).read_bytes() for name in whole}
    files, _ = packed_data(settings, CASES, kept)
    assert not any(b"Person" in each or b"confidential" in each for each in files.values())
    for name, content in (kept | files).items():
        (tmp_path / name).write_bytes(content)
    original, again = (Problem.of_file(settings, folder).read for folder in (CASES, tmp_path))
    np.testing.assert_equal(vars(again), vars(original))
    (tmp_path / data).write_text("x,y\n1,2\n", "utf-8")
    with pytest.raises(LabError, match="changed since"):
        Problem.of_file(settings, tmp_path)


def test_editing_any_file_changes_the_build_and_each_must_exist(project):
    settings = write_sets(project) | {"target-file": "t.csv"}
    (project / "t.csv").touch()
    builds = {fingerprint(load(project, settings))}
    for name in "a.csv", "../b.csv", "c.csv", "t.csv":
        (project / name).write_text("edited", "utf-8")
        builds.add(fingerprint(load(project, settings)))
    assert len(builds) == 5
    with pytest.raises(LabError, match=r"test is 'd\.csv', and there is no such file"):
        load(project, settings | {"test": "d.csv"})


@pytest.mark.parametrize("setting", ["validation", "test", "target-file"])
def test_no_file_may_name_an_anonymous_student(setting):
    typed = {"data": "a.csv", "student-name": "Ada Lovelace", "anonymous": "true"}
    with pytest.raises(LabError, match="would undo anonymous"):
        Settings.from_text(typed | {setting: "lovelace.csv"})
