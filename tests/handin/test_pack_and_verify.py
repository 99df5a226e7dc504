import csv
import errno
import json
import shutil
from pathlib import Path

import pytest
from calling import DEGREE_ONLY, command, rewrite
from driving import CHECKOUT, edit, labreport
from matplotlib.image import imsave
from zips import changed, contents, zip_bytes, zipped

from labreport.handin import archive
from labreport.handin.pack import zip_name
from labreport.project.init import init
from labreport.settings import Settings

STUDENT = ["-P", "student-id:007", "-P", "student-name:=张三", *DEGREE_ONLY]


@pytest.mark.slow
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
    assert command("pack", project, *options).count("Not answered: ") == 3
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
    assert "1 of 1 match" in command("verify", path)

    before = path.read_bytes()
    edit(project / "report.qmd", "# Task\n", "`{lab} oops`\n")
    assert "The zip and the other files" in command("pack", project, *options, fails=True)
    assert [each.read_bytes() for each in project.glob("_output/*.zip")] == [before]


@pytest.mark.slow
def test_a_new_image_retires_the_zip_and_a_fault_makes_no_new_one(project):
    imsave(project / "a.png", [[0, 1]])
    rewrite(project, "\n# Mine\n\n![Mine](a.png)\n")
    command("pack", project)
    assert list(project.glob("_output/*.zip"))
    imsave(project / "a.png", [[1, 0]])
    command("build", project)
    assert not list(project.glob("_output/*.zip"))
    edit(project / "report.qmd", "# Mine\n", "# Mine\n\n$\\fracc{a}{b}$\n")
    assert "fracc" in command("pack", project, fails=True)
    assert not list(project.glob("_output/*.zip"))


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    """The files of two hand-ins, with the seeds 1 and 2."""
    project = init(tmp_path_factory.mktemp("packed"), "en").parent
    packed = []
    for run, seed in (labreport, 1), (command, 2):
        run("pack", project, "--seed", seed, *STUDENT)
        packed.append(contents(project / "_output/007_=张三.zip"))
    return packed


def test_verify_names_the_first_difference_and_carries_on(packed, tmp_path, monkeypatch):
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
        "dropped": (changed(good, lambda record: record.pop("degree")), True, "lacks the study"),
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
    assert "unpacks past the limit" in command("verify", folder / "good.zip", fails=True)


def test_a_match_names_any_other_release(packed, tmp_path):
    """An older record may lack keys, so its claim must never pass unseen."""
    files = changed(packed[0], lambda record: record["versions"].update(labreport="0.1.9"))
    row = command("verify", zipped(tmp_path / "a.zip", files, forge=True))
    assert "match (packed with labreport 0.1.9)" in row


def test_a_pattern_that_the_shell_left_is_expanded(packed, tmp_path):
    zipped(tmp_path / "a.zip", packed[0])
    assert "1 of 1 match" in command("verify", tmp_path / "**.zip")


def test_a_full_disk_is_not_blamed_on_a_hand_in(packed, tmp_path, monkeypatch):
    def copy(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    download = zipped(tmp_path / "all.zip", {"a.zip": zip_bytes(packed[0])})
    monkeypatch.setattr(shutil, "copyfileobj", copy)
    assert command("verify", download, fails=True).startswith("labreport: The disk is full.")


def test_verify_does_not_write_over_a_teachers_marks(tmp_path):
    marks = tmp_path / "marks.csv"
    marks.write_text("id,mark", "utf-8")
    assert "did not write" in command("verify", "a.zip", "--csv", marks, fails=True)
    assert marks.read_text("utf-8") == "id,mark"


@pytest.mark.slow
def test_a_deleted_section_is_not_missed_but_an_included_one_is(project, tmp_path):
    rewrite(project, "\n{{< include ./part.md >}}\n")
    (project / "part.md").write_text('# Fits\n\n`{lab} table("coefficients")`\n', "utf-8")
    command("pack", project)
    files = contents(project / "_output/report.zip")
    assert "ridge" not in json.loads(files["results.json"])
    zipped(tmp_path / "zips/short.zip", files)
    zipped(tmp_path / "zips/cut.zip", changed(files, lambda r: r.pop("degree")), forge=True)
    printed = command("verify", tmp_path / "zips", fails=True)
    assert "1 of 2 match" in printed
    assert "lacks the study degree" in printed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("\n# ", "\n{{< include %s >}}\n\n# ", "../notes.md"),
        ("\n# ", "\n![Mine](%s)\n\n# ", ".hidden/photo.png"),
        ("\n# ", "\n![Mine](%s)\n\n# ", "_output/photo.png"),
        ("\nparams:", "\nbibliography: %s\nparams:", "../mine.bib"),
    ],
)
def test_a_file_that_the_zip_would_lack_stops_pack(project, old, new, name):
    (project / name).parent.mkdir(exist_ok=True)
    imsave(project / name, [[0, 1]]) if name.endswith("png") else (project / name).touch()
    rewrite(project, "\n# Mine\n")
    edit(project / "report.qmd", old, new % name)
    assert f"The report uses {name}" in command("pack", project, fails=True)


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
