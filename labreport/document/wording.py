"""The labels, captions and findings of one language, with a project's own on top."""

import functools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from labreport.bundled import TEMPLATES
from labreport.document.yaml_text import compose, entries, read_text
from labreport.errors import LabError, suggestion

Key = tuple[str, ...]


@dataclass(frozen=True)
class Passage:
    """Text with expressions in it, and where it starts."""

    text: str
    file: str
    line: int = 1


class Wording:
    """Passages by key: ("captions", "fits"), or ("findings", study, verdict, its value)."""

    def __init__(self, folder: Path, language: str) -> None:
        self.shipped = shipped(language)
        self.passages = dict(self.shipped)
        # One wording may replace all those of a passage.
        whole = {key[:2] for key in self.passages if key[0] == "passages"}
        own = folder / "templates" / language
        for key, passage in _load(own) if own.resolve() != TEMPLATES / language else ():
            if key not in whole:
                self._require(key, f"{passage.file}, line {passage.line}: ")
            self.passages[key] = passage

    def __getitem__(self, key: Key) -> Passage:
        self._require(key)
        return self.passages[key]

    def labels(self) -> dict[str, str]:
        return {key[1]: each.text for key, each in self.passages.items() if key[0] == "labels"}

    def _require(self, key: Key, where: str = "") -> None:
        if key not in self.passages:
            name, known = ".".join(key), map(".".join, self.passages)
            raise LabError(f"{where}No template has '{name}'. {suggestion(name, known)}")


@functools.cache
def shipped(language: str) -> Mapping[Key, Passage]:
    return dict(_load(TEMPLATES / language))


def _load(folder: Path) -> Iterator[tuple[Key, Passage]]:
    for path in sorted(folder.glob("*.yml")):
        name = f"templates/{folder.name}/{path.name}"
        for section, node in entries(compose(read_text(path), name), name).items():
            yield from _leaves(
                node, (section, path.stem) if section == "findings" else (section,), name
            )


def _leaves(node: yaml.Node, key: Key, name: str) -> Iterator[tuple[Key, Passage]]:
    if isinstance(node, yaml.ScalarNode):
        first_line = node.start_mark.line + (2 if node.style in ("|", ">") else 1)
        yield key, Passage(node.value.strip(), name, first_line)
    else:
        for part, child in entries(node, name).items():
            yield from _leaves(child, (*key, part), name)
