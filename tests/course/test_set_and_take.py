"""From a teacher's project to a student's zip, through real Quarto."""

import io
import json
import re
import shutil
import stat
import zipfile

import pytest
from calling import command, rewrite
from course import classroom
from driving import CHECKOUT, edit, labreport, pdf_text, quarto, results
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from zips import contents, folder_contents, zip_bytes

from labreport.course.leaks import refuse_leaks
from labreport.course.take import read_handout, take
from labreport.errors import LabError
from labreport.identity import canonical_id
from labreport.project.source import load

SECRETS = ["xylophone", "marimba", "glockenspiel", "tambourine", "castanets", "ocarina", "Teach"]
OWN_TEXT = """\
# From the lecturer

Read this first. <!-- ocarina: a note to myself -->

{% if degree.best > 1 %}
![The rig](rig.png)
{% endif %}

{% call discussion(points=2.5) %}
> What would you measure next?
<!-- Write your answer below this line. -->
> Say ocarina.

![The sketch](ocarina.png)

{{< include key.md >}}
{% endcall %}
"""
RICH = r"""With $M = `{lab} degree.best`$ the error is `{lab} degree.best_test_rms | error`, and
"quoted" words --- *with emphasis* --- follow [@bishop2006, p. 7].^[A footnote of some length.]

$$
\begin{aligned} \nabla E &= \Phi^\mathsf{T}\Phi\mathbf{w}
- \Phi^\mathsf{T}\mathbf{t} \\ &= 0 \end{aligned}
$$ {#eq-mine}

1. The first of my reasons is in @fig-degree-error and @eq-mine.
1. The second is \textbf{set in bold type} and costs \$5, see
   [the long page](https://example.org/a).

| A heading of the table | Another heading here |
|---|---|
| A cell with quite a few words, which wraps in the PDF | And another cell with many words |

![My own sketch of the curve](my%20sketch.png){width=30%}

{% if degree.best > 20 %}This is never shown to anybody.{% else %}This is always shown.{% endif %}

`{lab} table("coefficients")`

```python
print("a listing, not run")
```
"""


def picture(colour):
    Image.new("RGB", (40, 20), colour).save(out := io.BytesIO(), "png")
    return out.getvalue()


@pytest.fixture(scope="module")
def rich_handout(tmp_path_factory):
    """An anonymous lab on a data file, with the key in every place that it can be."""
    folder = tmp_path_factory.mktemp("rich") / "teacher"
    (folder / "templates/en").mkdir(parents=True)
    header, *rows = (CHECKOUT / "examples/cooling.csv").read_text("utf-8").split()
    lines = [f"{header},remark", *(f"{row},ocarina" for row in rows)]
    (folder / "data.csv").write_text("\n".join(lines), "utf-8")
    (folder / "own.md").write_text(OWN_TEXT, "utf-8")
    (folder / "key.md").write_text("The ocarina, at length.", "utf-8")
    (folder / "notes.txt").write_text("ocarina", "utf-8")
    wording = "captions:\n  fig-fits: 'Fits #1.' # ocarina\n"
    (folder / "templates/en/degree.yml").write_text(wording, "utf-8")
    (folder / "rig.png").write_bytes(picture("red"))
    (folder / "ocarina.png").write_bytes(picture("blue"))
    edits = [
        ("data: sine", "data: data.csv"),
        ('target: ""', f"target: {header.split(',')[-1]}"),
        ('student-name: ""', "student-name: Teach Er  # ocarina"),
        ("lang: en", "lang: en  # ocarina"),
        ("anonymous: false", "anonymous: true"),
        ("# References", "{{< include own.md >}}\n\n# References"),
    ]
    return classroom.teacher(folder, "en", edits)


@pytest.mark.slow
def test_the_key_is_nowhere_in_the_handout(rich_handout):
    files = contents(rich_handout)
    assert set(files) == {
        "assignment.json", "report.qmd", "_quarto.yml", "_engine.js", "own.md", "rig.png",
        "data.csv", "data.csv.note.json", "templates/en/degree.yml",
    }  # fmt: skip
    assert [word for word in SECRETS if word.encode() in b"".join(files.values())] == []
    assert b"discussion(points=2.5, number=4)" in files["own.md"]
    assert b"'Fits #1.'" in files["templates/en/degree.yml"]
    assert "marimba" in (rich_handout.parents[1] / "report.qmd").read_text("utf-8")


