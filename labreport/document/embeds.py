"""The functions that report.qmd calls to place findings, exhibits, code and discussion."""

import base64
import itertools
from collections.abc import Callable
from typing import Any

from labreport.document.expressions import Markdown
from labreport.document.listings import function_sources
from labreport.document.material import Material, Source
from labreport.document.wording import Passage
from labreport.errors import LabError, suggestion
from labreport.exhibits.text import markdown_text

LONGEST_LIST = 20
TEXT_WIDTH = 6.3  # inches
# Markdown that style/late.lua parses after Quarto's filters, whose time grows with every cell.
LATE = "labreport"


class Embeds:
    def __init__(
        self, source: Source, material: Material, to: str, render: Callable[[Passage], Markdown]
    ) -> None:
        self._source, self._material, self._to, self._render = source, material, to, render
        self._placed: set[str] = set()
        self._appendix: list[str] = []
        self.answered = 0
        self.unanswered: list[str] = []

    def finding(self, name: str, form: str = "") -> Markdown:
        """The wording for the value of a verdict such as "degree.overfit"."""
        verdicts = {
            f"{study}.{verdict}": value
            for study, result in self._material.results.items()
            for verdict, value in result["verdicts"].items()
            if value
        }
        value, (study, _, verdict) = _pick(verdicts, name, "finding"), name.partition(".")
        return self._text("findings", study, f"{verdict} {form}".strip(), value)

    def figure(self, name: str) -> Markdown:
        figure = _pick(self._material.figures, name, "figure")
        path = (self._material.folder / figure["file"]).relative_to(self._source.folder)
        caption = [self._text("captions", f"fig-{name}")]
        caption += [self._text("passages", note) for note in figure["notes"]]
        alt = self._text("alt", f"fig-{name}").replace('"', "'").replace("\n", " ")
        width = round(100 * figure["width"] / TEXT_WIDTH)
        image = raw(LATE, f'![]({path.as_posix()}){{width={width}% alt="{alt}"}}')
        return self._captioned(f"fig-{name}", image, "\n".join(caption))

    def table(self, name: str) -> Markdown:
        table = _pick(self._material.tables, name, "table")
        caption = self._text("captions", f"tbl-{name}")
        placed = self._captioned(f"tbl-{name}", raw(LATE, table["markdown"]), caption)
        if self._to != "html":
            return placed
        data = base64.b64encode(table["csv"].encode("utf-8-sig")).decode("ascii")
        link = f'<a download="{name}.csv" href="data:text/csv;base64,{data}">'
        label = self._text("labels", "download")
        return Markdown(placed + raw("html", f'<p class="download">{link}{label}</a></p>'))

    def listing(self, module: str, *functions: str) -> Markdown:
        """Functions of the package, shown here, in the appendix or not at all."""
        code = "\n".join(
            f"```python\n{each}\n```\n" for each in function_sources(module, functions)
        )
        title = f"labreport/{module}"
        block = {
            "html": raw("html", f"<details><summary><code>{title}</code></summary>")
            + code
            + raw("html", "</details>"),
            "typst": raw("typst", f'#listing("{title}")[') + code + raw("typst", "]"),
        }.get(self._to, f'\n::: {{custom-style="Compact"}}\n`{title}`\n:::\n\n{code}')
        if self._source.settings.listings == "appendix":
            self._appendix.append(block)
        return Markdown(block if self._source.settings.listings == "inline" else "")

    def collected_listings(self) -> Markdown:
        return Markdown("\n".join(self._appendix))

    def discussion(self, caller: Callable[[], str]) -> Markdown:
        """A quoted question and the student's answer. Unanswered, it shows in HTML alone."""
        lines = caller().strip().splitlines()
        quoted = list(itertools.takewhile(lambda line: line.startswith(">"), lines))
        question = "\n".join(line[1:].strip() for line in quoted)
        answer = "\n".join(lines[len(quoted) :]).strip()
        if answer:
            self.answered += 1
        else:
            self.unanswered.append(question)
            if self._to != "html":
                return Markdown("")
        heading = self._text("labels", "discussion" if answer else "question")
        body = f"**{heading}** {question}\n\n{answer}\n"
        if self._to == "typst":
            return Markdown(raw("typst", "#discussion[") + body + raw("typst", "]"))
        return Markdown(f"\n::::: discussion\n{body}\n:::::\n")

    def listed(self, items: list[Any]) -> str:
        """A list as it stands in a sentence."""
        return self._joined([markdown_text(str(item)) for item in items])

    def quoted(self, names: list[str]) -> str:
        marks = self._text("labels", "quotes")
        return self._joined([f"{marks[0]}{markdown_text(name)}{marks[1]}" for name in names])

    def methods(self, names: list[str]) -> str:
        return self._joined([self._text("labels", f"{name} in text") for name in names])

    def _joined(self, items: list[str]) -> str:
        if len(items) > LONGEST_LIST + 1:
            rest = self._text("labels", "others").replace("{}", str(len(items) - LONGEST_LIST))
            items = [*items[:LONGEST_LIST], rest]
        comma, conjunction = (
            self._text("labels", key).replace("_", " ") for key in ("comma", "and")
        )
        return conjunction.join(filter(None, [comma.join(items[:-1]), *items[-1:]]))

    def _text(self, *key: str) -> Markdown:
        return self._render(self._source.wording[key])

    def _captioned(self, label: str, content: str, caption: str) -> Markdown:
        if label in self._placed:  # a label may stand only once
            return Markdown(f"\n{content}\n")
        self._placed.add(label)
        return Markdown(f"\n::: {{#{label}}}\n{content}\n\n{caption}\n:::\n")


def raw(to: str, text: str) -> str:
    return f"\n```{{={to}}}\n{text}\n```\n\n"


def _pick(known: dict[str, Any], name: str, what: str) -> Any:
    if name not in known:
        raise LabError(f"This report has no {what} '{name}'. {suggestion(name, known)}")
    return known[name]
