"""The title block, which becomes a cover page once any of its fields is filled in."""

from collections.abc import Callable
from typing import Any

from labreport.document.images import true_suffix
from labreport.document.material import Source
from labreport.errors import LabError
from labreport.settings import Settings

DETAILS = ("student_name", "student_id", "class_", "instructor", "date")


def cover(source: Source, title: str, logo: str, escaped: Callable[[str], str]) -> dict[str, Any]:
    """The variable `front` of the styles. As metadata, Quarto would run shortcodes in it."""
    settings, labels = source.settings, source.wording.labels()
    filled = {name: text for name in DETAILS if (text := getattr(settings, name))}
    rows = [(labels[name], text) for name, text in filled.items()]
    at = len(rows) - ("date" in filled)
    rows[at:at] = [field.partition(": ")[::2] for field in settings.cover_fields]
    details = [{"label": escaped(label), "value": escaped(value)} for label, value in rows]
    texts = {"kind": labels["kind"], "title": settings.lab_title or title, "logo": logo}
    texts |= {"institution": settings.institution, "course": settings.course}
    front = {name: escaped(text) for name, text in texts.items() if text}
    return {"front": {**front, "details": details, "page": has_cover_page(settings)}}


def has_cover_page(settings: Settings) -> bool:
    fields = ("institution", "course", "logo", "cover_fields", *DETAILS)
    return any(getattr(settings, name) for name in fields)


def read_logo(source: Source) -> tuple[str, bytes]:
    """A safe name for the logo, and its content."""
    path = source.folder / source.settings.logo
    suffix = (true_suffix(path) or "").lower()
    if suffix not in (".png", ".jpg", ".jpeg", ".svg"):
        raise LabError(f"The logo {path.name} is not a PNG, JPEG or SVG file. Export it as one.")
    return f"logo{suffix}", path.read_bytes()
