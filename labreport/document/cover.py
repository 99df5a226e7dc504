"""The title block, which becomes a cover page once any of its fields is filled in."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from labreport.document.embeds import raw
from labreport.document.material import Source
from labreport.errors import LabError
from labreport.exhibits.text import markdown_text

DETAILS = ("student_name", "student_id", "class_", "instructor", "date")
LOGO_STARTS = {".png": b"\x89PNG", ".jpg": b"\xff\xd8", ".jpeg": b"\xff\xd8", ".svg": b"<"}


@dataclass(frozen=True)
class Cover:
    """Plain text. It never travels as metadata, in which Quarto would run shortcodes."""

    kind: str
    title: str
    institution: str
    course: str
    logo: str
    details: list[tuple[str, str]]

    @classmethod
    def of(cls, source: Source, default_title: str, logo: str) -> Self:
        settings, labels = source.settings, source.wording.labels()
        details = [(labels[name], value) for name in DETAILS if (value := getattr(settings, name))]
        title = settings.lab_title or default_title
        return cls(labels["kind"], title, settings.institution, settings.course, logo, details)

    @property
    def has_page(self) -> bool:
        return any([self.institution, self.course, self.logo, self.details])

    def variables(self, escaped: Callable[[str], str]) -> dict[str, Any]:
        """The `front` variable of page.typ and page.html."""
        texts = {name: escaped(text) for name, text in vars(self).items() if isinstance(text, str)}
        details = [
            {"label": escaped(label), "value": escaped(text)} for label, text in self.details
        ]
        front = {**texts, "details": details, "page": self.has_page}
        return {"front": {name: value for name, value in front.items() if value}}

    def word_markdown(self) -> str:
        paragraphs = [
            ("Cover", self.logo and f"![]({self.logo}){{height=3cm}}"),
            *(("Cover", markdown_text(line)) for line in (self.institution, self.course)),
            ("Title", markdown_text(self.title)),
            ("Subtitle", self.kind),
            *(("Cover", f"**{label}**\u2003{markdown_text(text)}") for label, text in self.details),
        ]
        blocks = (
            f'\n::: {{custom-style="{style}"}}\n{text}\n:::\n' for style, text in paragraphs if text
        )
        page_break = raw("openxml", '<w:p><w:r><w:br w:type="page"/></w:r></w:p>')
        return "".join(blocks) + page_break * self.has_page


def read_logo(source: Source) -> tuple[str, bytes]:
    """A safe name for the logo, and its content."""
    path = source.folder / source.settings.logo
    suffix, image = path.suffix.lower(), path.read_bytes()
    if suffix not in LOGO_STARTS or not image.lstrip(b"\xef\xbb\xbf \r\n").startswith(
        LOGO_STARTS[suffix]
    ):
        raise LabError(f"The logo {path.name} is not a PNG, JPEG or SVG file. Export it as one.")
    return f"logo{suffix}", image