@pytest.mark.slow
def test_an_anonymous_student_is_found_by_the_seed(rich_handout, tmp_path):
    student = tmp_path / "student"
    command("init", student, "--from", rich_handout, "--id", "20240917", "--name", "Wen Tao")
    (student / "my sketch.png").write_bytes(picture("green"))
    long = " ".join(f"Sentence {k} runs on over the end of a page." for k in range(150))
    for name in "report.qmd", "own.md":
        text = (student / name).read_text("utf-8")
        answers = {1: long, 2: RICH, 3: "Nothing.", 4: "The room's temperature."}
        (student / name).write_text(classroom.answered(text, answers, "en"), "utf-8")
    assert "nothing in this hand-in will be flagged" in command("pack", student)
    note = pdf_text(student / "_output/report.pdf").rpartition("Provenance")[2]
    assert "what the teacher put there is the teacher" in note
    assert "wrote or edited" not in note and "reworded" not in note
    assert b"20240917" not in b"".join(contents(student / "_output/anonymous.zip").values())
    (tmp_path / "roster.csv").write_text("20240916\n20240917\n", "utf-8")
    marking = ["mark", rich_handout, student / "_output", "--out", tmp_path / "out"]
    command(*marking, "--roster", tmp_path / "roster.csv")
    rows = classroom.read_marks(tmp_path / "out/marks.csv")
    assert [(row["id"], row["flags"]) for row in rows] == [
        ("20240916", "missing"),
        ("20240917", ""),
    ]
    page = (tmp_path / "out/marking.html").read_text("utf-8")
    assert f"the error is {results(student)['degree']['best_test_rms']:.2f}" in page
    assert all(
        part in page for part in ("mtable", "This is always shown", "The ocarina, at length")
    )
    assert "never shown" not in page
    assert {picture("green"), picture("blue")} <= {*folder_contents(tmp_path / "out").values()}

    # The extract's note would refuse a changed file, so a student would have to remove it.
    (student / "data.csv.note.json").unlink()
    (student / "data.csv").write_bytes(b"\n".join((student / "data.csv").read_bytes().split()[:-3]))
    assert "changed data: data.csv" in command("pack", student)


def test_pack_says_what_the_teacher_will_see(handout, tmp_path):
    labreport("init", project := tmp_path / "lab", "--from", handout, "--id", "0042")
    report = project / "report.qmd"
    report.write_text(classroom.answered(report.read_text("utf-8"), {2: "Ends."}, "en"), "utf-8")
    edit(report, "it *underfits*", "it is fine")
    said = command("pack", project, "--seed", "5", "-P", "points:12")
    for flag in "unanswered: Q1, Q3", "points 10 → 12", "wrong seed: 5 ≠", "text: “A model with":
        assert flag in said
    text = pdf_text(project / "_output/report.pdf")
    assert "Question 1. (5 points) Before you read" in text
    assert text.count("Not answered yet") == 2
    assert "edited what stands under “Task”," in text
    command("verify", project / "_output")
    labreport("mark", handout, project / "_output", "--out", tmp_path / "out")
    [row] = classroom.read_marks(tmp_path / "out/marks.csv")
    assert set(row["flags"].split("; ")) == set(re.findall(r"(?m)^  - (.+)", said))


@pytest.mark.slow
def test_plain_quarto_uses_the_students_seed(handout, tmp_path):
    command("init", tmp_path, "--from", handout)
    assert "Set student-id in report.qmd" in command("build", tmp_path, fails=True)
    edit(tmp_path / "report.qmd", 'student-id: ""', "student-id: 0123456")
    quarto(tmp_path, "render", "--to", "html")
    assert results(tmp_path)["settings"]["seed"] == read_handout(handout)[0].seed_for("123456")


@pytest.mark.parametrize("typed", ["ab0123", " AB 0123", "ＡＢ０１２３", "ab-0123", "\u200bAb0123"])
def test_an_id_however_typed_gives_one_seed(handout, tmp_path, typed):
    seed = load(take(tmp_path, handout, {"student-id": typed}), {}).settings.seed
    assignment = read_handout(handout)[0]
    assert seed == assignment.seed_for("AB0123") != assignment.seed_for("AB0124")


@given(st.integers(1, 10**12), st.integers(0, 4))
def test_an_id_survives_a_spreadsheet(number, zeros):
    typed = "0" * zeros + str(number)
    assert {canonical_id(form) for form in (typed, f"{number}.0", f'="{typed}"')} == {str(number)}


