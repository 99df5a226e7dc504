"""A simulated class of an exercise on a data file, with the faults that only such a lab can have.

cd tests; python -m course.exercise_class FOLDER [STUDENTS [LANGUAGE]]
"""

import inspect
import random
import sys
from functools import partial
from pathlib import Path

from course import classroom, coders
from driving import CHECKOUT, edit
from zips import zip_bytes, zipped

from labreport.fits.lasso import lasso
from labreport.project.init import init
from labreport.project.parallel import parallel_map

FAULTS = {
    "data cut": "data",
    "wrong sign": "solvers",
    "original solver": "similar solver",
    "copied solver": "similar solver",
    "our solver": "package solver",
}


def teacher(folder, language):
    report = init(folder, language, exercise=True)
    (folder / "data.csv").write_bytes((CHECKOUT / "examples/cooling.csv").read_bytes())
    edit(report, "data: sine", "data: data.csv")
    edit(report, 'target: ""', "target: temperature")
    edit(report, "omit: []", "omit: [descents, stopping, lasso, comparison]")
    for supplied in "gradient_descent", "early_stopping", "bagging":
        edit(folder / "solvers.py", f"def {supplied}(", f"def unused_{supplied}(")
    return classroom.assigned(folder)


def write(student, folder):
    ours = inspect.getsource(lasso).replace(": Array", "").replace(" -> Array", "")
    own = {
        "original solver": coders.ORIGINAL,
        "copied solver": coders.disguised(coders.ORIGINAL),
        "our solver": ours.replace("pull", "force").replace("LabError", "ValueError"),
    }
    code = coders.honest(random.Random(student.id), own.get(student.fault))
    if student.fault == "wrong sign":
        code = code.replace("+ penalty * np.", "- penalty * np.")
    if student.fault == "data cut":
        (folder / "data.csv.note.json").unlink()
        lines = (folder / "data.csv").read_bytes().splitlines()
        (folder / "data.csv").write_bytes(b"\n".join(lines[:-5]))
    (folder / "solvers.py").write_text(code, "utf-8")


def send(handout, scratch, student):
    alter = partial(write, student)
    files = classroom.hand_in(handout, scratch / student.id, student, alter=alter)
    return zipped(scratch / f"{student.id}.zip", files, forge=True).read_bytes()


def outcome(folder, language, size):
    """The faults that lack their flag, and the honest students who have one."""
    handout = teacher(folder / "teacher", language)
    students = [classroom.Student(str(7001 + k), f"Student {k}") for k in range(size)]
    planted = random.Random(language).sample(students, len(FAULTS))
    for student, fault in zip(planted, FAULTS, strict=True):
        student.fault = fault
    sent = parallel_map(partial(send, handout, folder / "students"), students, reads_data=True)
    download = {f"{each.id}.zip": packed for each, packed in zip(students, sent, strict=True)}
    (folder / "download.zip").write_bytes(zip_bytes(download))
    roster = ["id,name", *(f"{each.id},{each.name}" for each in students)]
    (folder / "roster.csv").write_text("\n".join(roster), "utf-8")
    classroom.mark(folder)
    return classroom.outcome(folder, language, students, FAULTS)


def main(folder, size=200, *languages):
    for language in languages or ("en", "zh"):
        missed, flagged = outcome(Path(folder, language), language, int(size))
        print(f"{language}: {len(FAULTS)} faults planted; missed: {missed}")
        print(f"{int(size) - len(FAULTS)} honest; flagged: {flagged}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
