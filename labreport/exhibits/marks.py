"""Draws one mark into a Matplotlib panel."""

from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from labreport.exhibits import style
from labreport.exhibits.plots import Limits, Mark

FEW = 25  # a line with more points than this has no markers
CROWD = 60  # more points than this are drawn small


def draw_mark(axes: Axes, mark: Mark, y_limits: Limits) -> Artist:
    """Draw the mark, whose values are already on the axes' scale, and return its legend key."""
    x, y = np.asarray(mark.x, dtype=float), np.asarray(mark.y, dtype=float)
    # Far beyond the panel, coordinates would overflow the range that PDF viewers draw.
    low, high = y_limits
    y = y.clip(low - 20 * (high - low), high + 20 * (high - low))
    look: dict[str, Any] = dict(style.LINES.get(mark.role, style.SERIES[mark.series]))
    match mark.role:
        case "choice" | "zero":
            return axes.axvline(float(x), **look)
        case "level":
            return axes.axhline(float(y), **look)
        case "band":
            return axes.fill_between(x, y[0], y[1], color=style.VERMILION, alpha=0.18, lw=0)
        case "bars":
            corners = np.stack([x[:, None] + [-0.4, -0.4, 0.4, 0.4], np.outer(y, [0, 1, 1, 0])], 2)
            return axes.add_collection(PolyCollection(list(corners), color=style.GREY, lw=0))
        case "stems":
            _segments(axes, np.stack([x, x], 1), np.stack([0 * y, y], 1), color=style.GREY, lw=0.6)
            look = {"color": style.GREY, "marker": "o", "ls": ""}
        case "intervals":
            _segments(axes, x[[0, 2]].T, np.stack([y, y], 1), color=style.INK)
            x, look = x[1], {"color": style.INK, "marker": "o", "ls": ""}
        case "faint":
            return _segments(axes, np.broadcast_to(x, y.shape), y, **look)
    if look.get("ls") != "" and x.size > FEW:
        look.pop("marker", None)
    elif x.size > CROWD:
        look |= {"ms": 2.2, "mew": 0.5, "zorder": 1.5}
    return axes.plot(x, y, **look)[0]


def _segments(axes: Axes, x: Any, y: Any, **look: Any) -> Artist:
    """One line for each row, as a single path with gaps."""
    gap = np.full((len(x), 1), np.nan)
    return axes.plot(np.hstack([x, gap]).ravel(), np.hstack([y, gap]).ravel(), **look)[0]
