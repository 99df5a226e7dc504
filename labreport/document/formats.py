"""What each output format needs besides the body: its template, cover and bibliography."""

import io
import json
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from labreport.bundled import template
from labreport.document.embeds import raw
from labreport.document.material import Material, Source
from labreport.document.weave import Woven
from labreport.document.yaml_text import read_text
from labreport.errors import LabError
from labreport.exhibits.text import markdown_text

COVER_FIELDS = ("student_name", "student_id", "class_", "instructor", "date")
LOGO_STARTS = {".png": b"\x89PNG", ".jpg": b"\xff\xd8", ".jpeg": b"\xff\xd8", ".svg": b""}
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
    cover, kind = _cover(source, dressing), source.wording.labels()["kind"]

    def own(name: str) -> Path:
        return template(source.folder, name)

    filters = ["style/late.lua", *["style/word/floats.lua"] * (to == "docx")]
    dressing.pandoc["filters"] = [{"at": "post-finalize", "path": str(own(f))} for f in filters]
    dressing.metadata |= {
        "title": markdown_text(source.settings.lab_title) or woven.title,
        "cover": cover or False,
        "kind": kind,
        "chinese": source.language == "zh",
        "references": json.loads(read_text(own("references.json"))),
        "csl": dressing.add("style.csl", own(f"{source.language}/references.csl").read_bytes()),
        "link-citations": True,
    }
    if to == "typst":
        dressing.pandoc["template"] = str(own("style/page.typ"))
    elif to == "html":
        dressing.pandoc["template"] = str(own("style/page.html"))
        dressing.pandoc["include-in-header"] = [dressing.add("head.html", _head(source, material))]
    else:
        dressing.pandoc["reference-doc"] = dressing.add("reference.docx", _word_reference(source))
        heads = [cover[name] for name in ("institution", "course") if name in cover]
        dressing.metadata["subtitle"] = " · ".join([*heads, kind])
        dressing.before_body = _word_cover(cover)
    return dressing


def _cover(source: Source, dressing: Dressing) -> dict[str, Any]:
    """The fields that are filled in."""
    settings, labels = source.settings, source.wording.labels()
    cover = {
        "institution": markdown_text(settings.institution),
        "course": markdown_text(settings.course),
        "logo": settings.logo and dressing.add(*_logo(source)),
        "details": [
            {"label": labels[name], "value": markdown_text(value)}
            for name in COVER_FIELDS
            if (value := getattr(settings, name))
        ],
    }
    return {name: value for name, value in cover.items() if value}


def _logo(source: Source) -> tuple[str, bytes]:
    path = source.folder / source.settings.logo
    suffix, image = path.suffix.lower(), path.read_bytes()
    if suffix not in LOGO_STARTS or not image.startswith(LOGO_STARTS[suffix]):
        raise LabError(f"The logo {path.name} is not a PNG, JPEG or SVG file. Export it as one.")
    return f"logo{suffix}", image


def _head(source: Source, material: Material) -> bytes:
    style, script = (
        read_text(template(source.folder, f"style/{name}")) for name in ("page.css", "explorer.js")
    )
    states = (material.folder / "explorer.json").read_text("ascii")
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


def _word_cover(cover: dict[str, Any]) -> str:
    if not cover:
        return ""
    lines = [f"![]({cover['logo']}){{height=3cm}}"] if "logo" in cover else []
    lines += [f"**{row['label']}**\u2003{row['value']}" for row in cover.get("details", [])]
    page_break = raw("openxml", '<w:p><w:r><w:br w:type="page"/></w:r></w:p>')
    return '\n::: {custom-style="Cover"}\n' + "\n\n".join(lines) + f"\n:::\n{page_break}"
