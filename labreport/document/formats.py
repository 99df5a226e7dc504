"""What each output format needs besides the body: its template, cover and bibliography."""

import html
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from labreport.bundled import template
from labreport.document.bibliography import bibliographies
from labreport.document.cover import cover, read_logo
from labreport.document.embeds import raw
from labreport.document.images import true_suffix
from labreport.document.layout import idle_options, layout, numbered_depth, text_widths
from labreport.document.material import EXPLORER, Material, Source
from labreport.document.messages import say
from labreport.document.options import read_options
from labreport.document.places import place_of
from labreport.document.typed import READER
from labreport.document.typed import filters as typed_filters
from labreport.document.weave import Woven
from labreport.document.word import word_reference
from labreport.document.yaml_text import read_text
from labreport.errors import LabError
from labreport.exhibits.text import typst_text

# Named in what Pandoc writes, and gone from a finished report, so it marks Quarto's leftovers.
UNFINISHED = "labreport-unfinished.js"


@dataclass
class Dressing:
    """Pandoc's metadata and options, and the files to write first, named from the project."""

    folder: str
    metadata: dict[str, Any] = field(default_factory=dict)
    pandoc: dict[str, Any] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    before_body: str = ""
    notes: list[str] = field(default_factory=list)  # for the author, but no fault in the report

    def add(self, name: str, content: bytes) -> str:
        self.files[f"{self.folder}/{name}"] = content
        return f"{self.folder}/{name}"


def dress(
    source: Source, material: Material, woven: Woven, to: str, images: dict[str, str]
) -> Dressing:
    """`images` has the file of each image as it is typed."""
    dressing = Dressing(material.folder.relative_to(source.folder).as_posix())
    logo = source.settings.logo and dressing.add(*read_logo(source))
    options = read_options(source, to)

    def own(name: str) -> Path:
        return template(source.folder, name)

    filters = [
        *["style/code.lua"] * bool(woven.ran.shown or woven.modules),
        "style/late.lua",
        *["style/tables.lua"] * (to != "html"),
        *["style/word/floats.lua", "style/word/cover.lua"] * (to == "docx"),
        *["style/web.lua"] * (to == "html"),
    ]
    dressing.pandoc["filters"] = [{"at": "post-finalize", "path": str(own(f))} for f in filters]
    is_chinese, depth = source.settings.heading_numbers == "chinese", numbered_depth(options)
    has_files = bool(images) or "bibliography" in options or "<img" in woven.markdown
    renumbers = is_chinese or depth < 6 or bool(re.search(r"@[Ss]ec-|ref\{", woven.markdown))
    early = [
        *["style/files.lua"] * has_files,
        "style/early.lua",
        *["style/headings.lua"] * renumbers,
    ]
    # A filter of the author's may look for single words.
    runs = ["style/runs.lua"] * options.keys().isdisjoint(["filters", "metadata-files"])
    for name in *runs, *typed_filters(woven.markdown), *early:
        dressing.pandoc["filters"].append({"at": "pre-ast", "path": str(own(name))})
    dressing.pandoc["columns"] = 72  # to Pandoc, the option is the width of the source's lines
    dressing.pandoc["citeproc"] = True
    dressing.pandoc["metadata-files"] = [str(own("bibliography.yml"))]
    dressing.pandoc["from"] = READER
    dressing.pandoc["resource-path"] = [".", str(source.folder)]
    dressing.metadata |= {
        "chinese": source.language == "zh",
        "chinese-headings": is_chinese,
        "numbered-depth": depth,
        "csl": dressing.add("style.csl", own(f"{source.language}/references.csl").read_bytes()),
        "link-citations": to == "html",  # Typst would fail on the link of a mistyped key
    }
    if to == "typst":
        dressing.pandoc["template"] = str(own("style/page.typ"))
        dressing.pandoc["variables"] = cover(source, woven.title, logo, typst_text)
        dressing.pandoc["variables"]["language"] = source.language
        dressing.pandoc["variables"]["layout"] = page = layout(options)
        dressing.metadata["in-columns"] = page.get("columns", "1") != "1"
        dressing.metadata |= text_widths(page, source.language)
        dressing.pandoc["include-in-header"] = [str(own("style/breaks.typ"))]
        dressing.notes += idle_options(source, options)
        dressing.before_body = raw("typst", f"// {UNFINISHED}")
    elif to == "html":
        dressing.pandoc["template"] = str(own("style/page.html"))
        dressing.pandoc["variables"] = cover(source, woven.title, logo, html.escape)
        mark = f'<script src="{dressing.add(UNFINISHED, b"")}"></script>\n'.encode()
        head = dressing.add("head.html", mark + _head(source, material, dressing))
        dressing.pandoc["include-in-header"] = [head]
    else:
        reference = word_reference(source, options.get("reference-doc"))
        dressing.pandoc["reference-doc"] = dressing.add("reference.docx", reference)
        dressing.metadata |= text_widths({}, source.language)
        dressing.pandoc["toc"] = False  # Pandoc would put it before the cover
        dressing.metadata["contents"] = "toc" in options and options["toc"].switch()
        dressing.pandoc["variables"] = cover(source, woven.title, logo, str)
    texts = bibliographies(source.folder, options, source.language)
    mended = {
        "images": {typed: _shown(source, dressing, name, to) for typed, name in images.items()},
        "bibliography": [
            dressing.add(f"own{k}{suffix}", text.encode()) for k, (suffix, text) in enumerate(texts)
        ],
    }
    dressing.pandoc["variables"]["mended"] = json.dumps(mended)
    return dressing


def _shown(source: Source, dressing: Dressing, name: str, to: str) -> str:
    """The image, or a copy of it if its name would mislead Typst or Pandoc."""
    path = source.folder / name
    suffix = true_suffix(path)
    if not suffix and to == "typst":
        raise LabError(place_of(source, path.name) + say(source.language, "bad image", name=name))
    # On Windows, Quarto's Lua can write only a name that the code page can spell.
    if suffix in (path.suffix, None) and not re.search(r"[^ -~]|[%#?]", name):
        return name
    return dressing.add(f"image{len(dressing.files)}{suffix or path.suffix}", path.read_bytes())


def _head(source: Source, material: Material, dressing: Dressing) -> bytes:
    """The font and the explorer's states are files, which Pandoc embeds without parsing them."""

    def joined(*names: str) -> str:
        return "".join(read_text(template(source.folder, f"style/{name}")) for name in names)

    dressing.add("maths.woff2", template(source.folder, "style/maths.woff2").read_bytes())
    maths = dressing.add("maths.css", joined("maths.css").encode())
    # page.css comes last, so that a project's own copy has the last word.
    style = joined("widths.css", "explorer.css", "page.css")
    script = joined("widths.js", "explorer.js")
    states = (material.folder / EXPLORER).read_text("ascii")
    data = f'{{"labels":{json.dumps(source.wording.labels())},"explorer":{states}}}'
    literal = json.dumps(data).replace("<", r"\u003c")
    filler = f'document.getElementById("explorer-data").text = {literal};'
    return (
        f'<link rel="stylesheet" href="{maths}">\n<style>\n{style}</style>\n'
        f'<script>\n{script}</script>\n<script type="application/json" id="explorer-data"></script>'
        f'<script src="{dressing.add("explorer-data.js", filler.encode())}"></script>\n'
    ).encode()
