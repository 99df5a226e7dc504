"""Everything that can be learnt from one hand-in by itself. Nothing in it is run or evaluated."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from labreport.bundled import SOLVERS
from labreport.course.worked import work_out
from labreport.document.material import Source
from labreport.errors import LabError
from labreport.exercise.judge import Verdict
from labreport.exercise.messages import summary
from labreport.handin.archive import MB, PDF, HandIn, failure, open_zip
from labreport.handin.check import check
from labreport.handin.differences import pdf_text
from labreport.handin.discovery import Found
from labreport.handin.flags import Flag, wording
from labreport.handin.review import answer_flags, change_flags, read_answers, solver_flags
from labreport.marking.assets import Assets
from labreport.marking.markup import to_html
from labreport.marking.numbers import decimals_in
from labreport.marking.paper import Paper, Posed
from labreport.marking.similar_solvers import solver_code
from labreport.project.assignment import Assignment
from labreport.settings import Settings
from labreport.studies.common.running import Run


@dataclass(frozen=True)
class Course:
    assignment: Assignment
    handout: Source
    key: Source | None
    out: Path


@dataclass(frozen=True)
class Reply:
    text: str  # Markdown, with its numbers if they are known
    typed: str
    html: str
    is_woven: bool


@dataclass(frozen=True)
class Solver:
    right: bool
    said: str  # by the check
    code: str


@dataclass
class Examined:
    """`seed` is None unless the file says whose it is."""

    flags: list[Flag] = field(default_factory=list)
    student_id: str = ""
    student_name: str = ""
    seed: int | None = None
    pdf: str = ""
    posed: dict[int, Posed] = field(default_factory=dict)  # by the question's number
    replies: dict[int, Reply] = field(default_factory=dict)
    solvers: dict[str, Solver] = field(default_factory=dict)
    printed: list[str] = field(default_factory=list)  # the numbers in the PDF
    assets: list[str] = field(default_factory=list)

    @property
    def is_changed(self) -> bool:
        return any(flag.kind in ("settings", "data") for flag in self.flags)


def examine(course: Course, found: Found) -> Examined:
    runs: dict[str, Run] = {}
    checked = check(found, runs)
    if not (found.archive and (settings := checked.settings)):
        return Examined([Flag("unreadable", checked.problem)])
    flags = [Flag("recompute", checked.problem)] * bool(checked.problem)
    flags += solver_flags(course.assignment, {v.function: v.status for v in checked.solvers})
    examined = Examined(flags, settings.student_id, settings.student_name, settings.seed)
    try:
        with open_zip(found.archive) as archive:
            handin = HandIn(archive, found.root)
            examined.solvers = _solvers(course, handin, checked.solvers)
            _read(course, handin, settings, runs, examined)
    except Exception as error:
        # A damaged zip can raise OSError too, but names no file.
        if isinstance(error, OSError) and error.filename:
            raise
        examined.flags.append(Flag("unreadable", failure(error)))
    return examined


def _solvers(course: Course, handin: HandIn, verdicts: list[Verdict]) -> dict[str, Solver]:
    names, language = course.assignment.solvers, course.handout.language
    own = [n for n in handin.names if n.endswith(".py") and not n.startswith(("code/", "run.py"))]
    texts = (
        handin.read(name, MB).decode("utf-8-sig", "replace").replace("\r\n", "\n")
        for name in sorted(own if names else [], key=SOLVERS.__eq__)
    )
    code = solver_code(texts, names)
    said = {each.function: " · ".join(filter(None, summary(each, language))) for each in verdicts}
    right = {each.function for each in verdicts if each.status == "right"}
    return {name: Solver(name in right, said.get(name, ""), code.get(name, "")) for name in names}


def _read(
    course: Course, handin: HandIn, settings: Settings, runs: Mapping[str, Run], into: Examined
) -> None:
    assets, words = Assets(course.out), wording(course.handout.language)["page"]
    into.assets = assets.names
    if (pdf := handin.read(PDF)).startswith(b"%PDF-"):
        into.pdf = assets.add(pdf, "pdf")
    answers, into.printed = read_answers(handin, course.assignment), decimals_in(pdf_text(pdf)[0])
    into.flags += change_flags(handin, course.assignment, settings)
    worked = work_out(course.handout, settings.seed, {} if into.is_changed else runs)
    try:
        # The key is what right solvers give, and so needs the teacher's if anything is amiss.
        is_apart = course.assignment.solvers and into.flags
        keyed = work_out(course.key, settings.seed, {}) if course.key and is_apart else worked
        paper = Paper(course.handout, worked, course.key, keyed, assets)
        into.posed = paper.posed({number: each.shown for number, each in answers.items()})
    except LabError as error:  # the teacher's text, for a seed that `assign` did not try
        into.flags.append(Flag("unworded", str(error)))
    into.flags += answer_flags(answers, into.posed or answers)

    def locate(address: str) -> str:
        return assets.image(handin.read(name)) if (name := unquote(address)) in handin else ""

    for number, answer in answers.items():
        html = to_html(answer.shown, locate, words["image"])
        into.replies[number] = Reply(answer.shown, answer.typed, html, answer.is_woven)
