"""What a teacher and a student wait for: `assign`, `check`, `pack`, `verify` and `mark`.

The class takes the whole default lab, and each student has a seed and answers of their own. Packing
for 200 would take a quarter of an hour, so the hand-ins are put together as in the tests' simulated
class. Each then gets the code and the PDF pages of one real hand-in as well, so that there is no
less to unpack and to read.
"""

import io
import itertools
import shutil
import sys
from functools import partial
from pathlib import Path

import pypdfium2
from commands import LABREPORT, run
from measure import Job

from labreport.course.take import take
from labreport.handin.archive import PDF
from labreport.project.init import init
from labreport.project.parallel import parallel_map

TESTS = Path(__file__).resolve().parents[1] / "tests"
sys.path.append(str(TESTS))

from course import classroom  # noqa: E402
from zips import contents, zipped  # noqa: E402

SIZES = {20: "", 200: "20 s"}


def upload(handout, real, folder, number):
    student = classroom.Student(str(2024001 + number), f"Student {number}")
    files = classroom.hand_in(handout, folder / student.id, student)
    files[PDF] = joined(files[PDF], real[PDF])
    return zipped(folder / f"{student.id}.zip", real | files, forge=True)


def joined(first, second):
    with pypdfium2.PdfDocument(first) as whole, pypdfium2.PdfDocument(second) as rest:
        whole.import_pages(rest)
        whole.save(pdf := io.BytesIO())
    return pdf.getvalue()


def marked(handout, download, size):
    """Into an empty folder, since a second run would check nothing."""
    shutil.rmtree(out := download.with_name("marking"), ignore_errors=True)
    said = run(*LABREPORT, "mark", handout, download, "--out", out).decode()
    assert f"{size} with a hand-in" in said and "does not recompute" not in said, said


def jobs(folder):
    seeds = itertools.count(10)

    def with_new_seeds(name, command, project, target=""):
        def ours():
            run(*LABREPORT, command, project, "--seed", next(seeds))

        return Job(f"`labreport {command}`, {name}", ours, target=target, processes=True)

    exercise = init(folder / "exercise", "en", exercise=True).parent
    shutil.copy(TESTS / "exercise/students/textbook.py", exercise / "solvers.py")
    yield with_new_seeds("a finished exercise", "check", exercise, "1 s")

    report = init(folder / "teacher", "en")
    key = dict(enumerate(classroom.KEYS, 1))
    report.write_text(classroom.answered(report.read_text("utf-8"), key, "en"), "utf-8")
    yield with_new_seeds("new seed", "assign", report.parent)

    run(*LABREPORT, "assign", report.parent)
    handout = report.parent / "_output/assignment.zip"
    student = take(folder / "student", handout, {"student-id": "1"}).parent
    yield with_new_seeds("new seed", "pack", student)

    run(*LABREPORT, "pack", student)
    send = partial(upload, handout, contents(student / "_output/1.zip"), folder / "uploads")
    uploads = list(parallel_map(send, range(max(SIZES))))
    for size, target in SIZES.items():
        files = {path.name: path.read_bytes() for path in uploads[:size]}
        download = zipped(folder / f"class of {size}/download.zip", files)
        for name, ours in [
            ("verify", partial(run, *LABREPORT, "verify", download)),
            ("mark", partial(marked, handout, download, size)),
        ]:
            title = f"`labreport {name}`, {size} hand-ins"
            yield Job(title, ours, target=target, processes=True, rounds=1)
