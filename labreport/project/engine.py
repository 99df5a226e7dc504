"""Answers Quarto, which calls `labreport engine` through _engine.js once for each format."""

import argparse
import html
import json
import os
import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from labreport.document.checks import check_text
from labreport.document.formats import dress
from labreport.document.weave import weave
from labreport.errors import LabError
from labreport.project import cache, outputs, scratch
from labreport.project.files import write
from labreport.project.glyphs import require_glyphs, typst_environment
from labreport.project.source import FRONT_MATTER, REPORT, load, read_overrides

OVERRIDES = "LABREPORT_OVERRIDES"  # set by `labreport render`, so that Quarto never parses them


def serve() -> None:
    """Read Quarto's request on standard input, and write the answer or the error as JSON."""
    request = json.loads(sys.stdin.buffer.read())
    try:
        answer = _answer(request)
    except (LabError, OSError) as error:
        answer = {"error": f"{error}{outputs.stale_notice(Path(request['source']).parent)}"}
    sys.stdout.write(json.dumps(answer))


def _answer(request: dict[str, Any]) -> dict[str, Any]:
    to, report = _format(request["to"]), Path(request["source"])
    if report.name != REPORT:
        raise LabError(f"labreport renders only {REPORT}. Rename {report.name} to that.")
    source = load(report.parent, _overrides(request["args"], Path(request["cwd"])))
    material = cache.material(source, to)
    woven = weave(
        replace(source, settings=outputs.portable(source)), material, to, _quarto_version()
    )
    check_text(source, woven.markdown)
    dressing = dress(source, material, woven, to)
    if to == "typst":
        cover = json.dumps(dressing.pandoc["variables"], ensure_ascii=False)
        require_glyphs(html.unescape(woven.markdown) + cover, _typst(request["arch"]))
    for name, content in dressing.files.items():
        write(source.folder / name, content)
    scratch.claim(source.folder, to)
    outputs.publish(source, material)
    header = FRONT_MATTER.match(woven.markdown)
    body = woven.markdown.index("\n", header.end()) + 1 if header else 0
    return {
        "environment": typst_environment(),
        "result": {
            "markdown": woven.markdown[:body] + dressing.before_body + woven.markdown[body:],
            "metadata": dressing.metadata,
            "pandoc": dressing.pandoc,
        },
    }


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


def _typst(architecture: str) -> str:
    """The program that Quarto will run, found as Quarto finds it."""
    tools = Path(os.environ.get("QUARTO_BIN_PATH", "")) / "tools"
    return os.environ.get("QUARTO_TYPST") or str(tools / architecture / "typst")


def _quarto_version() -> str:
    return (Path(os.environ["QUARTO_SHARE_PATH"]) / "version").read_text("utf-8").strip()
