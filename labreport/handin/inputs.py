"""The report's source as a hand-in carries it, with this run's settings and its own files."""

import json

from labreport.document.material import Source
from labreport.document.yaml_text import read_text
from labreport.errors import LabError
from labreport.project import outputs
from labreport.project.files import OUTPUT
from labreport.project.resources import stray_files, used_files
from labreport.project.source import REPORT, front_matter, replace_params
from labreport.settings import Settings


def input_files(source: Source) -> dict[str, bytes]:
    """All but the data."""
    given, packed = source.settings, outputs.portable(source)
    paths = used_files(source)
    if stray := stray_files(source):
        raise LabError(
            f"The report uses {stray[0]}, and a zip takes nothing that is outside the project's "
            f"folder, hidden, or in {OUTPUT}. Copy it beside {REPORT}, and use the copy."
        )
    paths |= {packed.logo: source.folder / given.logo} if given.logo else {}
    text = with_settings(read_text(source.folder / REPORT), packed)
    return {name: path.read_bytes() for name, path in paths.items()} | {REPORT: text.encode()}


def with_settings(text: str, settings: Settings) -> str:
    """report.qmd with these settings as its params, or as it was if it has them already."""
    current = front_matter(text)[1]
    values = settings.as_dict()
    try:
        if not settings.anonymous and Settings.from_text(current) == settings:
            return text
    except LabError:
        pass  # only the overrides made these settings valid
    lines = [
        f"  {name}: {json.dumps(value, ensure_ascii=False)}\n" for name, value in values.items()
    ]
    return replace_params(text, "params:\n" + "".join(lines))
