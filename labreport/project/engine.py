"""Answers Quarto, which calls `labreport engine` through _engine.js once for each format."""

import argparse
import codecs
import json
import os
import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from labreport.bundled import TEMPLATES
from labreport.document.checks import check_text
from labreport.document.formats import Dressing, dress
from labreport.document.typed import guarded
from labreport.document.weave import weave
from labreport.document.yaml_text import read_text
from labreport.errors import LabError
from labreport.project import cache, cells, outputs, scratch
from labreport.project.files import explained, write
from labreport.project.glyphs import font_environment, printable, typst_environment
from labreport.project.quarto import LOCALE
from labreport.project.source import FRONT_MATTER, REPORT, load, read_overrides

# Set by `labreport render`: the -P that Quarto must not parse, and the project that it mirrors.
OVERRIDES, PROJECT = "LABREPORT_OVERRIDES", "LABREPORT_PROJECT"
# These start the lines of Quarto's log that `labreport render` passes on as they are.
NOTE, REFUSAL = "NOTE: ", "REFUSED: "


def serve() -> None:
    """Read Quarto's request on standard input, and write the answer or the error as JSON."""
    request = json.loads(sys.stdin.buffer.read())
    project = Path(os.environ.get(PROJECT) or Path(request["source"]).parent)
    try:
        answer = _answer(request, project)
    except (LabError, OSError) as error:
        problem = explained(error) if isinstance(error, OSError) else error
        answer = {"error": f"{problem}{outputs.stale_notice(project)}"}
        if PROJECT in os.environ:
            sys.stderr.buffer.write(f"{REFUSAL}{' '.join(answer['error'].splitlines())}\n".encode())
    sys.stdout.write(json.dumps(answer))


def _answer(request: dict[str, Any], project: Path) -> dict[str, Any]:
    to, report = _format(request["to"]), Path(request["source"])
    if report.name != REPORT:
        raise LabError(f"labreport renders only {REPORT}. Rename {report.name} to that.")
    source = load(project, _overrides(request["args"], Path(request["cwd"])))
    material = cache.material(source, to)
    version = read_text(_shared("version")).strip()
    shown = replace(source, settings=outputs.portable(source))
    woven = weave(shown, material, to, version, cells.runner(source, material, to))
    named = check_text(source, woven.markdown, _tool("pandoc", request["arch"]))
    markdown, dressing = woven.markdown, dress(source, material, woven, to, named)
    images = list(named.values())
    environment = typst_environment()
    if to == "typst":
        environment, absent = font_environment(source, _tool("typst", request["arch"]))
        dressing.notes += absent
        cover = json.dumps(dressing.pandoc["variables"], ensure_ascii=False)
        markdown = printable(source, markdown, cover, _tool("typst", request["arch"]))
    sys.stderr.buffer.write("".join(f"{NOTE}{note}\n" for note in dressing.notes).encode())
    if "lang" not in request and report.read_bytes().startswith(codecs.BOM_UTF8):
        _restore_language(dressing, source.language)
    scratch.bring_filters(dressing)
    for name, content in dressing.files.items():
        write(report.parent / name, content)
    outputs.publish(source, material, to, [*images, *woven.files])
    if report.parent == project:
        outputs.name_ignored_settings(source, material)
        scratch.claim(project, to)
        outputs.make_way(source, to, previewing="preview" in request["args"][:1])
    figures = [f"{dressing.folder}/{figure['file']}" for figure in material.figures.values()]
    scratch.supply(project, report.parent, [*figures, *images])
    markdown = guarded(markdown)
    header = FRONT_MATTER.match(markdown)
    body = markdown.index("\n", header.end()) + 1 if header else 0
    return {
        "environment": environment | LOCALE,
        "result": {
            "markdown": markdown[:body] + dressing.before_body + markdown[body:],
            "metadata": dressing.metadata,
            "pandoc": dressing.pandoc,
        },
    }


def _restore_language(dressing: Dressing, language: str) -> None:
    """The _engine.js of 0.1.0 lets a byte-order mark hide the front matter from Quarto."""
    for file in _shared("language").glob(f"_language-{language}.yml"):  # English has none
        words = yaml.safe_load(read_text(file))
        dressing.metadata |= {"labreport-words": words, "toc-title": words["toc-title-document"]}
        path = str(TEMPLATES / "style/language.lua")
        dressing.pandoc["filters"].append({"at": "pre-ast", "path": path})


def _format(to: str) -> str:
    name = re.split("[-+]", to)[0]
    if name in ("pdf", "latex"):
        raise LabError("To Quarto, 'pdf' means LaTeX. Type 'quarto render --to typst' for the PDF.")
    if name not in ("typst", "html", "docx"):
        raise LabError(f"The report has no {name} format. Use --to typst, html or docx.")
    return name


def _overrides(arguments: list[str], folder: Path) -> dict[str, Any]:
    # Quarto's own parse would turn the ID 0123 into 123, so read its arguments as typed.
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("-P", "--execute-param", action="append", default=[], dest="pairs")
    parser.add_argument("--execute-params", type=folder.joinpath, dest="file")
    typed = parser.parse_known_args(arguments)[0]
    return read_overrides([*json.loads(os.environ.get(OVERRIDES, "[]")), *typed.pairs], typed.file)


def _tool(name: str, architecture: str) -> str:
    """The program that Quarto will run, found as Quarto finds it."""
    tools = Path(os.environ.get("QUARTO_BIN_PATH", "")) / "tools"
    folder = tools if (name, os.name) == ("pandoc", "nt") else tools / architecture
    return os.environ.get(f"QUARTO_{name.upper()}") or str(folder / name)


def _shared(name: str) -> Path:
    return Path(os.environ["QUARTO_SHARE_PATH"]) / name
