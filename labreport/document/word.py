"""The reference document from which Pandoc takes Word's styles, page, header and footer."""

import io
import re
import zipfile

from labreport.bundled import template
from labreport.document.material import Source
from labreport.document.options import Option
from labreport.document.yaml_text import read_text

STYLES = "word/styles.xml"
PARTS = {
    "[Content_Types].xml": "types.xml",
    "word/_rels/document.xml.rels": "relationships.xml",
    "word/document.xml": "document.xml",
    "word/footer1.xml": "footer.xml",
    STYLES: "styles.xml",
}
STYLE = re.compile(
    r'<w:style [^>]*?w:styleId="(?P<id>[^"]*)".*?<w:name w:val="(?P<name>[^"]*)".*?</w:style>', re.S
)


def word_reference(source: Source, school: Option | None) -> bytes:
    """A .docx. Pandoc takes the parts that are absent here from its own."""
    indent = "420" if source.language == "zh" else "0"
    parts = {}
    for part, name in PARTS.items():
        text = read_text(template(source.folder, f"style/word/{name}"))
        parts[part] = text.replace("$indent$", indent).encode()
    if school:
        try:
            with zipfile.ZipFile(school.files(source.folder)[0]) as archive:
                theirs = {name: archive.read(name) for name in archive.namelist()}
            parts = theirs | {STYLES: _completed(theirs[STYLES].decode(), parts[STYLES].decode())}
        except (zipfile.BadZipFile, LookupError, UnicodeDecodeError):
            raise school.error("not word") from None
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for part, content in parts.items():
            archive.writestr(zipfile.ZipInfo(part), content)
    return out.getvalue()


def _completed(theirs: str, ours: str) -> bytes:
    """A school's styles, and those of ours that it lacks, such as the tables' and the captions'."""
    # A style is known by its name: in a Chinese Word, the id of "Normal" is "a".
    known = {style["name"].lower(): style["id"] for style in STYLE.finditer(theirs)}
    ids = {each["id"]: known.get(each["name"].lower(), each["id"]) for each in STYLE.finditer(ours)}
    added = ""
    for style in STYLE.finditer(ours):
        if style["name"].lower() not in known:
            text = re.sub(' w:default="1"|<w:color [^>]*>', "", style[0])
            if style["id"] == "BodyText":  # the school's Normal is its body text
                text = re.sub("<w:pPr>.*</w:pPr>", "", text)
            added += re.sub('(?<=<w:basedOn w:val=")[^"]*', lambda on: ids.get(on[0], on[0]), text)
    return theirs.replace("</w:styles>", f"{added}</w:styles>").encode()
