"""The marking page, opened from disk and driven by keyboard."""

import shutil

import pytest
from course.classroom import Student, hand_in, read_marks, teacher
from playwright.sync_api import expect
from zips import zipped

from labreport.marking.mark import mark

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20" onload="top.ran = 1">'
    "<script>top.ran = 1</script></svg>"
)
AWKWARD = (
    "由 $\\frac{a}{b}$ 可知。<script>ran = 1</script></script><img src=x onerror='ran = 1'>\n\n"
    "![草图](a.svg) ![远处](https://example.invalid/a.png)"
)
STUDENTS = [
    Student("007", "张三", answers={2: AWKWARD}),
    Student("202610310002", "=1+1"),
    Student("9", "王五"),
]


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    handout = teacher(folder / "teacher", "zh")
    for each in STUDENTS:
        files = hand_in(handout, folder / each.id, each) | {"a.svg": SVG.encode()}
        zipped(folder / ("late" if each.id == "9" else "in") / f"{each.id}.zip", files, forge=True)
    mark(handout, [folder / "in"], None, None, folder / "out")
    return folder


@pytest.fixture
def out(course, tmp_path):
    return shutil.copytree(course / "out", tmp_path / "out")


@pytest.fixture
def page(browser, out):
    page, problems = browser.new_context(offline=True).new_page(), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on(
        "request", lambda r: r.url.startswith(("file:", "data:", "blob:")) or problems.append(r)
    )
    page.goto((out / "marking.html").as_uri())
    yield page
    assert not problems


def field(page, student, column):
    return page.locator(f'input[data-student="{student}"][data-column="{column}"]')


def export(page, path):
    with page.expect_download() as download:
        page.keyboard.press("Control+s")
    download.value.save_as(path)
    return {row["id"]: row for row in read_marks(path)}


def run_again(course, out, *folders):
    handins = [course / name for name in ("in", *folders)]
    mark(course / "teacher/_output/assignment.zip", handins, None, None, out)
    return {row["id"]: row for row in read_marks(out / "marks.csv")}


def test_marking_reloading_exporting_and_a_late_hand_in(course, out, page):
    page.keyboard.type("4")
    page.keyboard.press("Tab")
    page.keyboard.type('=好, "很好"\n3.5\n2')  # the last is in the next question
    page.reload()
    expect(field(page, "7", "Q2")).to_have_value("2")
    exported = export(page, out / "marks.csv")
    assert (out / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert [
        [row[c] for c in ("id", "name", "Q1", "Q1 comment", "total")] for row in exported.values()
    ] == [
        ["007\t", "张三", "4", '\'=好, "很好"', "6"],
        ["202610310002\t", "'=1+1", "3.5", "", "3.5"],
    ]
    field(page, "7", "Q2").fill("5")  # changed after the export
    field(page, "202610310002", "Q2").fill("1")  # never exported
    rows = run_again(course, out, "late")
    assert all(rows[name] | {"files": ""} == row | {"files": ""} for name, row in exported.items())
    page.reload()
    expect(page.locator("article")).to_have_count(3)
    expect(page.locator("#progress")).to_contain_text("2 项尚未导出")
    totals = [row["total"] for row in export(page, out / "marks.csv").values()]
    assert totals == ["9", "", "4.5"]


def test_a_mark_corrected_in_the_file_wins_and_the_other_is_shown(course, out, page):
    page.keyboard.type("4\n3")
    export(page, out / "marks.csv")
    page.keyboard.type(".5")
    text = (out / "marks.csv").read_text("utf-8")
    (out / "marks.csv").write_text(
        text.replace(",4,4,", ",4,1,").replace(",3,3,", ",3,2,"), "utf-8"
    )
    run_again(course, out)
    page.reload()
    expect(field(page, "7", "Q1")).to_have_value("1")
    expect(field(page, "202610310002", "Q1")).to_have_value("2")
    expect(page.locator(".fields .note")).to_have_text(["本浏览器中原有：3.5"])


def test_an_answer_is_shown_with_its_figures_and_runs_nothing(out, page):
    for key in "Escape", "ArrowRight", "Enter":
        page.keyboard.press(key)
    card = page.locator("article").first
    expect(field(page, "7", "Q2")).to_be_focused()
    expect(card.locator(".answer math mfrac")).to_be_visible()
    expect(card.locator(".answer")).to_contain_text("<script>ran = 1</script>")
    expect(card.locator(".key")).to_contain_text("marimba")
    expect(card.locator(".answer img")).to_have_js_property("naturalWidth", 30)
    expect(card.locator(".exhibit img").first).not_to_have_js_property("naturalWidth", 0)
    figures = page.locator("article .exhibit:first-child img").evaluate_all(
        "e => e.map(i => i.src)"
    )
    assert len(set(figures)) == 2
    assert (out / card.get_by_text("PDF").get_attribute("href")).read_bytes().startswith(b"%PDF")
    assert page.evaluate("window.ran") is None
    page.keyboard.type("6")
    expect(field(page, "7", "Q2")).to_have_attribute("aria-invalid", "true")


def test_names_can_be_hidden_in_every_view(page):
    page.keyboard.press("Alt+n")
    page.reload()
    for button in page.locator("nav button").all():
        button.click()
        assert not any(word in page.inner_text("body") for word in ("张三", "202610310002"))
    page.keyboard.press("Alt+n")
    page.click("nav [name=class]")
    expect(page.locator("main")).to_contain_text("007 张三")
