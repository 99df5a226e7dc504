"""A hand-in carries no value that the report did not use and, if anonymous, no name or ID."""

import io
import shutil

import numpy as np
import openpyxl
import pytest
from calling import DEGREE_ONLY, command, rewrite
from driving import edit, pdf_text
from hypothesis import given
from hypothesis import strategies as st
from zips import contents

from labreport.data.files import Given
from labreport.data.reading import Measurements, read_measurements
from labreport.errors import LabError
from labreport.handin.data import data_files
from labreport.identity import Identity
from labreport.settings import Settings

ROWS = [
    ["SECRET export"],
    ["name", "phone", "y", "x"],
    *([f"SECRET {k}", 13800138000 + k * k, round(k**1.5 % 7, 2), k / 3] for k in range(20)),
    ["SECRET", 13800138999, "NA", 4242.4242],
]


def save(path):
    if path.suffix == ".csv":
        return path.write_text("\n".join(",".join(map(str, row)) for row in ROWS), "utf-8")
    book = openpyxl.Workbook()
    book.active.title, book.properties.creator = "Week 3", "SECRET"
    for row in ROWS:
        book.active.append(row)
    book.active["C3"].comment = openpyxl.comments.Comment("SECRET", "SECRET")
    book.create_sheet("marks").append(["SECRET"])
    book["marks"].sheet_state = "hidden"
    return book.save(path)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["class.csv", "class.xlsx"])
def test_only_the_values_used_are_packed_and_they_remake_the_pdf(project, tmp_path, name):
    save(project / name)
    said = command("pack", project, f"-Pdata:{name}", "-Ptarget:3", "-Pfeatures:x", *DEGREE_ONLY)
    assert f"Packed from {name}: only the 20 rows used of x, y." in said
    path = project / "_output/report.zip"
    files = contents(path)
    everything = b"".join(data for file, data in files.items() if not file.startswith("code/"))
    if name.endswith("xlsx"):
        everything += b"".join(contents(io.BytesIO(files[name])).values())
        assert next(openpyxl.load_workbook(io.BytesIO(files[name])).active.values) == ("x", "y")
    assert [each for each in (b"SECRET", b"1380013", b"4242.42") if each in everything] == []
    assert "1 of 1 match" in command("verify", path)

    shutil.unpack_archive(path, again := tmp_path / "again")
    command("render", again, "--to", "pdf")
    assert (again / "_output/report.pdf").read_bytes() == files["lab-report.pdf"]
    text = pdf_text(again / "_output/report.pdf")
    assert "phone" in text
    assert ("Week 3" in text) == name.endswith("xlsx")
    with pytest.raises(LabError, match="changed since"):
        read_measurements(again / name, "2")


@given(
    rows=st.lists(st.tuples(*[st.floats(allow_nan=False, allow_infinity=False)] * 3), min_size=1),
    names=st.tuples(*[st.sampled_from(["a;b", "=1", '5" <x>', "2019", "# n", "价 格", "id"])] * 3),
    name=st.sampled_from(["a.txt", "a.xlsx"]),
)
def test_an_extract_gives_back_every_bit(tmp_path_factory, rows, names, name):
    folder, table = tmp_path_factory.mktemp("extract"), np.array(rows)
    original = Measurements(names[0], names[1:], table[:, 1:], table[:, 0], 2, {}, {}, (1,), "s")
    for file, data in data_files(name, original, ["3"], Given(), {}).items():
        (folder / file).write_bytes(data)
    np.testing.assert_equal(vars(read_measurements(folder / name, "3")), vars(original))


@pytest.mark.slow
def test_an_anonymous_zip_is_made_only_without_the_name(project):
    edit(project / "report.qmd", 'student-name: ""', "student-name: Ada Lovelace")
    answer = "{% call discussion() %}\n> Who?\n\n{{< include notes.md >}}\n{% endcall %}"
    rewrite(project, f"\n# Mine\n\n{answer}\n\n`{{lab}} provenance()`\n")
    options = ["-P", "anonymous:true", "-P", "student-id:U2024001"]
    for notes, message in [
        ("<!-- by LOVELACE, Ada -->", "notes.md has 'ada lovelace'"),
        ("I am `{lab} 2024 ~ '001'`.", "lab-report.pdf has '2024001'"),
    ]:
        (project / "notes.md").write_text(notes, "utf-8")
        assert message in command("pack", project, *options, fails=True)
        assert not list(project.glob("_output/*.zip"))
    (project / "notes.md").write_text("Nobody.", "utf-8")
    command("pack", project, *options)
    everything = b"".join(contents(project / "_output/anonymous.zip").values())
    assert b"Lovelace" not in everything
    assert b"U2024001" not in everything


@pytest.mark.parametrize(
    ("who", "setting", "leaks"),
    [
        ("U2024001", {"seed": "2024001"}, True),
        ("U2024001", {"seed": "4001"}, True),
        ("2024-00173", {"seed": "9202400173"}, True),
        ("U2024001", {"seed": "2024"}, False),
        ("1", {"seed": "1"}, False),
        ("12", {"seed": "3125"}, False),
        ("U2024001", {"data": "data/2024001.csv"}, True),
        ("U2024001", {"data": "lab_u2024001.csv"}, True),
        ("7", {"data": "lovelace-lab.csv"}, True),
        ("7", {"logo": "AdaLovelace.png"}, True),
        ("7", {"data": "../lovelace/lab7.csv"}, False),
    ],
)
def test_the_seed_and_file_names_may_not_give_the_student_away(who, setting, leaks):
    named = {"student-name": "Ada Lovelace", "student-id": who} | setting
    assert Settings.from_text(named).student_id == who
    if leaks:
        with pytest.raises(LabError, match="would undo anonymous"):
            Settings.from_text(named | {"anonymous": "true"})
    else:
        assert not Settings.from_text(named | {"anonymous": "true"}).student_id


@pytest.mark.parametrize(
    ("name", "who", "text", "found"),
    [
        ("张三", "", "作者张 三写", {"张三"}),
        ("Li", "12", "Li fits 12 points", set()),
        ("Anna", "1000", "Savannah, 1000 draws", set()),
        ("", "2024001", "0.2024001 and 12024001", set()),
        ("", "2024001", "ID：２０２４００１.", {"2024001"}),
    ],
)
def test_a_text_gives_away_only_a_whole_name_or_id(name, who, text, found):
    assert Identity({"student-name": name, "student-id": who}).found_in(text) == found
