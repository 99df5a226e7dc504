"""Reads a cell as Quarto does: its language, its `#|` options over the document's, and its code."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from labreport.document.material import Cell, Source
from labreport.document.options import levels
from labreport.document.yaml_text import compose, entries
from labreport.errors import LabError, suggestion

OPTION = re.compile(r"#\s*\| ?")
SWITCH = ("true|false", "true or false")
NUMBER = (r"(?=.*[1-9])\d{0,6}\.?\d+", "a number above 0")
COUNT = (r"[1-9]\d*", "a whole number above 0")
TEXT = ("(?s).*", "text")
LABEL = (r"\w[\w.:-]*", "letters, digits and hyphens, such as fig-errors")
# What each option takes. The first group may also be set for the whole document.
DEFAULTABLE = {
    "echo": ("true|false|fenced", "true, false or fenced"),
    "output": ("true|false|asis", "true, false or asis"),
    "code-fold": ("true|false|show", "true, false or show"),
    "code-summary": TEXT,
    "fig-align": ("default|center", "center, as for all of the report's figures"),
    "out-width": (r"\d+(\.\d+)?(%|in|cm|mm|px)?", "a width such as 60%"),
    **dict.fromkeys(["eval", "include", "warning", "error"], SWITCH),
    **dict.fromkeys(["fig-width", "fig-height", "fig-dpi", "timeout"], NUMBER),
    # These steer Jupyter's kernel, knitr or LaTeX, and change nothing on these pages.
    **dict.fromkeys(["cache", "freeze", "daemon", "message", "fig-pos", "fig-format"], TEXT),
}
LISTS = ("fig-cap", "fig-subcap", "fig-alt", "tbl-cap", "tbl-subcap")
OPTIONS = {
    **DEFAULTABLE,
    **dict.fromkeys([*LISTS, "lst-cap"], TEXT),
    **dict.fromkeys(["layout-ncol", "layout-nrow"], COUNT),
    "label": LABEL,
    "lst-label": (r"lst-[\w-]+", "a label that starts with lst-"),
}
DEFAULTS = {
    **dict.fromkeys(["echo", "eval", "output", "include", "warning"], True),
    "error": False,
    "timeout": "60",
}


@dataclass(frozen=True)
class Step:
    cell: Cell
    code: str
    line: int  # of the code's first line, in the cell's file
    options: dict[str, Any]  # True, False, text or a list of texts

    @property
    def is_inline(self) -> bool:
        return self.cell.indent is None

    @property
    def task(self) -> dict[str, Any]:
        """All that running it depends on. A caption, or its place in the file, is not that."""
        names = ("error", "fig-width", "fig-height", "fig-dpi")
        given = {name: self.options.get(name) for name in names}
        return {"code": self.code, "inline": self.is_inline, **given}


def document_options(source: Source, to: str) -> dict[str, Any]:
    options: dict[str, Any] = dict(DEFAULTS)
    for file, level in levels(source, to):
        given = {name: node for name, node in level.items() if name in DEFAULTABLE}
        options |= _checked(given | entries(level.get("execute"), file), DEFAULTABLE, file)
    return options


def read_step(cell: Cell, defaults: dict[str, Any]) -> Step:
    where = f"{cell.file}, line {cell.line}"
    language, rest = re.findall(r"\{(\w+)(.*?)\}", cell.text)[0]
    if language != "python":
        raise LabError(
            f"{where}: Only {{python}} code runs here, not {{{language}}}. "
            f"To show code without running it, start with ```{language} and no braces."
        )
    if cell.indent is None:
        code = cell.text[1:-1].removeprefix("{python}").strip()
        return Step(cell, code, cell.line, DEFAULTS | {"timeout": defaults["timeout"]})
    if rest.strip():
        raise LabError(
            f"{where}: '{rest.strip(' ,')}' has no effect in the braces. "
            "Give each option a line of its own below them, such as '#| echo: false'."
        )
    if "\n" not in cell.text:
        raise LabError(f"{where}: This cell is not closed. End it with ``` on a line of its own.")
    lines = [line.removeprefix(cell.indent) for line in cell.text.split("\n")[1:-1]]
    is_code = [bool(line.strip()) and not OPTION.match(line) for line in lines]
    first = [*is_code, True].index(True)
    typed = "\n" * cell.line + "".join(OPTION.sub("", line, 1) + "\n" for line in lines[:first])
    options = _checked(entries(compose(typed, cell.file), cell.file), OPTIONS, cell.file)
    for number, line in enumerate(lines[first:], cell.line + 1 + first):
        if line.startswith("#|") and line[2:].partition(":")[0].strip() in OPTIONS:
            raise LabError(
                f"{cell.file}, line {number}: An option has no effect below code. "
                "Move it to the top of the cell."
            )
    return Step(cell, "\n".join(lines[first:]).rstrip(), cell.line + 1 + first, defaults | options)


def _checked(
    given: dict[str, yaml.Node], known: dict[str, tuple[str, str]], file: str
) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for name, node in given.items():
        where = f"{file}, line {node.start_mark.line + 1}"
        if name not in known:
            raise LabError(
                f"{where}: Cells have no option '{name}' here. {suggestion(name, known)}"
            )
        is_list = name in LISTS and isinstance(node, yaml.SequenceNode)
        items, (pattern, wanted) = node.value if is_list else [node], known[name]
        for item in items:
            text = item.value.strip() if isinstance(item, yaml.ScalarNode) else None
            if text is None or item.tag == "!expr" or not re.fullmatch(pattern, _folded(text)):
                raise LabError(f"{where}: The option {name} takes {wanted}. Correct it.")
        values = [" ".join(item.value.split()) for item in items]
        switches = {"true": True, "false": False} if pattern.startswith("true") else {}
        options[name] = values if is_list else switches.get(values[0].lower(), values[0])
    return options


def _folded(text: str) -> str:
    return text.lower() if text.lower() in ("true", "false") else text
