"""Draws one mark. Colours are Okabe and Ito's, and no two roles differ by colour alone."""

from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from labreport.exhibits.numbers import GAP
from labreport.exhibits.plots import DOTS, Mark, thinned

FEW = 25  # a line with more points than this has no markers
CROWD = 60  # more points than this are drawn small
INK, GREY, PALE, SKY = "#1a1a1a", "#6b6b6b", "#c4c4c4", "#56b4e9"
BLUE, ORANGE, GREEN, VERMILION, PURPLE = "#0072b2", "#e69f00", "#009e73", "#d55e00", "#b5578f"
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
    "reference": {"color": PALE, "lw": 3.5, "zorder": 1},
    "evidence": {"color": ORANGE, "marker": "D"},
    "stems": {"color": GREY, "marker": "o", "ls": ""},
    "intervals": {"color": INK, "marker": "o", "ls": ""},
    "this run": {"color": INK, "marker": "*", "ms": 9, "ls": "", "zorder": 5},
}
GAP_LOOK: dict[str, Any] = {
    "color": VERMILION, "size": 16, "ha": "center", "va": "center", "zorder": 6,
    "bbox": {"fc": "white", "ec": "none", "alpha": 0.8},
}  # fmt: skip
SERIES: list[dict[str, Any]] = [
    {"color": INK},
    {"color": BLUE, "dashes": (5, 1.5)},
    {"color": VERMILION, "dashes": (1.2, 1.2)},
    {"color": GREEN, "dashes": (5, 1.5, 1, 1.5)},
    {"color": PURPLE, "dashes": (2.5, 1.2)},
    {"color": ORANGE, "lw": 2},
]


def draw_mark(axes: Axes, mark: Mark) -> Artist:
    """Draw the mark, and return its key for a legend."""
    x, y = np.asarray(mark.x, dtype=float), np.asarray(mark.y, dtype=float)
    if mark.role in DOTS:
        x, y = x[thinned(len(x))], y[thinned(len(y))]
    if not axes.get_autoscaley_on():
        # Far beyond the panel, coordinates would overflow the range that PDF viewers draw.
        low, high = axes.get_ylim()
        y = y.clip(low - 20 * (high - low), high + 20 * (high - low))
    look: dict[str, Any] = LINES.get(mark.role, _series(mark.series)) | {"label": mark.label}
    match mark.role:
        case "choice" | "zero":
            return axes.axvline(x.item(), **look)
        case "gap":
            return axes.text(0.5, 0.5, GAP, transform=axes.transAxes, **GAP_LOOK)
        case "level":
            return axes.axhline(y.item(), **look)
        case "band":
            return axes.fill_between(x, *y, color=VERMILION, alpha=0.18, lw=0, label=mark.label)
        case "bars":
            return axes.bar(x, y, color=GREY, label=mark.label).patches[0]
        case "stems":
            axes.vlines(x, 0, y, color=GREY, lw=0.6)
        case "intervals":
            axes.hlines(y, x[0], x[2], color=INK)
            x = x[1]
        case "faint":  # one path with gaps is far quicker than a line for each row
            x, y = np.tile(np.append(x, np.nan), len(y)), np.insert(y, len(x), np.nan, 1).ravel()
    if look.get("ls") != "" and x.size > FEW:
        look.pop("marker", None)
    elif x.size > CROWD:
        look |= {"ms": 2.2, "mew": 0.5, "zorder": 1.5}
    return axes.plot(x, y, **look)[0]


def _series(number: int) -> dict[str, Any]:
    """Past the first few, each colour comes again with the pattern of another."""
    turn, k = divmod(number, len(SERIES))
    return SERIES[(k + turn) % len(SERIES)] | {"color": SERIES[k]["color"]}
