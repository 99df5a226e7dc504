import csv
import json
import shutil
from pathlib import Path

import pytest
from driving import CHECKOUT, QUICK, edit, labreport
from matplotlib.image import imsave
from zips import changed, contents, zipped

from labreport.cli import main
from labreport.handin import archive
from labreport.handin.pack import zip_name
from labreport.project.init import init
from labreport.settings import Settings

STUDENT = ["-P", "student-id:007", "-P", "student-name:=张三", *QUICK]


def test_a_zip_is_repeatable_and_holds_only_what_the_report_needs(project, tmp_path):
    shutil.copy(CHECKOUT / "examples/cooling.csv", tmp_path / "数据.csv")
    for name in ".env", ".git/config", "notes.txt", "figures/unused.png", "templates/en/degree.yml":
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(
            "# SECRET" if "degree" not in name else "labels: {fit: Mine}", "utf-8"
        )
    imsave(project / "figures/my photo.png", [[0, 1]])
    edit(
        project / "report.qmd",
        "# Task\n",
        "# Task\n\n![Mine](figures/my%20photo.png)\n\n[a](.env)\n",
    )
    twin = shutil.copytree(project, tmp_path / "twin")
    options = [*STUDENT, "--seed", "9", "-P", f"data:{tmp_path / '数据.csv'}", "-P", "target:2"]
    assert labreport("pack", project, *options).stderr.count("Not answered: ") == 4
    labreport("pack", twin, *options, environment={"TZ": "Asia/Tokyo"})
    path = project / "_output/007_=张三.zip"
    assert path.read_bytes() == (twin / "_output" / path.name).read_bytes()
    files = contents(path)
    assert {name for name in files if not name.startswith("code/")} == {
        "README.txt", "_engine.js", "_quarto.yml", "constraints.txt", "manifest.json",
        "lab-report.pdf", "report.qmd", "results.json", "run.py", "数据.csv", "数据.csv.note.json",
        "figures/my photo.png", "templates/en/degree.yml",
    }  # fmt: skip
    assert not any(b"SECRET" in data or bytes(tmp_path) in data for data in files.values())
    assert "1 of 1 match" in labreport("verify", path).stdout

    before = path.read_bytes()
    edit(project / "report.qmd", "# Task\n", "`{lab} oops`\n")
    assert "The zip and the other files" in labreport("pack", project, *options, fails=True).stderr
    assert [each.read_bytes() for each in project.glob("_output/*.zip")] == [before]


def test_a_new_image_retires_the_zip_and_a_fault_makes_no_new_one(project):
    imsave(project / "a.png", [[0, 1]])
    edit(project / "report.qmd", "# Task\n", "# Task\n\n![Mine](a.png)\n")
    labreport("pack", project, *QUICK)
    imsave(project / "a.png", [[1, 0]])
    labreport("build", project, *QUICK)
    assert not list(project.glob("_output/*.zip"))
    edit(project / "report.qmd", "# Task\n", "# Task\n\n$\\fracc{a}{b}$\n")
    assert "fracc" in labreport("pack", project, *QUICK, fails=True).stderr
    assert not list(project.glob("_output/*.zip"))


