"""The files of a project that its report uses."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml

from labreport.bundled import LANGUAGES, TEMPLATES
from labreport.document.material import Source
from labreport.document.yaml_text import compose, read_text
from labreport.project.assignment import ASSIGNMENT
from labreport.project.files import CELLS, OUTPUT
from labreport.project.record import Record
from labreport.project.source import FRONT_MATTER, QUARTO_FILES, REPORT


def used_files(source: Source) -> dict[str, Path]:
    """By name in the project, all that the PDF which was last rendered is made from."""
    images = Record(source.folder).images.get("typst", {})
    return named_files(source) | own_files(source.folder, images)


def stray_files(source: Source) -> list[str]:
    """What that PDF is made from, but which is outside the project, hidden or an output."""
    own, images = used_files(source).values(), Record(source.folder).images.get("typst", {})
    names = [*_names(source), *(name for name in images if not name.startswith(CELLS))]
    paths = {name: source.folder / name for name in names}
    return [name for name, path in paths.items() if path not in own and path.is_file()]


def named_files(source: Source) -> dict[str, Path]:
    return own_files(source.folder, _names(source))


def _names(source: Source) -> list[str]:
    """Quarto's files, overridden templates, included text, and what the options name."""
    header = FRONT_MATTER.match(source.body.text)
    named = list(_scalars(compose(header[0] if header else "", REPORT)))
    for options in source.folder.glob("_quarto.yml"):
        named += _scalars(compose(read_text(options), options.name))
    named += [*QUARTO_FILES, ASSIGNMENT, *source.included, *_own_templates(source.folder)]
    return [name for name in named if len(name.encode()) < 250 and "\n" not in name]


def own_files(folder: Path, named: Iterable[str]) -> dict[str, Path]:
    paths = (Path(name.removeprefix("/")) for name in named)
    return {path.as_posix(): folder / path for path in paths if _belongs(folder, path)}


def _own_templates(folder: Path) -> Iterator[str]:
    own = folder / "templates"
    for path in own.rglob("*") if own.resolve() != TEMPLATES else ():
        name = path.relative_to(own)
        if (TEMPLATES / name).is_file() or (
            name.suffix == ".yml" and name.parent.name in LANGUAGES
        ):
            yield f"templates/{name.as_posix()}"


def _scalars(node: yaml.Node | None) -> Iterator[str]:
    if isinstance(node, yaml.ScalarNode):
        yield node.value
    elif node is not None:
        for item in node.value:
            yield from _scalars(item[1] if isinstance(item, tuple) else item)


def _belongs(folder: Path, path: Path) -> bool:
    """Inside the project, and neither hidden nor an output."""
    hidden = any(part.startswith(".") for part in path.parts) or path.parts[:1] == (OUTPUT,)
    return not hidden and not path.anchor and (folder / path).is_file()