@pytest.mark.slow
def test_mending_the_text_keeps_the_seeds_and_a_new_seed_changes_them(handout, tmp_path):
    shutil.copytree(handout.parents[1], tmp_path, dirs_exist_ok=True)
    edit(tmp_path / "report.qmd", "Why?", "And why?")
    first, mended = read_handout(handout)[0], read_handout(classroom.assigned(tmp_path))[0]
    assert mended.seed_for("1") == first.seed_for("1")
    reseeded = read_handout(classroom.assigned(tmp_path, "--seed", 2))[0]
    assert reseeded.seed_for("1") != first.seed_for("1")


def test_a_question_that_fails_for_some_seeds_stops_assign(handout, tmp_path):
    shutil.copytree(handout.parents[1], tmp_path, dirs_exist_ok=True)
    best = results(tmp_path)["degree"]["best"]
    edit(
        tmp_path / "report.qmd", "Why?", f"Why `{{lab}} {{{best}: 'so'}}.get(degree.best).upper()`?"
    )
    line = (tmp_path / "report.qmd").read_text("utf-8").partition("Why `")[0].count("\n") + 1
    said = labreport("assign", tmp_path, fails=True).stderr
    assert "cannot be worded for seed" in said
    assert f"report.qmd, line {line}:" in said
    assert not (tmp_path / "_output/assignment.zip").exists()


def test_a_question_in_a_loop_stops_assign_even_if_only_some_seeds_repeat_it(handout, tmp_path):
    shutil.copytree(handout.parents[1], tmp_path, dirs_exist_ok=True)
    question = "{% call discussion() %}\n> Why?\n{% endcall %}"
    rewrite(tmp_path, f"{{% for _ in range(settings.seed % 2 * 2) %}}\n{question}\n{{% endfor %}}")
    assert "inside a loop" in command("assign", tmp_path, fails=True)


def test_a_key_that_also_stands_outside_its_answer_is_refused():
    key = "The curves part near the ends, where only one side has points."
    files = {"report.qmd": f"{{% set hint %}}{key.replace(' near', chr(10) + 'near')}".encode()}
    with pytest.raises(LabError, match=r"report\.qmd would give away part of Q2"):
        refuse_leaks([("Q2", f"Yes.\n\n{key}")], files, "")
    refuse_leaks([("Q2", key)], files, f"Explain this: {key}")


@pytest.mark.parametrize(
    "name",
    [
        "../out.txt",
        "a/../../out.txt",
        "..\\out.txt",
        "{}/out.txt",
        "C:/out.txt",
        "a/nul.txt",
        "link",
    ],
)
def test_a_handout_writes_nothing_outside_the_folder(handout, tmp_path, name):
    (tmp_path / "bad.zip").write_bytes(handout.read_bytes())
    with zipfile.ZipFile(tmp_path / "bad.zip", "a") as archive:
        entry = zipfile.ZipInfo(name.format(tmp_path))
        entry.external_attr = (stat.S_IFLNK if name == "link" else stat.S_IFREG) << 16
        archive.writestr(entry, "..")
    with pytest.raises(LabError, match="could lead out of the folder"):
        take(tmp_path / "new", tmp_path / "bad.zip", {})
    assert [path.name for path in tmp_path.iterdir()] == ["bad.zip"]


@pytest.mark.slow
def test_taking_writes_over_nothing_and_through_no_link(rich_handout, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "new").mkdir()
    (tmp_path / "new/templates").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "new/own.md").write_text("mine", "utf-8")
    with pytest.raises(LabError, match=r"already has own\.md, templates"):
        take(tmp_path / "new", rich_handout, {})
    assert folder_contents(tmp_path) == {"new/own.md": b"mine"}


def test_a_handout_zipped_again_opens_and_other_files_do_not(handout, tmp_path):
    files = contents(handout)
    again = {f"作业/{name}": data for name, data in files.items()} | {"__MACOSX/._a": b""}
    (tmp_path / "again.zip").write_bytes(zip_bytes(again))
    assert take(tmp_path / "new", tmp_path / "again.zip", {}).read_bytes() == files["report.qmd"]
    later = json.dumps(json.loads(files["assignment.json"]) | {"format": 2})
    for content, message in [
        (b"%PDF-", "cannot be read"),
        (zip_bytes({"report.qmd": b""}), "lacks assignment.json"),
        (zip_bytes(files | {"manifest.json": b""}), "is a hand-in"),
        (zip_bytes(files | {"Report.qmd": b""}), "two files of one name"),
        (zip_bytes(files | {"assignment.json": b"[]"}), "is damaged"),
        (zip_bytes(files | {"assignment.json": later}), "Upgrade"),
    ]:
        (tmp_path / "other.zip").write_bytes(content)
        with pytest.raises(LabError, match=message):
            take(tmp_path / "other", tmp_path / "other.zip", {})
