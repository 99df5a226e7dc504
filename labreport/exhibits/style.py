"""The one figure style. Colours are Okabe and Ito's, and no two roles differ by colour alone."""

import functools
import re
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib import font_manager

from labreport.exhibits.fonts import CHINESE_FONTS

INK, GREY, PALE = "#1a1a1a", "#6b6b6b", "#c4c4c4"
BLUE, ORANGE, GREEN, VERMILION, PURPLE, SKY = (
    "#0072b2", "#e69f00", "#009e73", "#d55e00", "#b5578f", "#56b4e9",
)  # fmt: skip
FONT_SIZE = 10
LATIN, CHINESE = "STIXGeneral", "Noto Serif SC"

LINES: dict[str, dict[str, Any]] = {
    "truth": {"color": GREEN, "dashes": (4, 2)},
    "fit": {"color": INK, "zorder": 3},
    "points": {"color": BLUE, "marker": "o", "mfc": "white", "ls": "", "zorder": 4},
    "train": {"color": BLUE, "marker": "o", "mfc": "white", "dashes": (5, 1.5)},
    "test": {"color": VERMILION, "marker": "s"},
    "validation": {"color": PURPLE, "marker": "^", "dashes": (1.2, 1.2)},
    "bias": {"color": ORANGE, "marker": "D", "mfc": "white", "dashes": (5, 1.5, 1, 1.5)},
    "variance": {"color": SKY, "marker": "v", "dashes": (2.5, 1.2)},
    "choice": {"color": GREY, "lw": 0.8, "dashes": (6, 2, 1, 2), "zorder": 1},
    "zero": {"color": GREY, "lw": 0.6, "zorder": 1},
    "level": {"color": GREY, "lw": 0.6, "zorder": 1},
    "faint": {"color": PALE, "lw": 0.5, "zorder": 0.5},
    "this run": {"color": INK, "marker": "*", "ms": 9, "ls": "", "zorder": 5},
}
SERIES: list[dict[str, Any]] = [
    {"color": INK},
    {"color": BLUE, "dashes": (5, 1.5)},
    {"color": VERMILION, "dashes": (1.2, 1.2)},
    {"color": GREEN, "dashes": (5, 1.5, 1, 1.5)},
    {"color": PURPLE, "dashes": (2.5, 1.2)},
    {"color": ORANGE, "lw": 2},
]
SETTINGS: dict[Any, Any] = {
    "font.family": [LATIN, CHINESE],
    "font.size": FONT_SIZE,
    "mathtext.fontset": "stix",
    "text.color": INK,
    "text.hinting": "no_hinting",
    "lines.linewidth": 1.2,
    "lines.markersize": 3.6,
    "lines.markeredgewidth": 0.9,
    "legend.frameon": False,
    "legend.columnspacing": 1.3,
    "legend.handletextpad": 0.5,
    "legend.labelspacing": 0.25,
    "legend.borderaxespad": 0,
    "legend.borderpad": 0.1,
    "svg.hashsalt": "labreport",
}


@functools.cache
def apply() -> None:
    """Make Matplotlib independent of the user's own settings and of the installed fonts."""
    matplotlib.rcdefaults()
    matplotlib.rcParams.update(SETTINGS)
    manager, bundled = font_manager.fontManager, Path(matplotlib.get_data_path())
    manager.ttflist = [font for font in manager.ttflist if bundled in Path(font.fname).parents]
    manager.addfont(next(CHINESE_FONTS.rglob("NotoSerif*")))


def family(text: str) -> list[str]:
    """Text with mathematics in it gets no fallback font, so Chinese must then come first."""
    return [CHINESE] if re.search("[\u3000-\u9fff]", text) and "$" in text else [LATIN, CHINESE]


def text_width(text: str) -> float:
    """An estimate in inches. Measuring would cost more than drawing the figure."""
    shown = re.sub(r"\\[a-z]+", "x", text.replace(r"\mathrm", ""))
    ems = sum(1 if char > "\u2fff" else 0.5 for char in shown if char not in "${}^_")
    return ems * FONT_SIZE / 72
