"""Takes the author's code out of the text before anything reads it, and puts its output back.

A token holds each cell's place. Only those that are still there once the text is woven are run.
"""

import hashlib
import re
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from labreport.document.material import Cell
from labreport.document.outline import FRONT_MATTER
from labreport.document.wording import Passage

TOKEN = re.compile("\3(\\w+)\n*\4")  # with as many lines as the code had
DIAGRAMS = "mermaid|dot"  # Quarto draws these itself
START = re.compile(
    rf"(?P<cell>^(?P<indent>[ \t]*)(?P<ticks>```+)[ \t]*\{{(?!{DIAGRAMS})[A-Za-z]\w*"
    r"(?:[ ,].*)?\}[ \t]*$)"
    r"|^[ \t]*(?P<fence>```+(?=[^`\n]*$)|~~~+).*"
    r"|(?P<inline>(?<![`\\])`\{(?:python|r|julia)\}[ \t][^`]+`)"
    r"|(?P<span>(?<!`)``+)(?!`).+?(?P=span)|<!--|-->",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Ran:
    """What a document's cells gave, and what they used. Files are named from the project."""

    shown: Sequence[str] = ()  # Markdown, for each cell
    modules: Sequence[str] = ()
    read: Sequence[str] = ()  # the modules among them
    unseen: Sequence[str] = ()  # files that the code names, but was not seen to open
    imported: Sequence[str] = ()  # installed packages, by the names that `import` takes
    kept: Sequence[str] = ()  # what holds the outputs, and so changes when they do


Runner = Callable[[Sequence[Cell]], Ran]


def as_typed(cells: Sequence[Cell]) -> Ran:
    """A runner for those who need only the text."""
    return Ran([cell.text for cell in cells])


def set_aside(passage: Passage, cells: dict[str, Cell]) -> Passage:
    """The passage with a token for each cell or inline expression, which is added to `cells`."""
    text, parts, done = passage.text, [], 0
    for start, end, indent in _spans(text):
        typed, line = text[start:end], passage.line + text.count("\n", 0, start)
        name = hashlib.sha256(typed.encode()).hexdigest()[:12]
        while name in cells:
            name += "x"
        cells[name] = Cell(typed, passage.file, line, indent)
        parts += [text[done:start], f"\3{name}" + "\n" * typed.count("\n") + "\4"]
        done = end
    return replace(passage, text="".join(parts) + text[done:])


def filler(markdown: str, cells: dict[str, Cell], run: Runner) -> tuple[Callable[[str], str], Ran]:
    """Run the cells in this text. The function puts their outputs in it, or in a quotation."""
    names = TOKEN.findall(markdown)
    ran = run([cells[name] for name in names]) if names else Ran()
    waiting = defaultdict(list)  # a loop repeats a cell
    for name, shown in zip(names, ran.shown, strict=True):
        indent = cells[name].indent
        waiting[name].append(shown if indent is None else textwrap.indent(f"\n{shown}\n", indent))

    def output(token: re.Match[str]) -> str:
        outputs = waiting[token[1]] or [cells[token[1]].text]
        return outputs.pop(0) if len(outputs) > 1 else outputs[0]

    return lambda text: TOKEN.sub(output, text), ran


def verbatim(text: str, attributes: str = "") -> str:
    """A code block in which Quarto finds no shortcode or fence. style/code.lua restores it."""
    hidden = re.sub(r"[&`~:{}<>$\\]", lambda mark: f"&#{ord(mark[0])};", text)
    return f"\n```{{{attributes} .lab-verbatim}}\n{hidden}\n```\n"


def _spans(text: str) -> Iterator[tuple[int, int, str | None]]:
    """Where each piece of code starts and ends and, for a cell, how it is indented."""
    header = FRONT_MATTER.match(text)
    position, in_comment = header.end() if header else 0, False
    while found := START.search(text, position):
        position = found.end()
        if found["cell"]:
            fence = rf"\n[ \t]{{0,{len(found['indent'])}}}{found['ticks']}`*(.*)"
            closing = re.compile(fence).search(text, position)
            position = closing.end() if closing and not closing[1].strip() else position
            yield found.start("ticks"), position, found["indent"]
        elif found[0] in ("<!--", "-->"):
            in_comment = found[0] == "<!--"
        elif in_comment:
            position = found.start() + 1
        elif found["inline"]:
            yield found.start(), position, None
        elif mark := found["fence"]:
            closing = re.compile(rf"\n[ \t]*{mark}{mark[0]}*[ \t]*(?=\n|\Z)").search(text, position)
            position = closing.end() if closing else position
