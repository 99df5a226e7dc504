"""What each output format needs besides the body: its template, cover and bibliography."""

import html
import io
import json
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from labreport.bundled import template
from labreport.document.cover import cover, read_logo
from labreport.document.embeds import raw
from labreport.document.material import EXPLORER, Material, Source
from labreport.document.weave import Woven
from labreport.document.yaml_text import read_text
from labreport.exhibits.text import typst_text

MARKDOWN = "markdown+tex_math_single_backslash"
# Named in what Pandoc writes, and gone from a finished report, so it marks Quarto's leftovers.
UNFINISHED = "labreport-unfinished.js"
WORD_PARTS = {
    "[Content_Types].xml": "types.xml",
    "word/_rels/document.xml.rels": "relationships.xml",
    "word/document.xml": "document.xml",
    "word/footer1.xml": "footer.xml",
    "word/styles.xml": "styles.xml",
}


@dataclass
class Dressing:
    """Pandoc's metadata and options, and the files to write first, named from the project."""

    folder: str
    metadata: dict[str, Any] = field(default_factory=dict)
    pandoc: dict[str, Any] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    before_body: str = ""

    def add(self, name: str, content: bytes) -> str:
        self.files[f"{self.folder}/{name}"] = content
        return f"{self.folder}/{name}"


def dress(source: Source, material: Material, woven: Woven, to: str) -> Dressing:
    dressing = Dressing(material.folder.relative_to(source.folder).as_posix())
    logo = source.settings.logo and dressing.add(*read_logo(source))

    def own(name: str) -> Path:
        return template(source.folder, name)

    filters = [
        *["style/code.lua"] * bool(woven.ran.shown or woven.modules),
        "style/late.lua",
        *["style/word/floats.lua", "style/word/cover.lua"] * (to == "docx"),
    ]
    dressing.pandoc["filters"] = [{"at": "post-finalize", "path": str(own(f))} for f in filters]
    dressing.pandoc["filters"].append({"at": "pre-ast", "path": str(own("style/early.lua"))})
    dressing.pandoc["citeproc"] = True
    dressing.pandoc["metadata-files"] = [str(own("bibliography.yml"))]
    dressing.pandoc["from"] = MARKDOWN
    dressing.pandoc["resource-path"] = [".", str(source.folder)]
    dressing.metadata |= {
        "chinese": source.language == "zh",
        "csl": dressing.add("style.csl", own(f"{source.language}/references.csl").read_bytes()),
        "link-citations": to == "html",  # Typst would fail on the link of a mistyped key
    }
    if to == "typst":
        dressing.pandoc["template"] = str(own("style/page.typ"))
        dressing.pandoc["variables"] = cover(source, woven.title, logo, typst_text)
        dressing.before_body = raw("typst", f"// {UNFINISHED}")
    elif to == "html":
        dressing.pandoc["template"] = str(own("style/page.html"))
        dressing.pandoc["variables"] = cover(source, woven.title, logo, html.escape)
        mark = f'<script src="{dressing.add(UNFINISHED, b"")}"></script>\n'.encode()
        head = dressing.add("head.html", mark + _head(source, material))
        dressing.pandoc["include-in-header"] = [head]
    else:
        dressing.pandoc["reference-doc"] = dressing.add("reference.docx", _word_reference(source))
        dressing.pandoc["variables"] = cover(source, woven.title, logo, str)
    return dressing


def _head(source: Source, material: Material) -> bytes:
    style, script = (
        read_text(template(source.folder, f"style/{name}")) for name in ("page.css", "explorer.js")
    )
    states = (material.folder / EXPLORER).read_text("ascii")
    data = f'{{"labels":{json.dumps(source.wording.labels())},"explorer":{states}}}'
    safe = data.replace("<", r"\u003c")
    return (
        f"<style>\n{style}</style>\n<script>\n{script}</script>\n"
        f'<script type="application/json" id="explorer-data">{safe}</script>\n'
    ).encode()


def _word_reference(source: Source) -> bytes:
    """Word's styles as a .docx. Pandoc takes the parts that are absent here from its own."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for part, name in WORD_PARTS.items():
            text = read_text(template(source.folder, f"style/word/{name}"))
            indent = "420" if source.language == "zh" else "0"
            archive.writestr(zipfile.ZipInfo(part), text.replace("$indent$", indent))
    return out.getvalue()
