"""What Quarto gets for one format: the woven Markdown, and Pandoc's options and metadata."""

import argparse
import codecs
import json
import os
import re
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from labreport.bundled import TEMPLATES
from labreport.document.checks import check_text
from labreport.document.formats import dress
from labreport.document.material import Material, Source
from labreport.document.typed import guarded
from labreport.document.weave import weave
from labreport.document.yaml_text import read_text
from labreport.errors import LabError
from labreport.project import cache, cells, mirror, outputs, scratch
from labreport.project.files import explained, write
from labreport.project.glyphs import font_environment, printable, typst_environment
from labreport.project.quarto import LOCALE
from labreport.project.source import FRONT_MATTER, REPORT, load, read_overrides
from labreport.project.toolchain import Toolchain


@dataclass(frozen=True)
class Answer:
    reply: dict[str, Any]
    notes: list[str]  # for the author
    used: list[str]  # the project's files that the page is made from


def answer(source: Source, material: Material, to: str, folder: Path, tools: Toolchain) -> Answer:
    """For a Quarto that works in `folder`."""
    shown = replace(source, settings=outputs.portable(source))
    woven = weave(
        shown, material, to, tools.version, cells.runner(source, material, to, tools.typst)
    )
    named = check_text(source, woven.markdown, tools.pandoc)
    markdown, dressing = woven.markdown, dress(source, material, woven, to, named)
    environment = typst_environment(tools)
    if to == "typst":
        environment, absent = font_environment(source, tools)
        dressing.notes += absent
        cover = json.dumps(dressing.pandoc["variables"], ensure_ascii=False)
        markdown = printable(source, markdown, cover, tools)
    scratch.bring_filters(dressing)
    for name, content in dressing.files.items():
        write(folder / name, content)
    mirror.supply(source.folder, folder, named.values())
    markdown = guarded(markdown)
    header = FRONT_MATTER.match(markdown)
    body = markdown.index("\n", header.end()) + 1 if header else 0
    result = {
        "markdown": markdown[:body] + dressing.before_body + markdown[body:],
        "metadata": dressing.metadata,
        "pandoc": dressing.pandoc,
    }
    notes = [*dressing.notes, *outputs.ignored_settings(source, material)]
    reply = {"environment": environment | LOCALE, "result": result}
    return Answer(reply, notes, [*named.values(), *woven.files])


def serve() -> None:
    """For a Quarto in the project itself: read its request, and write the answer or the error."""
    request = json.loads(sys.stdin.buffer.read())
    report = Path(request["source"])
    try:
        reply = _reply(request, report)
    except (LabError, OSError) as error:
        problem = explained(error) if isinstance(error, OSError) else error
        reply = {"error": f"{problem}{outputs.stale_notice(report.parent)}"}
    sys.stdout.write(json.dumps(reply))


def _reply(request: dict[str, Any], report: Path) -> dict[str, Any]:
    to, tools = _format(request["to"]), Toolchain.of(os.environ, request["arch"])
    if report.name != REPORT:
        raise LabError(f"labreport renders only {REPORT}. Rename {report.name} to that.")
    source = load(report.parent, _overrides(request["args"], Path(request["cwd"])))
    material = cache.material(source, to)
    given = answer(source, material, to, report.parent, tools)
    outputs.publish(source, material, to, given.used)
    for note in given.notes:
        print(note, file=sys.stderr)
    if "lang" not in request and report.read_bytes().startswith(codecs.BOM_UTF8):
        _restore_language(given.reply["result"], source.language, tools)
    scratch.claim(report.parent, to)
    outputs.make_way(source, to, previewing="preview" in request["args"][:1])
    return given.reply


def _restore_language(result: dict[str, Any], language: str, tools: Toolchain) -> None:
    """The _engine.js of 0.1.0 lets a byte-order mark hide the front matter from Quarto."""
    for file in tools.share.glob(f"language/_language-{language}.yml"):  # English has none
        words = yaml.safe_load(read_text(file))
        result["metadata"] |= {"labreport-words": words, "toc-title": words["toc-title-document"]}
        path = str(TEMPLATES / "style/language.lua")
        result["pandoc"]["filters"].append({"at": "pre-ast", "path": path})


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
    return read_overrides(typed.pairs, typed.file)
