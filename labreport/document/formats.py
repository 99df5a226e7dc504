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

    metadata: dict[str, Any]
    pandoc: dict[str, Any] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    before_body: str = ""


def dress(source: Source, material: Material, woven: Woven, to: str) -> Dressing:
    settings, labels = source.settings, source.wording.labels()
    here = material.folder.relative_to(source.folder).as_posix()

    def own(name: str) -> Path:
        return template(source.folder, name)

    details = [
        {"label": labels[name], "value": markdown_text(value)}
        for name in COVER_FIELDS
        if (value := getattr(settings, name))
    ]
    cover = {
        "institution": markdown_text(settings.institution),
        "course": markdown_text(settings.course),
        "details": details,
    }
    dressing = Dressing({"title": markdown_text(settings.lab_title) or str(woven.title)})
    if settings.logo:
        suffix, image = _logo(source)
        cover["logo"] = f"{here}/logo{suffix}"
        dressing.files[f"{here}/logo{suffix}"] = image
    cover = {name: value for name, value in cover.items() if value}
    dressing.pandoc["filters"] = [{"at": "post-finalize", "path": str(own("style/late.lua"))}]
    dressing.metadata |= {
        "cover": cover or False,
        "kind": labels["kind"],
        "chinese": source.language == "zh",
        "references": json.loads(read_text(own("references.json"))),
        "csl": f"{here}/references.csl",
        "link-citations": True,
    }
    dressing.files[f"{here}/references.csl"] = own(f"{source.language}/references.csl").read_bytes()
    if to == "docx":
        dressing.files[f"{here}/reference.docx"] = _word_reference(source)
        dressing.pandoc["reference-doc"] = f"{here}/reference.docx"
        dressing.before_body = _word_cover(cover)
        dressing.metadata["subtitle"] = (
            " · ".join(str(cover[k]) for k in ("institution", "course") if k in cover)
            or labels["kind"]
        )
    else:
        dressing.pandoc["template"] = str(
            own("style/page.html" if to == "html" else "style/page.typ")
        )
    if to == "html":
        dressing.files[f"{here}/head.html"] = _html_head(source, material).encode("utf-8")
        dressing.pandoc["include-in-header"] = [f"{here}/head.html"]
    return dressing


def _logo(source: Source) -> tuple[str, bytes]:
    path = source.folder / source.settings.logo
    suffix, image = path.suffix.lower(), path.read_bytes()
    if suffix not in LOGO_STARTS or not image.startswith(LOGO_STARTS[suffix]):
        raise LabError(f"The logo {path.name} is not a PNG, JPEG or SVG file. Export it as one.")
    return suffix, image


def _html_head(source: Source, material: Material) -> str:
    style, script = (
        read_text(template(source.folder, f"style/{name}")) for name in ("page.css", "explorer.js")
    )
    states = (material.folder / "explorer.json").read_text("ascii")
    data = f'{{"labels":{json.dumps(source.wording.labels())},"explorer":{states}}}'
    safe = data.replace("<", r"\u003c")
    return (
        f'<style>\n{style}</style>\n<script type="application/json" id="explorer-data">{safe}</script>\n'
        f"<script>\n{script}</script>\n"
    )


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
