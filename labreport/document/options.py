"""Quarto's options for one format, as typed in _quarto.yml and at the top of report.qmd."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from labreport.document.material import Source
from labreport.document.messages import place, say
from labreport.document.outline import FRONT_MATTER
from labreport.document.yaml_text import compose, entries, read_text
from labreport.errors import LabError

SECTIONS = {"typst": ("pdf", "typst"), "html": ("html",), "docx": ("docx",)}  # under `format:`


@dataclass(frozen=True)
class Option:
    name: str
    node: yaml.Node
    language: str
    place: str  # the file and the line, as a message starts

    @property
    def text(self) -> str:
        return self.node.value.strip() if isinstance(self.node, yaml.ScalarNode) else "…"

    @property
    def texts(self) -> list[str]:
        is_list = isinstance(self.node, yaml.SequenceNode)
        return [str(item.value) for item in self.node.value] if is_list else [self.text]

    def matching(self, pattern: str, examples: str) -> str:
        if not re.fullmatch(pattern, self.text.lower()):
            raise self.error("bad option", examples=examples)
        return self.text.lower()

    def switch(self) -> bool:
        return self.matching("true|false", "true, false") == "true"

    def files(self, folder: Path) -> list[Path]:
        for name in self.texts:
            if not (folder / name).is_file():
                raise self.error("no file", value=name)
        return [folder / name for name in self.texts]

    def message(self, key: str, **values: object) -> str:
        given = {"name": self.name, "value": self.text[:60]} | values
        return self.place + say(self.language, key, **given)

    def error(self, key: str, **values: object) -> LabError:
        return LabError(self.message(key, **values))


def read_options(source: Source, to: str) -> dict[str, Option]:
    found = {}
    for file, given in levels(source, to):
        for name, node in given.items():
            where = place(source.language, file, node.start_mark.line + 1)
            found[name] = Option(name, node, source.language, where)
    return found


def levels(source: Source, to: str) -> Iterator[tuple[str, dict[str, yaml.Node]]]:
    """Each file's general options and then the format's. Later ones override earlier ones."""
    header = FRONT_MATTER.match(source.body.text)
    texts = {path.name: read_text(path) for path in source.folder.glob("_quarto.yml")}
    texts[source.body.file] = header[0][:-3] if header else ""
    for file, text in texts.items():
        top = entries(compose(text, file), file)
        formats = _mapping(top.pop("format", None), file)
        for given in top, *(_mapping(formats.get(name), file) for name in SECTIONS[to]):
            yield file, given


def _mapping(node: yaml.Node | None, file: str) -> dict[str, yaml.Node]:
    return entries(node, file) if isinstance(node, yaml.MappingNode) else {}
