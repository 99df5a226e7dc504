"""Checks that the PDF's fonts have every character, since Typst prints an empty box silently."""

import os
import re
import subprocess
import unicodedata
from pathlib import Path

from labreport.errors import LabError
from labreport.exhibits.fonts import CHINESE_FONTS


def typst_environment() -> dict[str, str]:
    """The same fonts and no date, so that a PDF's bytes do not depend on the machine."""
    icons = Path(os.environ["QUARTO_SHARE_PATH"]) / "formats/typst/fonts"  # for callouts
    return {
        "SOURCE_DATE_EPOCH": "0",
        "TYPST_IGNORE_SYSTEM_FONTS": "true",
        "TYPST_FONT_PATHS": os.pathsep.join([str(CHINESE_FONTS), str(icons)]),
    }


def require_glyphs(text: str, typst: str) -> None:
    """Set each character once as PDF/A, a standard under which Typst refuses a missing glyph."""
    characters = sorted(
        char for char in set(text) if not char.isspace() and not " " <= char <= "~"
        if unicodedata.category(char) != "Cf"
    )  # fmt: skip
    probe = "\n".join(f"\\u{{{ord(char):x}}}" for char in characters)
    checked = subprocess.run(
        [
            typst,
            "compile",
            "--pdf-standard=a-2b",
            "--diagnostic-format=short",
            "-f",
            "pdf",
            "-",
            "-",
        ],
        input=probe.encode("ascii"),
        capture_output=True,
        # Without the icon fonts, which would pass off an icon as an emoji.
        env=os.environ | typst_environment() | {"TYPST_FONT_PATHS": str(CHINESE_FONTS)},
    )
    if checked.returncode:
        report = checked.stderr.decode("utf-8", "replace")
        lines = re.findall(r":(\d+):\d+: error", report)
        missing = dict.fromkeys(characters[int(line) - 1] for line in lines)
        if not missing:
            raise LabError(f"Typst could not run: {' '.join(report.split())}. Reinstall Quarto.")
        named = ", ".join(f"{char!r} (U+{ord(char):04X})" for char in list(missing)[:10])
        raise LabError(f"No font has {named}. Remove or replace it in the report or its settings.")
