"""A simulated class, with every fault that a lab on the sine can have.

    cd tests; python -m course.classroom FOLDER [STUDENTS [LANGUAGE]]

marks such a class in each language, and prints what was found. The hand-ins are put together by
the package's own functions, but their PDFs are the woven text set plainly by Typst, without Quarto.
"""

import csv
import html
import json
import os
import random
import re
import subprocess
import sys
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from unittest import mock

from calling import DEGREE_ONLY, command
from course import voices
from driving import edit, labreport
from zips import changed, zip_bytes, zipped

from labreport.course import sampling
from labreport.course.take import take
from labreport.course.worked import work_out
from labreport.exhibits.fonts import CHINESE_FONTS
from labreport.exhibits.text import typst_text
from labreport.handin.answers import answer_files
from labreport.handin.data import packed_data
from labreport.handin.flags import wording
from labreport.handin.inputs import input_files
from labreport.project import outputs, quarto
from labreport.project.init import init
from labreport.project.parallel import parallel_map
from labreport.project.source import load

KEYS = [
    "Training error never rises with $M$, while the xylophone of test error turns upward.",
    "Near the ends, where the marimba reaches `{lab} degree.highest_test_rms | fixed(5)`.",
    "Any surprise earns the glockenspiel, if a test of it is proposed.",
]
NAMES = {
    "en": (
        "Ada Ben Cleo Dev Eva Femi Gus Hana Ivo Jo Kit Lena Mo Nia Otto",
        "Ames Brook Cole Diaz Eng Fox Gray Holt Iyer Jung Khan Lund Moss Nagy",
    ),
    "zh": (
        "子涵 欣怡 浩然 宇轩 诗琪 俊杰 雨桐 思远 佳宁 一鸣 晓峰 若曦 天佑 梦瑶 志强",
        "王 李 张 刘 陈 杨 黄 赵 吴 周 徐 孙 马 朱",
    ),
}
# What one student thought out, and another took.
ORIGINALS = {
    "en": "I had pictured the error creeping up gently, but it stays flat until the last two "
    "degrees and then jumps to `{lab} degree.highest_test_rms | error`. My explanation is that "
    "the final points leave no slack, because each coefficient is then tied to one noisy target. "
    "If so, dropping a single sample should move the jump one degree earlier, and the curve "
    "should get large in the widest gap.",
    "zh": "我原以为误差会缓缓上升，结果它一直很平，到最后两阶才跳到 "
    "`{lab} degree.highest_test_rms | error`。"
    "我的解释是此时已经没有余量，因为每个系数都被一个带噪的数据拴住了。"
    "若真如此，去掉一个点就可以让跳变提前一阶，"
    "而且曲线应当在最宽的空隙里鼓得最高。",
}
# Each fault, and the flag that it must earn.
FAULTS = {
    "missing": "missing",
    "stranger": "not on roster",
    "twice": "twice",
    "seed": "seed",
    "settings": "settings",
    "question reworded": "edited",
    "paragraph deleted": "edited",
    "unanswered": "unanswered",
    "invented number": "recompute",
    "old release": "version",
    "old handout": "version",
    "forged answer": "answers differ",
    "only a PDF": "unreadable",
    "cut short": "unreadable",
    "lender": "similar answer",
    "copier": "similar answer",
    "original": "similar answer",
    "disguiser": "similar answer",
    "quoter": "numbers",
}


@dataclass
class Student:
    id: str
    name: str
    fault: str = ""
    answers: dict = field(default_factory=dict)  # those that are not left to chance


def teacher(folder, language, edits=()):
    """A short lab with three questions and their key. Returns the handout."""
    report = init(folder, language)
    edit(report, "omit: []", f"omit: [{DEGREE_ONLY[1].removeprefix('omit:')}]")
    edit(report, "listings: inline", "listings: none")
    keys = [*KEYS[:2], "The omitted tambourine.", "The omitted castanets.", KEYS[2]]
    text = answered(report.read_text("utf-8"), dict(enumerate(keys, 1)), language)
    report.write_text(text.replace("discussion()", "discussion(points=5)"), "utf-8")
    for old, new in edits:
        edit(report, old, new)
    return assigned(folder)


def assigned(folder, *options):
    """The handout, after fewer trial seeds than a teacher would wait for."""
    with mock.patch.object(sampling, "SAMPLE", sampling.SAMPLE[:2]):
        command("assign", folder, *options)
    return folder / "_output/assignment.zip"


