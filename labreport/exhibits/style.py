"""The one figure style, which a student's own figures can share."""

import re
from pathlib import Path

import matplotlib.style
from matplotlib.font_manager import fontManager
from matplotlib.text import Text

from labreport.bundled import FIGURE_STYLE
from labreport.exhibits.fonts import CHINESE_FONTS, chinese_serif


def apply() -> None:
    """Use the report's style and fonts, whatever the user's settings and installed fonts."""
    matplotlib.style.use(["default", FIGURE_STYLE])
    bundled = Path(matplotlib.get_data_path())
    if not any(font.fname.startswith(str(CHINESE_FONTS)) for font in fontManager.ttflist):
        fontManager.ttflist = [
            f for f in fontManager.ttflist if Path(f.fname).is_relative_to(bundled)
        ]
        fontManager.addfont(chinese_serif())


def allow_chinese(*texts: Text) -> None:
    """Text with mathematics in it gets no fallback font, so Chinese must then come first."""
    for text in texts:
        if "$" in text.get_text() and re.search("[\u3000-\u9fff\uff00-\uffef]", text.get_text()):
            text.set_fontfamily("Noto Serif SC")
