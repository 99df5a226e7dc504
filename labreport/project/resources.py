"""The files of a project that its report uses."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

import yaml

from labreport.bundled import LANGUAGES, TEMPLATES
from labreport.document.checks import image_names
from labreport.document.material import COMMENT, Source
from labreport.document.yaml_text import compose, read_text
from labreport.project.files import OUTPUT
from labreport.project.source import FRONT_MATTER, QUARTO_FILES, REPORT


def used_files(source: Source) -> dict[str, Path]:
    """By name in the project: Quarto's files, overridden templates, and what the text names."""
    folder, passages = source.folder, [source.body, *source.included.values()]
    text = "\n".join(each.text for each in [*passages, *source.wording.passages.values()])
    named = list(map(unquote, image_names(COMMENT.sub("", text))))
    header = FRONT_MATTER.match(source.body.text)
    named += _scalars(compose(header[0] if header else "", REPORT))
    for options in folder.glob("_quarto.yml"):
        named += _scalars(compose(read_text(options), options.name))
    named += [*QUARTO_FILES, *source.included, *_own_templates(folder)]
    paths = (Path(name.removeprefix("/")) for name in named if len(name) < 250 and "\n" not in name)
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
