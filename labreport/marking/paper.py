"""Each question as one student met it, with that seed's figures, tables and key."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from urllib.parse import unquote

from labreport.course.worked import Worked
from labreport.document.material import Source
from labreport.document.outline import sections
from labreport.document.weave import Woven
from labreport.errors import LabError
from labreport.exhibits.text import markdown_text
from labreport.handin.flags import wording
from labreport.marking.assets import Assets
from labreport.marking.markup import REFERENCE, to_html

EXHIBIT = re.compile(r"(?ms)^::: \{#(?P<label>(?:fig|tbl)-(?!tasks\b)[\w-]+)[^\n]*\n(.*?)^:::$")
LISTING = re.compile(r"(?ms)^::: \{\.lab-listing.*?^:::$")
DISCUSSION = re.compile(r"(?ms)^::::: discussion\n.*?^:::::$")


@dataclass(frozen=True)
class Posed:
    """All is HTML but `text`."""

    text: str
    question: str
    key: str
    exhibits: list[str]
    context: str


class Paper:
    def __init__(
        self, handout: Source, worked: Worked, key: Source | None, keyed: Worked, assets: Assets
    ) -> None:
        self._handout, self._key, self._assets = handout, key, assets
        self._worked = {handout.folder: worked} | ({key.folder: keyed} if key else {})
        self._words = wording(handout.language)["page"]
        self._drawn: dict[int, str] = {}

    def posed(self, answers: Mapping[int, str]) -> dict[int, Posed]:
        """By number. An answer brings in the exhibits that it refers to."""
        woven = self._woven(self._handout)
        exhibits = {each["label"]: each[2] for each in EXHIBIT.finditer(woven.markdown)}
        # A question's section, up to the question.
        contexts = [
            DISCUSSION.sub("", section.text[: block.start()])
            for section in sections(woven.markdown)
            for block in DISCUSSION.finditer(section.text)
        ]
        numbered = [(each.number, each.question) for each in woven.discussions if each.number]
        html, keys = partial(self._html, self._handout), self._keys([n for n, _ in numbered])
        posed = {}
        for k, (number, question) in enumerate(numbered):
            context, key = "".join(contexts[k : k + 1]), keys.get(number, "")
            mentions = REFERENCE.findall("\n".join([question, key, answers.get(number, "")]))
            labels = ["".join(each).lower() for each in mentions]
            labels += [each["label"] for each in EXHIBIT.finditer(context)]
            posed[number] = Posed(
                text=question,
                question=html(question),
                key=self._html(self._key, key) if self._key else "",
                exhibits=[
                    html(f"@{label}\n\n{exhibits[label]}")
                    for label in dict.fromkeys(labels)
                    if label in exhibits
                ],
                context=html(LISTING.sub("", EXHIBIT.sub("", context))),
            )
        return posed

    def _woven(self, source: Source) -> Woven:
        """The teacher's cells are run only if a question or its key has one."""
        worked = self._worked[source.folder]
        woven = worked.woven(source)
        shown = "".join(each.question + each.answer for each in woven.discussions)
        is_needed = any(cell.text.partition("\n")[0] in shown for cell in source.cells.values())
        return worked.woven(source, runs_cells=True) if is_needed else woven

    def _keys(self, numbers: list[int]) -> dict[int, str]:
        try:
            discussions = self._woven(self._key).discussions if self._key else []
        except LabError as error:
            problem = self._words["key failed"].format(markdown_text(str(error)))
            return dict.fromkeys(numbers, problem)
        return {each.number: each.answer for each in discussions if each.number}

    def _html(self, source: Source, markdown: str) -> str:
        return to_html(markdown, partial(self._locate, source), self._words["image"])

    def _locate(self, source: Source, address: str) -> str:
        from labreport.exhibits.drawing import draw

        name = unquote(address)
        if plot := self._worked[source.folder].plots.get(name):
            if id(plot) not in self._drawn:
                self._drawn[id(plot)] = self._assets.add(draw(plot, "svg"), "svg")
            return self._drawn[id(plot)]
        path = (source.folder / name.lstrip("/")).resolve()
        is_file = path.is_relative_to(source.folder) and path.is_file()
        return self._assets.image(path.read_bytes()) if is_file else ""
