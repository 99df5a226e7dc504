"""Mistakes in the text that Quarto would pass over, or report against a file of its own."""

import re
from pathlib import Path
from urllib.parse import unquote

from labreport.document.material import Source
from labreport.errors import LabError, suggestion

IMAGE = re.compile(
    r"""
    !\[(?:[^][]|\[[^]]*\])*\]
      \(\s* (?: <([^>]+)> | ((?:[^()"\n]|\([^()]*\))+?) ) (?:\s+"[^"]*")? \s*\)
    | <img\b[^>]*\bsrc=["']([^"']+)
    | \bimage\("([^"]+)
    | ^\[[^]]+\]:\s*<?(.+?\.(?:png|jpe?g|svg|gif|webp))
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
LABEL = r"(?:fig|tbl|eq|sec|lst)-[\w-]*[^\W_]"


def image_names(text: str) -> list[str]:
    """Local images, as they are written."""
    names = ("".join(groups) for groups in IMAGE.findall(text))
    return [name for name in names if not re.match("https?:|data:", name)]


def check_text(source: Source, markdown: str) -> None:
    labels = re.findall(rf"#({LABEL})", markdown)
    prose = re.sub(r"(`+).+?\1", "", markdown, flags=re.DOTALL)
    for label in re.findall(rf"(?<![A-Za-z0-9\\])@({LABEL})", prose):
        if label not in labels:
            raise _located(
                source, f"@{label}", f"Nothing has this label. {suggestion(label, labels)}"
            )
    for name in image_names(prose):
        path = Path(unquote(name))
        if (
            path.anchor
            or ".." in path.parts
            or "\\" in name
            or not (source.folder / path).is_file()
        ):
            advice = "Put the image in the project's folder, and give its path from there with /."
            raise _located(source, name, f"There is no such file in the project. {advice}")


def _located(source: Source, token: str, problem: str) -> LabError:
    for passage in source.body, *source.included.values(), *source.wording.passages.values():
        if found := re.search(rf"{re.escape(token)}(?![\w-])", passage.text):
            line = passage.line + passage.text.count("\n", 0, found.start())
            return LabError(f"{passage.file}, line {line}: {token}: {problem}")
    return LabError(f"{token}: {problem}")