def answered(text, answers, language):
    """`answers` go by the questions' numbers or, in a text that has none, by their order."""
    marker = wording(language)["handout"]["marker"]
    *heads, tail = text.split(marker)
    for k, head in enumerate(heads):
        number = re.search(r"number=(\d+)", head.rpartition("call discussion")[2])
        place = int(number[1]) if number else None if "number=" in text else k + 1
        heads[k] = f"{head}{marker}\n{answers.get(place, '')}"
    return "".join(heads) + tail


def hand_in(handout, folder, student, alter=None):
    """The files of a student's zip, but for the package's code and the manifest."""
    rng = random.Random(f"{student.id} {student.name}")
    typed = rng.choice([student.id, f" {student.id}", student.id.translate(FULL_WIDTH)])
    report = take(folder, handout, {"student-id": typed, "student-name": student.name})
    for old, new in EDITS.get(student.fault, []):
        text = report.read_text("utf-8")
        report.write_text(re.sub(old, new, text, count=1), "utf-8")
        assert report.read_text("utf-8") != text
    if alter:
        alter(folder)
    source = load(folder, {})
    worked = work_out(source, source.settings.seed, {})
    degree = worked.material.results["degree"]
    own = [degree["highest_test_rms"], degree["best_test_rms"], degree["test_rms"][3]]
    answers = {
        each.number: voices.honest(
            rng, source.language, "held out", each.number, each.question, own
        )
        for each in worked.woven(source).discussions
    }
    text = answered(report.read_text("utf-8"), answers | student.answers, source.language)
    if rng.random() < 0.2:
        text += "\n# More\n\nThe lowest error was `{lab} degree.best_test_rms | error`.\n"
    report.write_text(text, "utf-8", newline=rng.choice(["\n", "\r\n"]))
    woven = worked.woven(source := load(folder, {}))
    files = input_files(source) | {p.name: p.read_bytes() for p in folder.glob("solvers.py")}
    files |= packed_data(source.settings, folder, files)[0]
    return files | answer_files(folder, woven.discussions) | {
        "results.json": json.dumps(outputs.results(source, worked.material)).encode(),
        "lab-report.pdf": plain_pdf(woven.markdown),
        "manifest.json": b"",
    }  # fmt: skip


FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")
EDITS = {
    "seed": [("seed: auto", "seed: 7")],
    "settings": [("noise-level: 0.3", "noise-level: 0.05")],
    "question reworded": [(r"(number=2\) %}\n)(>.*\n)+", r"\1> Is the sine a curve?\n")],
    "paragraph deleted": [(r'`\{lab\} figure\("degree-error"\)`', "")],
}


def plain_pdf(markdown):
    text = html.unescape(markdown).replace("|", " ").replace("^", " ")
    fonts = '#set text(font: ("Libertinus Serif", "Noto Serif SC"), 8pt)'
    found = quarto.find().environment
    return subprocess.run(
        [found.get("QUARTO_TYPST", "typst"), "compile", "-", "-"],
        input=f'{fonts}\n#set page(numbering: "1")\n#"{typst_text(text)}"'.encode(),
        env=found | {"TYPST_FONT_PATHS": str(CHINESE_FONTS), "TYPST_IGNORE_SYSTEM_FONTS": "true"},
        capture_output=True,
        check=True,
    ).stdout


def enrol(language, size, handout, scratch):
    rng = random.Random(f"{language} {size}")
    given, family = (names.split() for names in NAMES[language])
    names = [f"{g} {f}" if language == "en" else f + g for g in given for f in family]
    first = 240001 if language == "en" else 202610310001
    ids = [f"{first + k:08}" for k in range(size)]
    students = list(map(Student, ids, rng.sample(names, size)))
    planted = dict(zip([*FAULTS, "quoted"], rng.sample(students, len(FAULTS) + 1), strict=True))
    quoted = planted.pop("quoted")
    for fault, student in planted.items():
        student.fault = fault
    lent = voices.honest(rng, language, "held out", 1, "", [], sentences=3)
    planted["lender"].answers[1] = planted["copier"].answers[1] = lent
    planted["original"].answers[3] = ORIGINALS[language]
    planted["disguiser"].answers[3] = voices.disguised(rng, ORIGINALS[language])
    planted["unanswered"].answers[2] = ""
    source = load(take(scratch / "quoted", handout, {"student-id": quoted.id}), {})
    errors = work_out(source, source.settings.seed, {}).material.results["degree"]
    numbers = [
        errors["test_rms"][errors["previous"]],
        errors["test_rms"][9],
        errors["best_test_rms"],
    ]
    planted["quoter"].answers[2] = "{:.3f} → {:.3f}, min {:.3f}".format(*numbers)
    return students


