"""What `mark` believes of a hand-in, and what it keeps of the teacher's work."""

import csv
import io
import json
import os
import re
import shutil
import sys
import zipfile
from html.parser import HTMLParser

import pytest
from course.classroom import Student, hand_in, read_marks
from driving import edit
from hypothesis import given
from hypothesis import strategies as st
from zips import folder_contents, zipped

from labreport.errors import LabError
from labreport.marking.mark import mark
from labreport.marking.markup import to_html

ANSWER = "The error at the top degree is `{lab} degree.highest_test_rms | error`, which is large."


@pytest.fixture(scope="module")
def files(handout, tmp_path_factory):
    answers = {1: "It falls, and the other one rises.", 2: ANSWER, 3: "Nothing."}
    return hand_in(handout, tmp_path_factory.mktemp("ann"), Student("00123", "张三", "", answers))


def marked(handout, folder, key=None):
    mark(handout, [folder / "in"], None, key, folder / "out")
    page = (folder / "out/marking.html").read_text("utf-8")
    data = json.loads(re.search('id="data">(.*)</script>', page)[1])
    return read_marks(folder / "out/marks.csv"), data["students"]


def replaced(files, old, new, *names):
    assert all(re.search(old, files[name].decode()) for name in names)
    return files | {name: re.sub(old, new, files[name].decode()).encode() for name in names}


@pytest.mark.parametrize(
    ("old", "new", "names"),
    [
        ("It falls", "It sinks at once", ["answers.json"]),
        ("It falls, and", "It sinks, then", ["answers.json", "report.qmd"]),
        ("which is large", "which is tiny", ["report.qmd"]),
        (r"degree is \d", "degree is 77", ["answers.json"]),
        ("which is large.", "which is large. A new thought came to me.", ["answers.json"]),
    ],
)
def test_an_answer_changed_after_packing_is_flagged(handout, files, tmp_path, old, new, names):
    zipped(tmp_path / "in/a.zip", replaced(files, old, new, *names), forge=True)
    [row], _ = marked(handout, tmp_path)
    assert row["flags"].startswith("answer differs between")


def test_without_stored_answers_nothing_is_evaluated(handout, files, tmp_path):
    code = f"`{{lab}} cycler.__init__.__globals__.os.mkdir({str(tmp_path / 'ran')!r})`"
    lacking = replaced(files, r"(?<=degree is )`.*?`", code, "report.qmd")
    del lacking["answers.json"]
    zipped(tmp_path / "in/a.zip", lacking, forge=True)
    [row], [student] = marked(handout, tmp_path)
    reply = student["handins"][0]["replies"]["2"]
    assert (row["flags"], reply["woven"]) == ("", False)
    assert "<code>{lab} cycler" in reply["html"]
    assert not (tmp_path / "ran").exists()


def test_the_key_is_worked_out_for_the_seed_and_must_belong(handout, files, tmp_path, capsys):
    zipped(tmp_path / "in/a.zip", files, forge=True)
    error = json.loads(files["results.json"])["degree"]["highest_test_rms"]

    def key(*arguments):
        return marked(*arguments)[1][0]["handins"][0]["posed"]["2"]["key"]

    assert f"marimba reaches {error:.5f}" in key(handout, tmp_path)
    alone = shutil.copy(handout, tmp_path)
    assert key(tmp_path / alone, tmp_path) == ""
    assert "--key DIR" in capsys.readouterr().err
    project = shutil.copytree(handout.parents[1], tmp_path / "project")
    edit(project / "report.qmd", "marimba", "vibraphone")
    assert "vibraphone" in key(tmp_path / alone, tmp_path, project)
    edit(project / "report.qmd", "> From $M", "> Going from $M")
    with pytest.raises(LabError, match="not the key to this handout: question 2 differs"):
        marked(tmp_path / alone, tmp_path, project)
    (project / "manifest.json").touch()
    with pytest.raises(LabError, match="is a student's project"):
        marked(tmp_path / alone, tmp_path, project)


