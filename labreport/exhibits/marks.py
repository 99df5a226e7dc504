"""Draws one mark into a panel."""

from typing import Any

import numpy as np
from matplotlib.artist import Artist

from labreport.exhibits import style
from labreport.exhibits.frame import Frame
from labreport.exhibits.plots import DOTS, Mark, thinned

FEW = 25  # a line with more points than this has no markers
CROWD = 60  # more points than this are drawn small


def draw_mark(frame: Frame, mark: Mark) -> Artist:
    """Draw the mark, whose values are already on the axes' scale, and return its legend key."""
    x, y = np.asarray(mark.x, dtype=float), np.asarray(mark.y, dtype=float)
    if mark.role in DOTS:
        x, y = x[thinned(len(x))], y[thinned(len(y))]
    # Far beyond the panel, coordinates would overflow the range that PDF viewers draw.
    low, high = frame.y.limits
    y = y.clip(low - 20 * (high - low), high + 20 * (high - low))
    look: dict[str, Any] = dict(style.LINES.get(mark.role, style.SERIES[mark.series]))
    match mark.role:
        case "choice" | "zero":
            return frame.line([x, x], frame.y.limits, **look)
        case "level":
            return frame.line(frame.x.limits, [y, y], **look)
        case "band":
            outline = np.append(x, x[::-1]), np.append(y[0], y[1, ::-1])
            return frame.polygon(*outline, color=style.VERMILION, alpha=0.18)
        case "bars":
            corners = np.add.outer(x, [-0.4, -0.4, 0.4, 0.4]), np.outer(y, [0, 1, 1, 0])
            return frame.polygon(*map(np.ravel, corners), color=style.GREY)
        case "stems":
            _segments(frame, np.stack([x, x], 1), np.stack([0 * y, y], 1), color=style.GREY, lw=0.6)
            look = {"color": style.GREY, "marker": "o", "ls": ""}
        case "intervals":
            _segments(frame, x[[0, 2]].T, np.stack([y, y], 1), color=style.INK)
            x, look = x[1], {"color": style.INK, "marker": "o", "ls": ""}
        case "faint":
            return _segments(frame, np.broadcast_to(x, y.shape), y, **look)
    if look.get("ls") != "" and x.size > FEW:
        look.pop("marker", None)
    elif x.size > CROWD:
        look |= {"ms": 2.2, "mew": 0.5, "zorder": 1.5}
    return frame.line(x, y, **look)


def _segments(frame: Frame, x: Any, y: Any, **look: Any) -> Artist:
    """One line for each row, as a single path with gaps."""
    gap = np.full((len(x), 1), np.nan)
    return frame.line(np.hstack([x, gap]).ravel(), np.hstack([y, gap]).ravel(), **look)
