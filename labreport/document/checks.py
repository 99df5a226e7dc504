"""Mistakes in the text that Quarto would pass over, or report against a file of its own."""

import difflib
import json
import re
from pathlib import Path
from urllib.parse import unquote

from labreport.bundled import TEMPLATES
from labreport.document.formats import MARKDOWN
from labreport.document.material import Source
from labreport.document.pandoc import convert
from labreport.errors import LabError, suggestion


def check_text(source: Source, markdown: str, pandoc: str) -> list[str]:
    """Refuse a missing label or image. Returns the images, by their names in the project."""
    parsed = convert(pandoc, markdown, MARKDOWN, TEMPLATES / "style/mentions.lua")
    if parsed.returncode:
        raise LabError(f"Pandoc cannot read the report: {' '.join(parsed.stderr.split())}")
    found = json.loads(parsed.stdout)
    for label in found["references"]:
        if label[0].lower() + label[1:] not in found["labels"]:  # @Fig-a refers to fig-a
            problem = f"Nothing has this label. {suggestion(label, found['labels'])}"
            raise _located(source, f"@{label}", problem)
    images = [unquote(name) for name in found["images"] if not re.match("https?:|data:|$", name)]
    for name in images:
        if not _is_inside(source.folder, name):
            path = source.folder / name
            advice = "Put the image in the project's folder, and give its path from there with /."
            others = [each.name for each in path.parent.glob("*.*") if each.name != path.name]
            for nearest in difflib.get_close_matches(path.name, others, n=1, cutoff=0.75):
                advice = f"Did you mean '{nearest}'?"
            raise _located(source, name, f"There is no such file in the project. {advice}")
    # Typst reports its own, which may also stand in one of its comments.
    in_typst = (name.removeprefix("/") for name in found["typst_images"])
    return [*images, *(name for name in in_typst if _is_inside(source.folder, name))]


def _is_inside(folder: Path, name: str) -> bool:
    leaves = Path(name).anchor or ".." in Path(name).parts or "\\" in name
    return not leaves and (folder / name).is_file()


def _located(source: Source, token: str, problem: str) -> LabError:
    for passage in source.passages:
        text = unquote(passage.text)
        if found := re.search(rf"{re.escape(token)}(?![\w-])", text):
            line = passage.line + text.count("\n", 0, found.start())
            return LabError(f"{passage.file}, line {line}: {token}: {problem}")
    return LabError(f"{token}: {problem}")