def test_every_file_gets_a_row_and_our_own_do_not(handout, files, tmp_path):
    zipped(tmp_path / "in/a.zip", files, forge=True)
    for name in "00123 notes.txt", "=who.docx", "roster.csv":
        (tmp_path / "in" / name).write_text("id\n123\n", "utf-8")
    shutil.copy(handout, tmp_path / "in")
    for _ in range(2):
        mark(handout, [tmp_path / "in"], tmp_path / "in/roster.csv", None, tmp_path / "in/out")
    rows = read_marks(tmp_path / "in/out/marks.csv")
    assert [(row["id"], row["flags"][:10], row["files"]) for row in rows] == [
        ("00123\t", "", "a.zip\n00123 notes.txt"),
        ("", "unreadable", "'=who.docx"),
    ]


def test_the_handout_alone_is_no_class(handout, tmp_path):
    with pytest.raises(LabError, match="no hand-in"):
        mark(handout, [handout], None, None, tmp_path)


def test_one_damaged_hand_in_does_not_stop_the_class(handout, files, tmp_path):
    stored = json.loads(files["answers.json"])
    stored["answers"][0][1] = "\ud800 is no character"
    zipped(tmp_path / "in/a.zip", files | {"answers.json": json.dumps(stored).encode()}, forge=True)
    zipped(tmp_path / "in/b.zip", files | {"answers.json": b"[1"}, forge=True)
    (tmp_path / "in" / "张三.rar".encode("gbk").decode(errors="surrogateescape")).touch()
    rows, _ = marked(handout, tmp_path)
    assert all(part in rows[0]["flags"] for part in ("twice", "answer differs", "unreadable"))
    assert len(marked(handout, tmp_path)[0]) == len(rows) == 2


def test_a_damaged_image_in_a_later_answer_does_not_stop_the_class(handout, files, tmp_path):
    drawn = replaced(files, r"Nothing\.", "![Mine](a.png)", "report.qmd", "answers.json")
    with zipfile.ZipFile(path := zipped(tmp_path / "in/a.zip", drawn, forge=True), "a") as packed:
        packed.writestr("a.png", b"a sound image")
    path.write_bytes(path.read_bytes().replace(b"a sound image", b"a  torn image"))
    [row], [student] = marked(handout, tmp_path)
    assert "unreadable" in row["flags"]
    assert "It falls" in student["handins"][0]["replies"]["1"]["html"]


def save_as_excel(path, rows, **options):
    csv.writer(out := io.StringIO(), **options).writerows(
        [list(rows[0]), *(r.values() for r in rows)]
    )
    path.write_bytes(out.getvalue().encode("gbk"))


def test_marks_typed_into_the_file_outlive_everything(handout, files, tmp_path):
    zipped(tmp_path / "in/a.zip", files, forge=True)
    [row], _ = marked(handout, tmp_path)
    typed = {"Q1": "4,5", "Q3": "2", "Q1 comment": "'=思路清楚, 但是\n“缺少”推导", "late": "no"}
    save_as_excel(tmp_path / "out/marks.csv", [row | typed | {"id": "123"}], delimiter=";")
    saved = (tmp_path / "out/marks.csv").read_bytes()
    [row], _ = marked(handout, tmp_path)
    assert row == row | typed | {"id": "00123\t", "name": "张三", "total": "6.5"}
    assert saved in folder_contents(tmp_path / "out/previous").values()

    (tmp_path / "out/marks.csv").unlink()
    (tmp_path / "in/a.zip").rename(tmp_path / "a.zip")
    (tmp_path / "in/b.pdf").touch()
    [_, row], _ = marked(handout, tmp_path)
    assert row == row | typed | {"flags": "no longer among the hand-ins"}