def test_verify_names_the_first_difference_and_carries_on(tmp_path, capsys, monkeypatch):
    packed = []
    for seed in "12":
        project = init(tmp_path / seed, "en").parent
        labreport("pack", project, "--seed", seed, *STUDENT)
        packed.append(contents(project / "_output/007_=张三.zip"))
    good, other = packed

    def nudge(record):
        record["degree"]["coefficients"]["9"][6] += 0.01

    reseeded = changed(good, lambda record: record["settings"].update(seed=2))
    outside = {"data": str(CHECKOUT / "examples/cooling.csv"), "target": "2"}
    escaping = changed(good, lambda record: record["settings"].update(outside))
    for name, value in outside.items():
        escaping["report.qmd"] = escaping["report.qmd"].replace(
            f"{name}: {json.dumps(getattr(Settings, name))}".encode(),
            f"{name}: {json.dumps(value)}".encode(),
        )
    bomb = f"open({str(tmp_path / 'ran')!r}, 'w')".encode()
    cases = {
        "good": (good, False, "match"),
        "rezipped": ({f"folder/{name}": data for name, data in good.items()}, False, "match"),
        "number": (changed(good, nudge), True, "degree.coefficients.9[6] is"),
        "verdict": (
            changed(good, lambda r: r["degree"]["verdicts"].pop("overfit")),
            True,
            "overfit is 'absent'",
        ),
        "dropped": (changed(good, lambda record: record.pop("lasso")), True, "lacks the study"),
        "seed": (reseeded, True, "seed is 1 in report.qmd but 2"),
        "seeds": (reseeded | {"report.qmd": other["report.qmd"]}, True, "data.t[0] is"),
        "pdf": (
            good | {"lab-report.pdf": other["lab-report.pdf"]},
            False,
            "not the one that was packed",
        ),
        "forged": (good | {"lab-report.pdf": other["lab-report.pdf"]}, True, "lacks the row"),
        "code": (good | {"code/labreport/__init__.py": bomb}, False, "changed after packing"),
        "outside": (escaping, True, "cooling.csv"),
        "future": (
            changed(good, lambda record: record.update(format=2)),
            True,
            "upgrade labreport",
        ),
        "junk": (good | {"results.json": b"[]"}, True, "damaged"),
        "many": (good | {str(k): b"" for k in range(archive.MOST_ENTRIES)}, False, "limit"),
    }
    folder = tmp_path / "zips"
    folder.mkdir()
    for name, (files, forge, _) in cases.items():
        zipped(folder / f"{name}.zip", files, forge)
    (folder / "broken.zip").write_bytes(b"PK")
    done = labreport(
        "verify", folder, tmp_path / "absent.zip", "--csv", tmp_path / "rows.csv", fails=True
    )
    assert "2 of 16 match" in done.stdout
    assert "not who wrote it" in done.stdout
    with (tmp_path / "rows.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {Path(row["file"].removesuffix("/folder")).stem: row for row in csv.DictReader(file)}
    for name, (_, _, expected) in cases.items():
        assert expected in rows[name]["result"], name
    assert rows["outside"]["result"].startswith("FAILED: lacks")
    assert "cannot be read" in rows["broken"]["result"]
    assert (rows["good"]["id"], rows["good"]["name"]) == ("007", "'=张三")
    assert rows["seed"]["seed shared with"] == "zips/seeds.zip"
    assert not (tmp_path / "ran").exists()

    monkeypatch.setattr(archive, "LARGEST_ZIP", (folder / "good.zip").stat().st_size)
    assert main(["verify", str(folder / "good.zip")]) == 1
    assert "unpacks past the limit" in capsys.readouterr().out


def test_verify_does_not_write_over_a_teachers_marks(tmp_path):
    marks = tmp_path / "marks.csv"
    marks.write_text("id,mark", "utf-8")
    assert "did not write" in labreport("verify", "a.zip", "--csv", marks, fails=True).stderr
    assert marks.read_text("utf-8") == "id,mark"


def test_a_deleted_section_is_not_missed_but_an_included_one_is(project, tmp_path):
    text = (project / "report.qmd").read_text("utf-8")
    header = text[: text.index("\n---\n") + 5]
    (project / "report.qmd").write_text(header + "\n{{< include ./part.md >}}\n", "utf-8")
    (project / "part.md").write_text('# Fits\n\n`{lab} table("coefficients")`\n', "utf-8")
    labreport("pack", project)
    files = contents(project / "_output/report.zip")
    assert "ridge" not in json.loads(files["results.json"])
    zipped(tmp_path / "zips/short.zip", files)
    zipped(tmp_path / "zips/cut.zip", changed(files, lambda r: r.pop("degree")), forge=True)
    printed = labreport("verify", tmp_path / "zips", fails=True).stdout
    assert "1 of 2 match" in printed
    assert "lacks the study degree" in printed


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("\n# ", "\n{{< include %s >}}\n\n# ", "../notes.md"),
        ("\n# ", "\n![Mine](%s)\n\n# ", ".hidden/photo.png"),
        ("\n# ", "\n![Mine](%s)\n\n# ", "_output/photo.png"),
        ("\nparams:", "\nbibliography: %s\nparams:", "../mine.bib"),
    ],
)
def test_a_file_that_the_zip_would_lack_stops_pack(project, capsys, old, new, name):
    (project / name).parent.mkdir(exist_ok=True)
    imsave(project / name, [[0, 1]]) if name.endswith("png") else (project / name).touch()
    text = (project / "report.qmd").read_text("utf-8")
    text = text[: text.index("\n---\n") + 5] + "\n# Mine\n"
    (project / "report.qmd").write_text(text.replace(old, new % name, 1), "utf-8")
    assert main(["pack", str(project)]) != 0
    assert f"The report uses {name}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("identity", "name"),
    [
        (("01", "../a\\b:c"), "01_..-a-b-c.zip"),
        (("..", ""), "report.zip"),
        (("", "NUL"), "_NUL.zip"),
    ],
)
def test_a_name_cannot_leave_the_folder(identity, name):
    assert zip_name(Settings(student_id=identity[0], student_name=identity[1])) == name
