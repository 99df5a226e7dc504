"""Mistakes in the text that Quarto would pass over, or report against a file of its own."""

import json
import re
from pathlib import Path
from urllib.parse import unquote

from labreport.bundled import TEMPLATES, template
from labreport.document import images
from labreport.document.material import Source
from labreport.document.messages import nearest, say
from labreport.document.pandoc import convert
from labreport.document.places import place_of
from labreport.document.typed import READER, filters, guarded
from labreport.document.typed.blocks import crowded_rows
from labreport.document.typed.spans import unhidden
from labreport.errors import LabError

CONVERTED = r"(?i)<img|\\(label|[a-z]*ref|includegraphics)\b"  # what only a filter makes visible


def check_text(source: Source, markdown: str, pandoc: str) -> dict[str, str]:
    """Refuse what would be missing from the page. Returns the file of each image as it is typed."""
    language = source.language
    for row in crowded_rows(markdown):
        raise LabError(place_of(source, row) + say(language, "crowded row", row=row[:60]))
    needed = filters(markdown) if re.search(CONVERTED, markdown) else []
    converters = [template(source.folder, name) for name in needed]
    parsed = convert(
        pandoc, guarded(markdown), READER, TEMPLATES / "style/mentions.lua", converters
    )
    if "Error parsing YAML metadata" in parsed.stderr:
        where = place_of(source, re.compile(r"(?<=\n\n---\n)[a-z-]+:"))
        raise LabError(where + say(language, "bad yaml", cause=parsed.stderr.splitlines()[-1]))
    if parsed.returncode:
        raise LabError(say(language, "pandoc", cause=" ".join(parsed.stderr.split())[:200]))
    found = json.loads(parsed.stdout)
    found["images"] = list(map(unhidden, found["images"]))
    labels = found["labels"]
    for label in found["references"]:
        if label[0].lower() + label[1:] not in labels:  # @Fig-a refers to fig-a
            advice = nearest(language, label, labels, 0.5)
            listed = say(language, "labels", names=", ".join(labels) or "-")
            raise _about_label(source, label, "no label", advice or listed)
    for label in found["references"]:
        if labels.count(label) > 1:
            raise _about_label(source, label, "label twice", "")
    local = (name for name in found["images"] if not re.match("https?:|data:|$", name))
    # Typst reports its own, which may also stand in one of its comments.
    in_typst = {
        name: images.find(source.folder, name.lstrip("/")) for name in found["typst_images"]
    }
    files = {typed: name for typed, name in in_typst.items() if name}
    return files | {typed: _image(source, typed) for typed in local}


def _about_label(source: Source, label: str, key: str, advice: str) -> LabError:
    in_latex = label.partition("-")[2].replace("-", "\0")
    pattern = rf"@{re.escape(label)}(?![A-Za-z0-9_-])|ref\{{{re.escape(in_latex)}\}}"
    where = place_of(source, re.compile(pattern.replace("\0", r"\W+")))
    return LabError(where + say(source.language, key, label=label, advice=advice))


def _image(source: Source, typed: str) -> str:
    name, shown = images.find(source.folder, typed), unquote(typed)
    if not name:
        path = source.folder / Path(shown.replace("\\", "/"))
        advice = nearest(
            source.language, path.name, {e.name for e in path.parent.glob("*.*")} - {path.name}
        )
        advice = advice or say(source.language, "image's place")
        problem = say(source.language, "no image", name=shown, advice=advice)
        raise LabError(place_of(source, shown) + problem)
    return name