def test_what_mark_did_not_write_is_left_alone(handout, files, tmp_path):
    zipped(tmp_path / "in/a.zip", files, forge=True)
    (tmp_path / "out").mkdir()
    for name, message in ("marks.csv", "lacks the headings"), ("marking.html", "did not write"):
        (tmp_path / "out" / name).write_text("mine,1\n", "utf-8")
        with pytest.raises(LabError, match=message):
            marked(handout, tmp_path)
    assert set(folder_contents(tmp_path / "out").values()) == {b"mine,1\n"}


def test_marks_do_not_pass_to_another_question(handout, files, tmp_path):
    zipped(tmp_path / "in/a.zip", files, forge=True)
    marked(handout, tmp_path)
    state = json.loads((path := tmp_path / "out/.labreport/marks.json").read_bytes())
    path.write_text(json.dumps(state | {"questions": state["questions"][::-1]}), "utf-8")
    with pytest.raises(LabError, match="marks of another assignment"):
        marked(handout, tmp_path)


def test_a_damaged_record_of_the_marks_gets_a_message_whose_remedy_works(handout, files, tmp_path):
    zipped(tmp_path / "in/a.zip", files, forge=True)
    [row], _ = marked(handout, tmp_path)
    save_as_excel(tmp_path / "out/marks.csv", [row | {"Q1": "3"}])
    for damaged in b'{"store', b'{"a": 1}':
        (state := tmp_path / "out/.labreport/marks.json").write_bytes(damaged)
        with pytest.raises(LabError, match=r"marks\.json is damaged\. Delete it"):
            marked(handout, tmp_path)
    state.unlink()
    assert marked(handout, tmp_path)[0][0]["Q1"] == "3"


@pytest.mark.slow
def test_a_key_whose_cell_lacked_a_package_is_tried_again(handout, files, tmp_path, monkeypatch):
    zipped(tmp_path / "in/a.zip", files, forge=True)
    project = shutil.copytree(handout.parents[1], tmp_path / "project")
    edit(
        project / "report.qmd", "Near the ends", "\n```{python}\nimport oboe\n```\n\nNear the ends"
    )

    def key():
        return marked(handout, tmp_path, project)[1][0]["handins"][0]["posed"]["2"]["key"]

    assert "marimba" not in key()
    (tmp_path / "site/oboe-1.dist-info").mkdir(parents=True)
    (tmp_path / "site/oboe.py").touch()
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    assert "marimba" in key()


PIECES = [
    "<script>a()</script>",
    '<img src="https://example.org/a.png" onerror="a()">',
    "<svg onload=a()>",
    "[a](javascript:a())",
    "![",
    "](a.png)",
    "](https://example.org/a.png)",
    "$",
    "$$",
    "`",
    '"',
    "\n",
    "\n```{=html}\n",
    "\n```{=labreport}\n",
    "\n```\n",
    r"\text{<b>}",
    r"\href{a}{b}",
    "\ue0010\ue002",
    "&#60;iframe&#62;",
    "{" * 2000,
    r"\def\a{{\a}}\a",
    "{onclick=a()}",
    "@fig-a",
    "| a |\n|--|\n",
    "^",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_an_answer_can_only_be_shown(pieces):
    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            assert tag not in ("script", "svg", "iframe", "a", "b")
            for name, value in attributes:
                assert not name.startswith("on") and name != "href"
                assert name != "src" or value == "files/a.png"

    Reader().feed(to_html("".join(pieces), {"a.png": "files/a.png"}.get, "{}"))


def test_formulas_become_mathml_and_html_stays_text():
    shown = to_html("$a<b$ costs $5 <b>or</b> 10^−3^\n$$\nx\n- y\n$$ {#eq-a}", str, "{}")
    assert shown == (
        "<p><math><mi>a</mi><mo>&lt;</mo><mi>b</mi></math> costs $5 &lt;b&gt;or&lt;/b&gt; "
        '10<sup>−3</sup>\n<math display="block"><mi>x</mi><mo>−</mo><mi>y</mi></math></p>\n'
    )
