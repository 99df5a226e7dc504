"""Mistakes in the settings at the top of report.qmd, by their lines."""

import json
import re
from collections.abc import Container, Iterator
from contextlib import contextmanager

from labreport.bundled import LANGUAGES
from labreport.document.messages import place, say
from labreport.document.yaml_text import compose
from labreport.errors import LabError

ENTRY = re.compile(r"(?P<name> *[A-Za-z][\w-]*)(?P<colon> *[:：] *)(?P<value>.*?)(?: +#(?!\d).*)?")


def check_lines(header: str, file: str) -> None:
    """Refuse a line that YAML would misread, and give it as it should be."""
    language, in_text = language_of(header), 0
    for number, line in enumerate(header.splitlines(), 1):
        indent = len(line) - len(line.lstrip())
        if (in_text and indent >= in_text) or not (entry := ENTRY.fullmatch(_spaced(line))):
            continue
        value = entry["value"]
        in_text = indent + 1 if re.match(r"[|>\[{]", value) else 0  # it may go on below
        is_spaced = re.fullmatch(" *: +", entry["colon"]) or entry["colon"] == ":" * (not value)
        is_misread = re.match(r"""[^"'\[{#].*(: |:$| #\d)|[@`%]""", value) or _escapes(value)
        if is_misread or not (is_spaced or value.startswith("//")) or _spaced(line) != line:
            quoted = json.dumps(value.strip('"'), ensure_ascii=False) if is_misread else value
            advice = say(language, "yaml slip", line=f"{entry['name'].strip()}: {quoted}")
            indented = f" {say(language, 'spaces')}" * (_spaced(line) != line)
            raise LabError(f"{place(language, file, number)}{advice}{indented}")


@contextmanager
def located(header: str, file: str, overridden: Container[str]) -> Iterator[None]:
    """Give an error the line of the first setting that it names, unless -P gave that one."""
    try:
        yield
    except LabError as error:
        top = compose(header, file)
        params = [node.value for key, node in (top.value if top else []) if key.value == "params"]
        lines = {str(key.value): key.start_mark.line + 1 for each in params for key, _ in each}
        words = re.findall(r"(?<=setting ')[^']+|[\w-]+", str(error))
        name = next((word for word in words if word in lines or word in overridden), None)
        if name is None or name in overridden:
            raise
        raise LabError(place(language_of(header), file, lines[name]) + str(error)) from None


def language_of(header: str) -> str:
    known = "|".join(LANGUAGES)
    named = re.search(rf"(?m)^lang *[:：] *[\"']?({known})", header)
    return named[1] if named else "en"


def _spaced(line: str) -> str:
    """With spaces in place of the tabs or Chinese spaces that indent it."""
    return re.sub(r"^\s+", lambda indent: " " * len(indent[0]), line)


def _escapes(value: str) -> bool:
    """Whether this is a Windows path in double quotes, where a backslash starts an escape."""
    return bool(re.fullmatch(r'"[^"\\]*(\\[^"\\]+)+\.[A-Za-z]{3,4}"', value)) and "\\u" not in value
