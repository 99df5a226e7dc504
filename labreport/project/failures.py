"""What Quarto, Pandoc, Lua and Typst wrote in their log, as one line for each cause."""

import re
from collections.abc import Iterator
from pathlib import Path

from labreport.document.material import Source
from labreport.document.messages import place, say
from labreport.document.options import read_options
from labreport.document.places import place_of

TYPST = re.compile(
    r"\berror: (?P<cause>.+)\n(?:\s*┌─ (?P<file>.*?):(?P<line>\d+):(?P<column>\d+)\n"
    r"(?:.*\n)??\s*\d+ │ (?:╭ |  )?(?P<code>.*))?",
    re.MULTILINE,
)
WARNING = re.compile(r"^\[?WARN(?:ING)?[]:]?(?: \(.*?\))? (.+(?:\n .+)*)", re.MULTILINE)
MISSING = re.compile(
    r"cannot open (.+?): No such|(\S+): \w+: does not exist|File (.+) not found in"
    r"|NotFound: .*'(.+)'"
)
# A message's key, what Pandoc or Quarto says, and how the author typed what it names.
WARNINGS = [
    ("bad formula", r"Could not convert TeX math (?P<name>.*?), rendering as TeX", "{}"),
    ("no citation", r"Citeproc: citation (?P<name>.+) not found", "{}"),
    ("unused note", r"Note with key '(?P<name>.+?)' defined .* not used", "[^{}]:"),
    ("no shortcode", r"Shortcode '(?P<name>.+?)' not found", "< {}"),
    ("unclosed div", r"Div at line .* unclosed(?P<name>)", ""),
    ("no label", r"Unable to resolve crossref @(?P<name>\S+)", "@{}"),
]


def failure(source: Source, log: str, to: str) -> str:
    """The first cause in the log of a Quarto that failed."""
    key, where, values = next(_causes(source, log, to))
    return where + say(source.language, key, **values)


def warnings(source: Source, log: str) -> Iterator[str]:
    for warning in WARNING.findall(log):
        yield _explained(source, " ".join(warning.split()))


def _explained(source: Source, warning: str) -> str:
    for key, pattern, typed in WARNINGS:
        if found := re.match(pattern, warning):
            name = found["name"]
            unknown = re.search(r"unexpected control sequence (\\\w+)", warning)
            key, name = ("no command", unknown[1]) if unknown else (key, name)
            cited = re.compile(rf"(@|cite\w*\{{[^}}]*){re.escape(name)}\b")
            where = place_of(source, cited if key == "no citation" else typed.format(name))
            return where + say(source.language, key, name=name[:60], label=name, advice="")
    return warning


def _causes(source: Source, log: str, to: str) -> Iterator[tuple[str, str, dict[str, str]]]:
    """A message's key, its place and its values, the most exact first."""
    options = read_options(source, to)
    if found := re.search(r"In file (.+)\n\(lines? (\d+).*?\) (.+)", log):
        where = place(source.language, Path(found[1]).name, int(found[2]))
        yield "invalid option", where, {"cause": found[3]}
    if found := re.search(
        r"YAMLException: (.+?) \(\d+:\d+\)\n+(?: *\d+ \| *\n)* *\d+ \| (.*)", log
    ):
        yield "bad yaml", place_of(source, found[2]), {"cause": found[1]}
    if found := TYPST.search(log):
        yield _of_typst(source, found)
    if found := re.search(
        r"Error reading bibliography file .*?own(\d+)\.\w+:?\s+(.*(?:\n.+)?)", log
    ):
        name, line = (
            options["bibliography"].texts[int(found[1])],
            re.search(r"line (\d+)", found[2]),
        )
        where = (
            place(source.language, name, int(line[1])) if line else options["bibliography"].place
        )
        yield "bad bibliography", where, {"name": name}
    if re.search("Citeproc(XML|Parse)Error", log) and "csl" in options:
        yield "not csl", options["csl"].place, {"value": options["csl"].text}
    if found := MISSING.search(log):
        name = Path(found[found.lastindex or 0]).name
        yield "file missing", place_of(source, name), {"name": name}
    if frames := re.findall(
        r"([^\s(\"]+\.lua)(?:\"\])?:(\d+)[:)] (.+)", log.partition("ERROR")[2] or log
    ):
        file, line, cause = next((each for each in frames if "main.lua" not in each[0]), frames[0])
        is_quartos = Path(file).name == "main.lua"
        where = "" if is_quartos else place(source.language, Path(file).name, int(line))
        yield "quarto" if is_quartos else "filter", where, {"cause": cause}
    if found := re.search(r"(?ms)^ERROR: (.+?)(?=^ERROR|\n\n|^Stack trace|\Z)", log):
        yield "quarto", "", {"cause": " ".join(found[1].split())}
    # Quarto lists Pandoc's options, indented, before it runs it.
    said = re.findall(r"(?m)^(?!WARN|\[WARN|pandoc\b|metadata$)\S.*", log)
    yield ("quarto", "", {"cause": said[0]}) if said else ("silent", "", {})


def _of_typst(source: Source, error: re.Match[str]) -> tuple[str, str, dict[str, str]]:
    cause, code = error["cause"], (error["code"] or "").strip()
    image = re.search(r'image\("([^"]+)', code[max(0, int(error["column"] or 0) - 12) :])
    if re.match("failed to (decode image|parse SVG)", cause):
        name = Path(image[1] if image else error["file"] or "").name
        return "bad image", place_of(source, name), {"name": name}
    if label := re.match(r"label `<(.+)>` does not exist", cause):
        return "no target", place_of(source, f"#{label[1]}"), {"name": label[1]}
    # The text is Pandoc's by now, so look for the words around the error.
    words = re.findall(r"\w[\w ]{5,}", code)
    where = next(filter(None, (place_of(source, each) for each in [code, *words])), "")
    return "typst", where, {"cause": cause, "code": code[:60]}