def send(handout, scratch, student):
    """What a student uploads, by file name."""
    stem = f"{student.id}_{student.name}"
    files = hand_in(handout, scratch / student.id, student)
    if student.fault == "invented number":
        files = changed(files, lambda record: record["degree"]["test_rms"].reverse())
    if student.fault == "old release":
        files = changed(files, lambda record: record["versions"].update(labreport="0.1.9"))
    if student.fault == "old handout":
        files["assignment.json"] = files["assignment.json"].replace(b"points=5", b"points=4")
    if student.fault == "forged answer":
        stored = json.loads(files["answers.json"])
        stored["answers"][0][1] += " And a far better argument, thought of after the PDF was made."
        files["answers.json"] = json.dumps(stored).encode()
    packed = zipped(scratch / f"{student.id}.zip", files, forge=True).read_bytes()
    sent = {
        "missing": {},
        "only a PDF": {f"{stem}.pdf": files["lab-report.pdf"]},
        "cut short": {f"{stem}.zip": packed[: len(packed) // 2]},
        "twice": {f"{stem}.zip": packed, f"{stem} (1).zip": packed},
    }
    also = {"report.pdf": files["lab-report.pdf"]} if student.id.endswith("7") else {}
    return sent.get(student.fault, {f"{stem}.zip": packed} | also)


def simulate(folder, language, size):
    """Leaves download.zip as Moodle or 学习通 packs one, and a roster as Excel saves one."""
    handout = teacher(folder / "teacher", language)
    students = enrol(language, size, handout, folder / "students")
    uploads = parallel_map(partial(send, handout, folder / "students"), students)
    download = {}
    for k, (student, files) in enumerate(zip(students, uploads, strict=True)):
        if language == "en":
            own = f"{student.name}_{9000 + k}_assignsubmission_file"
            download |= {f"{own}/{name}": content for name, content in files.items()}
        elif files:
            download[f"{student.id}-{student.name}.zip"] = zip_bytes(files)
    (folder / "download.zip").write_bytes(zip_bytes(download))
    listed = [each for each in students if each.fault != "stranger"]
    if language == "en":
        lines = [f"{each.name.replace(' ', ',')},{int(each.id)}" for each in listed]
        roster = "\r\n".join(["First name,Last name,ID number", *lines]).encode("utf-8-sig")
    else:
        lines = [f"{k},{each.id},{each.name},计科一班" for k, each in enumerate(listed, 1)]
        roster = "\r\n".join(["机器学习点名册,,,", "序号,学号,姓名,班级", *lines]).encode("gbk")
    (folder / "roster.csv").write_bytes(roster)
    return students


def mark(folder, *more, **options):
    arguments = ["download.zip", *more, "--roster", "roster.csv", "--out", "marking"]
    return labreport("mark", "teacher/_output/assignment.zip", *arguments, cwd=folder, **options)


def read_marks(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def outcome(folder, language, students, faults=FAULTS):
    """The faults that lack their flag, and the honest students who have one."""
    rows = read_marks(folder / "marking/marks.csv")
    flags = {row["id"].strip().lstrip("0"): row["flags"] for row in rows}
    assert len(rows) == len(flags) == len(students)
    labels = wording(language)["flags"]
    found = [(each, flags[each.id.lstrip("0")]) for each in students]
    missed = [
        (s.fault, text) for s, text in found if s.fault and labels[faults[s.fault]] not in text
    ]
    return missed, [(s.id, text) for s, text in found if text and not s.fault]


def main(folder, size=200, *languages):
    for language in languages or ("en", "zh"):
        students = simulate(Path(folder, language), language, int(size))
        times = []
        for _ in range(2):
            start = sum(os.times()[:4])
            said = mark(Path(folder, language)).stdout
            times.append(f"{sum(os.times()[:4]) - start:.0f} s")
        missed, flagged = outcome(Path(folder, language), language, students)
        print(said, f"{len(FAULTS)} faults planted; missed: {missed}", sep="")
        print(f"{len(students) - len(FAULTS)} honest; flagged: {flagged}")
        print(f"mark took {times[0]} of processor time, and {times[1]} when run again\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
