"""The functions that report.qmd calls to place findings, exhibits, code and discussion."""

import base64
import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from labreport.bundled import SOLVERS
from labreport.document import listings
from labreport.document.expressions import GAP, Expressions, Markdown, as_markdown
from labreport.document.material import Material, Source
from labreport.document.outline import question_and_answer
from labreport.errors import LabError, suggestion

LONGEST_LIST = 20
TEXT_WIDTH = 6.3  # inches
# Markdown that style/late.lua parses after Quarto's filters, whose time grows with every cell.
LATE = "labreport"


class Discussed(NamedTuple):
    """A discussion as it was woven."""

    number: int | None
    points: float | None
    question: str
    answer: str


class Embeds:
    FUNCTIONS = (
        "finding",
        "passage",
        "figure",
        "table",
        "listing",
        "code",
        "solver_modules",
        "discussion",
    )
    FILTERS = ("listed", "quoted", "methods", "functions")

    def __init__(self, source: Source, material: Material, to: str, jinja: Expressions) -> None:
        self._source, self._material, self._to, self._jinja = source, material, to, jinja
        self.placed: set[str] = set()
        self.modules: set[str] = set()  # the project's own that were listed
        self._listed: set[int] = set()  # the first lines of what has been shown of solvers.py
        self.appendix: list[str] = []
        self.discussions: list[Discussed] = []
        self.answered = 0
        self.unanswered: list[str] = []

    def finding(self, name: str, form: str = "") -> Markdown:
        """The wording for a verdict's value. A form such as "in brief" leaves with its study."""
        study, _, verdict = name.partition(".")
        results, worded = self._material.results, self._source.wording.passages
        known = {".".join(key[1:3]): key for key in worded if key[0] == "findings"}
        key = _pick(known, f"{name} {form}".strip(), "finding")[:3]
        if form and study not in results:
            return Markdown("")
        value = _pick(results, study, "study")["verdicts"].get(verdict)
        return self._text(*key, value) if value else Markdown("")

    def passage(self, name: str) -> Markdown:
        """Of a passage with several wordings, the first whose need this report meets."""
        key, worded = ("passages", name), self._source.wording.passages
        needs = [each[2] for each in worded if each[:-1] == key]
        if key in worded or not needs:
            return self._text(*key)
        met = [need for need in needs if self._material.offers.issuperset(need.split(" and "))]
        return self._text(*key, met[0]) if met else Markdown("")

    def figure(self, name: str, width: str | float = "") -> Markdown:
        figure = _pick(self._material.figures, name, "figure")
        path = (self._material.folder / figure["file"]).relative_to(self._source.folder)
        notes = (self._text("passages", note) for note in figure["notes"])
        caption = "\n".join([self._text("captions", f"fig-{name}"), *notes, *self._doubts(figure)])
        alt = self._text("alt", f"fig-{name}").replace('"', "'").replace("\n", " ")
        # In columns, a figure spans the page unless it is given a width.
        size = (
            f"{_width(width)} .sized" if width else f"{round(100 * figure['width'] / TEXT_WIDTH)}%"
        )
        image = raw(LATE, f'![]({path.as_posix()}){{width={size} alt="{alt}"}}')
        # A Chinese note drops its brackets where they would follow another pair.
        return self._captioned(f"fig-{name}", image, re.sub("(?<=）)\n（(.*)）", r"；\1", caption))

    def table(self, name: str) -> Markdown:
        table = _pick(self._material.tables, name, "table")
        caption = "\n".join([self._text("captions", f"tbl-{name}"), *self._doubts(table)])
        placed = self._captioned(f"tbl-{name}", raw(LATE, table["markdown"]), caption)
        if self._to != "html":
            return placed
        data = base64.b64encode(table["csv"].encode("utf-8-sig")).decode("ascii")
        link = f'<a download="{name}.csv" href="data:text/csv;base64,{data}">'
        label = self._text("labels", "download")
        return Markdown(placed + raw("html", f'<p class="download">{link}{label}</a></p>'))

    def listing(self, module: str, *functions: str) -> Markdown:
        """Code of the project or of the package, shown here, in the appendix or not at all."""
        block = listings.listing(self._source.folder, module, functions)
        if listings.is_own(self._source.folder, module):
            self.modules.add(module)
        return self._placed(block)

    def _placed(self, block: str) -> Markdown:
        if self._source.settings.listings == "appendix":
            self.appendix.append(block)
        return Markdown(block if self._source.settings.listings == "inline" else "")

    def code(self, name: str) -> Markdown:
        """The functions that ran for a method such as "ridge"."""
        results = self._material.results
        if results.get("solvers", {}).get("status", {}).get(name, "absent") != "absent":
            return self._placed(
                listings.solver(
                    self._source.folder, name, self._listed, results["solvers"]["status"]
                )
            )
        functions = _pick(results["data"]["code"], name, "code")
        modules = groupby(functions, key=lambda pair: pair[0])
        blocks = (self.listing(module, *(pair[1] for pair in pairs)) for module, pairs in modules)
        return Markdown("".join(blocks))

    def solver_modules(self) -> Markdown:
        """The project's modules that solvers.py imports."""
        read = (name for name in self._material.solver_files if name != SOLVERS)
        own = (name for name in read if listings.is_own(self._source.folder, name))
        return Markdown("".join(map(self.listing, own)))

    def discussion(
        self, points: float | None = None, number: int | None = None, *, caller: Callable[[], str]
    ) -> Markdown:
        """A quoted question and the student's answer.

        Unanswered, it shows only in HTML, an exercise, or a handout, which gives it a number.
        """
        if points is not None and not (type(points) in (int, float) and 0 <= points < 1e6):
            raise LabError("A question's points are a number: write discussion(points=5).")
        question, answer = question_and_answer(caller())
        self.discussions.append(Discussed(number, points, question, answer))
        if answer:
            self.answered += 1
        else:
            self.unanswered.append(question)
            if self._to != "html" and not (number or self._source.settings.exercise):
                return Markdown("")
        waiting = "unanswered" if self._source.settings.exercise else "question"
        heading: str = self._text("labels", "discussion" if answer else waiting)
        if number:
            heading = self._text("labels", "numbered").replace("{}", str(number))
            answer = answer or f"*{self._text('labels', 'not answered')}*"
        if points is not None:
            worth = self._text("labels", "one point" if points == 1 else "worth")
            question = f"{worth.replace('{}', f'{points:g}')} {question}"
        return Markdown(f"\n::::: discussion\n**{heading}** {question}\n\n{answer}\n\n:::::\n")

    def listed(self, items: list[Any]) -> str:
        """A list as it stands in a sentence."""
        return self._joined([as_markdown(item) for item in items])

    def quoted(self, names: list[str]) -> str:
        marks = self._text("labels", "quotes")
        return self._joined([f"{marks[0]}{as_markdown(name)}{marks[1]}" for name in names])

    def methods(self, names: list[str]) -> str:
        return self._joined([GAP + self._text("labels", f"{name} in text") for name in names])

    def functions(self, names: list[str]) -> str:
        return self._joined([f"`{name}`" for name in names])

    def _doubts(self, exhibit: dict[str, Any]) -> Iterator[str]:
        """What a caption must say of the student's solvers behind it."""
        used, solvers = exhibit["solvers"], self._material.results.get("solvers", {})
        doubts = {
            "gap note": exhibit["gaps"],
            "wrong note": [
                f for f in used if solvers["loaded"] and solvers["status"][f] == "wrong"
            ],
            "short note": [f for f in used if f in solvers["short"]],
        }
        for label, names in doubts.items():
            if names:
                yield self._text("labels", label).replace("{}", self.functions(names))

    def _joined(self, items: list[str]) -> str:
        if len(items) > LONGEST_LIST + 1:
            rest = self._text("labels", "others").replace("{}", str(len(items) - LONGEST_LIST))
            items = [*items[:LONGEST_LIST], rest]
        comma, conjunction = (self._text("labels", k).replace("_", " ") for k in ("comma", "and"))
        return conjunction.join(filter(None, [comma.join(items[:-1]), *items[-1:]]))

    def _text(self, *key: str) -> Markdown:
        return self._jinja.render(self._source.wording[key])

    def _captioned(self, label: str, content: str, caption: str) -> Markdown:
        if label in self.placed:  # a label may stand only once
            return Markdown(f"\n{content}\n")
        self.placed.add(label)
        return Markdown(f"\n::: {{#{label}}}\n{content}\n\n{caption}\n:::\n")


def raw(to: str, text: str) -> str:
    return f"\n```{{={to}}}\n{text}\n```\n\n"


def _width(given: str | float) -> str:
    """A share of the text's width, as "60%", 60 or 0.6, or a length."""
    text = given if isinstance(given, str) else f"{given * 100 if given <= 1 else given:g}%"
    found = re.fullmatch(r"(\d+(?:\.\d+)?) ?(%|cm|mm|in)", text)
    if not found or not 0 < float(found[1]) <= {"%": 100, "cm": 30, "mm": 300, "in": 12}[found[2]]:
        raise LabError(f'The width is {given!r}. Give one such as "60%" or "8cm", within the page.')
    return found[1] + found[2]


def _pick(known: dict[str, Any], name: str, what: str) -> Any:
    if name not in known:
        raise LabError(f"This report has no {what} '{name}'. {suggestion(name, known)}")
    return known[name]
