"""Finds the characters that the PDF's fonts lack, since Typst prints an empty box silently."""

import html
import os
import re
import subprocess
import unicodedata

from labreport.document.layout import FONTS, font_family
from labreport.document.material import COMMENT, Source
from labreport.document.messages import say
from labreport.document.options import read_options
from labreport.document.places import place_of
from labreport.errors import LabError
from labreport.exhibits.fonts import CHINESE_FONTS, as_code
from labreport.project.toolchain import Toolchain

HAN = re.compile("[\u3000-\u9fff]")


def typst_environment(tools: Toolchain) -> dict[str, str]:
    """The same fonts and no date, so that a PDF's bytes do not depend on the machine."""
    icons = tools.share / "formats/typst/fonts"  # for callouts
    return {
        "SOURCE_DATE_EPOCH": "0",
        "TYPST_IGNORE_SYSTEM_FONTS": "true",
        "TYPST_FONT_PATHS": os.pathsep.join([str(CHINESE_FONTS), str(icons)]),
    }


def font_environment(source: Source, tools: Toolchain) -> tuple[dict[str, str], list[str]]:
    """The machine's fonts are let in only if the options name one. Also says which are absent."""
    options = read_options(source, "typst")
    wanted = [options[name] for name in FONTS if name in options]
    closed = typst_environment(tools)
    if wanted:
        closed["TYPST_FONT_PATHS"] += os.pathsep + str(source.folder / "fonts")
    for environment in closed, closed | {"TYPST_IGNORE_SYSTEM_FONTS": "false"}:
        if wanted:
            listed = subprocess.run(
                [tools.typst, "fonts"], capture_output=True, env=os.environ | environment
            )
            families = listed.stdout.decode("utf-8", "replace").lower().splitlines()
            wanted = [each for each in wanted if font_family(each).lower() not in families]
        if not wanted:
            break
    return environment, [each.message("no font", name=each.text) for each in wanted]


def printable(source: Source, markdown: str, cover: str, tools: Toolchain) -> str:
    """Refuse such a character if the user typed it. One from a data file shows as its code."""
    if (own := read_options(source, "typst").get("font-paths")) and HAN.search(markdown + cover):
        raise own.error("font paths")  # Quarto then drops those of the environment
    missing = _missing(html.unescape(markdown) + cover, tools)
    typed = cover + "".join(html.unescape(COMMENT.sub("", each.text)) for each in source.passages)
    if refused := [char for char in missing if char in typed]:
        named = ", ".join(f"{char!r} (U+{ord(char):04X})" for char in refused[:10])
        raise LabError(place_of(source, refused[0]) + say(source.language, "no glyph", names=named))
    return markdown.translate({ord(char): as_code(char) for char in missing})


def _missing(text: str, tools: Toolchain) -> list[str]:
    """Set each character once as PDF/A, a standard under which Typst refuses a missing glyph."""
    characters = sorted(
        char for char in set(text) if not char.isspace() and not " " <= char <= "~"
        if unicodedata.category(char) != "Cf"
    )  # fmt: skip
    probe = "\n".join(f"\\u{{{ord(char):x}}}" for char in characters)
    options = ["--pdf-standard=a-2b", "--diagnostic-format=short", "--format=pdf"]
    checked = subprocess.run(
        [tools.typst, "compile", *options, "-", "-"],
        input=probe.encode("ascii"),
        capture_output=True,
        # Without the icon fonts, which would pass off an icon as an emoji.
        env=os.environ | typst_environment(tools) | {"TYPST_FONT_PATHS": str(CHINESE_FONTS)},
    )
    report = checked.stderr.decode("utf-8", "replace")
    lines = re.findall(r":(\d+):\d+: error", report)
    if checked.returncode and not lines:
        raise LabError(f"Typst could not run: {' '.join(report.split())}. Reinstall Quarto.")
    return sorted({characters[int(line) - 1] for line in lines})
