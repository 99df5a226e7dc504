"""Reads report.qmd and its settings, with the overrides of the command line."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, replace
from pathlib import Path

import yaml

from labreport import studies
from labreport.bundled import LANGUAGES
from labreport.data.files import files_read
from labreport.document.code import set_aside
from labreport.document.material import COMMENT, INCLUDE, Cell, Source
from labreport.document.outline import studies_used
from labreport.document.wording import Passage, Wording
from labreport.document.yaml_text import compose, entries, read_text
from labreport.errors import LabError
from labreport.project.assignment import assignment_of
from labreport.project.header import check_lines, located
from labreport.setting_types import Text
from labreport.settings import Settings, public_name

REPORT = "report.qmd"
QUARTO_FILES = ("_quarto.yml", "_engine.js")
COVER_SETTINGS = {"title": "lab-title", "subtitle": "course", "author": "student-name"}
DEEPEST_INCLUDE = 5
FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n.*?\n(?=(---|\.\.\.)[ \t]*$)", re.DOTALL | re.MULTILINE)


def load(folder: Path, overrides: Mapping[str, Text]) -> Source:
    folder = (folder.parent if folder.name == REPORT else folder).resolve()
    if not (folder / REPORT).is_file():
        raise LabError(
            f"There is no {REPORT} in {folder}. Go to the folder that has it under that name, "
            "or make one with 'labreport init DIR'."
        )
    text = read_text(folder / REPORT)
    language, given = front_matter(text)
    given, assignment = {**given, **overrides}, assignment_of(folder)
    with located(_header(text), REPORT, overrides):
        settings = _settings(assignment.seeded(given) if assignment else given, folder)
    # Blanked, so that nothing a user typed there is ever read as a template or as Markdown.
    cells: dict[str, Cell] = {}
    body = set_aside(Passage(replace_params(text, None), REPORT), cells)
    included = _included(body.text, folder, cells)
    used = studies_used(*(each.text for each in (body, *included.values())))
    wanted = tuple(name for name in studies.wanted(settings) if name in (*used, "solvers"))
    wording = Wording(folder, language)
    handed = dict.fromkeys(assignment.files, "") | assignment.texts if assignment else {}
    return Source(folder, body, included, language, settings, wording, wanted, cells, handed)


def _settings(given: Mapping[str, Text], folder: Path) -> Settings:
    settings = Settings.from_text(given)
    read = files_read(settings, folder)
    needed = [(name, file) for name, file in settings.data_files if folder / file in read]
    for name, file in [*needed, ("logo", settings.logo)]:
        if file and not (folder / file).is_file():
            others = {"data": "sine, bishop or ", "test": "none, random or "}.get(name, "")
            raise LabError(
                f"The setting {name} is {file!r}, and there is no such file. "
                f"Give {others}a file's path from the folder of {REPORT}."
            )
    return settings


def with_texts(source: Source, texts: Mapping[str, str]) -> Source:
    """The project with other texts in place of report.qmd and its includes."""
    cells: dict[str, Cell] = {}
    body = set_aside(Passage(replace_params(texts[REPORT], None), REPORT), cells)
    included = {name: set_aside(Passage(texts[name], name), cells) for name in source.included}
    return replace(source, body=body, included=included, cells=cells)


def _included(
    text: str, folder: Path, cells: dict[str, Cell], depth: int = 0
) -> dict[str, Passage]:
    """The files that Quarto's include shortcode names, which may hold expressions too."""
    found = {}
    for name in INCLUDE.findall(COMMENT.sub("", text)):
        if depth > DEEPEST_INCLUDE or not (folder / name).is_file():
            raise LabError(f"The included file {name} is missing or includes itself. Correct that.")
        found[name] = set_aside(Passage(read_text(folder / name), name), cells)
        found |= _included(found[name].text, folder, cells, depth + 1)
    return found


def front_matter(text: str) -> tuple[str, dict[str, Text]]:
    """The language, and the settings as typed."""
    check_lines(_header(text), REPORT)
    top = entries(compose(_header(text), REPORT), REPORT)
    belongs = {name: name for name in Settings().as_dict()} | COVER_SETTINGS
    for name in filter(belongs.get, top):
        raise LabError(
            f"{REPORT}, line {top[name].start_mark.line + 1}: '{name}' has no effect there. "
            f"Set {belongs[name]} under params, indented by two spaces."
        )
    tag = str(top["lang"].value) if "lang" in top else LANGUAGES[0]
    if (language := tag.lower().split("-")[0]) not in LANGUAGES:
        raise LabError(f"{REPORT} has lang: {tag:.20}. Give {' or '.join(LANGUAGES)}.")
    return language, _as_text(top.get("params"), REPORT)


def _header(text: str) -> str:
    if not (header := FRONT_MATTER.match(text)):
        raise LabError(f"{REPORT} must start with its settings, between two lines of '---'.")
    return header[0]


def read_overrides(typed: Iterable[str], file: Path | None = None) -> dict[str, Text]:
    """Settings from a YAML file, and then from each -P name:value."""
    overrides = _as_text(compose(read_text(file), file.name), file.name) if file else {}
    texts = {public_name(each.name) for each in fields(Settings) if each.type is str}
    for pair in typed:
        if not (parts := re.fullmatch(r"([^:=]+)[:=](.*)", pair, re.DOTALL)):
            raise LabError(f"-P {pair!r} has no value. Write -P name:value.")
        name, value = parts[1].strip(), parts[2].strip()
        is_list = value.startswith("[") and name not in texts
        is_quoted = re.fullmatch(r"\"[^\"]*\"|'[^']*'|\".*\\\".*\"", value)
        node = compose(value, f"-P {name}") if is_list or is_quoted else None
        overrides[name] = _value(node, name) if node else value
    return overrides


def replace_params(text: str, block: str | None) -> str:
    """Put `block` in place of params, or as many empty lines as they took."""
    header = FRONT_MATTER.match(text)
    assert header
    lines, top = header[0].splitlines(keepends=True), compose(header[0], REPORT)
    starts = [(key.value, key.start_mark.line) for key, _ in (top.value if top else [])]
    first = dict(starts).get("params", len(lines))
    last = min((line for _, line in starts if line > first), default=len(lines))
    lines[first:last] = ["\n" * (last - first) if block is None else block]
    return "".join(lines) + text[header.end() :]


def _as_text(node: yaml.Node | None, file: str) -> dict[str, Text]:
    return {name: _value(value, name) for name, value in entries(node, file).items()}


def _value(node: yaml.Node, name: str) -> Text:
    if isinstance(node, yaml.ScalarNode):
        return str(node.value)
    if name == "cover-fields":
        return list(_labelled(node, name))
    if not all(isinstance(item, yaml.ScalarNode) for item in node.value):
        raise LabError(f"The setting {name} is neither a value nor a list. Put it in quotes.")
    return [item.value for item in node.value]


def _labelled(node: yaml.Node, name: str) -> Iterator[str]:
    """Each "label: value" of a mapping, or of a list of them."""
    for item in node.value:
        if isinstance(item, tuple):
            label, value = (_value(part, f"in {name}") for part in item)
            yield f"{label}: {value if isinstance(value, str) else ', '.join(value)}"
        else:
            yield from [item.value] if isinstance(item, yaml.ScalarNode) else _labelled(item, name)
